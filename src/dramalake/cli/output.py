"""Rows as JSON for programs, and as tables for people."""

import json
import math
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from decimal import Decimal
from itertools import groupby, islice
from typing import Any, TypeVar

import click

from dramalake.api.base import Rows
from dramalake.rows import Row

json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON array of rows.")
Columns = Sequence[str] | Mapping[str, str]
"""Keys of the rows, or each with another heading."""
RATERS = {"human": "people", "panel": "panel means", "judge": "judges"}
_MOST_ROWS = 1000
_Rows = TypeVar("_Rows", bound=Iterable[Row])


def show(rows: _Rows, as_json: bool, text: Callable[[_Rows], str]) -> None:
    if not as_json:
        click.echo(text(rows))
        return
    rest, opening = iter(rows), "["
    while batch := list(islice(rest, _MOST_ROWS)):
        click.echo(opening + json.dumps(_plain(batch))[1:-1], nl=False)
        opening = ", "
    click.echo("[]" if opening == "[" else "]")


def show_lines(rows: Rows) -> None:
    """As JSON Lines, in UTF-8 whatever the locale."""
    for row in rows:
        click.echo(json.dumps(_plain(row), ensure_ascii=False).encode(errors="replace"))


def table(rows: Iterable[Row], columns: Columns | None = None) -> str:
    """All columns, or those of `columns` in which some row has a value."""
    from tabulate import tabulate

    rest = iter(rows)
    if not (shown := list(islice(rest, _MOST_ROWS))):
        return "No rows."
    names = filled(shown, columns) if columns else list(shown[0])
    numeric = [
        all(isinstance(row.get(name), int | float | Decimal | None) for row in shown) for name in names
    ]
    lines = tabulate(
        [[cell(row.get(name)) for name in names] for row in shown],
        [cell(columns[name] if isinstance(columns, Mapping) else name) for name in names],
        disable_numparse=True,
        colalign=["right" if each else "left" for each in numeric],
    )
    more = sum(1 for _ in rest)
    return lines + (f"\n{more:,} more rows. --json gives them all." if more else "")


def tables(rows: Iterable[Row], heading: Callable[[Row], str], columns: Columns) -> str:
    """One for each run of rows that have the same heading."""
    return "\n\n".join(f"{cell(title)}\n{table(own, columns)}" for title, own in groupby(rows, heading))


def filled(rows: Rows, columns: Columns) -> list[str]:
    return [name for name in columns if any(row.get(name) not in (None, "") for row in rows)]


def interval(low: float | None, high: float | None, places: int = 2) -> str | None:
    return None if low is None else f"{low:.{places}f} to {high:.{places}f}"


def dollars(usd: float | None) -> str:
    return "price not known" if usd is None else f"${usd:,.4f}"


def shortened(text: str, length: int) -> str:
    return text if len(text) <= length else f"{text[:length]}…"


def cell(value: object) -> str:
    """On one line, with nothing that a terminal would obey."""
    if value is None:
        return ""
    if isinstance(value, float):
        return f"{value:.3f}" if abs(value) >= 0.1 or not value else f"{value:.3g}"
    return re.sub(r"[\x00-\x1f\x7f-\x9f]", lambda found: repr(found[0])[1:-1], str(value))


def _plain(value: Any) -> Any:
    if isinstance(value, float | Decimal):
        return float(value) if math.isfinite(value) else None
    if isinstance(value, dict):
        return {str(name): _plain(each) for name, each in value.items()}
    if isinstance(value, list | tuple):
        return [_plain(each) for each in value]
    return value if isinstance(value, str | int | None) else str(value)
