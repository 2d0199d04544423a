"""What a change did to the order of a board."""

from collections.abc import Iterator, Sequence
from itertools import permutations
from statistics import fmean

from dramalake.analysis.board import part_of
from dramalake.analysis.diff.lines import Change, boards_of
from dramalake.rows import Row


def flips(changes: Sequence[Change]) -> Iterator[Row]:
    """A row for each two forks that changed places. `fork` is the one now ahead."""
    for numbers in boards_of(changes):
        ranked = [changes[n] for n in numbers if changes[n].before["place"] and changes[n].after["place"]]
        for one, other in permutations(ranked, 2):
            if one.after["place"] < other.after["place"] and one.before["place"] > other.before["place"]:
                line = one.after
                yield (
                    {name: line[name] for name in ("suite", "granularity", "upstream", "rater_kind", "judge")}
                    | part_of(line)
                    | {"fork": line["fork"], "other": other.after["fork"]}
                    | {
                        "was_separated": _beats(other.before, one.before),
                        "significant": _beats(line, other.after),
                    }
                )


def leniency(changes: Sequence[Change], rows: Sequence[Row]) -> None:
    """Splits `from_judge` in `rows` into what the new judge gives all of a board's forks, and the rest."""
    for numbers in boards_of(changes):
        own = [rows[n] for n in numbers if "judge" in changes[n].causes and rows[n]["from_judge"] is not None]
        own = [row for row in own if "judge" not in (row["unseparated_causes"] or "")]
        if len(own) > 1:
            general = round(fmean(row["from_judge"] for row in own), 10)
            for row in own:
                row |= {"leniency": general, "reordering": round(row["from_judge"] - general, 10)}


def overtaken(changes: Sequence[Change], rows: Sequence[Row]) -> None:
    """Marks in `rows` a fork that was shown to beat another and is now shown to lose to it."""
    for numbers in boards_of(changes):
        for number, other in permutations(numbers, 2):
            one, rival = changes[number], changes[other]
            if _beats(one.before, rival.before) and _beats(rival.after, one.after):
                worse = one.causes and (one.delta or 0) < 0
                if worse and not rows[number]["regression"]:
                    rows[number].update(regression=True, note=f"it fell clearly behind {rival.after['fork']}")


def _beats(line: Row, other: Row) -> bool | None:
    """None where there was too little to test."""
    tested = other["fork"] in (*line["beats"], *line["tied_with"]) or line["fork"] in other["beats"]
    return other["fork"] in line["beats"] if tested else None
