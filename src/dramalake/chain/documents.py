"""The texts that the chain hands on: a premise, a script and a storyboard."""

from collections.abc import Sequence
from typing import Annotated, Literal

from pydantic import Field, StringConstraints, field_validator, model_validator

from dramalake.chain.items import fold
from dramalake.strict import Strict

Text = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]
Framing = Literal["wide", "medium", "close_up"]
Camera = Literal["static", "push_in", "pull_out", "pan_left", "pan_right", "tilt_up", "tilt_down", "handheld"]

_NUMBERING = ("id", "number", "shot", "shot_id")
_CHINESE_PER_S = 5.0
_WORDS_PER_S = 3.0


class Document(Strict):
    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: object) -> object:
        """Writers put null for what they leave out, and number what is already in order."""
        if not isinstance(given, dict):
            return given
        return {key: value for key, value in given.items() if value is not None and key not in _NUMBERING}

    def as_text(self) -> str:
        """The JSON that is stored, sent to models and shown to judges. Text spans count in it."""
        return self.model_dump_json(indent=1, exclude_none=True)


class Design(Document):
    """A character, a place or a prop, and how it looks."""

    name: Text
    look: str = ""


class Premise(Document):
    title: str = ""
    language: str = "en"
    style: str = ""
    genre: str = ""
    premise: str = ""
    cast: tuple[Design, ...] = ()
    places: tuple[Design, ...] = ()
    props: tuple[Design, ...] = ()
    episodes: tuple[str, ...] = ()
    """One synopsis for each episode, in order."""

    def design(self, group: str, name: str) -> Design:
        """One of `cast`, `places` or `props`. It has no look if the premise does not know the name."""
        known = (design for design in getattr(self, group) if fold(design.name) == fold(name))
        return next(known, None) or Design(name=name)


class Line(Document):
    speaker: Text
    text: Text

    @property
    def seconds(self) -> float:
        """How long the line takes at a brisk but clear pace."""
        chinese = sum(map(is_chinese, self.text))
        spaced = "".join(" " if is_chinese(letter) else letter for letter in self.text)
        words = sum(any(map(str.isalnum, word)) for word in spaced.split())
        return chinese / _CHINESE_PER_S + words / _WORDS_PER_S


class Scene(Document):
    place: str = ""
    characters: tuple[Text, ...] = ()
    action: str = ""
    lines: tuple[Line, ...] = ()


class Script(Document):
    """One episode."""

    title: str = ""
    scenes: tuple[Scene, ...] = Field(min_length=1)

    @property
    def lines(self) -> list[Line]:
        return [line for scene in self.scenes for line in scene.lines]


class Shot(Document):
    """Framing, camera and duration are None only where another pipeline's storyboard leaves them open."""

    scene: int = Field(default=1, ge=1)
    place: str = ""
    framing: Framing | None = None
    camera: Camera | None = None
    characters: tuple[Text, ...] = ()
    props: tuple[Text, ...] = ()
    first_frame: str | None = None
    """The opening picture, where it is described apart from the action."""
    action: Text
    lines: tuple[Line, ...] = ()
    sound: str = ""
    duration_s: float | None = Field(default=None, gt=0, le=300)

    @field_validator("framing", "camera", mode="before")
    @classmethod
    def _as_listed(cls, given: object) -> object:
        return "_".join(fold(given).replace("-", " ").split()) or None if isinstance(given, str) else given


class Storyboard(Document):
    """One episode. Its shots are numbered from 1 by their order."""

    summary: str | None = None
    shots: tuple[Shot, ...] = Field(min_length=1)

    @property
    def lines(self) -> list[Line]:
        return [line for shot in self.shots for line in shot.lines]


def appearing(shots: Sequence[Shot | Scene]) -> list[tuple[str, str]]:
    """The group and name of who and what is in them, each once: characters, then places, then props."""
    names = (
        *(("cast", name) for shot in shots for name in shot.characters),
        *(("places", shot.place) for shot in shots if shot.place.strip()),
        *(("props", name) for shot in shots if isinstance(shot, Shot) for name in shot.props),
    )
    return list({(group, fold(name)): (group, name) for group, name in names}.values())


def is_chinese(letter: str) -> bool:
    return "\u3400" <= letter <= "\u9fff"
