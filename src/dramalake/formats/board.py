"""The boards, as CSV or Parquet."""

from pathlib import Path

import pyarrow as pa

from dramalake.analysis.board import board
from dramalake.analysis.history import History
from dramalake.analysis.table_file import write_table
from dramalake.errors import DramalakeError
from dramalake.lake.schema import tables
from dramalake.rows import Row
from dramalake.workspace.layout import Layout
from dramalake.workspace.params import Params


def export(
    layout: Layout,
    path: Path,
    *,
    suite: str | None = None,
    by: str | None = None,
    sample: str | None = None,
    at: str | None = None,
) -> list[Row]:
    """The rows of `board --json`, each with its version."""
    history = History(layout)
    entry = history.find(at)
    items = Params.read(layout).sample(sample) if sample else None
    if not (rows := board(history.reader, entry, suite=suite, by=by, sample=items)):
        raise DramalakeError("The board is empty, so there is nothing to write.")
    # A column keeps its type even where it is all null.
    stored = tables()["boards"].columns
    types = {each.name: each.type for each in stored if not pa.types.is_list(each.type)}
    names = dict.fromkeys(name for row in rows for name in row)
    schema = pa.schema([*((name, types.get(name, pa.string())) for name in names), ("version", pa.string())])
    lines = pa.Table.from_pylist([row | {"version": entry.version} for row in rows], schema)
    history.reader.connection.register("exported", lines)
    return write_table(history.reader, "from exported", path)
