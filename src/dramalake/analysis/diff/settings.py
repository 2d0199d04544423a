"""How the pins and rubrics of two versions differ."""

import json
from collections.abc import Iterator, Sequence
from typing import Any

from dramalake.analysis.diff.lines import Change
from dramalake.analysis.diff.sides import Sides
from dramalake.rows import Row

_MODELS = "select fork, kind = 'sheet' as sheets, min(pin) as pin from {} where pin is not null group by all"
_OF_THE_SUITE = ("aggregate", "usable")


def settings(sides: Sides, changes: Sequence[Change]) -> list[Row]:
    """A row for each setting of a judge, a model or a rubric behind `changes` that has another value."""
    old, new = (_by(rows, "pin") for rows in sides.both("pins", "from {} order by name"))
    judges = [(each.before["pin"], each.after["pin"]) for each in changes if each.pinned]
    made_by, now_by = (_by(rows, "fork", "sheets") for rows in sides.both("artifacts", _MODELS))
    models = [(made_by[key]["pin"], now_by[key]["pin"]) for key in sorted(made_by.keys() & now_by.keys())]
    rows = [
        row
        for before, after in (*judges, *models)
        if before != after and (before,) in old and (after,) in new
        for row in _of_pins(old[before,], new[after,])
    ]
    leaves = sides.both("dimensions", "from {} order by dimension")
    for suite in sorted({each.after["suite"] for each in changes}):
        was, now = (_rubric([leaf for leaf in each if leaf["suite"] == suite]) for each in leaves)
        rows += [
            {"kind": "rubric", "old_name": suite, "new_name": suite} | row for row in _differences(was, now)
        ]
    return list({tuple(row.values()): row for row in rows}.values())


def _by(rows: Sequence[Row], *names: str) -> dict[tuple[Any, ...], Row]:
    return {tuple(row[name] for name in names): row for row in rows}


def _of_pins(old: Row, new: Row) -> Iterator[Row]:
    # The rest of a judge's pin is hashes of the rubric, whose own text says more.
    was, now = (json.loads(each["config"]) for each in (old, new))
    for row in _differences(*((was["judge"], now["judge"]) if new["kind"] == "judge" else (was, now))):
        yield {"kind": new["kind"], "old_name": old["name"], "new_name": new["name"]} | row


def _rubric(leaves: Sequence[Row]) -> Row:
    whole = {name: leaf[name] for leaf in leaves[:1] for name in _OF_THE_SUITE}
    return whole | {leaf["dimension"]: json.loads(leaf["texts"] or "{}") for leaf in leaves}


def _differences(old: Any, new: Any, path: tuple[str, ...] = ()) -> Iterator[Row]:
    if isinstance(old, dict) and isinstance(new, dict):
        for key in sorted(old.keys() | new.keys()):
            yield from _differences(old.get(key), new.get(key), (*path, key))
    elif old != new:
        yield {"setting": ".".join(path), "old": _text(old), "new": _text(new)}


def _text(value: Any) -> str | None:
    return value if value is None or isinstance(value, str) else json.dumps(value, ensure_ascii=False)
