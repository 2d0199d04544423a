"""A file of `conf/model/`: what a model makes, and how it is reached."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict, model_validator

from dramalake.chain.prompts import templates_hash
from dramalake.chain.sketch import VARIANTS
from dramalake.errors import DramalakeError
from dramalake.providers.endpoint import Endpoint
from dramalake.providers.generators.job import GeneratorConfig, Medium, Takes
from dramalake.providers.prices import is_free
from dramalake.revisions import REVISIONS
from dramalake.workspace.params import DEFAULT_PARADIGM, Paradigm

_MADE_AT = {"script": "text", "storyboard": "text", "sheets": "image", "keyframe": "image", "video": "video"}
_VIDEO_NEEDS = {
    "keyframe2v": ("first_frame",),
    "fflf2v": ("first_frame", "last_frame"),
    "grid2v": ("references",),
    "multiref2v": ("references",),
}


class ModelConfig(BaseModel):
    """Its other fields are those of an `Endpoint` or a `GeneratorConfig`."""

    model_config = ConfigDict(frozen=True, extra="allow", hide_input_in_errors=True)

    makes: Medium
    paradigms: tuple[Paradigm, ...] = ()
    model: str
    """PROVIDER:ID, or `sketch:VARIANT`."""

    @model_validator(mode="after")
    def _is_whole(self) -> Self:
        reached = self.reached
        if self.synthetic and self.variant not in VARIANTS[self.makes]:
            raise ValueError(f"the sketch studio makes {self.makes} as {' or '.join(VARIANTS[self.makes])}")
        if self.synthetic and self.model_extra:
            raise ValueError(f"a sketch model has no `{next(iter(self.model_extra))}`")
        if self.makes == "video" and isinstance(reached, GeneratorConfig):
            for paradigm in self.paradigms:
                if lacking := _lacking(reached.takes, paradigm):
                    raise ValueError(
                        f"{paradigm} is listed in `paradigms`, so `takes` must allow `{lacking}`"
                    )
        return self

    @property
    def reached(self) -> Endpoint | GeneratorConfig | None:
        """How the model is called. None for the sketch studio."""
        if self.synthetic:
            return None
        is_chat = self.makes == "text" and not self.model.startswith(("command:", "python:"))
        fields = {"model": self.model, **(self.model_extra or {})}
        return (Endpoint if is_chat else GeneratorConfig).model_validate(fields)

    @property
    def synthetic(self) -> bool:
        return self.model.startswith("sketch:")

    @property
    def variant(self) -> str:
        return self.model.removeprefix("sketch:")

    @property
    def paid(self) -> bool:
        reached = self.reached
        return not is_free(reached) if isinstance(reached, Endpoint) else bool(reached and reached.paid)

    def pinned(self) -> dict[str, Any]:
        """All that bears on the results, and nothing about the connection or the price."""
        reached = self.reached
        revised = ("chain", "probe") if reached else ("chain", "probe", "sketch")
        return {
            **(reached.pinned() if reached else {"model": self.model}),
            "makes": self.makes,
            "prompts": templates_hash(),
            "revision_of": {name: REVISIONS[name] for name in revised},
        }

    def check_fits(self, stage: str, paradigm: str | None = None) -> None:
        """Raises DramalakeError unless the model can fill `stage`, which may also be `sheets`."""
        if stage not in _MADE_AT:
            raise DramalakeError(f"No model fills the {stage} stage. Whole episodes are brought with --from.")
        if self.makes != _MADE_AT[stage]:
            raise DramalakeError(
                f"{self.model} makes {self.makes}, and the {stage} stage needs a model that makes "
                f"{_MADE_AT[stage]}."
            )
        if isinstance(reached := self.reached, GeneratorConfig):
            from dramalake.providers.generators.connect import check_makes

            check_makes(reached, self.makes)
        paradigm = paradigm or DEFAULT_PARADIGM
        if stage in ("keyframe", "video") and paradigm not in self.paradigms:
            advice = (
                "A video fork inherits its paradigm: choose a --parent that was drawn for one of those."
                if stage == "video"
                else "Choose one with --paradigm."
            )
            listed = ", ".join(self.paradigms) or "none"
            raise DramalakeError(
                f"{self.model} does not support {paradigm}. Its config lists {listed}. {advice}"
            )


def _lacking(takes: Takes, paradigm: str) -> str | None:
    return next((part for part in _VIDEO_NEEDS[paradigm] if not getattr(takes, part)), None)
