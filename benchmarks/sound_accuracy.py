"""What the `sound` reading finds of damage in tracks mixed from recordings: see sound_mixes.py.

python benchmarks/sound_accuracy.py FOLDER          # recall, false alarms and IoU
python benchmarks/sound_accuracy.py FOLDER --fit    # the weights in judging/measurements/gain.py
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from sound_mixes import SORTS, damaged, mixed, through_aac

from dramalake.judging.case import Defect
from dramalake.judging.measurements.gain import Clues, mute_in, stretches
from dramalake.judging.measurements.listening import heard, listen
from dramalake.judging.measurements.sound import faults_in
from dramalake.judging.measurements.track import Track
from dramalake.judging.probes.marking import mark


def _defects(sound: np.ndarray) -> list[Defect]:
    reading = faults_in(Track(None, {}, listen([through_aac(sound)[None]])))
    return [defect for fault in reading.faults for defect in fault.defects]


def accuracy(folder: Path, tracks: int, seed: int) -> Iterator[dict]:
    random, found = np.random.default_rng(seed), defaultdict(list)
    for sort in np.resize(SORTS, tracks).tolist():
        sound = mixed(folder, sort, random)
        alarms = {each.tag for each in _defects(sound)}
        for name, tag, copy, truth in damaged(sound, random):
            marked = mark(_defects(copy), Defect(tag, None, *truth))
            for group in ("all", sort):
                found[name, group].append((marked.found, tag in alarms, marked.span_iou or np.nan))
    for (name, group), marks in sorted(found.items()):
        figures = zip(
            ("recall", "false alarms", "IoU"), np.nanmean(marks, axis=0).round(3).tolist(), strict=True
        )
        yield {"damage": name, "sound": group, "n": len(marks), **dict(figures)}


def _choices(sound: np.ndarray, truth: set[float]) -> tuple[np.ndarray, np.ndarray]:
    """The clues of each stretch and of none, and which of them is right."""
    bands = heard([sound[None]])[-1]
    options = list(stretches(bands, mute_in(bands)))
    right = [
        len(each.steps) == len(truth)
        and all(
            step.start_s - 0.1 < at < step.end_s + 0.1
            for step, at in zip(each.steps, sorted(truth), strict=True)
        )
        for each in options
    ]
    return np.array([*(each.clues for each in options), np.zeros(len(Clues._fields))]), np.r_[
        right, not truth
    ] > 0


def fitted(folder: Path, tracks: int, seed: int) -> list[float]:
    """The weights under which the right stretch, or none, is likeliest."""
    random, choices = np.random.default_rng(seed), []
    for sort in np.resize(SORTS, tracks).tolist():
        sound = mixed(folder, sort, random)
        jumps = [
            (copy, set(truth)) for _, tag, copy, truth in damaged(sound, random) if tag == "loudness_jump"
        ]
        choices += [each for pair in [(sound, set()), *jumps] if (each := _choices(*pair))[1].any()]
    clues, right = map(np.concatenate, zip(*choices, strict=True))
    owner = np.repeat(np.arange(len(choices)), [len(each) for _, each in choices])

    def loss(weights: np.ndarray) -> tuple[float, np.ndarray]:
        odds = np.exp((clues @ weights).clip(-60, 60))
        every, good = np.bincount(owner, odds), np.bincount(owner, odds * right)
        slope = clues.T @ (odds * (1 / every[owner] - right / good[owner]))
        return np.log(every / good).sum() + 0.05 * weights @ weights, slope + 0.1 * weights

    return minimize(loss, np.zeros(clues.shape[1]), jac=True, method="L-BFGS-B").x.round(1).tolist()


if __name__ == "__main__":
    recordings = Path(sys.argv[1])
    for row in [fitted(recordings, 600, 0)] if "--fit" in sys.argv else accuracy(recordings, 180, 1):
        print(row)
