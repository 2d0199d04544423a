"""Checks each stored file against the hash that it was written under."""

import hashlib
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from typing import Literal, NamedTuple

from dramalake.disk import read_sealed
from dramalake.errors import DramalakeError
from dramalake.hashing import file_sha256
from dramalake.lake.pack import MANIFEST
from dramalake.media.known_facts import facts_folder
from dramalake.pipeline.orders import RECEIPT, STAGES
from dramalake.progress import progress
from dramalake.providers.shelves import Shelves, Torn
from dramalake.workspace.layout import Layout
from dramalake.workspace.versioning import absent_packs

_CHANGED = "its bytes don't match their hash"


class Problem(NamedTuple):
    problem: Literal["altered", "missing"]
    path: Path
    detail: str
    sha256: str | None = None


def file_problems(layout: Layout) -> Iterator[Problem]:
    for pointer in absent_packs(layout):
        yield Problem("missing", pointer.with_suffix(""), "`dvc pull` fetches it")
    expected = {path: path.stem for path in (layout.journal.parent / "media").glob("[!.]*")}
    for pack in layout.packs():
        try:
            expected |= {pack.path / name: sha256 for name, sha256 in pack.files.items()}
        except DramalakeError:
            yield Problem("altered", pack.path / MANIFEST, "it doesn't match the hash in its folder's name")
    outputs = [folder for stage in STAGES for folder in layout.outputs(stage).glob("[!.]*/")]
    for folder in outputs:
        expected |= {path: path.stem for path in folder.iterdir() if len(path.stem) == 64}
    for listing in (*(folder / RECEIPT for folder in outputs), layout.archive.marker):
        if sealed := read_sealed(listing):
            kept = (name for name in sealed["files"] if (listing.parent / name).parent.exists())
            expected |= {listing.parent / name: sealed["files"][name] for name in kept}
        elif listing.exists():
            yield Problem("altered", listing, _CHANGED)
    for folder in (layout.lake.remembered, facts_folder(layout.journal)):
        yield from (
            Problem("altered", path, _CHANGED) for path in folder.glob("[!.]*") if not read_sealed(path)
        )

    # Hard links give most files several names.
    hashes: dict[int, str] = {}
    with progress("Verifying", len(expected)) as advance:
        for path, sha256 in expected.items():
            if not path.exists():
                yield Problem("missing", path, "it was stored, and is gone", sha256)
            else:
                if (inode := path.stat().st_ino) not in hashes:
                    hashes[inode] = file_sha256(path)
                if hashes[inode] != sha256:
                    yield Problem("altered", path, _CHANGED, sha256)
            advance()
    yield from _in_the_cache(layout, set(hashes))
    yield from _in_the_journal(layout.journal)


def _in_the_cache(layout: Layout, checked: set[int]) -> Iterator[Problem]:
    for path in layout.root.glob(f".dvc/cache/files/md5/*/{'[0-9a-f]' * 30}*"):
        if path.stat().st_ino not in checked and path.suffix in ("", ".dir"):
            with path.open("rb") as file:
                md5 = hashlib.file_digest(file, lambda: hashlib.md5(usedforsecurity=False)).hexdigest()
            if md5 != path.parent.name + path.stem:
                yield Problem("altered", path, _CHANGED)


def _in_the_journal(path: Path) -> Iterator[Problem]:
    if path.exists():
        try:
            with closing(Shelves(path)) as shelves:
                shelves.check()
        except Torn:
            yield Problem("altered", path, "it is torn, and the next run mends it")
