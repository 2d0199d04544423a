"""The `motion` reading: whether things move, and move evenly."""

from collections.abc import Iterator

import numpy as np

from dramalake.judging.measurements.evidence import Evidence
from dramalake.judging.measurements.fault import (
    Fault,
    Reading,
    Run,
    cost,
    merged,
    ramp,
    runs,
    share,
    span,
    stretches,
    windows,
)
from dramalake.judging.measurements.track import LAGS, REPEAT_PEAK

_FREEZE_S = 0.28
_STUTTER_S = 0.11
_LEAST_JOLT = 0.3
_STILL = 0.4
_LIVELY = 2.5
"""Percent of the picture a second that the liveliest part covers: next to nothing, and plainly moving."""


def motion(evidence: Evidence) -> Reading:
    track, steps = evidence.moving, evidence.within_shots()
    jolts, frozen, stutter = _jolts(evidence), freeze(evidence), _stutter(evidence)
    faults = (frozen, _shake(evidence, jolts), stutter, static(evidence))
    measurements = {
        "travel": float(np.mean(track["travel"] * steps)),
        "jolt": float(np.hypot(*jolts).mean()),
        "frozen": frozen.covers(track.edges[-1]),
        "stuttering": stutter.covers(track.edges[-1]),
        "repeated": float(track.repeated[1:].mean()),
    }
    return Reading(faults, measurements)


def _holds(evidence: Evidence) -> tuple[list[Run], np.ndarray]:
    """The frames that each different picture stays for, and the seconds. A GIF holds one by a long delay."""
    track = evidence.moving
    starts = np.union1d([0, *evidence.cuts], np.flatnonzero(~track.repeated))
    bounds = np.append(starts, len(track.repeated))
    return list(zip(bounds[:-1].tolist(), bounds[1:].tolist(), strict=True)), np.diff(track.edges[bounds])


def freeze(evidence: Evidence) -> Fault:
    """A picture that stops dead. One that eases to rest, or hardly moved before, is only `static`."""
    track, (holds, seconds) = evidence.moving, _holds(evidence)
    peak, reach = track["peak"], max(2, track.frames_in(0.15))
    found = list(_frozen_under_grain(evidence))
    for (start, end), held in zip(holds, seconds, strict=True):
        if held < max(_FREEZE_S, 2.5 * track.period):
            continue
        inside = float(np.median(peak[start + 1 : end])) if end - start > 1 else 0
        beside = np.concatenate([peak[max(start - reach + 1, 1) : start + 1], peak[end : end + reach]])
        # A scene may open at rest, so there it must be quite still.
        if not len(beside) or (np.median(beside) >= 5 * inside and (start or inside < 2 * REPEAT_PEAK)):
            found.append((start, end))
    found = merged(found)
    covered = share(track.edges, found)
    defects = tuple(span("freeze", track.edges, run, "the picture stands still") for run in found)
    return Fault("freeze", cost(covered, 1), f"frozen for {covered:.0%} of the time", defects)


def _frozen_under_grain(evidence: Evidence) -> Iterator[Run]:
    """Holds in which something still changes but leads nowhere, so far frames are as alike as near ones."""
    track = evidence.moving
    shift, lags, reach = track["shift"], track.block("lags", LAGS), max(2, track.frames_in(0.15))
    for first, last in evidence.shots(track["time"]):
        for level in (0.7, 1, 1.4, 2, 2.8, 4):
            for a, b in runs(shift[first + 1 : last] < level, at_least=3):
                start, end = first + a, first + b + 1
                if start == first or track.edges[end] - track.edges[start] < _FREEZE_S:
                    continue
                sides = shift[max(start - reach, first) + 1 : start + 1], shift[end : min(end + reach, last)]
                outside = min(np.median(each) for each in sides if len(each))
                far = min(end - start - 1, LAGS)
                near, apart = lags[start + 1 : end, 0].mean(), lags[start + far : end, far - 1].mean()
                if outside >= 3 * max(shift[start + 1 : end].mean(), level / 2) and apart < 1.6 * near + 0.2:
                    yield start, end


def _stutter(evidence: Evidence) -> Fault:
    """Brief holds that come again and again. Animation on twos and pulldown are too brief to count."""
    track, (holds, seconds) = evidence.moving, _holds(evidence)
    peak, marked = np.append(track["peak"], 0), np.zeros(len(track.repeated), bool)
    brief = (seconds >= max(_STUTTER_S, 1.5 * track.period)) & (seconds < max(_FREEZE_S, 2.5 * track.period))
    for at in np.flatnonzero(brief):
        start, end = holds[at]
        marked[start] = peak[end] > 5 * peak[start + 1 : end].max(initial=0.2)
    ends = dict(holds)
    found = [(start, ends[end - 1]) for start, end in runs(marked, track.frames_in(0.6), at_least=3)]
    covered = share(track.edges, found)
    defects = tuple(span("stutter", track.edges, run, "the picture stops and starts") for run in found)
    return Fault("stutter", cost(covered, 0.6), f"stutters for {covered:.0%} of the time", defects)


def _jolts(evidence: Evidence) -> np.ndarray:
    """The whole picture's movement across and down in each step, less the camera's steady course."""
    track = evidence.moving
    moved = evidence.within_shots() & ~track.repeated
    pans, reach = (track["pan_x"], track["pan_y"]), max(3, track.frames_in(0.4))
    jolts = np.zeros((2, len(moved)))
    for start, end in evidence.shots(track["time"]):
        at = start + np.flatnonzero(moved[start:end])
        if len(at) <= 2:
            continue
        # Where frames come unevenly, a steady camera goes further in a longer step. A GIF's may not.
        lengths = np.maximum(track.edges[at] - track.edges[at - 1], 1e-3)
        paces = (1, lengths) if lengths.max() > 1.4 * lengths.min() else (1,)
        found = (np.array([_unsteady(pan[at] / each, reach) * each for pan in pans]) for each in paces)
        jolts[:, at] = min(found, key=lambda each: np.abs(each).sum())
    return jolts


def _unsteady(values: np.ndarray, reach: int) -> np.ndarray:
    return values - np.median(windows(values, reach), axis=1)


def _shake(evidence: Evidence, jolts: np.ndarray) -> Fault:
    track, size = evidence.moving, np.hypot(*jolts)
    # Where parts go their own ways the picture is warping, and its pan is a guess.
    votes = np.log2(size / (_LEAST_JOLT + 0.65 * track["spread"]) + 1e-6).clip(-1, 1) * ~track.repeated
    found = []
    for start, end in stretches(votes, 2.5):
        own = jolts[:, start:end][:, ~track.repeated[start:end]]
        # To and fro several times a second, and not one sweep of the camera.
        turns = np.count_nonzero(np.diff(own > 0), axis=1) @ np.square(own).sum(axis=1) / np.square(own).sum()
        if turns >= max(1.5, 3 * (track.edges[end] - track.edges[start])):
            found.append((start, end - 1))

    def note(run: Run) -> str:
        return f"jolts of {size[slice(*run)].mean():.2f}% of the picture a frame"

    worst = int(size.argmax())
    return Fault(
        "shake",
        1 - (1 - cost(share(track.edges, found), 0.6)) / (1 + size.mean() / 2.5),
        note((0, len(size))),
        tuple(span("shake", track.edges, run, note(run)) for run in found),
        span("shake", track.edges, (worst, worst + 1), note((worst, worst + 1))),
    )


def static(evidence: Evidence) -> Fault:
    track = evidence.moving
    travel = track["travel"] * evidence.within_shots()
    shots = evidence.shots(track["time"])
    paces = np.array([travel[start:end].mean() for start, end in shots])
    losses = 0.9 * (1 - ramp(np.log(paces + 1e-6), np.log(_STILL / 2), np.log(_LIVELY)))
    says = "the liveliest part covers {:.1f}% of the picture a second"
    located = [
        span("static", track.edges, run, says.format(pace)) for run, pace in zip(shots, paces, strict=True)
    ]
    return Fault(
        "static",
        float(np.average(losses, weights=[end - start for start, end in shots])),
        says.format(travel.mean()),
        tuple(defect for defect, pace in zip(located, paces, strict=True) if pace < _STILL),
        located[int(paces.argmin())],
    )
