"""Matches the lines of two boards, and names what differs behind each."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from dramalake.analysis.board import BOARD, part_of
from dramalake.rows import Row

CAUSES = ("judge", "rubric", "items", "artifacts", "ratings", "verdicts")
PARTS = (*(f"from_{cause}" for cause in CAUSES), "unseparated")
"""The columns that add up to `delta`."""
NOTHING_SHARED = "nothing was scored in both versions"

_PLACE = ("suite", "granularity", "fork", "rater_kind", "part")
_NAMED = 6


@dataclass(frozen=True)
class Change:
    """A line of the `boards` table in two versions. It is {} in one that lacks it."""

    before: Row
    after: Row
    causes: list[str]

    @property
    def pinned(self) -> bool:
        return (self.after or self.before)["judge_hash"] is not None

    @property
    def delta(self) -> float | None:
        old, new = self.before.get("score"), self.after.get("score")
        return None if old is None or new is None else round(new - old, 10)

    def row(self) -> Row:
        """With the columns that only a look at the scores can fill still empty."""
        before, after, line = self.before, self.after, self.after or self.before
        return (
            {name: line[name] for name in _PLACE[:4]}
            | part_of(line)
            | {"old_judge": before.get("judge"), "new_judge": after.get("judge")}
            | {"old": before.get("score"), "new": after.get("score"), "delta": self.delta}
            | {"cause": ", ".join(self.causes), "old_rank": before.get("rank"), "new_rank": after.get("rank")}
            | {"old_pin": before.get("pin"), "new_pin": after.get("pin"), "upstream": line["upstream"]}
            | dict.fromkeys((*PARTS, "unseparated_causes", "leniency", "reordering", "significant"))
            | {"regression": False, "note": None}
        )


def matched(old: Sequence[Row], new: Sequence[Row]) -> Iterator[Change]:
    """Every line of either version. One that stayed as it was has no cause."""
    in_both = {line["fork"] for line in old} & {line["fork"] for line in new}
    for before, after in _pairs(old, new):
        line, event = after or before, "added" if after else "removed"
        if before and after:
            yield Change(before, after, _causes(before, after))
        elif line["fork"] in in_both:
            yield Change(before, after, [f"{'ratings' if line['pin'] is None else 'verdicts'} {event}"])
        else:
            yield Change(before, after, [f"fork {event}"])


def boards_of(changes: Sequence[Change]) -> list[list[int]]:
    """The numbers of the lines that share a board in both versions."""
    boards = defaultdict(list)
    for number, each in enumerate(changes):
        if each.before and each.after:
            key = (line[name] for line in (each.before, each.after) for name in (*BOARD, "part"))
            boards[tuple(key)].append(number)
    return list(boards.values())


def causes_of(bits: int | None, pinned: bool) -> list[str]:
    """Of a leg of legs.sql."""
    if bits is None:
        return ["items"]
    named = [name for bit, name in enumerate(("judge", "rubric", "artifacts")) if bits >> bit & 1]
    return named or ["verdicts" if pinned else "ratings"]


def named(causes: Sequence[str], parts: Row) -> str:
    """With those that only the scores show, such as items that were made again while others came."""
    mixed = (parts.get("unseparated_causes") or "").split(", ")
    return ", ".join(each for each in CAUSES if each in (*causes, *mixed) or parts.get(f"from_{each}"))


def summary(rows: Sequence[Row]) -> str:
    """One line for the log."""
    forks: dict[str, dict[str, None]] = defaultdict(dict)
    for row in rows:
        switched = row["old_judge"] and row["new_judge"] and row["old_judge"] != row["new_judge"]
        cause = (
            row["cause"].replace("judge", f"judge {row['old_judge']} -> {row['new_judge']}")
            if switched
            else row["cause"]
        )
        forks[cause][row["fork"]] = None
    parts = (
        f"{cause} ({', '.join(sorted(names)) if len(names) <= _NAMED else f'{len(names)} forks'})"
        for cause, names in forks.items()
    )
    return "; ".join(parts) or "no change to the board"


def _pairs(old: Sequence[Row], new: Sequence[Row]) -> Iterator[tuple[Row, Row]]:
    """Each line with its counterpart, or with {}. A fork has one pinned judge, whatever its name."""

    def identity(line: Row) -> tuple[object, ...]:
        pinned = line["judge_hash"] is not None
        return *(line[name] for name in _PLACE), None if pinned else (line["judge"], line["pin"])

    earlier = {identity(line): line for line in old}
    for line in new:
        yield earlier.pop(identity(line), {}), line
    yield from ((line, {}) for line in earlier.values())


def _causes(before: Row, after: Row) -> list[str]:
    def differs(*names: str) -> bool:
        return any(before[name] != after[name] for name in names)

    pinned = after["judge_hash"] is not None
    found = {
        "judge": differs("judge", "judge_hash"),
        "rubric": differs("rubric_hash") and (pinned or differs("score")),
        "items": differs("items_hash"),
        "artifacts": differs("artifacts_hash") and not differs("items_hash"),
    }
    causes = [cause for cause, holds in found.items() if holds]
    if differs("scores_hash") and not (pinned and causes):
        causes.append("verdicts" if pinned else "ratings")
    return causes
