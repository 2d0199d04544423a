"""The `speech` reading: the words that Whisper hears in a shot, against its scripted lines."""

import re
from collections.abc import Sequence
from difflib import SequenceMatcher
from typing import Any

import numpy as np

from dramalake.chain.documents import Line, is_chinese
from dramalake.chain.reading import read_storyboard
from dramalake.judging.case import Defect
from dramalake.judging.measurements.evidence import Evidence
from dramalake.judging.measurements.fault import Fault, NoReading, Reading, cost
from dramalake.judging.measurements.storyboard_lines import read_exhibit
from dramalake.judging.measurements.wording import seconds_of, words_of

# The recogniser errs too, on names and on characters that sound alike.
_LOST = 0.35
_ALTERED = 0.7
_NEGATIONS = {"no", "not", "never", "不", "没", "别"}
_IN_FULL = {"can't": "can not", "cannot": "can not", "won't": "will not", "n't": " not", "'s": " is"}
_IN_FULL |= {"'m": " am", "'re": " are", "'ll": " will", "'ve": " have"}


def speech(evidence: Evidence) -> Reading:
    if not (model := evidence.models.speech):
        raise NoReading("unsupported", "this reading needs a judge with `models`, such as signal-models")
    from dramalake.judging.measurements.networks import transcript

    boards = [each for each in evidence.case.context if each.role == "storyboard"]
    lines = [line for each in boards for line in read_exhibit(each, read_storyboard, "storyboard")[0].lines]
    if not (lines := [line for line in lines if words_of(line.text)]):
        raise NoReading("not_applicable", "no line is scripted for this shot")
    duration_s, file = float(evidence.video.edges[-1]), evidence.files()[0]
    chinese = any(is_chinese(letter) for line in lines for letter in line.text)
    heard = evidence.remember([model, file.sha256, chinese], lambda: transcript(model, file.path, chinese))
    return spoken(lines, heard["phrases"], duration_s)


def spoken(lines: Sequence[Line], phrases: Sequence[tuple[float, float, str]], duration_s: float) -> Reading:
    """A line is placed in the phrases that hold its words, or else between those of the lines around it."""
    said = [(word, start, end) for start, end, text in phrases for word in _words(text)]
    wanted = [(word, number) for number, line in enumerate(lines) for word in _words(line.text)]
    matcher = SequenceMatcher(None, [each[0] for each in wanted], [each[0] for each in said], autojunk=False)
    times: list[list[tuple[float, float]]] = [[] for _ in lines]
    for first, second, size in matcher.get_matching_blocks():
        for step in range(size):
            times[wanted[first + step][1]].append(said[second + step][1:])
    turned = {wanted[at][1] for at in _negations_changed(matcher)}
    shares = [len(own) / len(_words(line.text)) for own, line in zip(times, lines, strict=True)]
    times = [own if share >= _LOST else [] for own, share in zip(times, shares, strict=True)]
    defects = []
    for number, (line, own) in enumerate(zip(lines, times, strict=True)):
        if shares[number] < _ALTERED or number in turned:
            before = max((end for each in times[:number] for _, end in each), default=0.0)
            after = min((start for each in times[number:] for start, _ in each), default=duration_s)
            start, end = (own[0][0], own[-1][1]) if own else sorted((before, after))
            # Whisper runs its phrases up against each other, which leaves no room between them.
            short = 0 if own else max(seconds_of([line]) - (end - start), 0) / 2
            start, end = max(start - short, 0), min(end + short, duration_s)
            heard = "a negation differs" if shares[number] >= _ALTERED else f"{shares[number]:.0%} heard"
            note = f"{heard}: {line.text}"
            defects.append(Defect("line_altered" if own else "line_lost", note, start, end))
    faults = []
    for tag, severity in (("line_lost", 1.0), ("line_altered", 0.5)):
        found = tuple(each for each in defects if each.tag == tag)
        faults.append(
            Fault(tag, cost(len(found) / len(lines), severity), f"{len(found)} of {len(lines)} lines", found)
        )
    return Reading(tuple(faults), {"heard": float(np.mean(shares))})


def _negations_changed(matcher: Any) -> list[int]:
    """The scripted words at which a few others were heard that turn the line round."""
    wanted, said = matcher.a, matcher.b
    return [
        first
        for _, first, last, start, end in matcher.get_opcodes()
        if (first < last or 0 < first < len(wanted))
        and max(last - first, end - start) <= 3
        and _NEGATIONS.isdisjoint(wanted[first:last]) != _NEGATIONS.isdisjoint(said[start:end])
    ]


def _words(text: str) -> list[str]:
    """Whisper writes `I'm` or `I am` as it likes."""
    short = rf"(?:{'|'.join(_IN_FULL)})\b"
    return words_of(re.sub(short, lambda found: _IN_FULL[found[0]], text.lower().replace("’", "'")))
