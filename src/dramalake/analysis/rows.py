"""Groups and trims the few rows that a query gives back."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from dramalake.rows import Row


def keyed(rows: Iterable[Row], *names: str) -> defaultdict[tuple[Any, ...], list[Row]]:
    """By their values of `names`. A key that no row has gives an empty list."""
    groups = defaultdict(list)
    for row in rows:
        groups[tuple(row[name] for name in names)].append(row)
    return groups


def grouped(rows: Iterable[Row], *names: str) -> list[list[Row]]:
    return list(keyed(rows, *names).values())


def without(row: Row, *names: str) -> Row:
    return {name: value for name, value in row.items() if name not in names}
