"""Boards as a person reads them."""

from collections import defaultdict
from itertools import groupby

from dramalake.api.base import Rows
from dramalake.cli.output import RATERS, cell, interval, table
from dramalake.rows import Row

SPLITS = ("language", "style", "genre", "paradigm", "category", "sub_category", "axis", "dimension")
_BOARD = ("suite", "granularity", "upstream", "rater_kind", "judge", "pin")
_AXIS = "axis: "
_LONGEST = 30
_TRUST = {
    "trusted": "trusted",
    "below": "below the human baseline",
    "not_validated": "not validated",
    "invalid": "invalid (people disagree)",
}


def board(rows: Rows, axes: Rows) -> str:
    """One table a board. `axes` are the rows by axis, shown as columns beside the overall scores."""
    by_axis: dict[tuple[object, ...], Row] = defaultdict(dict)
    for row in axes:
        # An axis may be called `style` or `score`, as other columns are.
        by_axis[_board_of(row), row["fork"]][_AXIS + row["axis"]] = row["score"]
    boards = []
    for key, group in groupby(rows, _board_of):
        lines = [_line(row) | by_axis[key, row["fork"]] for row in group]
        names = sorted({name for row in lines for name in by_axis[key, row["fork"]]})
        fair = ["adjusted"] if any(row["partial"] for row in lines) else []
        figures = ["score", "95% interval", *fair, "median", "grade", "average rank", "n"]
        columns = [*SPLITS, "rank", "fork", *figures, *(names if len(names) > 1 else ()), "trust", "notes"]
        headings = {name: name.removeprefix(_AXIS) for name in columns}
        boards.append("\n".join([_heading(lines), table(lines, headings), *_untested(lines)]))
    return "\n\n".join(boards) or "The board is empty. Add a fork with `dramalake add`, or import ratings."


def _board_of(row: Row) -> tuple[object, ...]:
    return tuple(row[name] for name in _BOARD)


def title(first: Row) -> str:
    """Of the board that a row is on."""
    rater = f"judge {first['judge']}" if first["judge"] else RATERS[first["rater_kind"]]
    parts = [
        first["suite"],
        first["granularity"] + (f" from {first['upstream']}" if first["upstream"] else ""),
        rater + (f" (pin {first['pin']})" if first["pin"] else ""),
    ]
    return " · ".join(parts)


def _heading(lines: Rows) -> str:
    first, parts = lines[0], [title(lines[0])]
    scored = max(row["dimensions"] for row in lines)
    if not first.keys() & {"axis", "dimension"} and scored < first["of_dimensions"]:
        parts.append(f"{scored} of {first['of_dimensions']} dimensions scored, the rest unscored")
    return cell(" · ".join([*parts, *_trust(lines)]))


def _trust(lines: Rows) -> list[str]:
    """Counts each dimension once, by the fork that has most of them."""
    fullest = {
        row.get("axis") or row.get("dimension"): row
        for row in sorted(lines, key=lambda row: row["dimensions"])
    }
    counts = {label: sum(row[mark] or 0 for row in fullest.values()) for mark, label in _TRUST.items()}
    marks = ", ".join(f"{count} {label}" for label, count in counts.items() if count)
    return [marks] if marks else []


def _line(row: Row) -> Row:
    counts = {"unscored": "unscored", "failures": "not made", "refusals": "refused", "retakes": "retaken"}
    notes = [name for name in ("partial", "synthetic") if row[name]]
    notes += [f"{row[name]} {label}" for name, label in counts.items() if row[name]]
    if None not in (row["usable"], row["score"]) and row["score"] < row["usable"]:
        notes.insert(0, f"under the usable line of {row['usable']:.1f}")
    if tied := row["tied_with"]:
        notes.append(
            f"tied with {tied}"
            if len(tied) <= _LONGEST or not (more := tied.count(", "))
            else f"tied with {more + 1} others"
        )
    return row | {
        "95% interval": interval(row["low"], row["high"], 3),
        "average rank": row["average_rank"],
        "notes": ", ".join(notes),
    }


def _untested(lines: Rows) -> list[str]:
    reasons = sorted({row["no_interval"] for row in lines} - {None})
    order = ", and so no test of the order" if len({row["fork"] for row in lines}) > 1 else ""
    return [f"No interval{order}: {reasons[-1]}."] if reasons else []
