"""A suite's rubric, as its YAML file in `conf/suite/` gives it."""

from collections.abc import Collection
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, ConfigDict, JsonValue, StringConstraints, model_validator

from dramalake.errors import unknown
from dramalake.hashing import digest
from dramalake.strict import Strict

Granularity = Literal[
    "storyboard", "keyframe", "episode_keyframes", "shot_video", "episode_video", "drama", "clip", "document"
]
Location = Literal["time", "box", "shots", "text"]
_MOST_STEPS = 1000
Name = Annotated[str, StringConstraints(pattern=r"^\w[\w.-]*$")]


class _Part(Strict):
    model_config = ConfigDict(coerce_numbers_to_str=True)


class Wording(_Part):
    """A text in English, and in Chinese where the rubric gives it. A plain string stands for `en`."""

    en: str
    zh: str | None = None


LANGUAGES = tuple(Wording.model_fields)
Text = Annotated[Wording, BeforeValidator(lambda value: {"en": value} if isinstance(value, str) else value)]


class Dimension(_Part):
    """One thing that is scored, in whole numbers from `scale[0]` (worst) to `scale[1]` (best)."""

    key: Name
    name: Text
    scale: tuple[int, int]
    granularity: Granularity = "clip"
    axis: str | None = None
    question: Text | None = None
    levels: dict[int, Text] = {}
    checklist: tuple[Text, ...] = ()
    tags: dict[Name, Text] = {}
    locations: tuple[Location, ...] = ("time", "box")
    not_applicable: Text | None = None
    """When an item has nothing to rate. Without it, every item must be scored."""
    sound: bool = False
    """Whether rating it takes the sound track, which a model judge is then given."""
    signal: str | None = None
    """The reading of the `signal` judge that bears on this dimension."""
    measured: bool = False
    """Whether the suite's protocol computes it, as any number on the scale."""
    composite: bool = True
    """False leaves it out of the suite's aggregate."""
    enumerable: bool | None = None
    """Whether the score follows from listing and counting faults, and not from taste."""
    perceptual: bool | None = None
    """Whether it takes fine perception. These two only group rows of `agree`, and stay out of `hash`."""

    @model_validator(mode="after")
    def _levels_lie_on_the_scale(self) -> Self:
        low, high = self.scale
        if low >= high:
            raise ValueError("scale must be [lowest, highest]")
        if max(-low, high) > 10**9 or (high - low > _MOST_STEPS and not self.measured):
            raise ValueError(f"a scale has at most {_MOST_STEPS:,} steps, and ends under a billion")
        if off := [level for level in self.levels if not low <= level <= high]:
            raise ValueError(f"level {off[0]} is not on the scale {low} to {high}")
        return self

    @property
    def hash(self) -> str:
        return digest(
            self.model_dump(mode="json", exclude_defaults=True, exclude={"enumerable", "perceptual"})
        )


class Rubric(_Part):
    suite: Name
    title: Text | None = None
    aggregate: Literal["mean", "normalized_mean", "sum", "none"] = "mean"
    """Over dimensions. `normalized_mean` is of each one's share of its scale (0 to 1)."""
    protocol: Annotated[str, StringConstraints(pattern=r"^\w+(\.\w+)*$")] | None = None
    """The module that holds its `Suite`."""
    settings: dict[str, JsonValue] = {}
    usable: float | None = None
    """The score at which output counts as usable."""
    grades: dict[str, float] = {}
    """The lowest aggregate of each grade."""
    attribution: bool = False
    """Whether a score under the top needs a tagged and located defect."""
    axes: dict[str, Text] = {}
    causes: dict[Name, tuple[Name, ...]] = {}
    """For `blame`: the other tags, further up the chain, that a tag can follow from. No rater reads them."""
    dimensions: dict[Name, Dimension]

    @model_validator(mode="before")
    @classmethod
    def _name_the_dimensions(cls, data: Any) -> Any:
        if not isinstance(data, dict) or not isinstance(data.get("dimensions"), dict):
            return data
        named = {
            key: {"name": str(key).replace("_", " "), **body, "key": key} if isinstance(body, dict) else body
            for key, body in data["dimensions"].items()
        }
        return {**data, "dimensions": named}

    @model_validator(mode="after")
    def _can_be_aggregated(self) -> Self:
        if not self.dimensions:
            raise ValueError("a rubric needs at least one dimension")
        scales = {each.scale for each in self.dimensions.values() if each.composite}
        if self.aggregate == "mean" and len(scales) > 1:
            raise ValueError("dimensions with different scales need `aggregate: normalized_mean`")
        return self

    @model_validator(mode="after")
    def _lines_can_be_reached(self) -> Self:
        ends = [each.scale for each in self.dimensions.values() if each.composite]
        if not ends or self.aggregate == "none":
            return self
        low, high = (0, 1) if self.aggregate == "normalized_mean" else ends[0]
        if self.aggregate == "sum":
            low, high = (sum(each) for each in zip(*ends, strict=True))
        for name, line in (("usable", self.usable), *((f"the grade {k}", v) for k, v in self.grades.items())):
            if line is not None and line > high:
                raise ValueError(
                    f"{name} starts at {line:g}, but the {self.aggregate} is from {low} to {high}"
                )
        return self

    @model_validator(mode="after")
    def _causes_are_tags(self) -> Self:
        tags = {tag for each in self.dimensions.values() for tag in each.tags}
        for tag in (name for effect, causes in self.causes.items() for name in (effect, *causes)):
            if tag not in tags:
                raise ValueError(f"`causes` names {tag}, which is no dimension's tag")
        return self

    def at(self, granularity: str, only: Collection[str] = ()) -> tuple[Dimension, ...]:
        """All dimensions of a granularity, or those that `only` names by their key or their axis."""
        axes = (each.axis for each in self.dimensions.values() if each.axis)
        known = dict.fromkeys([*self.dimensions, *self.axes, *axes])
        for name in only:
            if name not in known:
                raise unknown(f"dimension or axis of {self.suite} called", name, known)
        return tuple(
            each
            for each in self.dimensions.values()
            if each.granularity == granularity and (not only or each.key in only or each.axis in only)
        )
