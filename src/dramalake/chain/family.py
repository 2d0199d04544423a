"""The artifacts of a fork and its ancestors, found by item and kind."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import TypeVar

from dramalake.chain import items
from dramalake.chain.artifact import Artifact
from dramalake.chain.documents import Document, Premise, Scene, Script, Shot, Storyboard, appearing
from dramalake.media.store import Media, MediaStore

D = TypeVar("D", bound=Document)
GRID_CELLS = 4
"""A grid is two cells by two, read in rows."""


def grid_of(shot: str) -> str:
    return items.grid_item(items.episode_of(shot), (items.number_of(shot) - 1) // GRID_CELLS + 1)


class Family:
    """No two stages make the same kind, so an item and a kind name one artifact of a line of forks."""

    def __init__(self, artifacts: Iterable[Artifact], store: MediaStore) -> None:
        self.store = store
        self._by_kind: dict[str, dict[str, Artifact]] = {}
        self._sheets: dict[str, Artifact] = {}
        self.add(artifacts)

    def add(self, artifacts: Iterable[Artifact]) -> None:
        for artifact in artifacts:
            self._by_kind.setdefault(artifact.kind, {})[artifact.item] = artifact
            if artifact.kind == "sheet":
                self._sheets[items.fold(artifact.item)] = artifact

    def find(self, item: str, *kinds: str) -> list[Artifact]:
        """The item's artifacts of these kinds, whatever their status."""
        return [self._by_kind[kind][item] for kind in kinds if item in self._by_kind.get(kind, {})]

    def dramas(self) -> list[str]:
        return sorted(self._by_kind.get("premise", {}))

    def episodes(self, drama: str) -> list[str]:
        """All that the premise calls for, made or not."""
        return [items.episode_item(drama, n + 1) for n in range(len(self.premise(drama).episodes))]

    def every(self, kind: str) -> list[Artifact]:
        """The artifacts of a kind that episodes have, in the order of the story."""
        return [
            found for drama in self.dramas() for e in self.episodes(drama) for found in self.find(e, kind)
        ]

    def media(self, artifact: Artifact) -> Media:
        assert artifact.sha256, "only made artifacts have bytes"
        return self.store.get(artifact.sha256)

    def premise(self, item: str) -> Premise:
        return self._document(items.drama_of(item), "premise", Premise) or Premise()

    def script(self, episode: str) -> Script | None:
        return self._document(episode, "script", Script)

    def storyboard(self, episode: str) -> Storyboard | None:
        return self._document(episode, "storyboard", Storyboard)

    def shots(self, episode: str) -> dict[str, Shot]:
        """By item, in order. Empty where the storyboard was not made."""
        storyboard = self.storyboard(episode)
        return {
            items.shot_item(episode, n): s for n, s in enumerate(storyboard.shots if storyboard else (), 1)
        }

    def sheets(self, item: str, shots: Sequence[Shot | Scene]) -> list[Artifact]:
        keys = (items.fold(items.sheet_item(items.drama_of(item), *name)) for name in appearing(shots))
        return [self._sheets[key] for key in keys if key in self._sheets]

    def grid(self, shot: str) -> list[Artifact]:
        """The grid that holds the shot, if one was drawn."""
        return self.find(grid_of(shot), "grid")

    def frames(self, shot: str) -> list[Artifact]:
        """The shot's keyframe and last frame, of those that its paradigm has."""
        return self.find(shot, "keyframe") + self.find(items.last_frame_item(shot), "last_frame")

    def _document(self, item: str, kind: str, shape: type[D]) -> D | None:
        made = [artifact for artifact in self.find(item, kind) if artifact.status == "made"]
        return _read(self.media(made[0]).path, shape) if made else None  # type: ignore[return-value]


@lru_cache(maxsize=32)
def _read(path: Path, shape: type[Document]) -> Document:
    return shape.model_validate_json(path.read_bytes())
