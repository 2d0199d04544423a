"""One artifact to make, and what came of making it."""

from collections.abc import Callable
from dataclasses import dataclass, field

from dramalake.chain.artifact import Artifact, ArtifactStatus
from dramalake.chain.documents import Premise, Script, Shot
from dramalake.hashing import digest
from dramalake.media.store import Media
from dramalake.providers.generators.job import Medium, Role

OPEN_DURATION_S = 5.0
"""What is asked for where a storyboard gives a shot no duration."""
MEDIA: dict[str, Medium] = {
    **dict.fromkeys(
        ("premise", "script", "storyboard", "approval", "references", "episode_keyframes"), "text"
    ),
    **dict.fromkeys(("sheet", "keyframe", "last_frame", "grid"), "image"),
    **dict.fromkeys(("shot_video", "episode_video", "drama"), "video"),
}
EXTENSIONS = {"text": ".json", "image": ".png", "video": ".mp4"}


@dataclass(frozen=True, kw_only=True)
class Task:
    """It is blocked unless all of its parents were made."""

    item: str
    kind: str
    parents: tuple[Artifact, ...] = ()
    take: int = 1
    prompt: str | None = None
    images: tuple[tuple[Role, Artifact], ...] = ()
    """The most needed first, since a model may take only a few."""
    parts: int | None = None
    """How many shots an episode or a drama holds."""

    derive: Callable[[], bytes] | None = None
    """Makes it from its parents with no model."""
    held: str | None = None
    """Why it is blocked although its parents were made."""

    premise: Premise = field(default_factory=Premise)
    script: Script | None = None
    shots: tuple[Shot, ...] = ()
    """With `premise` and `script`, what the prompt was written from."""

    @property
    def medium(self) -> Medium:
        return MEDIA[self.kind]

    @property
    def duration_s(self) -> float | None:
        """The length that a shot's clip is asked for at."""
        return (self.shots[0].duration_s or OPEN_DURATION_S) if self.kind == "shot_video" else None

    def basis(self, fork: str) -> str:
        """The hash of what the forks above `fork` give it to work from, however a prompt words that."""
        sources = [*(() if self.shots else self.parents), *(image for _, image in self.images)]
        shots = [shot.as_text() for shot in self.shots]
        return digest([shots, [each.sha256 for each in sources if each.fork != fork]])


@dataclass(frozen=True)
class Outcome:
    status: ArtifactStatus
    media: Media | None = None
    cause: str | None = None
    request: str | None = None
    prompt: str | None = None
    """Where the last request was not the task's own prompt: a rewrite."""
