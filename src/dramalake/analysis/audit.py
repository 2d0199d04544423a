"""Whether a measurement tracks people's ratings."""

from numpy.typing import ArrayLike

from dramalake.analysis.correlation import correlate
from dramalake.lake.query import Reader
from dramalake.lake.versions import Entry
from dramalake.rows import Row

FEWEST_ITEMS = 20
_WEAK = 0.2

# People and published panels are never averaged: a dimension takes the kind that rated more of its items.
_MEANS = """
with means as (
  select suite, dimension, rater_kind as against, artifact, avg(score) as mean
  from scores where status = 'scored' and rater_kind != 'judge' and pin is null group by all
)
select suite, dimension, against,
  list(artifact order by artifact) as artifacts, list(mean order by artifact) as means
from means group by suite, dimension, against
qualify row_number() over (partition by suite, dimension order by count(*) desc, against) = 1
order by suite, dimension
"""


def rated(reader: Reader, entry: Entry) -> list[Row]:
    """For each dimension that people scored under its current wording, its `artifacts` and their `means`."""
    reader.attach("scores", entry.holds)
    return reader.rows(_MEANS)


def routed(values: ArrayLike, means: ArrayLike, clusters: ArrayLike, sign: int) -> Row:
    """The SRCC with its 95% interval, and the route. `sign` is the one that the measurement declares."""
    found = correlate(values, means, clusters)
    if found.n < FEWEST_ITEMS:
        route, reason = "too_few_ratings", f"fewer than {FEWEST_ITEMS} items"
    elif found.srcc is None:
        route, reason = "too_few_ratings", "the measurement or the ratings never vary"
    elif abs(found.srcc) <= _WEAK:
        route, reason = "dropped", "too weak"
    elif found.srcc * sign < 0:
        route, reason = "dropped", "wrong sign"
    elif (found.srcc_low or 0) * (found.srcc_high or 0) <= 0:
        route, reason = "too_few_ratings", "it may be chance"
    else:
        route, reason = "kept", None
    figures = {"srcc": found.srcc, "low": found.srcc_low, "high": found.srcc_high}
    rounded = {name: None if value is None else round(value, 4) for name, value in figures.items()}
    return {"n": found.n, **rounded, "route": route, "reason": reason}
