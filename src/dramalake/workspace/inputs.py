"""The files that users bring, kept as packs in `data/inputs/`."""

import os
import shutil
import tempfile
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any, NotRequired, TypedDict

from dramalake.errors import DramalakeError
from dramalake.hashing import canonical, file_sha256
from dramalake.lake.pack import Pack
from dramalake.progress import progress
from dramalake.suites.item import Item
from dramalake.workspace.layout import Layout


class Brought(TypedDict):
    """The fields of an item's artifact that are known when it is added."""

    sha256: str
    """Empty for an item that has a `cause` in place of a file."""
    prompt: str | None
    kind: NotRequired[str]
    cause: NotRequired[str]
    category: NotRequired[str]
    sub_category: NotRequired[str]
    given: NotRequired[str]


@dataclass(frozen=True)
class Consignment:
    items: dict[str, Brought]
    files: dict[str, Path]
    """By hash."""


def describe(items: Sequence[Item], kind: str = "clip") -> Consignment:
    files: dict[str, Path] = {}

    @cache
    def named(path: Path) -> str:
        files.setdefault(sha256 := file_sha256(path), path)
        return sha256

    described: dict[str, Any] = {}
    with progress("Reading", len(items)) as advance:
        for item in items:
            given = _without_blanks(
                attachments=[[named(each.file), each.label, each.role] for each in item.attachments],
                facts=dict(item.facts),
                dimensions=item.dimensions,
            )
            described[item.name] = {"sha256": named(item.file) if item.file else "", "prompt": item.prompt}
            described[item.name] |= _without_blanks(
                kind=kind != "clip" and kind,
                cause=item.cause,
                category=item.category,
                sub_category=item.sub_category,
                given=given and canonical(given),
            )
            advance()
    return Consignment(described, files)


def _without_blanks(**fields: object) -> dict[str, object]:
    return {name: value for name, value in fields.items() if value}


def store(layout: Layout, consignment: Consignment) -> str:
    """Copies the files that the workspace doesn't have yet, and gives the name of their pack."""
    known = layout.media(fetch=False)
    layout.inputs.mkdir(parents=True, exist_ok=True)
    stored: dict[str, Path] = {}
    with (
        tempfile.TemporaryDirectory(prefix=".draft-", dir=layout.inputs) as scratch,
        progress("Copying", len(consignment.files)) as advance,
    ):
        for sha256, path in consignment.files.items():
            media = known.find(sha256)
            whole = media and file_sha256(media.path) == sha256
            stored[sha256] = media.path if media and whole else _copy(path, Path(scratch), sha256)
            advance()
        return Pack.make(layout.inputs, {}, stored.values(), items=consignment.items).path.name


def brought(layout: Layout, *packs: str | None) -> dict[str, Brought]:
    """The items of these packs. Where two have an item, the later one's counts."""
    return {
        item: each
        for pack in packs
        if pack
        for item, each in Pack(layout.inputs / pack).manifest["items"].items()
    }


def _copy(source: Path, folder: Path, sha256: str) -> Path:
    # Never a link: the user may go on to edit their file, and DVC makes its own read-only.
    target = shutil.copyfile(source, folder / f"{sha256}{source.suffix.lower()}")
    with target.open("rb") as file:
        os.fsync(file.fileno())
    if file_sha256(target) != sha256:
        raise DramalakeError(f"{source} changed while it was being copied. Add it when it is whole.")
    return target
