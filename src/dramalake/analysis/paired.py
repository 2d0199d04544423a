"""Paired means of the chain's scores, with intervals. Dramas are the units."""

from collections.abc import Sequence

import numpy as np

from dramalake.analysis.batches import batches
from dramalake.analysis.board import GRANULARITIES
from dramalake.analysis.estimate import estimate, figure
from dramalake.analysis.rows import without
from dramalake.analysis.tree import attach_chain
from dramalake.lake.query import Reader, literal
from dramalake.lake.spill import run_within_memory
from dramalake.lake.versions import Entry
from dramalake.rows import Row

RATER = "suite, rater_kind, judge, pin"

# People who read an earlier wording of a dimension have a pin, and are left out.
_CELLS = """
create or replace temp table cells as
select suite, granularity, rater_kind, case when rater_kind = 'judge' then rater end as judge, pin,
  fork, item, cluster, upstream, dimension, axis, usable,
  avg(case aggregate when 'normalized_mean' then (score - lowest) / (highest - lowest) else score end)
    as value
from scores join (select artifact, cluster, upstream from artifacts) using (artifact)
join dimensions using (suite, granularity, dimension)
where status = 'scored' and composite and step_of(granularity) is not null
  and (rater_kind = 'judge' or pin is null)
group by all
"""

_OF_PAIRS = "cells join pairs using (fork, granularity)"

# Shots of two storyboards are not the same shots, so those forks are paired episode by episode.
_PAIRED = f"""
with sides as (
  select pair, own, {RATER}, granularity, dimension, axis, cluster,
    case when by_episode and granularity != 'drama' then episode_of(item) else item end as unit, value
  from {_OF_PAIRS} where {{batch}}
)
select * exclude (part), step_of(granularity) as step,
  unnest(case when {{axes}} and part is not null then [null, part] else [null] end) as axis
from (
  select pair, {RATER}, granularity, axis as part, dimension, cluster, unit,
    avg(value) filter (own) as ours, avg(value) filter (not own) as theirs
  from sides group by all having ours is not null and theirs is not null
)
"""

_SUMS = """
with paired as materialized ({query})
select {keys}, max(n) as n, list(cluster) filter (n is null) as clusters,
  list(dimension) filter (n is null) as leaves, list([ours, theirs, units]) filter (n is null) as sums
from (
  select {keys}, cluster, dimension, sum(ours) as ours, sum(theirs) as theirs, count(*) as units
  from paired group by all
  union all by name select {keys}, count(distinct unit) as n from paired group by all
)
group by {keys} order by {keys} nulls first
"""


def attach_cells(reader: Reader, entry: Entry) -> None:
    """Makes `cells`, which has each item's score on each dimension by each kind of rater."""
    attach_chain(reader, entry, "scores")
    run_within_memory(reader.connection, _CELLS)


def between_forks(reader: Reader, pairs: Sequence[Row], *, axes: bool = False) -> list[Row]:
    """Each pair's `fork` less its `against`, by rater and granularity, and by axis too if asked."""
    if not pairs:
        return []
    sides = ", ".join(
        f"('{number:09}', {name == 'fork'}, {literal(pair[name])}, {pair.get('by_episode', False)}, "
        f"{list(pair.get('granularities', GRANULARITIES))})"
        for number, pair in enumerate(pairs)
        for name in ("fork", "against")
    )
    reader.connection.execute(
        "create or replace temp table pairs as select *, unnest(granularities) as granularity "
        f"from (values {sides}) as _ (pair, own, fork, by_episode, granularities)"
    )
    rows, keys = [], f"pair, step, granularity, {RATER}, axis"
    for batch in batches(reader.connection, _OF_PAIRS, "pair"):
        rows += paired_means(reader, _PAIRED.format(axes=axes, batch=batch), keys)
    unwanted = ("pair", "step", "by_episode", "granularities", *(() if axes else ("axis",)))
    return [without(pairs[int(row["pair"])] | row, *unwanted) for row in rows]


def paired_means(reader: Reader, query: str, keys: str) -> list[Row]:
    """From rows of `keys`, `dimension`, `cluster`, `unit`, `ours` and `theirs`: means over dimensions."""
    rows = []
    for row in reader.rows(_SUMS.format(keys=keys, query=query)):
        across, down = (np.unique(row.pop(name), return_inverse=True)[1] for name in ("clusters", "leaves"))
        ours, theirs, counts = sums = np.zeros((3, across.max() + 1, down.max() + 1))
        sums[:, across, down] = np.transpose(row.pop("sums"))
        gap = estimate(ours - theirs, counts, paired=True)
        figures = {"score": estimate(ours, counts).mean, "against_score": estimate(theirs, counts).mean}
        figures |= {"delta": gap.mean, "low": gap.low, "high": gap.high}
        rows.append(row | {name: figure(each) for name, each in figures.items()})
    return rows
