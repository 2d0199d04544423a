"""Segments on disk, which can be named, grouped and queried without holding their rows."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Self

import duckdb

from dramalake.lake.query import read_parquet
from dramalake.lake.schema import tables
from dramalake.lake.segment import Segment

_SCOPE = ("fork", "suite", "granularity")


@dataclass(frozen=True)
class SegmentFile:
    path: Path
    result: str
    count: int
    scopes: list[dict[str, str]]
    """Each combination of fork, suite and granularity in its rows, as far as its table has them."""

    @classmethod
    def of(cls, segment: Segment, path: Path) -> Self:
        """`path` holds the segment already."""
        names = [name for name in _SCOPE if name in segment.rows.column_names]
        scopes = segment.rows.select(names).group_by(names, use_threads=False).aggregate([]).to_pylist()
        return cls(path, segment.result, len(segment.rows), scopes)

    @classmethod
    def write(cls, segment: Segment, folder: Path) -> Self:
        (path := folder / segment.file_name).write_bytes(segment.to_parquet())
        return cls.of(segment, path)

    @property
    def table(self) -> str:
        return self.path.stem.partition("-")[0]

    @property
    def id(self) -> str:
        return self.path.stem.partition("-")[2]

    @property
    def facts(self) -> list[Any]:
        """As JSON: the arguments that make it again, after its path."""
        return [self.result, self.count, self.scopes]

    def read(self) -> Segment:
        return Segment.read(self.path)


def ids_of(files: Iterable[SegmentFile]) -> list[str]:
    return sorted({each.id for each in files})


def scopes_of(table: str, files: Iterable[SegmentFile]) -> list[dict[str, str]]:
    return [scope for each in files if each.table == table for scope in each.scopes]


def attach(
    connection: duckdb.DuckDBPyConnection, files: Sequence[SegmentFile], *names: str
) -> duckdb.DuckDBPyConnection:
    """Makes a view of the files' rows for each of these tables."""
    for table in names:
        connection.execute(f"create view {table} as from {rows_in(table, files)}")
    return connection


def rows_in(table: str, files: Iterable[SegmentFile]) -> str:
    """As SQL: the rows of those files that belong to `table`, with their `segment` column."""
    kinds = {each.name: str(each.type) for each in tables()[table].columns} | {"segment": "string"}
    # This gives the columns that an earlier format lacked, and all of them where there is no file.
    nulls = ", ".join(
        f'null::{"string[]" if kind.startswith("list") else kind} as "{name}"' for name, kind in kinds.items()
    )
    rows = f"(select {nulls} limit 0)"
    if paths := {each.id: each.path for each in files if each.table == table}.values():
        rows += f" union all by name select *, parse_filename(filename, true)[{len(table) + 2}:] as segment"
        rows += f" from {read_parquet(paths, by_name=True)}"
    return f"({rows})"
