"""Writes that a kill or a full disk can't leave half done."""

import hashlib
import json
import os
import shutil
import uuid
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any


@contextmanager
def staged(target: Path) -> Iterator[Path]:
    """Gives a path to build a file or a folder at, which becomes `target` if the block ends well."""
    target.parent.mkdir(parents=True, exist_ok=True)
    # With no extension, so that what a kill leaves is never taken for a .dvc file, a rubric or a segment.
    draft = target.with_name(f".draft-{uuid.uuid4().hex}")
    try:
        yield draft
        draft.replace(target)
    finally:
        shutil.rmtree(draft, ignore_errors=True)
        draft.unlink(missing_ok=True)


def write_durably(target: Path, content: bytes | str) -> None:
    with staged(target) as draft, draft.open("wb") as file:
        file.write(content.encode() if isinstance(content, str) else content)
        file.flush()
        os.fsync(file.fileno())


def write_sealed(target: Path, content: object, *, sync: bool = True) -> None:
    """Writes JSON that holds its own hash. Without `sync`, a power cut may leave it unreadable."""
    whole = _sealed(json.dumps(content).encode())
    if sync:
        write_durably(target, whole)
    else:
        with staged(target) as draft:
            draft.write_bytes(whole)


def read_sealed(path: Path) -> Any:
    """What `write_sealed` wrote, or None if the file is missing or any byte of it has changed."""
    whole = path.read_bytes() if path.exists() else b""
    body = whole[len(_sealed(b"")) - 1 : -1]
    return json.loads(body) if _sealed(body) == whole else None


def _sealed(body: bytes) -> bytes:
    return b'{"sha256": "%s", "content": %s}' % (hashlib.sha256(body).hexdigest().encode(), body)


def link(source: Path, target: Path) -> None:
    """Gives an immutable file a second name, or a copy on a file system without hard links."""
    try:
        os.link(source, target)
    except OSError:
        shutil.copyfile(source, target)
