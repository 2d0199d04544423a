"""What all of a workspace's verbs share."""

from __future__ import annotations

from collections.abc import Sequence
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from dramalake.rows import Row
from dramalake.workspace.layout import Layout

if TYPE_CHECKING:
    from dramalake.analysis.history import History
    from dramalake.lake.versions import Entry

Rows = list[Row]
File = str | PathLike[str]


class Verbs:
    def __init__(self, path: File = ".") -> None:
        self._layout = Layout.find(Path(path))

    @property
    def root(self) -> Path:
        return self._layout.root

    def _history(self) -> History:
        from dramalake.analysis.history import History

        return History(self._layout)

    def _calls_until(self, entry: Entry) -> str | None:
        """The time of the last call that counts for a version. For the current one, all do."""
        return None if entry.id == self._layout.latest_entry() else entry.time


def optional_path(file: File | None) -> Path | None:
    return None if file is None else Path(file)


def listed(names: Sequence[str]) -> list[str]:
    """One name may be given as it is, and is then not taken for its letters."""
    return [names] if isinstance(names, str) else list(names)


def limits(budget: float | None, max_calls: int | None) -> Row:
    """Those that are given, which replace those of params.yaml."""
    return {name: limit for name, limit in (("usd", budget), ("calls", max_calls)) if limit is not None}
