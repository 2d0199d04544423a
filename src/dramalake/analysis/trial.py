"""Compares the verdicts of a judge on trial with the current judge's and with people's."""

from collections.abc import Iterable, Sequence
from statistics import fmean

import pyarrow as pa

from dramalake.analysis.correlation import correlate
from dramalake.lake.query import Reader, among
from dramalake.lake.versions import Entry
from dramalake.rows import Row

_BESIDE = """
with current as (
  select artifact, suite, dimension, rubric, rater as current_judge, score as by_current
  from scores where rater_kind = 'judge' and pin is not null
),
-- People who read an earlier wording of a dimension have a pin. A panel counts where nobody else rated.
people as (
  select artifact, suite, dimension,
    coalesce(avg(score) filter (rater_kind = 'human'), avg(score)) as by_people
  from scores where rater_kind != 'judge' and pin is null group by all
)
select suite, dimension, rater as judge, count(*) as items, count(score) as scored,
  count(*) filter (status = 'failed') as failed, avg(score) as mean, min(current_judge) as current_judge,
  avg(score - by_current) as shift, list(score) as scores, list(by_current) as current,
  list(by_people) as people, list(case when score is not null then by_current end) as current_alike,
  list(cluster) as clusters, flatten(list(requests)) as requests
from tried left join current using (artifact, suite, dimension, rubric)
left join people using (artifact, suite, dimension)
group by all order by suite, dimension, judge
"""
_AVERAGED = ("plcc_current", "srcc_current", "plcc_people", "srcc_people", "current_plcc_people")


def compare_trial(reader: Reader, entry: Entry | None, tried: pa.Table) -> list[Row]:
    """A row for each dimension, then one for all. `tried` is like `scores`, with `cluster` and `requests`."""
    reader.attach("scores", entry.holds if entry else "false")
    reader.connection.register("tried", tried)
    lines = reader.rows(_BESIDE)
    requests = {each for line in lines for each in line["requests"]}
    reader.attach("calls", among("conversation", requests))
    query = "select conversation, list(cost_usd) as costs from calls group by all"
    costs = {row["conversation"]: row["costs"] for row in reader.rows(query)}

    def spent(keys: Iterable[str]) -> Row:
        each_call = [cost for each in set(keys) for cost in costs.get(each, ())]
        return {"calls": len(each_call), "usd": total(each_call)}

    rows = []
    for line in lines:
        scores, people, clusters = line.pop("scores"), line.pop("people"), line.pop("clusters")
        current = correlate(scores, line.pop("current"), clusters)
        rated = correlate(scores, people, clusters)
        paid = spent(line.pop("requests"))
        held = correlate(line.pop("current_alike"), people, clusters)
        rows.append(
            line
            | {"n_current": current.n, "plcc_current": current.plcc, "srcc_current": current.srcc}
            | {"n_people": rated.n, "plcc_people": rated.plcc, "srcc_people": rated.srcc}
            | {"plcc_people_low": rated.plcc_low, "plcc_people_high": rated.plcc_high}
            | {"current_plcc_people": held.plcc}
            | paid
        )
    # Dimensions may share a call, so their costs don't add up.
    return [*rows, _overall(rows) | spent(requests)]


def _overall(rows: Sequence[Row]) -> Row:
    """Counts are summed. A correlation is the mean of the dimensions that have one."""
    line: Row = dict.fromkeys(rows[0])
    line |= {name: total([row[name] for row in rows]) for name in ("items", "scored", "failed")}
    for name in _AVERAGED:
        known = [row[name] for row in rows if row[name] is not None]
        line[name] = fmean(known) if known else None
    return line


def total(values: Sequence[float | None]) -> float | None:
    """None if any is not known."""
    known = [each for each in values if each is not None]
    return round(sum(known), 6) if len(known) == len(values) else None
