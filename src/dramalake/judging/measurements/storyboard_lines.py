"""The lines of a storyboard with their places in it, listed or quoted in its action."""

import json
import re
from collections.abc import Callable, Collection
from dataclasses import dataclass, replace
from typing import TypeVar

from dramalake.chain.documents import Shot, Storyboard
from dramalake.chain.reading import Unreadable, text_of
from dramalake.judging.case import Defect, Exhibit
from dramalake.judging.measurements.alignment import Speech
from dramalake.judging.measurements.fault import NoReading
from dramalake.judging.measurements.wording import meant, words_of

D = TypeVar("D")
_QUOTE = re.compile(r'"([^"]+)"|“([^“”]+)”|「([^「」]+)」')


@dataclass(frozen=True)
class Said:
    speech: Speech
    place: Defect
    """Its shot, and its characters in the text."""
    speaker: str
    """As the storyboard has it."""


def read_exhibit(exhibit: Exhibit, read: Callable[[str], D], name: str) -> tuple[D, str]:
    try:
        text = exhibit.content if isinstance(exhibit.content, str) else text_of(exhibit.content)
        return read(text), text
    except Unreadable as error:
        raise NoReading("bad_input", f"the {name} can't be read: {error}") from error


class Located:
    """`actions` has the place of each shot's action. Quotations are lines only where none are listed."""

    def __init__(self, storyboard: Storyboard, text: str, cast: Collection[str] = ()) -> None:
        self._text, self._cast = text, cast
        self.actions: list[Defect] = []
        self.lines: list[Said] = []
        listed, at = bool(storyboard.lines), 0
        for number, shot in enumerate(storyboard.shots, 1):
            self.actions.append(action := self._place(number, shot.action, at))
            if listed:
                for line in shot.lines:
                    place = self._place(number, line.text, at)
                    speech = Speech(meant(line.speaker, cast), words_of(line.text))
                    self.lines.append(Said(speech, place, line.speaker))
                    at = place.text_end or at
            else:
                self._add_quotations(shot, action)
            at = max(at, action.text_end or 0)
        self.lines = [each for each in self.lines if each.speech.words]

    def _place(self, number: int, words: str, at: int) -> Defect:
        quoted = json.dumps(words, ensure_ascii=False)
        place = Defect("", first_shot=number, last_shot=number)
        if (start := self._text.find(quoted, at)) < 0:
            return place
        return replace(place, text_start=start + 1, text_end=start + len(quoted) - 1)

    def _add_quotations(self, shot: Shot, place: Defect) -> None:
        """The speaker is known only where the sentence opens as `Mei says,` or `Mei:` does."""
        for quote in _QUOTE.finditer(shot.action):
            lead = re.split(r'[.!?。！？"”」]', shot.action[: quote.start()])[-1]
            said = re.fullmatch(r"\s*(.{1,30}?)\s*(?:says|asks|replies|说道?|问道?)?\s*[:：,，]\s*", lead)
            speaker = meant(said[1], self._cast) if said else None
            speech = Speech(speaker if speaker in self._cast else None, words_of(quote[0]))
            self.lines.append(Said(speech, place, said[1] if said else ""))
