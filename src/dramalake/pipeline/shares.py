"""The segments of a version, each read or worked out only when what it rests on has changed."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from importlib.metadata import version
from pathlib import Path

from dramalake.hashing import digest, file_sha256
from dramalake.lake.archive import Archive
from dramalake.lake.segment import Segment
from dramalake.lake.segment_file import SegmentFile
from dramalake.providers.journal import Journal
from dramalake.revisions import REVISIONS

_READ = "stage outputs read"


@dataclass(frozen=True)
class Shares:
    archive: Archive
    journal: Journal
    scratch: Path
    """Where new segments lie until the archive has them."""

    def outputs(self, paths: Sequence[Path]) -> dict[Path, SegmentFile]:
        """All that the stages wrote. Rows are checked against their name unless the same bytes have been."""
        known, keys = self.journal.note(_READ) or {}, {path: path.stem + file_sha256(path) for path in paths}
        files = {
            path: SegmentFile(path, *known[key]) if key in known else SegmentFile.of(Segment.read(path), path)
            for path, key in keys.items()
        }
        if known.keys() != set(keys.values()):
            self.journal.keep_note(_READ, {key: files[path].facts for path, key in keys.items()})
        return files

    def get(self, basis: object, make: Callable[[], Iterable[Segment]]) -> list[SegmentFile]:
        """A share that `publish` works out itself. `basis` must change with anything that `make` reads."""
        key = f"share {digest([self._code, basis], 32)}"
        if (noted := self.journal.note(key)) is not None and noted.keys() <= self._archived.keys():
            return [SegmentFile(self._archived[name], *facts) for name, facts in noted.items()]
        made = [SegmentFile.write(each, self.scratch) for each in make()]
        self.journal.keep_note(key, {each.path.name: each.facts for each in made})
        return made

    @cached_property
    def _code(self) -> object:
        return version("dramalake"), REVISIONS["publish"]

    @cached_property
    def _archived(self) -> dict[str, Path]:
        return self.archive.files()
