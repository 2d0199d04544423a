"""Which of a storyboard's lines carry each line of its script. Lines may be split, joined or moved."""

from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from itertools import accumulate, product

from dramalake.judging.measurements.wording import starts

_SAME_LINE, _SAME_LINE_IN_PLACE = 0.5, 0.3
_MOST_PARTS = 3
_NEARBY = 60
"""Unclaimed pieces on either side of its place in which an altered line is sought."""
_BY_CHANCE = 3
"""Words that two lines may share without being one."""


@dataclass(frozen=True)
class Speech:
    speaker: str | None
    """None where a storyboard does not say."""
    words: list[str]


@dataclass(frozen=True)
class Carried:
    lines: list[int]
    """Of the storyboard. Empty for a line that is lost."""
    exactly: bool


def align(scripted: Sequence[Speech], said: Sequence[Speech]) -> list[Carried]:
    """For each scripted line. Every line must have words."""
    alignment = _Alignment(scripted, said)
    alignment.word_for_word()
    exact = set(alignment.found)
    alignment.by_likeness()
    return [alignment.carried(index, index in exact) for index in range(len(scripted))]


class _Alignment:
    """Hands out the words of the storyboard's lines, which are numbered straight through."""

    def __init__(self, scripted: Sequence[Speech], said: Sequence[Speech]) -> None:
        self._scripted, self._said = scripted, said
        self._stream = [word for each in said for word in each.words]
        self._line_of = [at for at, each in enumerate(said) for _ in each.words]
        self._bounds = [0, *accumulate(len(each.words) for each in said)]
        self._free = [True] * len(self._stream)
        self.found: dict[int, Sequence[int]] = {}

    def word_for_word(self) -> None:
        """Lines that can be in one place only go first, and say where a "No" that recurs belongs."""
        lines, bounds = self._scripted, set(self._bounds)
        places = [starts(self._stream, each.words) for each in lines]
        script = [word for each in lines for word in each.words]
        alone = [len(starts(script, each.words)) == 1 for each in lines]
        order = sorted(range(len(lines)), key=lambda index: (not alone[index], -len(lines[index].words)))
        for (moved, reassigned), index in product(product((False, True), repeat=2), order):
            if index in self.found:
                continue
            distinct = len(lines[index].words) > _BY_CHANCE
            sure, gap, options = alone[index] and distinct, self._gap(index), []
            runs = (range(at, at + len(lines[index].words)) for at in places[index])
            for run in (run for run in runs if all(self._free[at] for at in run)):
                elsewhere, other = run.start not in gap, not self._by_speaker(index, run.start)
                inside = run.start not in bounds or run.stop not in bounds
                chance = inside and (other or elsewhere) and not distinct
                if sure or (elsewhere <= moved and other <= reassigned and not chance):
                    options.append((elsewhere, other, inside, run.start, run))
            if options:
                self._take(index, min(options)[-1])

    def by_likeness(self) -> None:
        left: defaultdict[int, list[int]] = defaultdict(list)
        for at in filter(self._free.__getitem__, range(len(self._stream))):
            left[self._line_of[at]].append(at)
        pieces = []
        for first in left:
            piece: list[int] = []
            for line in range(first, first + _MOST_PARTS):
                if line not in left or self._said[line].speaker != self._said[first].speaker:
                    break
                pieces.append(piece := piece + left[line])
        options = []
        for index, wanted in enumerate(self._scripted):
            if index in self.found:
                continue
            gap, matcher = self._gap(index), SequenceMatcher(None, b=wanted.words, autojunk=False)
            likely = gap.start + len(gap) * index // len(self._scripted)
            middle = bisect(pieces, likely, key=lambda piece: piece[0])
            for piece in pieces[max(middle - _NEARBY, 0) : middle + _NEARBY]:
                matcher.set_seq1([self._stream[at] for at in piece])
                in_place = piece[0] in gap and self._by_speaker(index, piece[0])
                least = _SAME_LINE_IN_PLACE if in_place else _SAME_LINE
                if matcher.quick_ratio() >= least and (ratio := matcher.ratio()) >= least:
                    options.append((least - ratio, index, piece))
        for _, index, piece in sorted(options):
            if index not in self.found and all(self._free[at] for at in piece):
                self._take(index, piece)

    def carried(self, index: int, exact: bool) -> Carried:
        if not (run := self.found.get(index)):
            return Carried([], False)
        lines = list(dict.fromkeys(self._line_of[at] for at in run))
        added = any(self._free[at] for at in (run[0] - 1, run[-1] + 1) if self._within(at, lines))
        return Carried(lines, exact and not added)

    def _within(self, at: int, lines: list[int]) -> bool:
        return self._bounds[lines[0]] <= at < self._bounds[lines[-1] + 1]

    def _take(self, index: int, run: Sequence[int]) -> None:
        self.found[index] = run
        for at in run:
            self._free[at] = False

    def _gap(self, index: int) -> range:
        """The words between the nearest lines on either side that have been found."""
        before, after = range(index - 1, -1, -1), range(index + 1, len(self._scripted))
        return range(
            next((self.found[each][-1] + 1 for each in before if each in self.found), 0),
            next((self.found[each][0] for each in after if each in self.found), len(self._stream)),
        )

    def _by_speaker(self, index: int, at: int) -> bool:
        return self._said[self._line_of[at]].speaker in (None, self._scripted[index].speaker)
