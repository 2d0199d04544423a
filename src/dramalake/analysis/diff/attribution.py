"""Splits each line's change in score among its causes.

The old score is carried to the new one in steps, each with one cause, so the parts add up by construction.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby

from dramalake.analysis.diff.lines import NOTHING_SHARED, PARTS, Change, causes_of
from dramalake.analysis.diff.sides import Sides
from dramalake.analysis.parts import Part, parts_of
from dramalake.analysis.rows import keyed
from dramalake.analysis.scripts import script
from dramalake.lake.query import literal
from dramalake.lake.spill import run_within_memory
from dramalake.rows import Row

_KEY = ("suite", "granularity", "fork", "rater_kind")
_SIDED = {"judge": "judge", "pin": "pin", "hash": "judge_hash"}
_SUMS = """
select line, step, causes, dimension,
  coalesce(state, 2) & 2 > 0 as ends_new, start & 2 > 0 as starts_new,
  coalesce(sum(before), 0) as before, count(before) as went,
  coalesce(sum(after), 0) as after, count(after) as came,
  coalesce(sum(before) filter (start = 0), 0) as at_first, count(before) filter (start = 0) as first
from legs group by all order by all
"""
_SHARED = "select distinct line, dimension from cells where old is not null and new is not null"

Totals = dict[tuple[str, bool], tuple[float, int]]
"""The sum and count of scores, by dimension and by whether they are on its new scale."""


class Attribution:
    """Makes the tables of legs.sql for changes that have both an old and a new line."""

    def __init__(self, sides: Sides, changes: Sequence[Change]) -> None:
        self.reader, self.changes = sides.reader, changes
        self._parts = [
            parts_of(each) for each in sides.both("dimensions", "select * exclude (texts) from {}")
        ]
        sides.attach("scores", "artifacts")
        for table in ("score", "pin"):
            self.reader.attach(f"{table}s", name=f"every_{table}")
        # The lines of one fork by axis or dimension share their cells.
        numbers: dict[tuple[str | None, ...], int] = {}
        self.lines = [numbers.setdefault(tuple(_line(each).values()), len(numbers)) for each in changes]
        # As SQL text, since building an Arrow table imports pandas, which takes longer than the queries.
        rows = ", ".join(f"({line}, {', '.join(map(literal, key))})" for key, line in numbers.items())
        self.reader.connection.execute(
            "create or replace temp table lines as "
            "select *, old_hash is distinct from new_hash as judge_changed "
            f"from (values {rows}) as _ (line, {', '.join(_line(changes[0]))})"
        )
        run_within_memory(self.reader.connection, script("diff/legs"))

    def part(self, line: Row, *, new: bool) -> Part:
        parts = self._parts[new][line["suite"], line["granularity"]]
        return next(each for each in parts if (each.level, each.name) == (line["level"], line["part"]))

    def by_line(self, query: str) -> Iterator[list[Row]]:
        """For each change, its rows of a query that has the column `line`."""
        found = keyed(self.reader.rows(query), "line")
        return (found[line,] for line in self.lines)

    def split(self) -> Iterator[Row]:
        """For each change, its PARTS."""
        for change, sums, shared in zip(
            self.changes, self.by_line(_SUMS), self.by_line(_SHARED), strict=True
        ):
            if change.delta is None:
                yield {}
                continue
            old, new = self.part(change.before, new=False), self.part(change.after, new=True)
            if {row["dimension"] for row in shared}.intersection(old.dimensions, new.dimensions):
                yield _gathered(list(_steps(old, new, sums, change.pinned)))
            else:
                yield _gathered([(change.causes, change.delta)]) | {"note": NOTHING_SHARED}


def _line(change: Change) -> Row:
    sided = {
        f"{side}_{name}": line[column]
        for side, line in (("old", change.before), ("new", change.after))
        for name, column in _SIDED.items()
    }
    return {name: change.after[name] for name in _KEY} | sided


def _steps(old: Part, new: Part, sums: list[Row], pinned: bool) -> Iterator[tuple[list[str], float]]:
    leaves = {(leaf["dimension"], part is new): leaf for part in (old, new) for leaf in part.leaves}
    kept = set(old.dimensions) & set(new.dimensions)
    totals: Totals = defaultdict(lambda: (0.0, 0))

    def add(key: tuple[str, bool], total: float, count: int) -> None:
        totals[key] = (totals[key][0] + total, totals[key][1] + count)

    def score(part: Part, dimensions: set[str]) -> float:
        values: dict[str, list[tuple[float, int]]] = defaultdict(list)
        for key, (total, count) in totals.items():
            if count and key[0] in dimensions:
                origin, weight = part.scale(leaves.get(key) or leaves[key[0], not key[1]])
                values[key[0]].append(((total - origin * count) * weight, count))
        means = [
            sum(total for total, _ in each) / sum(count for _, count in each) for each in values.values()
        ]
        return sum(means) / (1 if part.summed else len(means))

    for row in sums:
        add((row["dimension"], False), row["at_first"], row["first"])
    reached = score(new, kept)
    yield ["rubric"], reached - score(old, set(old.dimensions))
    for (_, bits), group in groupby(sums, lambda row: (row["step"], row["causes"])):
        for row in group:
            add((row["dimension"], row["starts_new"]), -row["before"], -row["went"])
            add((row["dimension"], row["ends_new"]), row["after"], row["came"])
        before, reached = reached, score(new, kept)
        yield causes_of(bits, pinned), reached - before
    yield ["rubric"], score(new, set(new.dimensions)) - reached


def _gathered(steps: Sequence[tuple[list[str], float]]) -> Row:
    parts = dict.fromkeys(PARTS, 0.0)
    mixed: dict[str, None] = {}
    for causes, amount in steps:
        parts[f"from_{causes[0]}" if len(causes) == 1 else "unseparated"] += amount
        if len(causes) > 1 and abs(amount) > 1e-10:
            mixed |= dict.fromkeys(causes)
    rounded = {name: round(amount, 10) + 0.0 for name, amount in parts.items()}
    return rounded | {"unseparated_causes": ", ".join(mixed) or None}
