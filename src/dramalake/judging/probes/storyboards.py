"""Damage to the lines of a storyboard."""

from collections.abc import Callable, Sequence

from numpy.random import Generator

from dramalake.chain.documents import Line, Shot, Storyboard, is_chinese
from dramalake.judging.case import Defect
from dramalake.judging.measurements.wording import meant, name_of, seconds_of, spoken_part, words_of
from dramalake.judging.probes.kinds import Kind


def planted(
    storyboard: Storyboard, kind: Kind, strength: float, random: Generator, script: Sequence[Line] = ()
) -> tuple[Storyboard, Defect] | None:
    """The damaged storyboard and the truth, or None where no shot can take the damage.

    It takes one shot with lines when mild, and up to three that follow each other when gross.
    """
    shots, lines = list(storyboard.shots), [*storyboard.lines, *script]
    damaged = {at: _DAMAGE[kind.damage](shot, lines) for at, shot in enumerate(shots) if shot.lines}
    if not (able := [at for at, shot in damaged.items() if shot != shots[at]]):
        return None
    first = int(random.integers(max(len(able) - 2, 1)))
    chosen = able[first : first + 1 + int(2 * strength)]
    for at in chosen:
        shots[at] = damaged[at]
    truth = Defect(kind.tag, first_shot=chosen[0] + 1, last_shot=chosen[-1] + 1)
    return storyboard.model_copy(update={"shots": tuple(shots)}), truth


def _with_last(shot: Shot, *lines: Line) -> Shot:
    return shot.model_copy(update={"lines": (*shot.lines[:-1], *lines)})


def _lose(shot: Shot, lines: Sequence[Line]) -> Shot:
    return _with_last(shot)


def _reassign(shot: Shot, lines: Sequence[Line]) -> Shot:
    """To someone who has these words nowhere, or it could mend a line that had the wrong speaker already."""
    line, cast = shot.lines[-1], {name_of(each.speaker) for each in lines}
    words = words_of(line.text)
    own = {name_of(each.speaker) for each in lines if words_of(each.text) == words}
    own |= {meant(name, cast - {name}) for name in own}
    others = (
        each.speaker for each in lines if own.isdisjoint({name_of(each.speaker), meant(each.speaker, own)})
    )
    return _with_last(shot, Line(speaker=next(others, line.speaker), text=line.text))


def _alter(shot: Shot, lines: Sequence[Line]) -> Shot:
    """A negation in the middle of the line, which leaves it the same line and changes what it says."""
    line = shot.lines[-1]
    gap, negation = ("", "不") if any(map(is_chinese, line.text)) else (" ", "never")
    words = spoken_part(line.text).split() if gap else list(spoken_part(line.text).strip())
    if len(words) > 2:
        words.insert(len(words) // 2, negation)
    return _with_last(shot, Line(speaker=line.speaker, text=gap.join(words))) if len(words) > 2 else shot


def _rush(shot: Shot, lines: Sequence[Line]) -> Shot:
    seconds = round(seconds_of(shot.lines) / 2, 1)
    return shot.model_copy(update={"duration_s": seconds}) if seconds and shot.duration_s else shot


_DAMAGE: dict[str, Callable[[Shot, Sequence[Line]], Shot]] = {
    "lose": _lose,
    "reassign": _reassign,
    "alter": _alter,
    "rush": _rush,
}
