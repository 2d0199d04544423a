"""Which forks of the chain, or ways of scoring one, each analysis compares."""

from collections import defaultdict
from itertools import combinations, groupby

from dramalake.analysis.paired import RATER, attach_cells, between_forks, paired_means
from dramalake.lake.query import Reader
from dramalake.lake.versions import Entry
from dramalake.rows import Row

_STAGES = ("script", "storyboard", "keyframe", "video")

_UNITS = """
with items as (
  select suite, rater_kind, judge, pin, fork, granularity, cluster, item, usable, avg(value) as score
  from cells group by all
),
shots as (
  select * exclude (item, score), episode_of(item) as item, avg(score) as score, min(score) as worst,
    case granularity when 'keyframe' then 'episode_keyframes' else 'episode_video' end as whole
  from items where granularity in ('keyframe', 'shot_video') group by all
)
select suite, rater_kind, fork, whole as granularity, episodes.judge, episodes.pin,
  shots.judge as shot_judge, shots.pin as shot_pin, '' as dimension, cluster, item as unit,
  episodes.score as ours, shots.score as theirs, worst >= shots.usable as fine,
  fine and episodes.score < shots.usable as hidden
from shots join items as episodes using (suite, rater_kind, fork, cluster, item)
where episodes.granularity = whole
"""

_MAKERS = """
select line.fork, stage, above, model, maker, paradigm,
  (select count(*) from line as below where below.above = line.above) as offspring,
  (select round(coalesce(avg(value), 0), 8) from cells where cells.fork = line.above) as quality
from line join forks on forks.fork = above join (
  select fork as above, concat_ws(' ', min(model), string_agg(distinct pin, ' ' order by pin)) as maker,
    min(paradigm) as paradigm
  from artifacts group by fork
) using (above)
where line.fork in (select fork from forks where stage = 'video') order by line.fork
"""

Pipeline = dict[str, Row]
"""By stage: the fork as `above`, its model, paradigm and maker. Brought files are like no others."""


def trade_offs(reader: Reader, entry: Entry) -> list[Row]:
    """Siblings of which each leads on an axis, by more than their composites differ. The largest first."""
    attach_cells(reader, entry)
    boards = reader.rows(
        "select granularity, list(distinct fork order by fork) as forks from cells "
        "group by granularity, upstream order by all"
    )
    pairs = [
        {"fork": one, "against": other, "granularities": [board["granularity"]]}
        for board in boards
        for one, other in combinations(board["forks"], 2)
    ]
    rows = []
    for _, group in groupby(between_forks(reader, pairs, axes=True), _all_but_axis):
        whole, *axes = sorted(group, key=lambda row: (row["axis"] is not None, row["delta"]))
        if axes and min(-axes[0]["delta"], axes[-1]["delta"]) > abs(whole["delta"]):
            behind, ahead = axes[0], axes[-1]
            rows.append(
                {name: value for name, value in whole.items() if name != "axis"}
                | {"ahead_on": ahead["axis"], "ahead_by": ahead["delta"]}
                | {"behind_on": behind["axis"], "behind_by": -behind["delta"]}
                | {"clear": (ahead["low"] or 0) > 0 > (behind["high"] or 0)}
            )
    return sorted(rows, key=lambda row: (not row["clear"], -min(row["ahead_by"], row["behind_by"])))


def paradigms(reader: Reader, entry: Entry) -> list[Row]:
    """One video model on one storyboard, in each paradigm beside `keyframe2v`, or else beside the first."""
    alike = defaultdict(list)
    for each in _pipelines(reader, entry):
        if "storyboard" in each:
            alike[each["storyboard"]["above"], each["video"]["maker"]].append(each)
    pairs = []
    for group in alike.values():
        usual = min(map(_paradigm, group), key=lambda name: (name != "keyframe2v", name))
        for each in (each for each in group if _paradigm(each) != usual):
            other = max(
                (other for other in group if _paradigm(other) == usual),
                key=lambda other: (_same(each, other, "keyframe"), _standing(other)),
            )
            pairs.append(
                {"model": each["video"]["model"], "paradigm": _paradigm(each), "against_paradigm": usual}
                | {"fork": each["video"]["above"], "against": other["video"]["above"]}
                | {"same_image_model": _same(each, other, "keyframe")}
            )
    return between_forks(reader, pairs, axes=True)


def cascade(reader: Reader, entry: Entry) -> list[Row]:
    """Two pipelines that differ in one upstream model, from that stage down. The trunk is `against`."""
    pairs = []
    for both in combinations(_pipelines(reader, entry), 2):
        base, other = sorted(both, key=_standing, reverse=True)
        if base.keys() != other.keys() or _paradigm(base) != _paradigm(other):
            continue
        swapped = [stage for stage in base if not _same(base, other, stage)]
        if len(swapped) == 1 and (stage := swapped[0]) != "video":
            pairs += [
                {"stage": stage, "model": other[stage]["model"], "instead_of": base[stage]["model"]}
                | {"pipeline": other["video"]["above"], "against_pipeline": base["video"]["above"]}
                | {"fork": other[below]["above"], "against": base[below]["above"]}
                | {"by_episode": stage != "keyframe"}
                for below in _STAGES[_STAGES.index(stage) :]
                if below in base
            ]
    return between_forks(reader, pairs)


def units(reader: Reader, entry: Entry) -> list[Row]:
    """A fork's episodes scored whole (`score`), beside the mean of their own shots (`against_score`)."""
    attach_cells(reader, entry)
    keys = f"{RATER}, fork, granularity, shot_judge, shot_pin"
    counts = reader.rows(
        f"select {keys}, count_if(fine) as shots_usable, count_if(hidden) as episode_unusable "
        f"from ({_UNITS}) group by all order by {keys} nulls first"
    )
    return [row | more for row, more in zip(paired_means(reader, _UNITS, keys), counts, strict=True)]


def _pipelines(reader: Reader, entry: Entry) -> list[Pipeline]:
    attach_cells(reader, entry)
    groups = groupby(reader.rows(_MAKERS), lambda row: row["fork"])
    return [{row["stage"]: row for row in rows} for _, rows in groups]


def _paradigm(pipeline: Pipeline) -> str:
    return pipeline["video"]["paradigm"] or "keyframe2v"


def _same(one: Pipeline, other: Pipeline, stage: str) -> bool:
    return one.get(stage, {}).get("maker") == other.get(stage, {}).get("maker")


def _standing(pipeline: Pipeline) -> list[float]:
    """Highest along the trunk, from which most forks start. Between equals, for the better scores."""
    return [sum(each[name] for each in pipeline.values()) for name in ("offspring", "quality")]


def _all_but_axis(row: Row) -> list[object]:
    return [row[name] for name in ("fork", "against", "granularity", *RATER.split(", "))]
