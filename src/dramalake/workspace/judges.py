"""The files of `conf/judge/`, some of which name other judges."""

from collections.abc import Mapping
from functools import cache
from pathlib import Path
from typing import Any, Literal

from pydantic import ConfigDict, Field

from dramalake.errors import DramalakeError, unknown
from dramalake.strict import Strict
from dramalake.workspace import conf
from dramalake.workspace.params import stages_making
from dramalake.workspace.yaml_file import explained

_NAMING = ("ensemble", "per_stage")


class _Naming(Strict):
    model_config = ConfigDict(coerce_numbers_to_str=True)

    kind: str


class _Ensemble(_Naming):
    members: list[str] = Field(min_length=2, max_length=9)


class _PerStage(_Naming):
    default: str
    stages: dict[Literal["storyboard", "keyframe", "video", "drama"], str]


class Judges:
    """Composes each of `files`, which are by name, once."""

    def __init__(self, files: Mapping[str, Path]) -> None:
        self._files, self._composed = files, cache(self._compose)

    def at(self, name: str, granularity: str) -> str:
        """The judge that `name` stands for at this granularity: itself, unless it is of kind `per_stage`."""
        if (config := self._composed(name)).get("kind") != "per_stage":
            return name
        with explained(self._files[name]):
            chosen = _PerStage.model_validate(config)
        named = {str(stage): judge for stage, judge in chosen.stages.items()}
        judge = next((named[stage] for stage in stages_making(granularity) if stage in named), chosen.default)
        self._part_of(name, judge, ("per_stage",))
        return judge

    def config(self, name: str) -> dict[str, Any]:
        """Of a judge that `at` gave, for `set_up`. An ensemble's holds its members' own."""
        if (config := self._composed(name)).get("kind") != "ensemble":
            return config
        with explained(self._files[name]):
            members = _Ensemble.model_validate(config).members
        if len(set(members)) < len(members):
            raise DramalakeError(f"{self._files[name]} lists a member twice.")
        return config | {"members": {each: self._part_of(name, each, _NAMING) for each in members}}

    def _compose(self, name: str) -> dict[str, Any]:
        if name not in self._files:
            raise unknown("judge", name, self._files)
        return conf.compose(self._files[name])

    def _part_of(self, whole: str, name: str, barred: tuple[str, ...]) -> dict[str, Any]:
        try:
            config = self._composed(name)
        except DramalakeError as error:
            raise DramalakeError(f"{self._files[whole]}: {error}") from error
        if (kind := config.get("kind")) in barred:
            raise DramalakeError(f"{self._files[whole]} can't name {name}, a judge of kind {kind}.")
        return config


def change_model(name: str, config: dict[str, Any], model: str | None, base_url: str | None) -> None:
    """Gives a judge's config another model, and drops what held for the old model or server alone.

    Another model of the same provider stays on its server: clips meant for that must not go to the cloud.
    """
    if (kind := config.get("kind", "model")) != "model":
        raise DramalakeError(f"{name} is a judge of kind {kind}, which has no model. Choose another name.")
    old = str(config.get("model"))
    if model and model != old:
        moves = base_url not in (None, config.get("base_url")) or model.split(":")[0] != old.split(":")[0]
        for field in ("price", *(("base_url", "key_env", "server") if moves else ())):
            config.pop(field, None)
        config["model"] = model
