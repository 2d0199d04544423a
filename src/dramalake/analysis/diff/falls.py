"""Whether a line's change is more than chance, and whether the fork's own output got worse."""

from collections.abc import Iterator

import numpy as np

from dramalake.analysis.diff.attribution import Attribution
from dramalake.analysis.diff.lines import boards_of
from dramalake.analysis.estimate import ALPHA, estimate, holm
from dramalake.analysis.parts import Part
from dramalake.rows import Row

_ALL = """
select line, cluster, dimension, sum(new - old) as total, count(*) as count from cells
where new - old is not null and same_scale group by all order by all
"""
# What was regenerated, or if nothing was, what was scored anew under the same judge and rubric.
_OWN = """
select line, cluster, dimension, sum(after - before) as total, count(*) as count from (
  from legs join cells using (line, item, dimension) where after - before is not null and same_scale
  qualify case when bool_or(causes & 4 > 0) over (partition by line) then causes & 4 > 0 else causes = 0 end
) group by all order by all
"""
_LOST = "select line, item, dimension from cells where lost"


def falls(found: Attribution) -> Iterator[Row]:
    """For each change: `significant`, and `regression` with a `note` that says why."""
    parts = [found.part(each.after, new=True) for each in found.changes]
    (_, whole), (own, own_p) = (_tested(found, parts, query) for query in (_ALL, _OWN))
    for part, p, gap, gap_p, cells in zip(parts, whole, own, own_p, found.by_line(_LOST), strict=True):
        row: Row = {"significant": None if np.isnan(p) else bool(p <= ALPHA)}
        if lost := len({cell["item"] for cell in cells if cell["dimension"] in part.dimensions}):
            row |= {
                "regression": True,
                "note": f"items that had a score and now can't be made or read: {lost}",
            }
        elif gap < -1e-10 and not gap_p > ALPHA:
            how = "on too few dramas or prompts to rule out" if np.isnan(gap_p) else "by more than"
            row |= {"regression": True, "note": f"its output scores lower, {how} chance"}
        yield row


def _tested(found: Attribution, parts: list[Part], query: str) -> tuple[np.ndarray, np.ndarray]:
    """Each change's paired difference, and its p-value corrected for the other changed lines of its board."""
    means, p = np.full((2, len(parts)), np.nan)
    for number, (part, rows) in enumerate(zip(parts, found.by_line(query), strict=True)):
        if not (rows := [row for row in rows if row["dimension"] in part.dimensions]):
            continue
        clusters = np.unique([row["cluster"] for row in rows], return_inverse=True)[1]
        at = clusters, [part.dimensions.index(row["dimension"]) for row in rows]
        sums, counts = np.zeros((2, clusters.max() + 1, len(part.leaves)))
        sums[at], counts[at] = [row["total"] for row in rows], [row["count"] for row in rows]
        weights = [part.scale(leaf)[1] for leaf in part.leaves]
        gap = estimate(sums, counts, weights, summed=part.summed, paired=True)
        means[number], p[number] = gap.mean, gap.p
    for numbers in boards_of(found.changes):
        p[numbers] = holm(p[numbers])
    return means, p
