"""A table of ratings, as CSV or JSON Lines."""

from pathlib import Path

from dramalake.editing.ratings import import_ratings
from dramalake.ratings.table import read_ratings
from dramalake.rows import Row
from dramalake.workspace.layout import Layout


def import_(layout: Layout, path: Path, *, suite: str | None = None, replace: bool = False) -> list[Row]:
    return import_ratings(layout, read_ratings(path), suite=suite, replace=replace)
