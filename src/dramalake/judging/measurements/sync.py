"""The `sync` reading: the delay at which what is heard meets what is seen."""

from typing import NamedTuple

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from dramalake.judging.case import Defect
from dramalake.judging.measurements.evidence import Evidence
from dramalake.judging.measurements.fault import Fault, NoReading, Reading, ramp
from dramalake.judging.measurements.sound import SILENT_DB, steps, with_sound
from dramalake.judging.measurements.track import CELLS, SOUND_STEP_S, Track

NOTICED_OFFSET_S = 0.085
_MAX_OFFSET_S = 1.1


class Fit(NamedTuple):
    sure: float
    """1 where the correlation is just beyond chance."""
    offset_s: float
    """Positive where the sound is late."""
    match: float


def sync(evidence: Evidence) -> Reading:
    with_sound(evidence)
    track = evidence.moving
    if not (found := offset_of(track, evidence.cuts)):
        raise NoReading("unsupported", "picture and sound share no events that fix the offset between them")
    _, offset, match = found
    says = f"the sound is {abs(offset) * 1000:.0f} ms {'late' if offset > 0 else 'early'}"
    defects = (Defect("av_offset", says, 0.0, track.duration_s),) if abs(offset) > NOTICED_OFFSET_S else ()
    fault = Fault("av_offset", float(ramp(abs(offset), NOTICED_OFFSET_S, 0.5)), says, defects)
    return Reading((fault,), {"offset_s": offset, "apart_s": abs(offset), "match": match})


def offset_of(track: Track, cuts: np.ndarray) -> Fit | None:
    """None unless one delay stands out."""
    within = np.ones(len(track["time"]), bool)
    within[[0, *cuts]] = False
    amplitude = 10 ** (np.maximum(track.block("level_db"), SILENT_DB) / 20)
    strikes = np.sqrt(track.block("onset") * _sudden(amplitude, 2))
    # What a frame first shows happened after the frame before.
    slots = ((track["time"] - track.period / 2) / SOUND_STEP_S).astype(int).clip(0, len(amplitude) - 1)
    blur, after_event = steps(max(track.period / 2, 0.04)), track.frames_in(0.27)

    def fit(heard: np.ndarray, seen: np.ndarray, chance: float) -> Fit:
        slotted = np.zeros((len(heard), len(seen)))
        np.add.at(slotted, slots, seen.T)
        return _fit(heard, slotted.T, blur, chance)

    def events(values: np.ndarray, least: float, reach: int) -> np.ndarray:
        return np.maximum(_sudden(values * within, reach) - least, 0) * np.roll(within, 1)

    lights = track.block("cell_flash", CELLS**2).T * within
    stirs = events(np.abs(lights), 2, after_event) / (np.quantile(np.abs(lights), 0.6, axis=1)[:, None] + 1)
    best = max(
        # A part of the picture gets lighter or darker as the sound swells: a lamp, a flash, a mouth.
        fit(np.diff(amplitude, prepend=amplitude[0]), np.vstack([lights, -lights]), chance=5.6),
        # Something happens at once. What soon follows, such as the lamp going out, is passed over.
        fit(strikes, np.array([events(track["peak"], 1, after_event), stirs.max(axis=0)]), chance=7.5),
        # A thing is stopped. That shows only in the frame after.
        fit(strikes, np.roll(events(track["swerve"], 0.02, 2), -1)[None], chance=6.5),
    )
    return best if best.sure >= 1 else None


def _sudden(values: np.ndarray, reach: int) -> np.ndarray:
    """By how much each value tops those before it, along the last axis."""
    earlier = np.concatenate([values[..., :1].repeat(reach, axis=-1), values[..., :-1]], axis=-1)
    return np.maximum(values - sliding_window_view(earlier, reach, axis=-1).max(axis=-1), 0)


def _fit(heard: np.ndarray, seen: np.ndarray, blur: int, chance: float) -> Fit:
    """Of the row of `seen` that fits best. `chance` is the z score that unrelated events seldom reach."""
    length, reach = len(heard), min(steps(_MAX_OFFSET_S), len(heard) // 2)
    taper = np.hanning(2 * blur + 3)[1:-1]
    heard, seen = (
        (sliding_window_view(np.pad(each, [(0, 0), (blur, blur)]), len(taper), axis=1) * taper).sum(axis=2)
        for each in (heard[None], seen)
    )
    delays = np.arange(-reach, reach + 1)
    size, overlap, whole = 2 ** (length + reach).bit_length(), length - np.abs(delays), np.ones((1, length))

    def summed(late: np.ndarray, early: np.ndarray) -> np.ndarray:
        return np.fft.irfft(np.fft.rfft(late, size) * np.fft.rfft(early, size).conj())[:, delays]

    def moments(rows: np.ndarray, turn: int) -> tuple[np.ndarray, np.ndarray]:
        total, squares = (summed(each, whole)[:, ::turn] for each in (rows, rows**2))
        # A delay must not fit by pushing most events off the end.
        return total, np.maximum(squares - total**2 / overlap, 0.7 * length * rows.var(axis=1)[:, None])

    (heard_sum, heard_spread), (seen_sum, seen_spread) = moments(heard, 1), moments(seen, -1)
    match = (summed(heard, seen) - heard_sum * seen_sum / overlap) / np.sqrt(
        heard_spread * seen_spread + 1e-12
    )
    at, top = match.argmax(axis=1), match.max(axis=1)
    rival = (match * (np.abs(delays - delays[at, None]) > 2 * blur + 1)).max(axis=1)
    # About the number of steps at which the two meet. One or two events meet others by chance.
    rows = np.arange(len(seen))
    met = summed(heard, seen)[rows, at] ** 2 / (summed(heard**2, seen**2)[rows, at] + 1e-12)
    sure = np.arctanh(top.clip(0, 0.99)) * np.sqrt(overlap[at] / blur) / chance
    sure *= (met * top > 3.7 * blur) & (top - rival > 0.2)
    row = sure.argmax()
    return Fit(float(sure[row]), float(delays[at[row]] * SOUND_STEP_S), float(top[row]))
