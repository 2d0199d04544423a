"""DuckDB over the rows of the lake."""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from dramalake.errors import DramalakeError
from dramalake.lake.delta import Lake
from dramalake.rows import Row

MEMORY = "DRAMALAKE_MEMORY"
"""The variable that says how much a large query may hold before it spills to disk."""


def connect() -> duckdb.DuckDBPyConnection:
    # Left to itself, DuckDB downloads extensions and spills into the current folder.
    connection = duckdb.connect(config={"autoinstall_known_extensions": False, "temp_directory": ""})
    connection.execute("set enable_progress_bar = false")
    return connection


@contextmanager
def plain_errors() -> Iterator[None]:
    """Turns DuckDB's errors, such as a mistake in a user's query or a full disk, into a DramalakeError."""
    try:
        yield
    except duckdb.OutOfMemoryException as error:
        raise DramalakeError(f"{str(error).splitlines()[0]}. Allow more, as with {MEMORY}=4GB.") from error
    except duckdb.Error as error:
        raise DramalakeError(str(error)) from error


def fetch(connection: duckdb.DuckDBPyConnection, query: str) -> list[Row]:
    return list(_stream(connection, query))


def _stream(connection: duckdb.DuckDBPyConnection, query: str) -> Iterator[Row]:
    if (cursor := connection.execute(query)) is None:  # It held no statement.
        return
    names: list[str] = []
    for name, *_ in cursor.description or ():
        names.append(f"{name}_{len(names) + 1}" if name in names else name)
    while batch := cursor.fetchmany(2048):
        yield from (dict(zip(names, values, strict=True)) for values in batch)


def literal(value: str | None) -> str:
    """`value` as SQL text. Views can't take parameters, and binding one makes DuckDB import pandas."""
    return "null::varchar" if value is None else "'" + value.replace("'", "''") + "'"


def among(column: str, values: Iterable[str]) -> str:
    """A condition, which no row meets if there are no values."""
    listed = ", ".join(map(literal, values))
    return f"{column} in ({listed})" if listed else "false"


def read_parquet(paths: Iterable[Path], *, by_name: bool = False) -> str:
    """The files' rows as SQL. Files that differ in their columns are read `by_name`."""
    # DuckDB reads a path as a glob, so a star in a folder's name must be escaped.
    files = ", ".join(literal(re.sub(r"([*?[])", r"[\1]", str(path))) for path in paths)
    return f"read_parquet([{files}], hive_partitioning = false, union_by_name = {by_name})"


class Reader:
    """One connection, to which a table is attached as a view when it is needed."""

    def __init__(self, lake: Lake) -> None:
        self.lake = lake
        self.connection = connect()

    def attach(self, table: str, where: str = "true", *, name: str | None = None) -> None:
        try:
            query = f"from {self.source(table)} where {where}"
            self.connection.execute(f"create or replace view {name or table} as {query}")
        except duckdb.Error as error:
            raise self.lake.damaged(table, error) from error

    def rows(self, query: str) -> list[Row]:
        return list(self.stream(query))

    def stream(self, query: str) -> Iterator[Row]:
        """Rows that may not fit in memory. The reader's next query ends them."""
        with plain_errors():
            yield from _stream(self.connection, query)

    def source(self, table: str) -> str:
        """All of a table's rows, as SQL."""
        if paths := self.lake.files(table):
            return read_parquet(paths)
        return f"(select {self._no_rows(table)} limit 0)"

    def _no_rows(self, table: str) -> str:
        fields = self.lake.open(table).schema().fields
        kinds = {each.name: "string[]" if each.type.type == "array" else each.type.type for each in fields}
        return ", ".join(f'null::{kind} as "{name}"' for name, kind in kinds.items())
