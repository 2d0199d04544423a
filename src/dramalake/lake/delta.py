"""The append-only Delta tables."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING
from urllib.parse import unquote

from dramalake.errors import DramalakeError

if TYPE_CHECKING:
    from deltalake import CommitProperties, DeltaTable

    from dramalake.lake.segment import Segment

_BATCH_BYTES = 64_000_000
PROPERTIES = {"delta.appendOnly": "true", "delta.enableExpiredLogCleanup": "false"}


@dataclass(frozen=True)
class Lake:
    root: Path

    @property
    def remembered(self) -> Path:
        """Sealed answers that were slow to work out. Any may be deleted."""
        return self.root / ".remembered"

    def has(self, table: str) -> bool:
        return (self.root / table / "_delta_log" / f"{0:020}.json").exists()

    def tables(self) -> list[str]:
        return sorted(path.name for path in self.root.glob("*/") if self.has(path.name))

    def open(self, table: str) -> DeltaTable:
        from deltalake import DeltaTable
        from deltalake.exceptions import DeltaError

        try:
            return DeltaTable(self.root / table)
        except (DeltaError, OSError) as error:
            raise self.damaged(table, error) from error

    def files(self, table: str) -> list[Path]:
        return [self.root / table / Path(unquote(uri)).name for uri in self.open(table).file_uris()]

    def stored_files(self) -> list[Path]:
        """The tables' data files and logs, without what a killed write left behind."""
        logs = (path for path in self.root.glob("*/_delta_log/*") if "#" not in path.name and path.is_file())
        return [*(path for table in self.tables() for path in self.files(table)), *logs]

    def damaged(self, table: str, error: Exception) -> DramalakeError:
        return DramalakeError(
            f"The table {self.root / table} can't be read ({str(error).splitlines()[0]}). "
            "Delete that folder, and the next command rebuilds it from the archive."
        )

    def segment_ids(self, table: str) -> set[str]:
        return set(self.column(table, "segment"))

    def column(self, table: str, name: str) -> list[str]:
        """The values of one text column, each once for every file that has it."""
        files = self.files(table) if self.has(table) else []
        return [value for path in files for value in _distinct(path, name)]

    def segments(self, table: str, ids: Iterable[str]) -> Iterator[Segment]:
        """Reads segments back, one at a time. One whose rows were altered comes back under another id."""
        import pyarrow as pa
        import pyarrow.compute as pc
        import pyarrow.parquet as pq

        from dramalake.lake.segment import Segment

        ids = list(ids)
        within = {path: _distinct(path, "segment") for path in (self.files(table) if ids else ())}
        for each in ids:
            parts = (pq.ParquetFile(path).read() for path, held in within.items() if each in held)
            own = (rows.filter(pc.equal(rows["segment"].cast(pa.string()), each)) for rows in parts)
            yield Segment.of(table, pa.concat_tables(own))

    def append(self, files: Sequence[Path]) -> None:
        """Appends those of these segments' files that are not there yet. The caller holds the lake's lock.

        `versions` is written last, so a reader never sees a version without its rows.
        """
        from deltalake.exceptions import DeltaError

        from dramalake.lake.schema import tables

        for table in tables():
            offered = {
                path.stem.partition("-")[2]: path for path in files if path.name.startswith(f"{table}-")
            }
            present = self.segment_ids(table) if offered else set()
            try:
                for batch in batches(path for name, path in offered.items() if name not in present):
                    write_rows(self.root / table, table, batch)
                if not self.has(table):
                    write_rows(self.root / table, table, [])
            except DeltaError as error:
                raise DramalakeError(f"{self.root / table} can't be written: {error}") from error


def _distinct(path: Path, column: str) -> list[str]:
    import pyarrow.parquet as pq

    return pq.ParquetFile(path, read_dictionary=[column]).read([column])[0].unique().to_pylist()


def write_rows(
    target: Path | DeltaTable, table: str, segments: Iterable[Segment], commit: CommitProperties | None = None
) -> None:
    """Appends in one commit. A table that is not there yet is made."""
    from deltalake import WriterProperties, write_deltalake

    from dramalake.lake.segment import ZSTD_LEVEL, rows_of

    write_deltalake(
        target,
        rows_of(table, segments),
        mode="append",
        configuration=PROPERTIES,
        writer_properties=WriterProperties(compression="ZSTD", compression_level=ZSTD_LEVEL),
        commit_properties=commit,
    )


def batches(files: Iterable[Path]) -> Iterator[list[Segment]]:
    """The files' segments in lists that fit in memory."""
    from dramalake.lake.segment import Segment

    batch: list[Segment] = []
    size = 0
    for path in files:
        batch.append(Segment.read(path))
        if (size := size + batch[-1].rows.nbytes) > _BATCH_BYTES:
            yield batch
            batch, size = [], 0
    if batch:
        yield batch
