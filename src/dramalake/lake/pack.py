"""Packs: immutable folders that list their files' hashes, and are named by the hash of that list.

Imported media, imported ratings and the archive are all kept as packs. Each has a `.dvc` file of its
own, so two git branches that add packs never conflict over them.
"""

import fnmatch
import hashlib
import json
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from dramalake.disk import link, staged, write_durably
from dramalake.errors import DramalakeError
from dramalake.hashing import digest

FORMAT = 1
MANIFEST = "manifest.json"


def check_format(found: int) -> None:
    if found > FORMAT:
        raise DramalakeError(
            f"This lake has format {found}, and this dramalake reads up to {FORMAT}. Upgrade dramalake."
        )


def _bytes(content: bytes | Path) -> bytes:
    return content.read_bytes() if isinstance(content, Path) else content


@dataclass(frozen=True)
class Pack:
    path: Path

    @classmethod
    def make(
        cls, parent: Path, contents: Mapping[str, bytes | Path], media: Iterable[Path] = (), **about: Any
    ) -> Self:
        """Writes a pack whole or not at all.

        A file among `contents` is copied. `media` are immutable files named by their SHA-256, and are linked.
        """
        linked = {path.name: path for path in media}
        files = {name: hashlib.sha256(_bytes(content)).hexdigest() for name, content in contents.items()}
        files |= {name: path.stem for name, path in linked.items()}
        manifest = {"format": FORMAT, "files": files, **about}
        pack = cls(parent / digest(manifest, 12))
        if not pack.path.exists():
            with staged(pack.path) as draft:
                write_durably(
                    draft / MANIFEST, json.dumps(manifest, indent=1, sort_keys=True, ensure_ascii=False)
                )
                for name, content in contents.items():
                    write_durably(draft / name, _bytes(content))
                for name, path in linked.items():
                    link(path, draft / name)
        return pack

    @classmethod
    def all_in(cls, parent: Path) -> list[Self]:
        """Sorted, and without the drafts that a kill may have left."""
        return [cls(path) for path in sorted(parent.glob("[!.]*")) if path.is_dir()]

    @cached_property
    def manifest(self) -> dict[str, Any]:
        path = self.path / MANIFEST
        try:
            manifest = json.loads(path.read_bytes())
            check_format(manifest["format"])
        except (OSError, ValueError, KeyError, TypeError) as error:
            raise DramalakeError(f"{path} is missing or damaged. `dvc pull --force` restores it.") from error
        if digest(manifest, 12) != self.path.name:
            raise DramalakeError(f"{path} was altered. `dvc pull --force` restores it.")
        return manifest

    @property
    def files(self) -> dict[str, str]:
        """The SHA-256 of each file, by its name."""
        return self.manifest["files"]

    @property
    def pointer(self) -> Path:
        """Its `.dvc` file, which is what git keeps of it."""
        return self.path.with_suffix(".dvc")

    @property
    def new_mark(self) -> Path:
        """A file that stands in for the pointer until there is one."""
        return self.path.with_name(f".draft-{self.path.name}.new")

    def segments(self, table: str = "*") -> list[Path]:
        """Their files."""
        return [self.path / name for name in fnmatch.filter(self.files, f"{table}-*.parquet")]

    @property
    def media(self) -> list[Path]:
        return [self.path / name for name, sha256 in self.files.items() if name.startswith(sha256)]
