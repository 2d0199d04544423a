"""One board's scores as arrays of fork × item × dimension."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

import duckdb
import numpy as np
import pyarrow as pa
import pyarrow.compute as pc

from dramalake.analysis.board import BOARD
from dramalake.analysis.estimate import Estimate, estimate
from dramalake.analysis.parts import Part, parts_of
from dramalake.analysis.scripts import script
from dramalake.lake.query import fetch, literal
from dramalake.lake.spill import run_within_memory
from dramalake.rows import Row

_MARKS = ("covered", "unscored", "scores_hash", "items_hash", "artifacts_hash")


@dataclass(frozen=True)
class Grid:
    board: Row
    """Its suite, granularity, upstream, rater_kind, judge and pin."""
    forks: list[str]
    items: list[str]
    dimensions: list[str]
    parts: list[Part]
    means: np.ndarray
    """NaN where there is no score."""
    marks: dict[str, np.ndarray]
    """The other facts of grid.sql about each cell, and whether it is `present`."""
    clusters: np.ndarray
    """Numbers, by fork and item. Above all others where the fork lacks the item."""

    def columns(self, part: Part) -> list[int]:
        return [self.dimensions.index(name) for name in part.dimensions]

    def values(self, part: Part) -> np.ndarray:
        """The scores that count towards `part`, on its scale."""
        origins, weights = np.array([part.scale(leaf) for leaf in part.leaves]).T
        return (self.means[..., self.columns(part)] - origins) * weights

    def score(self, fork: int, part: Part) -> Estimate:
        sums, counts = (each[:, self.columns(part)] for each in self._own[fork])
        origins, weights = np.array([part.scale(leaf) for leaf in part.leaves]).T
        return estimate(sums - origins * counts, counts, weights, summed=part.summed)

    def differences(self, fork: int, parts: list[Part]) -> Iterator[tuple[Estimate, np.ndarray]]:
        """For each part: the fork less each later one on the cells that both scored, and how many items."""
        gaps = self.means[fork] - self.means[fork + 1 :]
        sums, counts = _by_cluster(gaps, self.clusters.min(0))
        for part in parts:
            columns, weights = self.columns(part), [part.scale(leaf)[1] for leaf in part.leaves]
            found = estimate(
                sums[..., columns], counts[..., columns], weights, summed=part.summed, paired=True
            )
            yield found, (~np.isnan(gaps[..., columns])).any(-1).sum(-1)

    @cached_property
    def _own(self) -> list[tuple[np.ndarray, np.ndarray]]:
        return [_by_cluster(*each) for each in zip(self.means, self.clusters, strict=True)]


def grids(connection: duckdb.DuckDBPyConnection) -> Iterator[Grid]:
    """Of the `scores`, `artifacts` and `dimensions` in `connection`."""
    parts = parts_of(fetch(connection, "select * exclude (texts) from dimensions"))
    run_within_memory(connection, script("grid"))
    for board in fetch(connection, f"select distinct {', '.join(BOARD)} from board_cells order by all"):
        if own := parts.get((board["suite"], board["granularity"])):
            same = " and ".join(f"{name} is not distinct from {literal(board[name])}" for name in BOARD)
            cells = connection.sql(f"select * exclude ({', '.join(BOARD)}) from board_cells where {same}")
            yield _grid(board, own, cells.to_arrow_table().to_struct_array().combine_chunks())


def _grid(board: Row, parts: list[Part], cells: pa.StructArray) -> Grid:
    dimensions = [str(part.name) for part in parts if part.level == "dimension"]
    cells = cells.filter(pc.is_in(cells.field("dimension"), pa.array(dimensions)))
    names = {each: cells.field(each).unique().sort() for each in ("fork", "item", "cluster")}
    names["dimension"] = pa.array(dimensions)
    index = {each: pc.index_in(cells.field(each), known).to_numpy() for each, known in names.items()}
    axes = ("fork", "item", "dimension")

    def spread(values: np.ndarray, empty: object = 0) -> np.ndarray:
        whole = np.full([len(names[each]) for each in axes], empty, values.dtype)
        whole[tuple(index[each] for each in axes)] = values
        return whole

    marks = {name: spread(cells.field(name).to_numpy(zero_copy_only=False)) for name in _MARKS}
    return Grid(
        board,
        names["fork"].to_pylist(),
        names["item"].to_pylist(),
        dimensions,
        parts,
        spread(cells.field("mean").to_numpy(zero_copy_only=False).round(12), np.nan),
        marks | {"present": spread(np.ones(len(cells), bool))},
        spread(index["cluster"], len(names["cluster"])).min(-1),
    )


def _by_cluster(values: np.ndarray, clusters: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Sums and counts by [..., cluster, dimension], of values by [..., item, dimension]."""
    order = np.argsort(clusters, kind="stable")
    starts = np.unique(clusters[order], return_index=True)[1]
    values = values[..., order, :]
    scored = ~np.isnan(values)
    return np.add.reduceat(np.where(scored, values, 0), starts, -2), np.add.reduceat(scored * 1, starts, -2)
