"""The `dialogue` and `line_timing` readings: a storyboard's lines against its script and its clock."""

from collections.abc import Sequence
from dataclasses import replace

from dramalake.chain.documents import Line, Shot, Storyboard
from dramalake.chain.reading import read_script, read_storyboard
from dramalake.judging.case import Defect
from dramalake.judging.measurements.alignment import Speech, align
from dramalake.judging.measurements.evidence import Evidence
from dramalake.judging.measurements.fault import Fault, NoReading, Reading, cost
from dramalake.judging.measurements.storyboard_lines import Located, Said, read_exhibit
from dramalake.judging.measurements.wording import meant, name_of, seconds_of, sentences_of, words_of

_SEVERITY = {"line_lost": 1.0, "line_reassigned": 0.9, "line_altered": 0.5}
_MOST_WORDS = 20_000
"""Of dialogue, in a script or a storyboard. An hour of talk has half as many."""


def dialogue(evidence: Evidence) -> Reading:
    storyboard, text = _storyboard(evidence)
    scripts = [each for each in evidence.case.context if each.role == "script"]
    if not scripts:
        raise NoReading("unsupported", "there is no script to compare the storyboard with")
    script = read_exhibit(scripts[0], read_script, "script")[0]
    people = (name for scene in script.scenes for name in scene.characters)
    speakers = {name_of(line.speaker) for line in script.lines}
    # A scene's list may give in full the name that its lines shorten.
    cast = sorted(speakers | {meant(name, speakers) for name in people})
    located = Located(storyboard, text, cast)
    scenes = enumerate(script.scenes, 1)
    scripted = [(number, line) for number, scene in scenes for line in scene.lines if words_of(line.text)]
    if not scripted:
        raise NoReading("unsupported" if storyboard.lines else "not_applicable", "the script has no lines")
    wanted = [Speech(name_of(line.speaker), words_of(line.text)) for _, line in scripted]
    said = [each.speech for each in located.lines]
    if max(sum(len(each.words) for each in side) for side in (wanted, said)) > _MOST_WORDS:
        raise NoReading("unsupported", f"the lines have over {_MOST_WORDS:,} words, too many to compare")
    carried = align(wanted, said)
    parts = [[located.lines[at] for at in each.lines] for each in carried]
    if not storyboard.lines and not any(parts) and all(shot.duration_s is None for shot in storyboard.shots):
        raise NoReading("unsupported", "the storyboard does not list its lines, nor quote them in its action")

    defects, kept = [], []
    for (scene, line), speech, own, how in zip(scripted, wanted, parts, carried, strict=True):
        pieces = _pieces(line, own)
        kept += [(scene, *piece) for piece in pieces]
        if other := [each for each in own if each.speech.speaker not in (None, speech.speaker)]:
            note = f"{other[0].speaker} speaks a line of {line.speaker}"
            defects.append(replace(other[0].place, tag="line_reassigned", note=note))
        if own and not how.exactly and len(pieces) == 1:
            place = replace(own[0].place, last_shot=own[-1].place.last_shot)
            defects.append(replace(place, tag="line_altered", note=f"the script has: {line.text}"))
    defects += _lost(kept, storyboard.shots, located.actions, cast)

    faults = []
    for tag, severity in _SEVERITY.items():
        found = tuple(each for each in defects if each.tag == tag)
        says = f"{len(found)} of {len(scripted)} lines"
        faults.append(Fault(tag, cost(len(found) / len(scripted), severity), says, found))
    return Reading(
        tuple(faults), {"lines": len(scripted), **{each.tag: len(each.defects) for each in faults}}
    )


def _pieces(line: Line, own: list[Said]) -> list[tuple[Line, Sequence[Said]]]:
    """The line with what carries it, or its two parts where only its first or last sentences are kept."""
    sentences, said = sentences_of(line.text), [word for each in own for word in each.speech.words]
    for cut in range(1, len(sentences)):
        halves = [" ".join(each) for each in (sentences[:cut], sentences[cut:])]
        if said in map(words_of, halves):
            return [
                (Line(speaker=line.speaker, text=each), own * (words_of(each) == said)) for each in halves
            ]
    return [(line, own)]


def _lost(
    kept: Sequence[tuple[int, Line, Sequence[Said]]],
    shots: Sequence[Shot],
    actions: Sequence[Defect],
    cast: Sequence[str],
) -> list[Defect]:
    """A line is missed in the shot that would suit it best, between the kept lines on either side of it."""
    spare = [(shot.duration_s or 0) - seconds_of(shot.lines) for shot in shots]
    speaking = {each.place.first_shot for *_, own in kept for each in own}
    mute = [number not in speaking for number in range(1, len(shots) + 1)]
    seen = [{meant(name, cast) for name in shot.characters} for shot in shots]
    defects, first = [], 0
    for index, (scene, line, own) in enumerate(kept):
        if own:
            first = (own[-1].place.last_shot or 1) - 1
            continue
        last = next((each[0].place.first_shot for *_, each in kept[index:] if each), None) or len(shots)
        speaker, seconds = name_of(line.speaker), seconds_of([line])
        suits = {
            at: (shots[at].scene == scene, spare[at] >= seconds, speaker in seen[at], mute[at], spare[at])
            for at in range(first, max(last, first + 1))
        }
        at = max(suits, key=suits.__getitem__)
        spare[at], mute[at] = spare[at] - seconds, False
        defects.append(replace(actions[at], tag="line_lost", note=f"{line.speaker}: {line.text}"))
    return defects


def line_timing(evidence: Evidence) -> Reading:
    storyboard, text = _storyboard(evidence)
    last_lines = {each.place.first_shot: each.place for each in Located(storyboard, text).lines}
    loads, defects = [], []
    for number, shot in enumerate(storyboard.shots, 1):
        if shot.duration_s is None:
            continue
        seconds = seconds_of(shot.lines)
        loads.append(seconds / shot.duration_s)
        if round(seconds, 1) > shot.duration_s and number in last_lines:
            note = f"{seconds:.1f} s of speech in a shot of {shot.duration_s:g} s"
            defects.append(replace(last_lines[number], tag="line_too_long", note=note))
    if not loads:
        raise NoReading("unsupported", "the storyboard gives its shots no durations")
    says = f"{len(defects)} of {len(loads)} shots; speech fills {max(loads):.0%} of the fullest"
    loss = cost(len(defects) / len(loads), min(max(loads) / 2, 1))
    return Reading((Fault("line_too_long", loss, says, tuple(defects)),), {"fullest": max(loads)})


def _storyboard(evidence: Evidence) -> tuple[Storyboard, str]:
    output = evidence.case.output[0].content
    if not isinstance(output, str) and output.kind != "text":
        raise NoReading("unsupported", "the output is not a storyboard")
    return read_exhibit(evidence.case.output[0], read_storyboard, "storyboard")
