"""The facts of a fork's files, kept so that a fork which grows has only its new files probed."""

from dataclasses import asdict
from pathlib import Path
from typing import Any, Self

from dramalake.disk import read_sealed, write_sealed
from dramalake.hashing import digest
from dramalake.media.store import Media
from dramalake.revisions import REVISIONS


def facts_of(media: Media) -> dict[str, Any]:
    """Raises BadMedia with the cause."""
    from dramalake.media.probe import probe

    return asdict(probe(media.path))


def facts_folder(journal_file: Path) -> Path:
    return journal_file.with_suffix(".facts")


class KnownFacts:
    """Threads may share it. Leaving its block saves it, with no wait for the disk: it can be made again."""

    def __init__(self, journal_file: Path, fork: str) -> None:
        self._path = facts_folder(journal_file) / digest([fork, REVISIONS["probe"]])
        self._known: dict[str, dict[str, Any]] = read_sealed(self._path) or {}
        self._saved = len(self._known)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        if len(self._known) > self._saved:
            write_sealed(self._path, self._known, sync=False)

    def of(self, media: Media) -> dict[str, Any]:
        if media.sha256 not in self._known:
            self._known[media.sha256] = facts_of(media)
        return self._known[media.sha256]
