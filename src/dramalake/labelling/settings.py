"""`conf/quality.yaml`, which says what each figure means."""

from typing import Annotated, Self

from pydantic import Field, PositiveFloat, PositiveInt

from dramalake.strict import Strict
from dramalake.workspace.layout import Layout
from dramalake.workspace.yaml_file import explained, read_yaml

Share = Annotated[float, Field(ge=0, le=1)]


class Timing(Strict):
    minutes_a_sheet: PositiveFloat
    unstarted_hours: PositiveFloat
    idle_hours: PositiveFloat


class SpotCheck(Strict):
    share: Share
    seed: int


class _TooFast(Strict):
    share: Share
    sheets: PositiveInt


class _Distance(Strict):
    distance: PositiveFloat


class _NoConsensus(Strict):
    correlation: float
    scores: int = Field(ge=3)


class _Biased(_Distance):
    scores: PositiveInt


class _Outlier(_Distance):
    others: PositiveInt


class _Unwatched(Strict):
    share: Share


class _Dimensions(Strict):
    dimensions: PositiveInt


class _Lone(_Dimensions):
    others: PositiveInt


class Thresholds(Strict):
    """Null switches a rule off."""

    too_fast: _TooFast | None
    unexplained: _Distance | None
    no_consensus: _NoConsensus | None
    biased: _Biased | None
    outlier: _Outlier | None
    unwatched: _Unwatched | None
    straight_line: _Dimensions | None
    lone_not_applicable: _Lone | None
    one_place: _Dimensions | None


class Settings(Strict):
    queue: Timing
    spot_check: SpotCheck
    rules: Thresholds

    @classmethod
    def read(cls, layout: Layout) -> Self:
        path = layout.conf / "quality.yaml"
        with explained(layout.shown(path)):
            return cls.model_validate(read_yaml(path))
