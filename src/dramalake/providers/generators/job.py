"""What an image or video model is asked for, what comes of it, and the model's config."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, Literal, Self

from pydantic import (
    Field,
    JsonValue,
    NonNegativeFloat,
    NonNegativeInt,
    PositiveFloat,
    field_validator,
    model_validator,
)

from dramalake.media.store import Media
from dramalake.providers.connection import Connection, Home
from dramalake.providers.endpoint import HOMES
from dramalake.strict import Strict

Medium = Literal["text", "image", "video"]
Role = Literal["first_frame", "last_frame", "reference"]
Check = Callable[[Media], str | None]
"""The caller's test of a result. Gives the cause if the result can't be used. Runs in a thread."""

_HOMES = {name: HOMES[name] for name in ("ark", "google", "openai")} | {
    "fal": Home("https://queue.fal.run", "FAL_KEY")
}
_LOCAL = ("command", "python")
_UNPINNED = {*Connection.model_fields, "job_timeout_s", "poll_s", "price"}


@dataclass(frozen=True, kw_only=True)
class Job:
    kind: Medium
    prompt: str
    images: tuple[tuple[Role, Media], ...] = ()
    duration_s: float | None = None
    """Of a video. The model is asked for `GeneratorConfig.duration_for` of it."""
    aspect_ratio: str = "9:16"
    take: int = 0
    """The repeat number. Another take of the same job is another request."""
    about: Mapping[str, str] = field(default_factory=dict, compare=False)
    """Any of `fork`, `model` and `item`, for the record only: never sent, and no part of the request key."""

    def images_as(self, role: Role) -> list[Media]:
        return [media for given, media in self.images if given == role]


@dataclass(frozen=True, kw_only=True)
class Made:
    status: Literal["made", "refused", "failed"]
    request: str
    """The key of the job's rows in `calls`."""
    media: Media | None = None
    cause: str | None = None


class Takes(Strict):
    """The images that a model accepts."""

    first_frame: bool = False
    last_frame: bool = False
    references: NonNegativeInt = 0


class Price(Strict):
    """In US dollars. Where both are given they add up."""

    per_image: NonNegativeFloat = 0
    """For each result, whatever its length."""
    per_second: NonNegativeFloat = 0

    @model_validator(mode="after")
    def _is_given(self) -> Self:
        if not self.model_fields_set:
            raise ValueError("a price needs `per_image` or `per_second`")
        return self


class Arguments(Strict):
    """What a model on fal calls each part of a job. A part with no name is not sent."""

    first_frame: str | None = None
    last_frame: str | None = None
    references: str | None = None
    aspect_ratio: str | None = None
    duration: str | None = None
    duration_text: str | None = None
    """For a model that wants its duration as a string: the text, with N for the seconds."""


class GeneratorConfig(Connection):
    """A file of `conf/model/`, less its `makes` and `paradigms`."""

    model: str
    """PROVIDER:ID. The ID of `python` is `module:function`, and that of `command` is any name."""
    settings: dict[str, JsonValue] = Field(default_factory=dict)
    """Passed to the provider as they are."""
    durations: tuple[PositiveFloat, ...] = ()
    """The lengths in seconds that a video model can make. Any, if none is listed."""
    takes: Takes = Takes()
    sizes: dict[str, str] = Field(default_factory=dict)
    """The `size` to ask for at each aspect ratio, for image models that take pixels."""
    arguments: Arguments = Arguments()
    command: tuple[str, ...] = ()
    revision: str | None = None
    """Change it when the model behind the same name has changed."""
    price: Price | None = None

    job_timeout_s: PositiveFloat = 3600
    """For a queued job or a local command to finish."""
    poll_s: PositiveFloat = 5
    """The longest pause between two looks at a queued job."""

    @field_validator("revision", mode="before")
    @classmethod
    def _is_not_a_decimal(cls, revision: object) -> object:
        if isinstance(revision, float):
            raise ValueError("put the revision in quotes, because YAML reads 2.10 and 2.1 as the same number")
        return revision

    @model_validator(mode="before")
    @classmethod
    def _runs_one_local_job_at_a_time(cls, given: Any) -> Any:
        # A team's own model usually fills its GPU.
        local = isinstance(given, dict) and str(given.get("model")).partition(":")[0] in _LOCAL
        return {"concurrency": 1, **given} if local else given

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        if self.provider not in (providers := [*_HOMES, *_LOCAL]) or not self.model_id:
            raise ValueError(f"`model` must be PROVIDER:ID, with one of {', '.join(providers)} as PROVIDER")
        if (self.provider == "command") != bool(self.command):
            raise ValueError("`model: command:NAME` and a `command` list go together")
        if self.provider == "python" and ":" not in self.model_id:
            raise ValueError("a Python model is named python:MODULE:FUNCTION")
        if self.provider == "fal":
            for part, taken in self.takes:
                if taken and not getattr(self.arguments, part):
                    raise ValueError(f"`arguments.{part}` must say what this model on fal calls its {part}")
            if len(self.durations) != 1 and not self.arguments.duration:
                raise ValueError("give `arguments.duration`, or the model's one length in `durations`")
        return self

    @property
    def provider(self) -> str:
        return self.model.partition(":")[0]

    @property
    def model_id(self) -> str:
        return self.model.partition(":")[2]

    @property
    def home(self) -> Home:
        return _HOMES[self.provider]

    @property
    def is_local(self) -> bool:
        return self.provider in _LOCAL

    @property
    def paid(self) -> bool:
        """False for a local or loopback model with no price."""
        return self.price is not None or not (self.is_local or self.is_loopback)

    def pinned(self) -> dict[str, Any]:
        """All that bears on the results, and nothing about the connection or the price."""
        fields = self.model_dump(mode="json", exclude=_UNPINNED, exclude_defaults=True)
        server = self.server if self.is_local else self.server_label
        return fields | ({"server": server} if server else {})

    def duration_for(self, wanted_s: float) -> float:
        """The shortest length that the model can make and that covers `wanted_s`, or else its longest."""
        covering = [duration for duration in self.durations if duration >= wanted_s]
        return float(min(covering, default=max(self.durations, default=wanted_s)))

    def misfit(self, job: Job) -> str | None:
        """Why the model can't take the images of `job`, if it can't. To an image model all are references."""
        references = len(job.images if job.kind == "image" else job.images_as("reference"))
        if references > self.takes.references:
            return f"the model takes {self.takes.references} reference images, and this needs {references}"
        for role in ("first_frame", "last_frame"):
            if job.kind == "video" and job.images_as(role) and not getattr(self.takes, role):
                return f"the model takes no {role.replace('_', ' ')}"
        return None

    def price_of(self, duration_s: float | None = None) -> float | None:
        """US dollars for one image, or one video wanted at `duration_s`. None where it is not known."""
        if self.price is None:
            return None if self.paid else 0.0
        if self.price.per_second and not duration_s:
            return None
        seconds = self.duration_for(duration_s) if duration_s else 0
        return self.price.per_image + self.price.per_second * seconds
