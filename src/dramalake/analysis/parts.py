"""The scores that a rubric gives a fork: overall, by axis and by dimension."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cached_property

from dramalake.analysis.rows import keyed
from dramalake.hashing import digest
from dramalake.rows import Row


@dataclass(frozen=True)
class Part:
    """One score, and the rows of `dimensions` that count towards it."""

    level: str
    name: str | None
    leaves: list[Row]
    aggregate: str

    @property
    def summed(self) -> bool:
        return self.aggregate == "sum"

    @cached_property
    def dimensions(self) -> list[str]:
        return [leaf["dimension"] for leaf in self.leaves]

    @property
    def hash(self) -> str:
        return digest([self.aggregate, [leaf["rubric"] for leaf in self.leaves]])

    @property
    def usable(self) -> float | None:
        """The suite's line, where this score is on its scale."""
        first = self.leaves[0]
        return first["usable"] if self._is_whole or first["aggregate"] == "mean" else None

    def scale(self, leaf: Row) -> tuple[float, float]:
        """The origin and the weight of a leaf's scores: it counts as (score − origin) × weight."""
        if self.aggregate == "normalized_mean":
            return leaf["lowest"], 1 / (leaf["highest"] - leaf["lowest"])
        return 0, 1

    def bounds(self) -> tuple[float, float]:
        if self.aggregate == "normalized_mean":
            return 0, 1
        lows, highs = ([leaf[end] for leaf in self.leaves] for end in ("lowest", "highest"))
        return (sum(lows), sum(highs)) if self.summed else (min(lows), max(highs))

    def grade(self, score: float | None) -> str | None:
        grades = json.loads(self.leaves[0].get("grades") or "{}") if self._is_whole else {}
        reached = [name for name, lowest in grades.items() if score is not None and score >= lowest]
        return max(reached, key=grades.__getitem__, default=None)

    @property
    def _is_whole(self) -> bool:
        return self.level == "overall" and self.name is None


def parts_of(dimensions: Iterable[Row]) -> dict[tuple[str, str], list[Part]]:
    """By suite and granularity."""
    groups = keyed(sorted(dimensions, key=lambda leaf: leaf["dimension"]), "suite", "granularity")
    return {key: list(_parts(leaves)) for key, leaves in groups.items()}


def _parts(leaves: list[Row]) -> Iterator[Part]:
    aggregate = leaves[0]["aggregate"]
    counted = [leaf for leaf in leaves if leaf.get("composite") is not False]
    yield from (Part("dimension", leaf["dimension"], [leaf], "mean") for leaf in leaves)
    if aggregate == "none" or not counted:
        yield from (Part("overall", leaf["dimension"], [leaf], "mean") for leaf in counted or leaves)
        return
    for axis in sorted({leaf["axis"] for leaf in counted} - {None}):
        yield Part("axis", axis, [leaf for leaf in counted if leaf["axis"] == axis], aggregate)
    yield Part("overall", None, counted, aggregate)
