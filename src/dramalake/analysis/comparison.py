"""Works out how far people agree with each other, and each judge with them."""

import json
from collections.abc import Iterator, Sequence
from statistics import fmean

import duckdb

from dramalake.analysis.batches import batches
from dramalake.analysis.correlation import FEWEST_POINTS, NOT_ENOUGH, correlate
from dramalake.analysis.grouping import between_models, groups, ratio
from dramalake.analysis.rows import grouped, keyed
from dramalake.analysis.scripts import script
from dramalake.lake.query import fetch
from dramalake.rows import Row

ENOUGH_TO_TELL = 30
"""Items, for a trust mark or for calling a rater lenient."""
BARELY = 0.2
_MARKED_LENIENCY = 1 / 8
"""Of the scale: half a point on 1 to 5."""

_TAGGERS = "create or replace temp table taggers as select distinct suite, rater_kind, rater from defects"

_RATERS = f"""
select suite, dimension, against, rater, count(*) as n, round(avg(score - others), 10) as leniency,
  case when n >= {FEWEST_POINTS} then nullif(corr(score, others), 'nan') end as plcc
from paired group by suite, dimension, against, rater order by all
"""

_JUDGES = """
select suite, dimension, against, judge, pin, list(score order by artifact) as scores,
  list(mean order by artifact) as means, list(unit order by artifact) as units
from judged group by all order by all
"""

_FORKS = """
select suite, dimension, against, judge, pin, fork,
  (avg(score) - lowest) / (highest - lowest) as by_judge,
  (avg(mean) - lowest) / (highest - lowest) as by_people
from judged join dimensions using (suite, dimension)
group by suite, dimension, against, judge, pin, fork, lowest, highest order by all
"""

_RATED = ("suite", "dimension", "against")
_JUDGED = (*_RATED, "judge", "pin")


def compare(connection: duckdb.DuckDBPyConnection) -> list[Row]:
    """Rows of the `agreement` table, from `scores`, `defects`, `artifacts` and `dimensions`."""
    connection.execute(_TAGGERS)
    raters: list[Row] = []
    lines: list[Row] = []
    # No figure looks beyond its dimension.
    for batch in batches(connection, "scores", "dimension"):
        for table in ("scores", "defects"):
            connection.execute(f"create or replace temp view some_{table} as from {table} where {batch}")
        connection.execute(script("comparison"))
        raters += (these := fetch(connection, _RATERS))
        lines += _lines(connection, these)
    # A judge's line repeats the people's figures for its dimension.
    shown = (row for own in grouped(lines, *_RATED) for row in own[1:] or own)
    rows = [
        *(row | {"level": "dimension", "part": row["dimension"]} for row in shown),
        *(row | {"level": "rater", "part": row["dimension"]} for row in raters),
        *groups(lines),
    ]
    # Sums in parallel differ in their last bits from run to run.
    return [{name: round(v, 8) if isinstance(v, float) else v for name, v in row.items()} for row in rows]


def _lines(connection: duckdb.DuckDBPyConnection, raters: Sequence[Row]) -> Iterator[Row]:
    """For each dimension in the tables of comparison.sql: the people's line, and then each judge's."""
    raters_of, judges_of = keyed(raters, *_RATED), keyed(fetch(connection, _JUDGES), *_RATED)
    forks_of = keyed(fetch(connection, _FORKS), *_JUDGED)
    pairs = (row | {"against": "human"} for row in fetch(connection, script("same_defect")))
    defects_of = keyed(pairs, *_JUDGED)
    for rated in fetch(connection, "from people order by suite, dimension, against"):
        key = tuple(rated[name] for name in _RATED)
        people = _people(rated, raters_of[key]) | _defects(defects_of[*key, None, None], "people_")
        yield _finished(people | {"judge": None, "pin": None, "forks": []})
        for judge in judges_of[key]:
            own = (*key, judge["judge"], judge["pin"])
            line = people | {"judge": judge["judge"], "pin": judge["pin"], "forks": forks_of[own]}
            line |= vars(correlate(judge["scores"], judge["means"], judge["units"]))
            yield _finished(line | _defects(defects_of[own], ""))


def _finished(line: Row) -> Row:
    return line | between_models([line]) | {"ratio": ratio([line])} | _trust(line)


def _people(rated: Row, raters: Sequence[Row]) -> Row:
    line = {
        name: rated[name] for name in (*_RATED, "granularity", "axis", "items", "ratings", "paired_items")
    }
    line |= {"n": rated["items"], "raters": rated["raters"] or None, "leaf": json.loads(rated["texts"])}
    if rated["paired_items"] < FEWEST_POINTS:
        return line
    baseline = correlate(rated["scores"], rated["others"], rated["units"])
    own = [each["plcc"] for each in raters if each["plcc"] is not None]
    return line | {
        "baseline": baseline.plcc,
        "baseline_low": baseline.plcc_low,
        "baseline_high": baseline.plcc_high,
        "baseline_per_rater": fmean(own) if own else None,
        "alpha": 1 - rated["disagreement"] / rated["by_chance"] if rated["by_chance"] else None,
        **dict(_outliers(raters, rated["highest"] - rated["lowest"])),
    }


def _outliers(raters: Sequence[Row], span: int) -> Iterator[tuple[str, str]]:
    known = [each for each in raters if each["n"] >= ENOUGH_TO_TELL]
    for name, sign in (("lenient_rater", 1), ("harsh_rater", -1)):
        offset, rater = max(((sign * each["leniency"], each["rater"]) for each in known), default=(0, ""))
        if offset >= _MARKED_LENIENCY * span:
            yield name, rater


def _defects(rows: Sequence[Row], prefix: str) -> Row:
    return {prefix + name: value for row in rows for name, value in row.items() if name not in _JUDGED}


def _trust(line: Row) -> Row:
    """A judge is held to the higher baseline, since one lenient rater can sink the pooled one."""
    baselines = [line[name] for name in ("baseline", "baseline_per_rater") if line.get(name) is not None]
    bar = max(baselines) if baselines and line["paired_items"] >= ENOUGH_TO_TELL else None
    if bar is not None and bar <= BARELY:
        return {"trust": "invalid"}
    reason = "panel means give no baseline" if line["against"] == "panel" else NOT_ENOUGH
    if line["judge"] is None:
        return {"reason": None if baselines else reason}
    if bar is None or line["plcc"] is None or line["n"] < ENOUGH_TO_TELL:
        return {"trust": "not_validated", "reason": line["reason"] or reason}
    return {"trust": "trusted" if line["plcc"] >= round(bar, 10) else "below"}
