"""A diff as a person reads it, in a terminal or in a pull request."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from dramalake.api.base import Rows
from dramalake.cli.output import cell, dollars, filled, shortened, table
from dramalake.rows import Row

_MOST_MOVERS, _MOST_FLIPS, _MOST_SETTINGS, _LONGEST = 10, 20, 30, 160
_ANSWERS = {True: "yes", False: "no", None: "too few to test"}
_OLD_ORDER = {True: "significant", False: "a tie", None: "untested"}
_PLACE = ("suite", "granularity", "axis", "dimension")


class _Section(NamedTuple):
    title: str
    rows: Rows
    columns: Sequence[str] = ()
    most: int = 1000


def text(found: Mapping[str, Rows]) -> str:
    return "\n\n".join(
        "\n".join(
            [
                cell(each.title),
                *([table(each.rows[: each.most], each.columns)] if each.rows else ()),
                *_more(each),
            ]
        )
        for each in _sections(found)
    )


def markdown(found: Mapping[str, Rows]) -> str:
    blocks = []
    for each in _sections(found):
        blocks.append(f"**{_inert(each.title)}**")
        if rows := each.rows[: each.most]:
            names = filled(rows, each.columns)
            lines = [
                names,
                ["---"] * len(names),
                *([_inert(row.get(name)) for name in names] for row in rows),
            ]
            blocks += ["\n".join(f"| {' | '.join(line)} |" for line in lines), *_more(each)]
    return "\n\n".join(blocks)


def _inert(value: object) -> str:
    """Text that makes no markup, link, mention or formula."""
    escaped = re.sub(r"[\\`*_\[\]|~$!#]", r"\\\g<0>", cell(value))
    escaped = escaped.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;")
    # GitHub links addresses, names and issue numbers in plain text, and a word joiner stops that.
    return re.sub(r"(@|#|:(?=//)|\bwww(?=\.))", r"\1&#8288;", escaped, flags=re.IGNORECASE)


def _more(section: _Section) -> list[str]:
    left = len(section.rows) - section.most
    return [f"And {left:,} more, which `--json --show` lists."] if left > 0 else []


def _sections(found: Mapping[str, Rows]) -> Iterator[_Section]:
    yield from (_Section(row["note"], []) for row in found.get("notes", ()))
    if "lines" in found and not found["lines"]:
        yield _Section("No line of the board changed.", [])
    boards: dict[str, Rows] = {}
    for row in found.get("lines", ()):
        boards.setdefault(_heading(row), []).append(row)
    yield from (_lines(*each) for each in boards.items())
    others = [_SECTIONS[name](rows) for name, rows in found.items() if name in _SECTIONS and rows]
    yield from others
    if not others and "lines" not in found and not found.get("notes"):
        yield _Section("No rows.", [])


def _change(row: Row, name: str) -> str:
    old, new = cell(row[f"old_{name}"]), cell(row[f"new_{name}"])
    return f"{old} -> {new}" if old and new and old != new else new or old


def _heading(row: Row) -> str:
    rater = f"judge {_change(row, 'judge')}" if row["rater_kind"] == "judge" else row["rater_kind"]
    upstream = f" from {row['upstream']}" if row["upstream"] else ""
    return f"{row['suite']} · {row['granularity']}{upstream} · {rater}"


def _signed(value: float | None) -> str | None:
    return None if value is None else f"{value:+.3f}"


def _lines(heading: str, rows: Rows) -> _Section:
    parts = [name for name in rows[0] if name.startswith("from_") or name == "unseparated"]
    parts = [name for name in parts if any(row[name] for row in rows)]
    parts = parts if len(parts) > 1 or "unseparated" in parts else []
    signed = ["delta", *parts, "leniency", "reordering"]
    lines = [
        row
        | {name.replace("_", " "): _signed(row[name]) for name in signed}
        | {
            "rank": _change(row, "rank"),
            "significant": None if row["delta"] is None else _ANSWERS[row["significant"]],
        }
        | {"note": "; ".join(_notes(row))}
        for row in rows
    ]
    figures = [name.replace("_", " ") for name in signed]
    return _Section(
        heading,
        lines,
        ["axis", "dimension", "fork", "old", "new", *figures, "significant", "rank", "cause", "note"],
    )


def _notes(row: Row) -> Iterator[str]:
    if row["note"]:
        yield ("REGRESSION: " if row["regression"] else "") + row["note"]
    if row["unseparated_causes"]:
        yield f"can't be separated: {row['unseparated_causes']}"


def _short(value: str | None) -> str | None:
    return value and shortened(value, _LONGEST)


def _pins(rows: Rows) -> _Section:
    lines = [
        row | {"name": _change(row, "name"), "old": _short(row["old"]), "new": _short(row["new"])}
        for row in rows
    ]
    return _Section("Settings that differ", lines, ["kind", "name", "setting", "old", "new"], _MOST_SETTINGS)


def _flips(rows: Rows) -> _Section:
    lines = [
        row
        | {"rater": row["judge"] or row["rater_kind"], "now ahead": row["fork"], "of": row["other"]}
        | {"significant": _ANSWERS[row["significant"]], "old order was": _OLD_ORDER[row["was_separated"]]}
        for row in sorted(rows, key=lambda row: not row["significant"])
    ]
    columns = [*_PLACE, "rater", "now ahead", "of", "significant", "old order was"]
    return _Section("Rank flips", lines, columns, _MOST_FLIPS)


def _movers(rows: Rows) -> _Section:
    lines = [
        line
        for row in rows[:_MOST_MOVERS]
        for line in (
            row | {"score": f"was {row['old']:.3g}", "reason": _short(row["old_reason"])},
            {"score": f"now {row['new']:.3g}", "reason": _short(row["new_reason"])},
        )
    ]
    return _Section("Items that moved most", lines, ["fork", "item", "dimension", "cause", "score", "reason"])


def _agreement(rows: Rows) -> _Section:
    lines = [
        row
        | {
            "judge": _change(row, "judge"),
            "PLCC": _change(row, "plcc"),
            "significant": _ANSWERS[row["significant"]],
        }
        | {
            "agrees better": f"{row[row['better'] + '_judge']} ({row['better']})"
            if row["better"]
            else "neither"
        }
        for row in rows
    ]
    return _Section(
        "Agreement with people", lines, [*_PLACE, "judge", "n", "PLCC", "agrees better", "significant"]
    )


def _runs(rows: Rows) -> _Section:
    lines = [row | {"cost": dollars(row["usd"])} for row in rows]
    title = "To separate the causes, run this once, change back, and diff the same versions again"
    return _Section(title, lines, ["causes", "run", "verdicts", "calls", "cost"])


_SECTIONS = {"pins": _pins, "flips": _flips, "movers": _movers, "agreement": _agreement, "runs": _runs}


def failure(lines: Rows, fail_on: str) -> str | None:
    """Why `--fail-on` fails, if it does."""
    dropped = [row for row in lines if (row["delta"] or 0) < 0 and row["significant"] is not False]
    failed = [row for row in lines if row["regression"]] + (dropped if fail_on == "drop" else [])
    mixed = [row for row in lines if "artifacts" in (row["unseparated_causes"] or "")]
    names = ", ".join(dict.fromkeys(cell(row["fork"]) for row in failed or mixed))
    if failed:
        return f"A {fail_on} in {names}."
    if mixed:
        return f"Both the output and the judging of {names} changed, which could hide a {fail_on}."
    return None
