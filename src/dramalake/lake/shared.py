"""A team's lake on S3: the segments of all its workspaces as Delta tables, and their media by hash."""

import hashlib
import random
import re
import time
from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cached_property
from pathlib import Path
from typing import Any

import pyarrow as pa
import pyarrow.parquet as pq
from deltalake import CommitProperties, DeltaTable, Transaction
from deltalake.exceptions import DeltaError, TableNotFoundError

from dramalake.disk import write_durably
from dramalake.errors import DramalakeError
from dramalake.lake.archive import Archive
from dramalake.lake.delta import PROPERTIES, batches, write_rows
from dramalake.lake.pack import check_format
from dramalake.lake.schema import tables
from dramalake.lake.segment import Segment, rows_of

_TRIES = 12
_TRANSFERS = 16


class SharedLake:
    """Any number of workspaces may use one at once. Each table is partitioned by segment."""

    def __init__(self, url: str) -> None:
        if not re.fullmatch(r"s3://[a-z0-9][a-z0-9.-]*(/[\w.=-]+)*", url, re.ASCII):
            raise DramalakeError(f"{url!r} is not s3://BUCKET/PREFIX in letters, digits and . _ - =")
        self.url = url

    def check(self) -> None:
        with self._reaching():
            if not self._s3.exists(bucket := self.url.split("/")[2]):
                raise FileNotFoundError(f"there is no bucket {bucket} that these credentials may see")

    def trade(self, archive: Archive) -> None:
        """Gives each side the segments that it lacks. The caller holds the archive's lock."""
        own = archive.files()
        with self._reaching(), ThreadPoolExecutor(_TRANSFERS) as pool:
            # A version is listed first and written last, so that its rows are always there.
            *others, last = tables()
            versions = self._open(last)
            handles = dict(zip(others, pool.map(self._open, others), strict=True)) | {last: versions}
            for table in (table for table, handle in handles.items() if handle is None):
                self._append(table, [])
        theirs = {
            f"{table}-{name}.parquet": (table, name, files)
            for table, handle in handles.items()
            for name, files in _files(handle).items()
        }
        self.send([path for name, path in own.items() if name not in theirs])
        archive.add(self._read(*where) for name, where in theirs.items() if name not in own)

    def send(self, files: Sequence[Path]) -> None:
        """Appends the segments among an archive's `files`. It opens no table that has none of them."""
        with self._reaching():
            for table in tables():
                for batch in batches(path for path in files if path.name.startswith(f"{table}-")):
                    self._append(table, batch)

    def send_media(self, paths: Iterable[Path]) -> None:
        def send(path: Path) -> None:
            if not files.exists(target := f"{self.url}/media/{path.name}"):
                files.put_file(str(path), target)

        with self._reaching(), ThreadPoolExecutor(_TRANSFERS) as pool:
            files = self._s3
            list(pool.map(send, {path.name: path for path in paths}.values()))

    def fetch_media(self, sha256: str, folder: Path) -> Path | None:
        with self._reaching():
            for name in self._s3.find(f"{self.url}/media", prefix=sha256):
                if hashlib.sha256(content := self._s3.cat_file(name)).hexdigest() != sha256:
                    raise DramalakeError(f"s3://{name} was altered: it doesn't match the hash in its name.")
                write_durably(path := folder / Path(name).name, content)
                return path
        return None

    def _open(self, table: str) -> DeltaTable | None:
        try:
            return DeltaTable(f"{self.url}/{table}")
        except TableNotFoundError:
            return None

    def _append(self, table: str, segments: list[Segment]) -> None:
        """Two commits of one application conflict, so the later writer looks again at what is missing."""
        for attempt in range(_TRIES):
            present = _files(handle := self._open(table))
            new = [each for each in segments if each.id not in present]
            if handle is not None and not new:
                return
            try:
                if handle is None:
                    columns = rows_of(table, []).schema
                    DeltaTable.create(
                        f"{self.url}/{table}", columns, partition_by="segment", configuration=PROPERTIES
                    )
                    continue
                write_rows(
                    handle, table, new, CommitProperties(app_transactions=[Transaction("dramalake", 0)])
                )
                return
            except DeltaError:
                if attempt >= _TRIES - 2:
                    raise
                time.sleep(random.uniform(0, 0.1 * attempt))

    def _read(self, table: str, name: str, files: list[str]) -> Segment:
        parts = (pq.ParquetFile(pa.BufferReader(self._s3.cat_file(each))).read() for each in files)
        with self._reaching():
            rows = pa.concat_tables(parts)
        if table == "versions":
            check_format(rows["format"][0].as_py())
        if (segment := Segment.of(table, rows)).id != name:
            raise DramalakeError(f"{files[0]} was altered, or written by a later dramalake.")
        return segment

    @cached_property
    def _s3(self) -> Any:
        try:
            from s3fs import S3FileSystem
        except ImportError as error:
            raise DramalakeError("A lake on S3 needs `pip install '.[s3]'` in dramalake's folder.") from error
        return S3FileSystem(use_listings_cache=False)

    @contextmanager
    def _reaching(self) -> Iterator[None]:
        try:
            yield
        except DramalakeError:
            raise
        except Exception as error:  # The two S3 clients have no error class in common.
            raise DramalakeError(
                f"The shared lake {self.url} can't be used ({str(error).splitlines()[0]}). Nothing here is "
                "lost: run again when it can, or work without it after `dramalake share --off`."
            ) from error


def _files(table: DeltaTable | None) -> dict[str, list[str]]:
    """The files of each segment."""
    found: dict[str, list[str]] = {}
    for uri in table.file_uris() if table is not None else ():
        found.setdefault(uri.split("/")[-2].removeprefix("segment="), []).append(uri)
    return found
