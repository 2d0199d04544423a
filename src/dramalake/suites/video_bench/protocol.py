"""What a model judge is shown before it scores a dimension of Video-Bench."""

import asyncio
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Annotated, Any

from pydantic import Field

from dramalake.errors import BadMedia, DramalakeError, unknown
from dramalake.hashing import digest, file_sha256
from dramalake.judging.case import Assessment, Case, Exhibit, Verdict
from dramalake.judging.examiner import Answer, Examiner, NoAnswer, unscored
from dramalake.media.store import IMAGE_EXTENSIONS, VIDEO_EXTENSIONS, InPlace
from dramalake.strict import Strict
from dramalake.suites.item import Item
from dramalake.suites.rubric import Dimension
from dramalake.suites.suite import Suite
from dramalake.suites.video_bench import chain_of_query
from dramalake.suites.video_bench.layout import official_items

_ANCHOR = "An anchor, which is not to be judged. Compare the output with it. On this dimension it scores {}."


class Anchor(Strict):
    file: str
    """A clip or a picture, from the rubric's folder."""
    score: int


class VideoBenchSettings(Strict):
    chain_of_query: bool = True
    anchors: dict[str, Annotated[list[Anchor], Field(max_length=8)]] = Field(default={})
    """By dimension."""


class VideoBench(Suite):
    settings_model = VideoBenchSettings

    def pinned(self) -> dict[str, Any]:
        anchors = {
            key: [[each.content.sha256, each.label] for each in shown if isinstance(each.content, InPlace)]
            for key, shown in self._anchors.items()
        }
        settings = {"chain_of_query": self.settings.chain_of_query, "anchors": anchors}
        return super().pinned() | {"settings": settings, "prompt": digest(chain_of_query.TEMPLATES)}

    def items(self, source: Path, prompts: Path | None, scratch: Path) -> list[Item]:
        return official_items(source, self.files(source), prompts) or super().items(source, prompts, scratch)

    async def conduct(self, case: Case, examiner: Examiner) -> Assessment:
        if not examiner.has_model:
            return await examiner.rate(case)
        asides = {each.key: self._anchors[each.key] for each in case.dimensions if each.key in self._anchors}
        alignment = [each for each in case.dimensions if each.axis == "alignment"]
        ended: list[Verdict] = []
        steps: dict[str, dict[str, list[str]]] = {}

        async def query(description: Answer[str], dimension: Dimension) -> None:
            try:
                notes = await chain_of_query.notes(case, dimension, description, examiner)
                asides[dimension.key] = (*asides.get(dimension.key, ()), *notes.exhibits)
                steps[dimension.key] = {"steps": list(notes.requests)}
            except NoAnswer as error:
                ended.append(error.verdict(dimension.key))

        if not any(each.role == "prompt" for each in case.context):
            ended += unscored(alignment, "bad_input", "the clip has no prompt to be compared with")
        elif alignment and self.settings.chain_of_query:
            try:
                description = await chain_of_query.describe(case, examiner)
                await asyncio.gather(*(query(description, each) for each in alignment))
            except NoAnswer as error:
                ended += [error.verdict(each.key) for each in alignment]
        left = tuple(each for each in case.dimensions if all(each.key != one.dimension for one in ended))
        rated = await examiner.rate(replace(case, dimensions=left, asides=asides))
        verdicts = (
            replace(each, details={**each.details, **steps.get(each.dimension, {})})
            for each in rated.verdicts
        )
        return replace(rated, verdicts=(*verdicts, *ended))

    @cached_property
    def _anchors(self) -> dict[str, tuple[Exhibit, ...]]:
        return {
            key: tuple(self._anchor(key, each) for each in anchors)
            for key, anchors in self.settings.anchors.items()
            if anchors
        }

    def _anchor(self, key: str, anchor: Anchor) -> Exhibit:
        from dramalake.media.containers import demuxer_for

        if key not in self.rubric.dimensions:
            raise unknown("dimension to give anchors for called", key, self.rubric.dimensions)
        low, high = self.rubric.dimensions[key].scale
        path = self.folder / anchor.file
        if not low <= anchor.score <= high:
            raise DramalakeError(f"The anchor {anchor.file} needs a score from {low} to {high} on {key}.")
        if not path.is_file() or path.suffix.lower() not in VIDEO_EXTENSIONS + IMAGE_EXTENSIONS:
            raise DramalakeError(f"The anchor {path} is missing, or is neither a clip nor a picture.")
        try:
            demuxer_for(path)
        except BadMedia as error:
            raise DramalakeError(f"The anchor {path} can't be read: {error}.") from None
        return Exhibit(_ANCHOR.format(anchor.score), InPlace(path, file_sha256(path)), "anchor")
