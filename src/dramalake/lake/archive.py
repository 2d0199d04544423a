"""The archive: every published segment and generated file, in immutable packs that DVC tracks.

The Delta tables are loaded from it, so they can be rebuilt on any machine.
"""

from __future__ import annotations

import shutil
from collections.abc import Container, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Any

from dramalake.disk import read_sealed, write_sealed
from dramalake.hashing import file_sha256
from dramalake.lake.delta import Lake
from dramalake.lake.pack import FORMAT, Pack, check_format

if TYPE_CHECKING:
    from filelock import BaseFileLock

    from dramalake.lake.segment import Segment


@dataclass(frozen=True)
class Archive:
    root: Path
    lake: Lake

    def packs(self) -> list[Pack]:
        return Pack.all_in(self.root)

    def files(self) -> dict[str, Path]:
        """Segments and media, by their file names."""
        return {name: pack.path / name for pack in self.packs() for name in pack.files}

    @contextmanager
    def locked(self) -> Iterator[None]:
        """Keeps other writers out, with the lake brought up to date first."""
        with self._lock:
            self._load()
            yield

    @contextmanager
    def scratch(self) -> Iterator[Path]:
        """An empty folder, for a caller inside `locked`. Its name is fixed, so kills can't pile them up."""
        folder = self.lake.root / ".draft-segments"
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        try:
            yield folder
        finally:
            shutil.rmtree(folder, ignore_errors=True)

    def catch_up(self) -> None:
        """Loads into the lake whatever it lacks. Costs almost nothing when it lacks nothing."""
        if self._unloaded():
            with self._lock:
                self._load()

    def add(self, segments: Iterable[Segment | Path], media: Iterable[Path] = ()) -> Pack | None:
        """Packs the segments, or their files, that no pack holds yet, and loads them. Gives their pack.

        The caller is inside `locked`.
        """
        held = self.files()
        contents: dict[str, bytes | Path] = {}
        for each in chain(segments, self._only_in_lake(held)):
            if (name := each.name if isinstance(each, Path) else each.file_name) not in held:
                contents[name] = each if isinstance(each, Path) else each.to_parquet()
        media = [path for path in media if path.name not in held]
        # Media goes first, since replies name it, and apart, so that it can be dropped and the rows kept.
        if media:
            Pack.make(self.root, {}, media)
        pack = Pack.make(self.root, contents) if contents else None
        self._load()
        return pack

    def _only_in_lake(self, held: Container[str]) -> Iterator[Segment]:
        """What was published on another git branch, whose packs a checkout has taken away."""
        from dramalake.lake.schema import tables

        if not set(self._loaded()) <= {pack.path.name for pack in self.packs()}:
            for table in tables():
                ids = (each for each in self.lake.segment_ids(table) if f"{table}-{each}.parquet" not in held)
                yield from self.lake.segments(table, ids)

    @cached_property
    def _lock(self) -> BaseFileLock:
        from filelock import FileLock

        return FileLock(self.lake.root / ".lock")

    @property
    def marker(self) -> Path:
        """Says which packs are loaded, and has the hash of each file of the tables."""
        return self.lake.root / "loaded.json"

    def _marked(self) -> dict[str, Any]:
        marker = read_sealed(self.marker) or {"format": FORMAT, "tables": [], "packs": [], "files": {}}
        check_format(marker["format"])
        return marker

    def _loaded(self) -> list[str]:
        marker = self._marked()
        return marker["packs"] if all(map(self.lake.has, marker["tables"])) else []

    def _unloaded(self) -> list[Pack]:
        loaded = set(self._loaded())
        return [pack for pack in self.packs() if pack.path.name not in loaded]

    def _load(self) -> None:
        from dramalake.lake.schema import tables

        if not (packs := self._unloaded()):
            return
        names = [*self._loaded(), *(pack.path.name for pack in packs)]
        kept = {
            name: each for name, each in self._marked()["files"].items() if self.lake.has(name.split("/")[0])
        }
        self.lake.append([path for pack in packs for path in pack.segments()])
        files = {path.relative_to(self.lake.root).as_posix(): path for path in self.lake.stored_files()}
        # Delta rewrites only this one.
        hashes = {
            name: kept[name] if name in kept and path.name != "_last_checkpoint" else file_sha256(path)
            for name, path in files.items()
        }
        write_sealed(
            self.marker, {"format": FORMAT, "tables": list(tables()), "packs": names, "files": hashes}
        )
