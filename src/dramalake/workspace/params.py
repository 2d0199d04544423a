"""`params.yaml`: the tree of forks, the judges and the budget."""

import re
import unicodedata
from collections.abc import Iterator
from typing import Annotated, Any, Literal, Self

from pydantic import AfterValidator, Field, StringConstraints, model_validator

from dramalake.errors import DramalakeError, unknown
from dramalake.hashing import digest
from dramalake.strict import Strict
from dramalake.workspace.layout import NO_PARENT, Layout
from dramalake.workspace.yaml_file import explained, read_yaml

Stage = Literal["script", "storyboard", "keyframe", "video", "drama"]
Paradigm = Literal["keyframe2v", "fflf2v", "grid2v", "multiref2v"]
CHAIN_SUITE = "dramachain"
DEFAULT_PARADIGM = "keyframe2v"
PARENT_STAGE = {"storyboard": "script", "keyframe": "storyboard", "video": "keyframe", "drama": "script"}
GRANULARITIES = {
    None: ("clip", "document"),
    "script": (),
    "storyboard": ("storyboard",),
    "keyframe": ("keyframe", "episode_keyframes"),
    "video": ("shot_video", "episode_video", "drama"),
    "drama": ("episode_video", "drama"),
}
"""What a fork of each stage is judged on. A folder of clips or documents has no stage."""
JUDGED_STAGES = [stage for stage, made in GRANULARITIES.items() if stage and made]

# A key goes into DVC's stage names, paths and shell commands.
_KEY = r"[A-Za-z0-9][A-Za-z0-9_-]{0,63}"


def _check_name(name: str) -> str:
    if not 0 < len(name) <= 100 or not name.isprintable() or name != name.strip() or "${" in name:
        raise ValueError(f"{name!r} can't be a name: use up to 100 printable characters, without `${{`")
    return unicodedata.normalize("NFC", name)


Key = Annotated[str, StringConstraints(pattern=f"^{_KEY}$")]
Name = Annotated[str, AfterValidator(_check_name)]


def stages_making(granularity: str) -> list[str]:
    """The last stage first."""
    return [stage for stage, made in reversed(GRANULARITIES.items()) if stage and granularity in made]


def key_for(name: str) -> str:
    """The name itself where DVC can use it, or else a slug that no other name has."""
    if re.fullmatch(_KEY, name):
        return name
    return "-".join([*re.findall(r"[A-Za-z0-9]+", name[:40]), digest(name, 6)])


class Retake(Strict):
    take: int = Field(ge=2)
    input: Key | None = None
    """The pack that holds the file, where the user brought this take."""
    model_take: int = Field(default=1, ge=1)
    """Of a grid's cell with an `input`: its last take by the model, which the grid stays at."""


class Fork(Strict):
    name: Name
    parent: str
    suite: str = CHAIN_SUITE
    stage: Stage | None = None
    input: Key | None = None
    """The pack of `data/inputs/` that holds the user's files."""
    model: str | None = None
    sheets: str | None = None
    paradigm: Paradigm | None = None
    sample: str | None = None
    approved: list[str] | None = None
    retakes: dict[str, Retake] = {}

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if (self.input is None) == (self.model is None) or (self.model and not self.stage):
            raise ValueError("a fork has either an `input`, or a `stage` and a `model`")
        if self.paradigm and self.stage != "keyframe":
            raise ValueError("only a keyframe fork has a `paradigm`, which the video forks under it inherit")
        if self.stage != "script" and (self.sheets or self.approved is not None):
            raise ValueError("only a script fork has `sheets` or `approved`")
        return self


class Limits(Strict):
    usd: float | None = Field(default=None, ge=0, strict=True)
    calls: int | None = Field(default=None, ge=0, strict=True)


class Params(Strict):
    judge: str
    judges: dict[str, str] = {}
    dimensions: dict[str, list[str]] = {}
    """By suite, the only dimensions or axes to judge."""
    budget: Limits = Limits()
    prices: dict[str, str | float] = {}
    """By fork, what `value` takes it to have cost."""
    corpus: list[str] | Literal["all"] = "all"
    forks: dict[Key, Fork]
    trunk: dict[Stage, Key] = {}
    samples: dict[Name, list[str]] = {}
    removed: list[str] = []
    """Names whose ratings are off the board."""

    @classmethod
    def read(cls, layout: Layout) -> Self:
        return cls.parse(read_yaml(layout.params))

    @classmethod
    def parse(cls, document: dict[str, Any]) -> Self:
        given = {key: value for key, value in document.items() if value is not None}
        # Left blank, it would stand for all dramas, which is the dearest choice.
        if document.get("corpus", "all") in (None, []):
            raise DramalakeError("params.yaml: `corpus` is empty. List its dramas, or write `all`.")
        if isinstance(forks := given.get("forks"), dict):
            given["forks"] = {
                key: {"name": key, **fork} if isinstance(fork, dict) else fork for key, fork in forks.items()
            }
        with explained("params.yaml"):
            return cls.model_validate(given)

    @model_validator(mode="after")
    def _is_a_tree(self) -> Self:
        if len({fork.name.casefold() for fork in self.forks.values()}) < len(self.forks):
            raise ValueError("two forks have the same name, or names that differ only in letter case")
        for fork in self.forks.values():
            wanted = PARENT_STAGE.get(fork.stage or "")
            if fork.parent == NO_PARENT:
                # Storyboards from another pipeline come without their scripts.
                if wanted and not (fork.stage == "storyboard" and fork.input):
                    raise ValueError(f"{fork.name} needs a {wanted} fork as its parent")
            elif not wanted:
                raise ValueError(f"{fork.name} starts from no fork, so its parent must be {NO_PARENT}")
            elif fork.parent not in self.forks or self.forks[fork.parent].stage != wanted:
                raise ValueError(
                    f"the parent of {fork.name} must be a {wanted} fork, and {fork.parent} is not"
                )
            if fork.sample:
                self.sample(fork.sample)
        for stage, key in self.trunk.items():
            if key not in self.forks or self.forks[key].stage != stage:
                raise ValueError(f"the {stage} trunk must be a {stage} fork, and {key} is not")
        return self

    def find(self, name: str) -> str | None:
        """The key of the fork of that name."""
        name = unicodedata.normalize("NFC", name)
        return next((key for key, fork in self.forks.items() if fork.name == name), None)

    def key_of(self, name: str) -> str:
        if key := self.find(name):
            return key
        raise unknown("fork", name, (fork.name for fork in self.forks.values()))

    def sample(self, name: str) -> list[str]:
        if (name := unicodedata.normalize("NFC", name)) not in self.samples:
            raise unknown("sample", name, self.samples)
        return self.samples[name]

    def ancestors(self, key: str) -> Iterator[str]:
        """Keys, from the parent up."""
        while (key := self.forks[key].parent) != NO_PARENT:
            yield key

    def judge_for(self, suite: str, granularity: str) -> str:
        """That of the last stage that makes `granularity` and has one, else the suite's, else `judge`."""
        scopes = [*(f"{suite}/{stage}" for stage in stages_making(granularity)), suite]
        return next((self.judges[scope] for scope in scopes if scope in self.judges), self.judge)
