"""The `sound` and `sync` readings."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from dramalake.judging.case import Defect
from dramalake.judging.measurements.evidence import Evidence
from dramalake.judging.measurements.fault import (
    Fault,
    NoReading,
    Reading,
    cost,
    ramp,
    runs,
    share,
    span,
    windows,
)
from dramalake.judging.measurements.track import SOUND_STEP_S, Track

_SILENT_DB = -60
_JUMP_DB = 9
_MAX_OFFSET_S = 0.8
_NOTICED_OFFSET_S = 0.09


def sound(evidence: Evidence) -> Reading:
    track = _with_sound(evidence)
    level, clipped = track.block("level_db"), track.block("clipped")
    edges = np.arange(len(level) + 1) * SOUND_STEP_S
    # A short silence is a fault only as a hole in a sound that goes on; a pause is entered by degrees.
    loud = windows(level, 3).max(axis=1) > _SILENT_DB + 15
    silent = [
        (start, end)
        for start, end in runs(level < _SILENT_DB, at_least=min(_steps(0.15), len(level)))
        if end - start >= min(_steps(0.4), len(level))
        or (start > 0 and end < len(level) and loud[start] and loud[end - 1])
    ]
    harsh = runs(clipped > 0.01, _steps(0.3), at_least=3)
    quiet_share, harsh_share = share(edges, silent), share(edges, harsh)
    jump, jump_db = _loudness_jump(level, track.block("bands_db", 16)[:, 12], edges)
    faults = (
        Fault(
            "silence",
            cost(quiet_share, 0.5 + 0.5 * quiet_share),
            f"silent for {quiet_share:.0%} of the time",
            tuple(span("silence", edges, run, f"under {_SILENT_DB} dB") for run in silent),
        ),
        Fault(
            "clipping",
            cost(harsh_share, 0.75),
            f"{clipped.mean():.1%} of samples at full scale",
            tuple(span("clipping", edges, run, "the waveform is cut flat") for run in harsh),
        ),
        jump,
    )
    mean_db = 10 * np.log10(np.mean(10 ** (level / 10)))
    return Reading(
        faults,
        {
            "level_db": float(mean_db),
            "silent": quiet_share,
            "clipped": float(clipped.mean()),
            "jump_db": jump_db,
        },
    )


def _loudness_jump(level: np.ndarray, treble: np.ndarray, edges: np.ndarray) -> tuple[Fault, float]:
    """A change of gain moves quiet moments, loud ones and the treble alike. A voice coming in does not."""
    length = _steps(0.8)
    shift = np.zeros(len(level))
    if len(level) > 2 * length:
        floor, top = np.quantile(sliding_window_view(level, length), [0.02, 0.9], axis=1)
        bright = np.median(sliding_window_view(treble, length), axis=1)
        rises = np.array([each[length:] - each[:-length] for each in (floor, top, bright)])
        heard = np.minimum(floor[length:], floor[:-length]) > _SILENT_DB
        alike = np.ptp(rises, axis=0) < np.minimum(0.5 * np.abs(rises[1]), 7)
        shift[length : 1 - length] = np.median(rises, axis=0) * heard * alike
    suddenness = np.abs(np.diff(level, prepend=level[0]))
    jumps = [a + int(suddenness[a:b].argmax()) for a, b in runs(np.abs(shift) >= _JUMP_DB, length // 2)]
    # A fade moves them alike too, but never by much at once.
    jumps = [at for at in jumps if suddenness[at] >= _JUMP_DB / 3]
    defects = tuple(
        span("loudness_jump", edges, (at - 5, at + 5), f"the level moves by {shift[at]:+.0f} dB")
        for at in jumps
    )
    largest = float(np.abs(shift[jumps]).max(initial=0))
    says = f"{len(jumps)} jumps in level, of up to {largest:.0f} dB"
    return Fault("loudness_jump", min(largest / 50, 0.6), says, defects), largest


def sync(evidence: Evidence) -> Reading:
    """Finds the delay at which the sound's onsets meet the picture's, and abstains unless one stands out."""
    track = _with_sound(evidence)
    level = np.maximum(track.block("level_db"), _SILENT_DB)
    heard = np.maximum(np.diff(level, prepend=level[0]) - 2, 0)
    slots = np.minimum((track["time"] / SOUND_STEP_S).astype(int), len(heard) - 1)
    blur = _steps(max(track.period, 0.04))
    fits = [
        fit for seen in _seen(evidence) if (fit := _fit(heard, np.bincount(slots, seen, len(heard)), blur))
    ]
    if not fits:
        raise NoReading("unsupported", "picture and sound share no events that fix the offset between them")
    match, offset = max(fits)
    says = f"the sound is {abs(offset) * 1000:.0f} ms {'late' if offset > 0 else 'early'}"
    defects = (Defect("av_offset", says, 0.0, track.duration_s),) if abs(offset) > _NOTICED_OFFSET_S else ()
    fault = Fault("av_offset", float(ramp(abs(offset), _NOTICED_OFFSET_S, 0.5)), says, defects)
    return Reading((fault,), {"offset_s": offset, "apart_s": abs(offset), "match": match})


def _seen(evidence: Evidence) -> list[np.ndarray]:
    """For each frame, how much happens at once: a thing appears, the light flares, or a thing is stopped."""
    track = evidence.moving
    steps = np.ones(len(track["time"]), bool)
    steps[[0, *evidence.cuts]] = False

    def onsets(values: np.ndarray, least: float) -> np.ndarray:
        values = values * steps
        return np.maximum(values - np.maximum(np.roll(values, 1), np.roll(values, 2)) - least, 0) * np.roll(
            steps, 1
        )

    flare = np.diff(track["light"], prepend=0)
    # A turn shows only in the frame after it.
    return [onsets(track["peak"], 1), onsets(flare.clip(0), 1), np.roll(onsets(track["swerve"], 0.02), -1)]


def _fit(heard: np.ndarray, seen: np.ndarray, blur: int) -> tuple[float, float] | None:
    """The correlation at the best delay and that delay in seconds, if no other comes near it."""
    events = min(len(runs(each > each.max() / 3, 5)) for each in (heard, seen))
    reach = _steps(_MAX_OFFSET_S)
    heard, seen = (windows(each, blur) @ np.hanning(2 * blur + 3)[1:-1] for each in (heard, seen))
    heard, seen = ((each - each.mean()) / (each.std() + 1e-9) for each in (heard, seen))
    match = np.correlate(np.pad(heard, reach), seen) / len(seen)
    best = int(match.argmax())
    rival = match[np.abs(np.arange(len(match)) - best) > 2 * blur + 1].max(initial=0)
    # The fewer moments a clip has, the better some delay fits by chance.
    needed = max(0.6, np.tanh(5.5 / np.sqrt(len(seen) / blur)))
    if events < 3 or match[best] < needed or match[best] - rival < 0.25:
        return None
    return float(match[best]), (best - reach) * SOUND_STEP_S


def _with_sound(evidence: Evidence) -> Track:
    if not evidence.video.blocks.get("level_db"):
        raise NoReading("not_applicable", "the video has no sound track")
    return evidence.video


def _steps(seconds: float) -> int:
    return round(seconds / SOUND_STEP_S)
