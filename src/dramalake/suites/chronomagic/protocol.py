"""How a clip gets ChronoMagic's two measured scores, and its judged one."""

import os
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any, Literal

from dramalake.errors import BadMedia
from dramalake.hashing import digest, file_sha256
from dramalake.intake.prompts import prompts_for
from dramalake.judging.case import Assessment, Case, Verdict
from dramalake.judging.examiner import Examiner, NoAnswer
from dramalake.media.store import Media
from dramalake.progress import say
from dramalake.strict import Strict
from dramalake.suites.chronomagic import coherence, layout
from dramalake.suites.item import Item
from dramalake.suites.suite import Suite

Numbers = dict[str, float]
_JUDGED_FRAMES, _JUDGED_SHORT_EDGE, _LONGEST_EDGE = 8, 256, 2000
_DIGITS = 6


class ChronoMagicSettings(Strict):
    tracker: Literal["lucas-kanade", "supplied"] = "lucas-kanade"
    mtscore_model: str | None = None
    """A name on the Hugging Face Hub, or a folder."""


class ChronoMagic(Suite):
    settings_model = ChronoMagicSettings

    def pinned(self) -> dict[str, Any]:
        return super().pinned() | {
            "settings": {"tracker": self.settings.tracker, "mtscore_model": self._model[1]}
        }

    def items(self, source: Path, prompts: Path | None, scratch: Path) -> list[Item]:
        files = self.files(source)
        if prompts:
            items = layout.listed_items(files, prompts, whole=source.is_dir())
        else:
            named = prompts_for(files, None)
            items = [replace(layout.item(name, file), prompt=named[name]) for name, file in files.items()]
        if self.settings.tracker != "supplied" and any(each.attachments for each in items):
            say(f"{source} has tracks. They are used only with the setting `tracker: supplied`.")
        return items

    async def conduct(self, case: Case, examiner: Examiner) -> Assessment:
        measured = {"chscore": self._chscore, "mtscore": self._mtscore}
        verdicts = []
        for key in (each.key for each in case.dimensions if each.key in measured):
            try:
                verdicts.append(await measured[key](case, examiner))
            except BadMedia as error:
                verdicts.append(Verdict(key, "bad_input", str(error)))
            except NoAnswer as error:
                verdicts.append(error.verdict(key))
        numbers = {
            f"{each.dimension}.{name}": value for each in verdicts for name, value in each.details.items()
        }
        if judged := tuple(each for each in case.dimensions if each.key not in measured):
            verdicts += await _judged(replace(case, context=(), dimensions=judged), examiner)
        return Assessment(tuple(verdicts), numbers)

    def rows(self, verdicts: Sequence[Verdict]) -> list[dict[str, Any]]:
        return [row | dict(each.details) for row, each in zip(super().rows(verdicts), verdicts, strict=True)]

    async def _chscore(self, case: Case, examiner: Examiner) -> Verdict:
        from dramalake.suites.chronomagic.tracker import read_tracks, tracked_parts

        if self.settings.tracker == "supplied":
            tracks = next((each.content for each in case.context if each.role == layout.TRACKS), None)
            if not isinstance(tracks, Media):
                raise BadMedia("the clip came with no .npz file of tracks")
            parts = await self._kept(
                examiner, ["supplied", tracks.sha256], lambda: coherence.parts(*read_tracks(tracks.path))
            )
        else:
            clip = _clip(case)
            parts = await self._kept(examiner, ["tracked", clip.sha256], partial(tracked_parts, clip.path))
        if not parts:
            raise NoAnswer("unsupported", "it is not measured yet")
        score = round(coherence.from_parts(parts), _DIGITS)
        details = {name: round(value, _DIGITS) for name, value in parts.items()}
        return Verdict("chscore", "scored", f"From {self.settings.tracker} tracks.", score, details=details)

    async def _mtscore(self, case: Case, examiner: Examiner) -> Verdict:
        from dramalake.suites.chronomagic.metamorphosis import mtscore

        (model, identity), clip = self._model, _clip(case)
        if not model:
            raise NoAnswer("unsupported", "it takes the setting `mtscore_model`, and the `models` extra")
        found = await self._kept(
            examiner, [identity, clip.sha256], lambda: {"score": mtscore(clip.path, model)}
        )
        # Later digits differ between processors.
        return Verdict("mtscore", "scored", f"By {identity}.", round(found.get("score", 0), 3))

    async def _kept(self, examiner: Examiner, decided_by: list[Any], work: Callable[[], Numbers]) -> Numbers:
        """Measured once, whichever judge is chosen later. Empty where `plan` skips the work."""
        key = f"chronomagic {digest([self.revision, decided_by], 32)}"
        numbers: Numbers = examiner.journal.note(key) or {}
        if not numbers and (numbers := await examiner.measure(work, likely=numbers)):
            examiner.journal.keep_note(key, numbers)
        return numbers

    @cached_property
    def _model(self) -> tuple[str | None, str | None]:
        """What to load, and what stands for it in a pin: a folder is named by its content."""
        if not (name := self.settings.mtscore_model):
            return None, None
        path = os.path.expanduser(name)  # noqa: PTH111 (Path's raises for an unknown user)
        folders = (base / path for base in (self.folder, Path()))
        if not (folder := next((each for each in folders if each.is_dir()), None)):
            return name, name
        files = {each.name: file_sha256(each) for each in folder.glob("[!.]*") if each.is_file()}
        return str(folder), f"the model {digest(files, 12)}"


async def _judged(case: Case, examiner: Examiner) -> Sequence[Verdict]:
    from dramalake.media.probe import probe

    if not examiner.has_model:
        return (await examiner.rate(case)).verdicts
    facts = probe(_clip(case).path)
    if facts.frames < 2:
        return [Verdict(each.key, "bad_input", "one frame shows no change") for each in case.dimensions]
    long, short = sorted((facts.width, facts.height), reverse=True)
    edge = min(_JUDGED_SHORT_EDGE * long // short, _LONGEST_EDGE)
    rated = await examiner.rate(case, at_least=_JUDGED_FRAMES, at_most=_JUDGED_FRAMES, max_edge=edge)
    return rated.verdicts


def _clip(case: Case) -> Media:
    clip = case.output[0].content
    assert isinstance(clip, Media)
    return clip
