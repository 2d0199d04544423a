"""What stands behind a diff's figures, from the tables of legs.sql."""

from collections.abc import Iterator
from itertools import groupby

import numpy as np

from dramalake.analysis.diff.lines import causes_of
from dramalake.analysis.diff.sides import Sides
from dramalake.analysis.estimate import ALPHA, FEWEST_CLUSTERS, Estimate, figure
from dramalake.lake.query import Reader
from dramalake.rows import Row

MOVERS = 5
"""Of each line."""

_REASONS = """
select line, item, dimension, string_agg(reason, ' / ' order by rater) as {side}_reason
from most join {side}_scores using (suite, granularity, fork, rater_kind, item, dimension)
where ({side}_judge is null or rater = {side}_judge) and pin is not distinct from {side}_pin group by all
"""
_MOVERS = f"""
with most as materialized (
  select * exclude (texts), abs(new - old) / (highest - lowest) as distance
  from cells join lines using (line) join new_dimensions using (suite, granularity, dimension)
  where abs(new - old) > 1e-10 and same_scale
  qualify row_number() over (partition by line order by distance desc, item, dimension) <= {MOVERS}
)
select suite, granularity, fork, rater_kind, item, dimension, round(old, 10) as old, round(new, 10) as new,
  changed, new_hash is not null as pinned, old_reason, new_reason
from most
join ({_REASONS.format(side="old")}) using (line, item, dimension)
join ({_REASONS.format(side="new")}) using (line, item, dimension)
order by distance desc, line, item, dimension
"""

# Only where the judge alone changed, so that both are held to the same ratings of the same things.
# The last row of each switch is of all its dimensions and clusters.
_MOMENTS = """
with people as (
  select artifact as new_artifact, suite, dimension,
    coalesce(avg(score) filter (rater_kind = 'human'), avg(score)) as mean
  from new_scores where rater_kind != 'judge' and pin is null and score is not null group by all
)
select suite, granularity, old_judge, new_judge, dimension, cluster, count(distinct new_artifact) as items,
  [count(*), sum(mean), sum(mean * mean), sum(old), sum(new), sum(old * old), sum(new * new),
    sum(old * mean), sum(new * mean)] as moments
from cells join lines using (line) join people using (new_artifact, suite, dimension)
where changed = 1 and new - old is not null
group by suite, granularity, old_judge, new_judge, grouping sets ((dimension, cluster), ()) order by all
"""
_JUDGES = ("suite", "granularity", "old_judge", "new_judge")

_MIXED = """
with mixed as (
  select line, item, dimension, causes from legs where bit_count(causes) > 1
  qualify bool_or(before is distinct from after) over (partition by line, causes)
), verdicts as (
  select causes, old_judge, artifact, suite, dimension, pin, request, details
  from mixed join lines using (line)
  join old_scores using (suite, granularity, fork, rater_kind, item, dimension)
  where rater = old_judge and old_hash is not null and pin = old_pin and status = 'scored'
), given as (
  select causes, old_judge, request, details from verdicts
  union select causes, old_judge, old_members.request, old_members.details
  from verdicts join old_members using (artifact, suite, dimension, pin)
), asked as (
  select causes, old_judge, request from given
  union select causes, old_judge, unnest(details ->> '$.steps[*]') from given
), spent as (
  select causes, old_judge, count(call) as calls, bool_or(cost_usd is null) as unpriced, sum(cost_usd) as usd
  from asked left join (from calls where status = 'usable') on conversation = asked.request
  where asked.request is not null group by all
)
select causes, old_judge, count(*) as verdicts, coalesce(calls, 0) as calls,
  case when unpriced is not true then coalesce(usd, 0) end as usd
from verdicts left join spent using (causes, old_judge)
group by causes, old_judge, calls, unpriced, spent.usd order by all
"""


def movers(reader: Reader) -> list[Row]:
    """The scores that moved most, as a share of their scale, with the reason for each side."""
    rows = reader.rows(_MOVERS)
    return [{"cause": ", ".join(causes_of(row.pop("changed"), row.pop("pinned")))} | row for row in rows]


def agreement(reader: Reader) -> Iterator[Row]:
    """For each switch of judge: both judges' mean PLCC with people, and whether the gap is beyond chance."""
    for key, group in groupby(reader.rows(_MOMENTS), lambda row: tuple(row[name] for name in _JUDGES)):
        *rows, whole = group
        at = tuple(
            np.unique([row[name] for row in rows], return_inverse=True)[1]
            for name in ("cluster", "dimension")
        )
        moments = np.zeros((at[0].max() + 1, at[1].max() + 1, 9))
        moments[at] = [row["moments"] for row in rows]
        moments = moments[:, ~np.isnan(_plcc(moments.sum(0))).any(-1)]
        if not moments.size:
            continue
        (old, new), clusters = _plcc(moments.sum(0)).mean(0), len(moments)
        # The jackknife: the gap with each cluster left out in turn.
        gaps = np.diff(np.nan_to_num(_plcc(moments.sum(0) - moments)).mean(1))
        error = max(np.sqrt((clusters - 1) * gaps.var()), 1e-12)
        p = Estimate(*map(np.asarray, (new - old, error, clusters - 1, clusters))).p
        names = dict(zip(_JUDGES, key, strict=True))
        yield names | {
            "n": whole["items"],
            "dimensions": moments.shape[1],
            "old_plcc": figure(old),
            "new_plcc": figure(new),
            "better": None if figure(old) == figure(new) else "new" if new > old else "old",
            "significant": bool(p <= ALPHA) if clusters >= FEWEST_CLUSTERS else None,
        }


def runs(sides: Sides) -> Iterator[Row]:
    """The runs that would tell mixed causes apart, at what the old judge's same verdicts cost."""
    sides.attach("members")
    sides.reader.attach("calls")
    for row in sides.reader.rows(_MIXED):
        causes, judge = causes_of(row["causes"], True), row["old_judge"]
        steps = [f"the judge {judge} as it was, with the rest as it is now"] if "judge" in causes else []
        if {"rubric", "artifacts"} <= set(causes):
            steps.append(f"{'that judge and ' * len(steps)}the old rubric, on the new artifacts")
        usd = None if row["usd"] is None else round(row["usd"] * len(steps), 6)
        counts = {name: row[name] * len(steps) for name in ("verdicts", "calls")}
        yield {"causes": ", ".join(causes), "run": ", then ".join(steps), **counts, "usd": usd}


def _plcc(moments: np.ndarray) -> np.ndarray:
    """Of the old and the new judge, in the last axis. NaN for constant scores, or under three."""
    count, people, people_squared, judges, squares, products = np.split(moments, [1, 2, 3, 5, 7], -1)
    spread = (count * people_squared - people**2) * (count * squares - judges**2)
    defined = (spread > 1e-6) & (count >= FEWEST_CLUSTERS)
    return (count * products - judges * people) / np.sqrt(np.where(defined, spread, np.nan))
