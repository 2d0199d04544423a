"""Where things are in a workspace."""

import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Self

from dramalake.errors import DramalakeError
from dramalake.lake.archive import Archive
from dramalake.lake.delta import Lake
from dramalake.lake.pack import Pack
from dramalake.media.store import MediaStore

if TYPE_CHECKING:
    from dramalake.lake.shared import SharedLake

NO_PARENT = "_root"
"""The `parent` of a fork that starts from no other. DVC needs every fork to name one."""


@dataclass(frozen=True)
class Layout:
    root: Path

    def __post_init__(self) -> None:
        if found := set("[]|") & set(str(self.root)):
            raise DramalakeError(
                f"Delta Lake can't work under a path that holds {min(found)!r}, as {self.root} does. Use "
                "another folder."
            )

    @classmethod
    def find(cls, start: Path) -> Self:
        """The workspace that `start` lies in."""
        start = start.resolve()
        for folder in (start, *start.parents):
            if (folder / "stages" / "publish.py").is_file() and (folder / "params.yaml").is_file():
                return cls(folder)
        raise DramalakeError(f"{start} is not in a workspace. `dramalake init DIR` makes one.")

    @property
    def params(self) -> Path:
        return self.root / "params.yaml"

    @property
    def conf(self) -> Path:
        return self.root / "conf"

    @property
    def expectations(self) -> Path:
        return self.root / "expectations"

    @property
    def data(self) -> Path:
        return self.root / "data"

    @property
    def pins(self) -> Path:
        return self.data / "pins"

    @property
    def inputs(self) -> Path:
        return self.data / "inputs"

    @property
    def ratings(self) -> Path:
        return self.data / "ratings"

    @property
    def journal(self) -> Path:
        return self.data / "journal" / "journal.sqlite"

    @property
    def latest(self) -> Path:
        return self.data / "latest.json"

    @property
    def lake(self) -> Lake:
        return Lake(self.data / "lake")

    @cached_property
    def archive(self) -> Archive:
        return Archive(self.data / "archive", self.lake)

    @property
    def shared_address(self) -> Path:
        return self.data / "shared.txt"

    @property
    def shared(self) -> "SharedLake | None":
        if not self.shared_address.exists():
            return None
        from dramalake.lake.shared import SharedLake

        return SharedLake(self.shared_address.read_text("utf-8-sig", "replace").strip())

    @property
    def pack_folders(self) -> list[Path]:
        return [self.inputs, self.ratings, self.archive.root]

    def outputs(self, stage: str) -> Path:
        """The folder that holds each fork's output of `generate` or `judge`."""
        return self.data / {"generate": "artifacts", "judge": "verdicts"}[stage]

    def order(self, stage: str, key: str) -> Path:
        return self.pins / f"{key}.{stage}.json"

    def packs(self) -> list[Pack]:
        return [*Pack.all_in(self.inputs), *self.rating_packs(), *self.archive.packs()]

    def rating_packs(self) -> list[Pack]:
        """Those of this git branch. A switch takes the others' `.dvc` files away, and leaves the folders."""
        return [pack for pack in Pack.all_in(self.ratings) if pack.pointer.exists() or pack.new_mark.exists()]

    def media(self, *, fetch: bool = True) -> MediaStore:
        """`fetch` is whether a file that is not here is looked for in the shared lake."""
        # Generated files land beside the journal first, since DVC deletes a stage's outputs to rerun it.
        folders = [*self.outputs("generate").glob("*/"), *(pack.path for pack in self.packs())]
        return MediaStore(self.journal.parent / "media", folders, self._fetch_media if fetch else None)

    def _fetch_media(self, sha256: str, folder: Path) -> Path | None:
        return shared.fetch_media(sha256, folder) if (shared := self.shared) else None

    def latest_entry(self) -> str | None:
        """The id of the log's entry for the current version, if one was ever published."""
        return parse_latest(self.latest.read_bytes()) if self.latest.exists() else None

    def shown(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()


def parse_latest(content: bytes) -> str | None:
    try:
        return json.loads(content)["entry"]
    except (ValueError, KeyError, TypeError) as error:
        raise DramalakeError(
            "data/latest.json can't be read. After a merge, keep one side: "
            "`git checkout --ours data/latest.json dvc.lock`."
        ) from error
