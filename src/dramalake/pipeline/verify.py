"""Re-hashes everything that a workspace stores: its files, and then its rows and versions."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

import pyarrow as pa
import pyarrow.compute as pc
import pyarrow.parquet as pq

from dramalake.errors import DramalakeError
from dramalake.lake.schema import tables
from dramalake.lake.segment import Segment, rows_of, version_id
from dramalake.pipeline.verify_files import Problem, file_problems
from dramalake.rows import Row
from dramalake.workspace.layout import Layout

_UNREADABLE = (DramalakeError, OSError, ValueError, KeyError, pa.ArrowException)


def verify(layout: Layout) -> list[Row]:
    """A row for each thing that is `altered` or `missing`: none where all is whole."""
    problems, audit = list(file_problems(layout)), _Audit(layout)
    if layout.archive.packs() or layout.lake.has("versions"):
        if not problems:
            layout.archive.catch_up()
        paths, hashes = {each.path for each in problems}, {each.sha256 for each in problems}
        problems += [
            each
            for each in audit.problems()
            if each.path not in paths and not (each.sha256 and each.sha256 in hashes)
        ]
    artifacts = rows_of("artifacts", audit.segments.values()).select(["sha256", "fork", "item"])
    users = {row.pop("sha256"): row for row in artifacts.drop_null().to_pylist()} if problems else {}
    return [
        {"problem": each.problem, "path": layout.shown(each.path)}
        | users.get(each.sha256, {"fork": None, "item": None})
        | {"detail": each.detail}
        for each in problems
    ]


class _Audit:
    def __init__(self, layout: Layout) -> None:
        self._layout, self._lake = layout, layout.lake
        self.segments: dict[str, Segment] = {}
        """Those that are whole. Only artifacts and versions keep their rows."""

    def problems(self) -> Iterator[Problem]:
        for table in tables():
            try:
                yield from self._table(table)
            except _UNREADABLE as error:
                yield Problem(
                    "altered" if self._lake.has(table) else "missing", self._lake.root / table, str(error)
                )
        yield from self._versions()

    def _table(self, table: str) -> Iterator[Problem]:
        folder = self._lake.root / table
        for commit in self._lake.open(table).history():
            if commit["operation"] != "WRITE" or commit["operationParameters"]["mode"] != "Append":
                yield Problem("altered", folder, f"commit {commit['version']} is not an append")
        yield from self._rows(table)
        for pack in self._layout.archive.packs():
            for path in pack.path.glob(f"{table}-*.parquet"):
                if (segment := path.stem.partition("-")[2]) not in self.segments:
                    yield Problem(
                        "missing", folder, f"segment {segment} is in the archive and not whole here"
                    )

    def _rows(self, table: str) -> Iterator[Problem]:
        # A long segment may lie in several files.
        pieces: defaultdict[str, list[tuple[Path, pa.Table]]] = defaultdict(list)
        for path in self._lake.files(table):
            try:
                rows = pq.ParquetFile(path).read()
            except _UNREADABLE:
                yield Problem("altered" if path.exists() else "missing", path, "it can't be read")
                continue
            names = rows["segment"].cast(pa.string())
            for name in names.unique().to_pylist():
                pieces[name].append((path, rows.filter(pc.equal(names, name))))
                segment = Segment.of(table, pa.concat_tables(each for _, each in pieces[name]))
                if segment.id == name:
                    del pieces[name]
                    if name in self.segments:
                        yield Problem("altered", path, f"segment {name} was appended twice")
                    light = replace(segment, rows=segment.rows.schema.empty_table())
                    self.segments[name] = segment if table in ("artifacts", "versions") else light
        for name, rest in pieces.items():
            yield Problem("altered", rest[-1][0], f"the rows of segment {name} don't match its hash")

    def _versions(self) -> Iterator[Problem]:
        entries = {
            name: each.rows.to_pylist()[0] for name, each in self.segments.items() if each.table == "versions"
        }
        for version, names in {each["version"]: each["segments"] for each in entries.values()}.items():
            if lacking := [name for name in names if name not in self.segments]:
                yield Problem(
                    "missing", self._lake.root, f"version {version} lacks {len(lacking)} of its segments"
                )
            elif version_id(self.segments[name] for name in names) != version:
                yield Problem("altered", self._lake.root, f"version {version} doesn't match its rows")
        if (latest := self._layout.latest_entry()) and latest not in entries:
            yield Problem("missing", self._layout.latest, "the version that it names is not in the lake")
        elif latest:
            store = self._layout.media()
            current = (self.segments[name] for name in entries[latest]["segments"] if name in self.segments)
            for sha256 in set(rows_of("artifacts", current)["sha256"].drop_null().to_pylist()):
                if not store.find(sha256):
                    yield Problem("missing", self._layout.data, f"no file has the hash {sha256}", sha256)
