"""Segments: rows of one table that were written together, named by the hash of their content."""

import hashlib
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from dramalake.errors import DramalakeError
from dramalake.hashing import digest
from dramalake.lake.schema import tables

if TYPE_CHECKING:
    from dramalake.lake.segment_file import SegmentFile

ZSTD_LEVEL = 6


@dataclass(frozen=True)
class Segment:
    table: str
    id: str
    result: str
    """The hash of the rows without their provenance, which is what a version's id is made from."""
    rows: pa.Table

    @classmethod
    def of(cls, table: str, rows: pa.Table | Sequence[Mapping[str, Any]]) -> Self:
        """The same rows give the same id in any order and with any library versions."""
        definition = tables()[table]
        rows = conform(table, rows).sort_by([(column, "ascending") for column in definition.key])
        # Empty columns are left out, so that a later format can add a column and keep every id.
        hashes = {
            name: _hash(rows[name].combine_chunks())
            for name in rows.column_names
            if rows[name].null_count < len(rows)
        }
        result = {name: value for name, value in hashes.items() if name not in definition.provenance}
        return cls(table, digest([table, hashes]), digest([table, result]), rows)

    @classmethod
    def read(cls, path: Path) -> Self:
        """Reads a segment's file, and refuses one whose rows no longer match its name."""
        table, _, named = path.stem.partition("-")
        try:
            segment = cls.of(table, pq.ParquetFile(path).read())
        except (OSError, ValueError, KeyError, pa.ArrowException) as error:
            raise DramalakeError(f"{path} can't be read: {error}") from error
        if segment.id != named:
            raise DramalakeError(f"{path} was altered: its rows no longer match the hash in its name.")
        return segment

    @property
    def file_name(self) -> str:
        return f"{self.table}-{self.id}.parquet"

    def to_parquet(self) -> bytes:
        buffer = pa.BufferOutputStream()
        pq.write_table(
            self.rows,
            buffer,
            compression="zstd",
            compression_level=ZSTD_LEVEL,
            store_schema=False,
            write_statistics=False,
        )
        return buffer.getvalue().to_pybytes()


def conform(table: str, rows: pa.Table | Sequence[Mapping[str, Any]]) -> pa.Table:
    """Gives rows exactly the columns and types of `table`. Missing columns are null."""
    schema = tables()[table].columns
    if not isinstance(rows, pa.Table):
        return pa.Table.from_pylist(rows, schema)
    present = set(rows.column_names)
    columns = [
        rows[each.name].cast(each.type) if each.name in present else pa.nulls(len(rows), each.type)
        for each in schema
    ]
    return pa.Table.from_arrays(columns, schema=schema)


def read_segments(folder: Path, table: str = "*") -> list[Segment]:
    return [Segment.read(path) for path in sorted(folder.glob(f"{table}-*.parquet"))]


def rows_of(table: str, segments: Iterable[Segment]) -> pa.Table:
    """The rows of those segments that belong to `table`, with their `segment` column."""
    parts = [(each.rows, each.id) for each in segments if each.table == table] or [(conform(table, []), "")]
    return pa.concat_tables(rows.append_column("segment", pa.repeat(name, len(rows))) for rows, name in parts)


def version_id(segments: Iterable["Segment | SegmentFile"]) -> str:
    return digest(sorted({each.result for each in segments if tables()[each.table].result}), 12)


def _hash(column: pa.Array) -> str:
    sha = hashlib.sha256(column.is_valid().to_numpy(zero_copy_only=False).tobytes())
    values = column.drop_null()
    if pa.types.is_list(values.type):
        sha.update(pc.list_value_length(values).to_numpy().astype("<i8").tobytes())
        sha.update(_hash(values.flatten()).encode())
    elif pa.types.is_string(values.type):
        sha.update(pc.binary_length(values).to_numpy().astype("<i8").tobytes())
        whole = pa.ListArray.from_arrays([0, len(values)], values)
        sha.update(pc.binary_join(whole, "")[0].as_buffer())
    else:
        sha.update(values.to_numpy(zero_copy_only=False).astype("<f8").tobytes())
    return sha.hexdigest()
