"""Finds sudden changes of gain in speech, music and ambience.

Speech moves by 30 dB all the time, so a level alone tells nothing. A change of gain is told by two things:
at one instant every band moves by the same amount, and undoing that amount makes the sounds on either side
of the instant resemble each other. A voice, a door or a fade gives one of these at most.
"""

from collections.abc import Iterator
from heapq import nlargest
from itertools import combinations
from typing import NamedTuple

import numpy as np

from dramalake.judging.measurements.fault import runs, windows

HOP_S = 0.005
_GAINS = np.array([-28, -24, -21, -18, -15, -12, -9, 0, 9, 12, 15, 18, 21, 24, 28], np.float32)
_NONE = len(_GAINS) // 2
_MUTE_DB = -100
_HOPS_A_SOUND = 8
_WINDOW, _SHORTEST = round(12 / HOP_S), round(0.44 / HOP_S)
_MOST_IN_A_WINDOW = 3


class Step(NamedTuple):
    """It lies between two times, which differ where it falls in a pause with no sound at all."""

    start_s: float
    end_s: float
    gain_db: float


class Clues(NamedTuple):
    """That a stretch has another gain than what is around it. Distances are logarithms of dB."""

    # Summed over the steps into and out of the stretch:
    size: float
    unevenness: float
    """Of the step, between bands."""
    misfit: float
    """Between the step and the stretch's gain."""
    suddenness: float
    """The share of the step that is made in 20 ms."""
    instant: float
    """And in 10 ms."""
    drift: float
    """How fast the level moves just before and just after."""
    held: float
    """The share of the step that every band keeps for a tenth of a second."""
    rise_misfit: float
    """Between that and the gain, for a step up. Sounds often begin at once, and seldom end so."""
    # Of the whole stretch:
    length: float
    likeness: float
    """How much nearer the sounds by a step come to any on its other side, once the gain is undone."""
    least_likeness: float
    """On the side where that is least. A fade has none."""
    harm: float
    """The same for all the sounds that it takes further away."""
    peaks_apart: float
    """Between the loudest moments within it and without."""
    bands_apart: float
    """The same for each band."""
    bands_misfit: float
    """Between that and the gain."""
    dry: float
    """Whether there are pauses with no sound at all, and so no background that could bear a change out."""
    lasting: float
    always: float


# Log odds for each clue. `python benchmarks/sound_accuracy.py FOLDER --fit` gives them.
_WEIGHTS = Clues(
    5.1, -2.2, -1.1, 1.5, 4.3, -1.7, 0.7, -1, 1.8, 2.1, 1.7, 7.3, 2.1, -1.1, -1.1, 1.2, 0.7, -9.7
)


class Stretch(NamedTuple):
    steps: tuple[Step, ...]
    """One where it lasts to the end."""
    clues: Clues


def gain_steps(bands: np.ndarray) -> list[Step]:
    """From the dB in each band at each HOP_S. Each change is undone before the next is sought."""
    found: list[Step] = []
    mute, bands = mute_in(bands), bands.copy()
    # The longer the sound, the more chances it has to look like a change by accident.
    needed = np.interp(np.log(max(len(bands), 1) * HOP_S), np.log([1, 3, 6, 3600]), [-1.8, 0, 0, 6.4])
    for first in range(0, max(len(bands) - _WINDOW // 2, 1), _WINDOW // 2):
        window, first_s = slice(first, first + _WINDOW), first * HOP_S
        for _ in range(_MOST_IN_A_WINDOW):
            rated = [(np.dot(_WEIGHTS, each.clues), each) for each in stretches(bands[window], mute[window])]
            odds, best = max(rated, default=(-np.inf, None))
            if not best or odds < needed:
                break
            for start_s, end_s, gain_db in best.steps:
                found.append(Step(first_s + start_s, first_s + end_s, gain_db))
                at = first + round((start_s + end_s) / 2 / HOP_S)
                bands[at:] -= gain_db
                bands[at - 3 : at + 3] = bands[at - 4]
    return sorted(found)


def mute_in(bands: np.ndarray) -> np.ndarray:
    """Marks the hops with no sound at all."""
    return bands.max(axis=1) <= _MUTE_DB


def stretches(bands: np.ndarray, mute: np.ndarray) -> Iterator[Stretch]:
    """Those whose steps look most like a change of gain."""
    shortest = min(_SHORTEST, len(bands) // 4)
    if np.count_nonzero(~mute) < _SHORTEST:
        return
    # What lies far under the strongest band is the codec's.
    bands = np.maximum(bands, bands.max(axis=1, keepdims=True) - 55)
    mute = np.asarray(windows(mute, 4).any(axis=1))
    edges = _edges(bands, mute)
    to_the_end = [(edge, None, len(bands), edge.odds) for edge in edges]
    and_back = [(edge, back, back.at, edge.odds + back.odds[::-1]) for edge, back in combinations(edges, 2)]
    sounds = None
    for options, most in ((to_the_end, 8), (and_back, 20)):
        long = (each for each in options if shortest <= each[2] - each[0].at <= len(bands) - shortest)
        for edge, back, end, odds in nlargest(most, long, key=lambda each: each[3].max()):
            if odds.max() < -2:
                break
            sounds = sounds or _Sounds(bands, mute)
            if compared := sounds.compare(edge.at, end, odds):
                gain, whole = compared
                clues = edge.clues[:, gain] + (back.clues[:, -1 - gain] if back else 0)
                steps = [Step(*edge.span, float(_GAINS[gain]))]
                steps += [Step(*back.span, -float(_GAINS[gain]))] if back else []
                yield Stretch(tuple(steps), Clues._make([*clues, *whole, mute.any(), not back, 1]))


class _Edge(NamedTuple):
    at: int
    span: tuple[float, float]
    clues: np.ndarray
    """Those of one step × gains."""
    odds: np.ndarray
    """A first guess for each gain."""


def _edges(bands: np.ndarray, mute: np.ndarray) -> list[_Edge]:
    """The five instants a second that look most like a step, and the pauses that could hide one."""
    margin = 40
    rises = _middle(bands[6:] - bands[:-6])
    sizes = np.pad(np.abs(rises), 3) * ~mute
    at = np.flatnonzero(((sizes > 5) & (sizes > windows(sizes, 6).max(axis=1) - 2))[margin:-margin]) + margin
    rise = rises[at - 3, None]

    def moved(*hops: int) -> np.ndarray:
        return np.mean([bands[at + hop] - bands[at - hop] for hop in hops], axis=0)

    step, later = moved(3), moved(4, 8, 12, 16, 20, 24)
    size, unevenness = np.log(np.abs(rise) / 10), _distance(step - rise)[:, None] - 1.3
    misfit, misfit_later = (_distance(each[:, None] - _GAINS[:, None]) - 1.6 for each in (step, later))
    slopes = (_middle(bands[at + 8 * side] - bands[at + 3 * side])[:, None] for side in (-1, 1))
    drift = sum(np.minimum(np.abs(each / rise), 1) for each in slopes)
    suddenness = _middle(moved(2))[:, None] / rise - 0.8
    instant = np.max(
        [_middle(bands[at + hop + 2] - bands[at + hop])[:, None] / rise for hop in range(-3, 2)], 0
    )
    held = (later / rise).min(axis=1, keepdims=True).clip(-1, 1)
    each_clue = (
        size.clip(None, 0.6),
        unevenness,
        misfit,
        suddenness,
        instant - 0.5,
        drift,
        held,
        misfit_later * (rise > 0),
    )
    clues = np.stack(np.broadcast_arrays(*each_clue), axis=1)
    odds = np.where(rise * _GAINS > 0, 1.8 * size - unevenness - misfit / 2 - misfit_later, -np.inf)

    edges: list[_Edge] = []
    for index in np.argsort(-odds.max(axis=1), kind="stable"):
        if len(edges) < len(bands) * HOP_S * 5 and all(abs(at[index] - each.at) > 6 for each in edges):
            edges.append(_Edge(int(at[index]), (at[index] * HOP_S,) * 2, clues[index], odds[index]))
    unseen = np.zeros(clues.shape[1:])
    for start, end in runs(mute, at_least=12):
        if start > 0 and end < len(bands):
            any_gain = np.where(_GAINS, -0.3, -np.inf)
            edges.append(_Edge((start + end) // 2, (start * HOP_S, end * HOP_S), unseen, any_gain))
    return sorted(edges, key=lambda edge: edge.at)


class _Sounds:
    """A spectrum for each 40 ms that has sound, and how far each lies from every other at each gain."""

    def __init__(self, bands: np.ndarray, mute: np.ndarray) -> None:
        self._at = np.flatnonzero(~mute[2:-2])[::_HOPS_A_SOUND] + 2
        self._spectra = (bands[self._at - 2] + bands[self._at] + bands[self._at + 2]) / 3
        self._levels = 10 * np.log10((10 ** (self._spectra / 10)).sum(axis=1))
        means = self._spectra.mean(axis=1)
        shapes = self._spectra - means[:, None]
        # Not a matrix product, whose last bits depend on the number of threads.
        products = np.einsum("ib,jb->ij", shapes, shapes) / shapes.shape[1]
        unlike = np.diag(products)[:, None] + np.diag(products) - 2 * products + 1
        # Sound j, gain, sound i: the square of their distance if i has that much more gain than j.
        self._apart = np.square(means - means[:, None, None] - _GAINS[:, None]) + unlike[:, None]

    def compare(self, start: int, end: int, odds: np.ndarray) -> tuple[int, tuple[float, ...]] | None:
        """The likeliest gain of a stretch of hops and the clues for it, unless none is likelier."""
        first, last = np.searchsorted(self._at, [start, end])
        before = max(first - 1, 0)
        inside, outside = np.arange(first + 1, last - 1), np.r_[:before, last + 1 : len(self._at)]
        if min(len(inside), len(outside)) < min(5, max(len(self._at) // 8, 2)):
            return None
        pairs = self._apart[outside, :, first + 1 : last - 1]
        nearest = (np.log(each) / 2 for each in (pairs.min(axis=0), pairs.min(axis=2).T))
        within, without = (each[_NONE] - each for each in nearest)
        likeness = within.mean(axis=1) + without.mean(axis=1)
        gain = int((likeness + 0.3 * odds).argmax())
        if likeness[gain] + 0.3 * odds[gain] < 0:
            return None
        within, without = within[gain], without[gain]
        sides = [within[:8], without[:before][-8:]]
        sides += [within[-8:], without[before:][:8]] if len(outside) > before else []
        near = [each.sum() / max(len(each), 1) for each in sides]
        peaks, bands = (
            _top(each[inside], share) - _top(each[outside], share)
            for each, share in ((self._levels[:, None], 0.9), (self._spectra, 0.95))
        )
        return gain, (
            np.log(min(len(inside), len(outside))),
            sum(near) / len(near),
            min(near),
            np.r_[within, without].clip(None, 0).mean(),
            *(float(_distance(each)) for each in (peaks, bands, bands - _GAINS[gain])),
        )


def _distance(differences: np.ndarray) -> np.ndarray:
    return np.log(np.abs(differences).mean(axis=-1) + 0.5)


def _middle(rows: np.ndarray) -> np.ndarray:
    half = rows.shape[1] // 2
    return np.sort(rows)[:, half - 1 : half + 1].mean(axis=1)


def _top(rows: np.ndarray, share: float) -> np.ndarray:
    return np.sort(rows, axis=0)[int(share * (len(rows) - 1))]
