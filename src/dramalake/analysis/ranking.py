"""Works out the boards from scores."""

from collections import Counter, defaultdict
from collections.abc import Iterator

import duckdb
import numpy as np
import pyarrow as pa

from dramalake.analysis.board import TRUST
from dramalake.analysis.estimate import FEWEST_CLUSTERS, figure
from dramalake.analysis.grid import Grid, grids
from dramalake.analysis.pairs import Pairs, pairs_of
from dramalake.analysis.parts import Part
from dramalake.analysis.standing import adjusted, places, ranks
from dramalake.lake.query import fetch
from dramalake.lake.segment import conform
from dramalake.rows import Row

_MADE = """
select fork, kind as granularity, min(model) as model, bool_or(synthetic) as synthetic,
  sum(take - 1) as retakes, count(*) filter (status = 'refused') as refusals,
  count(*) filter (status in ('bad_input', 'failed', 'blocked')) as failures
from artifacts group by all
"""
_JUDGES = "select pin, md5(min(config ->> 'judge')) as hash from pins group by pin"


def rank(
    connection: duckdb.DuckDBPyConnection, agreement: pa.Table | None = None, level: str | None = None
) -> pa.Table:
    """Rows of the `boards` table, from the `scores`, `artifacts`, `dimensions` and `pins` in `connection`.

    Without rows of the `agreement` table, no judge is validated. With `level`, only that level's rows.
    """
    made = {(row["fork"], row["granularity"]): row for row in fetch(connection, _MADE)}
    judges = {row["pin"]: row["hash"] for row in fetch(connection, _JUDGES)}
    validated = [
        row
        for row in (agreement.to_pylist() if agreement else ())
        if (row["level"], row["against"]) == ("dimension", "human") and row["trust"]
    ]
    rows = []
    for grid in grids(connection):
        board, trust = grid.board, _trust(grid, validated)
        about = board | {"judge_hash": judges.get(board["pin"])}
        parts = [part for part in grid.parts if level in (None, part.level)]
        for part, pairs in zip(parts, pairs_of(grid, parts), strict=True):
            lines = _lines(grid, part, pairs, trust)
            rows += [about | made[line["fork"], board["granularity"]] | line for line in lines]
    return conform("boards", rows)


def unit_of(granularity: str) -> str:
    """What a cluster is."""
    return "prompt" if granularity in ("clip", "document") else "drama"


def _trust(grid: Grid, validated: list[Row]) -> dict[str, str] | None:
    """By dimension. None for people."""
    board = grid.board
    marks: dict[str, str] = defaultdict(lambda: "not_validated")
    for row in validated:
        own = (row["judge"], row["pin"]) == (board["judge"], board["pin"])
        if row["suite"] == board["suite"] and (own or row["trust"] == "invalid"):
            marks[row["part"]] = row["trust"]
    return marks if board["judge"] is not None else None


def _lines(grid: Grid, part: Part, pairs: Pairs, trust: dict[str, str] | None) -> Iterator[Row]:
    values, dimensions = grid.values(part), np.array(part.dimensions, object)
    marks = {name: each[..., grid.columns(part)] for name, each in grid.marks.items()}
    scored = ~np.isnan(values)
    judged = scored.any((0, 1))
    # A dimension that the judge can't score has no board.
    if not (judged.any() or marks["unscored"].any() or (part.level, part.name) == ("overall", None)):
        return
    lines = [
        _scores(grid, fork, part, values[fork])
        | _facts({name: each[fork] for name, each in marks.items()})
        | _trusted(part, list(dimensions[scored[fork].any(0)]), trust)
        for fork in range(len(grid.forks))
    ]
    if part.aggregate == "normalized_mean" and judged.any():
        by_dimension = [
            places(adjusted(values[..., [each]], summed=False)) for each in np.flatnonzero(judged)
        ]
        for line, average in zip(lines, np.mean(by_dimension, 0), strict=True):
            line["average_rank"] = figure(average)
    partial = (scored.any(0) & ~marks["covered"]).any((1, 2)) | (scored.any(1) != judged).any(1)
    standings = _standings(lines, adjusted(values, summed=part.summed), partial, pairs)
    for line, standing, present in zip(lines, standings, marks["present"].sum((1, 2)), strict=True):
        if present:
            yield line | standing


def _scores(grid: Grid, fork: int, part: Part, values: np.ndarray) -> Row:
    found, scored = grid.score(fork, part), ~np.isnan(values)
    dimensions, clusters = int(scored.any(0).sum()), int(found.clusters)
    # A sum that lacks a term is no total.
    known = np.nan if part.summed and dimensions < len(part.leaves) else 1
    score, unit = figure(found.mean * known), unit_of(grid.board["granularity"])
    too_few = f"only {clusters} {unit}{'s' * (clusters != 1)}, and it takes {FEWEST_CLUSTERS}"
    measured = len(part.leaves) == 1 and part.leaves[0].get("measured") and dimensions
    return {
        "level": part.level,
        "part": part.name,
        "fork": grid.forks[fork],
        "score": score,
        "low": figure(np.clip(found.low * known, *part.bounds())),
        "high": figure(np.clip(found.high * known, *part.bounds())),
        "no_interval": too_few if score is not None and clusters < FEWEST_CLUSTERS else None,
        "n": int(scored.any(1).sum()),
        "clusters": clusters,
        "unit": f"{unit}s",
        "median": figure(np.median(values[scored])) if measured else None,
        "grade": part.grade(score),
        "dimensions": dimensions,
        "of_dimensions": len(part.leaves),
        "usable": part.usable,
        "rubric_hash": part.hash,
    }


def _facts(marks: dict[str, np.ndarray]) -> Row:
    """Of one fork, from marks by item × dimension."""
    hashes = {name: marks[name].max(1) for name in ("items_hash", "artifacts_hash")}
    hashes["scores_hash"] = marks["scores_hash"]
    return {name: f"{np.bitwise_xor.reduce(each, None):x}" for name, each in hashes.items()} | {
        "unscored": int(marks["unscored"].any(1).sum())
    }


def _standings(lines: list[Row], fair: np.ndarray, partial: np.ndarray, pairs: Pairs) -> Iterator[Row]:
    """Like is ranked against like: the complete forks, or else all forks with item effects removed."""
    scores = np.array([line["score"] for line in lines], float)
    fair = np.where(np.isnan(scores), np.nan, fair)
    place = places(fair if partial.all() else np.where(partial, np.nan, scores))
    verdicts, names = pairs.verdicts(), np.array(pairs.forks, object)
    verdicts[np.isnan(scores)] = verdicts[:, np.isnan(scores)] = np.nan
    for fork, number in enumerate(ranks(place, verdicts)):
        yield {
            "rank": None if np.isnan(number) else int(number),
            "place": None if np.isnan(number) else int(place[fork]),
            "partial": bool(partial[fork]),
            "adjusted": figure(fair[fork]),
            "tied_with": list(names[verdicts[fork] == 0]),
            "beats": list(names[verdicts[fork] == 1]),
        }


def _trusted(part: Part, scored: list[str], trust: dict[str, str] | None) -> Row:
    if trust is None or not scored:
        return {}
    counts = Counter(trust[name] for name in scored)
    return {mark: counts[mark] for mark in TRUST} | {
        "trust": trust[scored[0]] if part.name in scored else None
    }
