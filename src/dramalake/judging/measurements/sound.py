"""The `sound` reading: silence, clipping and jumps in loudness."""

import numpy as np

from dramalake.judging.measurements.evidence import Evidence
from dramalake.judging.measurements.fault import Fault, NoReading, Reading, Run, cost, runs, share, span
from dramalake.judging.measurements.track import SOUND_STEP_S, Track

SILENT_DB = -60
_LONGEST_PAUSE_S = 1.5
"""With no sound at all. One with room tone may last twice as long."""
_LONGEST_SPELL_S = 10
_SAME_GAIN_DB = 6


def sound(evidence: Evidence) -> Reading:
    return faults_in(with_sound(evidence))


def with_sound(evidence: Evidence) -> Track:
    if not evidence.video.blocks.get("level_db"):
        raise NoReading("not_applicable", "the video has no sound track")
    return evidence.video


def faults_in(track: Track) -> Reading:
    level, clipped = track.block("level_db"), track.block("clipped")
    edges = np.arange(len(level) + 1) * SOUND_STEP_S
    gains = track.block("gain_db")
    jumps, silent = _jumps(gains), _silences(level + _turned_down(gains))
    harsh = _overdriven(clipped, [run for run, gain_db, brief in jumps if gain_db > 0 and brief])
    # Clipping and silence change the level too, and one fault is not counted twice.
    jumps = [each for each in jumps if not any(_meet(each[0], run) for run in (*silent, *harsh))]
    quiet_share, harsh_share = share(edges, silent), share(edges, harsh)
    largest = max((abs(gain_db) for _, gain_db, _ in jumps), default=0.0)
    faults = (
        Fault(
            "silence",
            cost(quiet_share, 0.5 + 0.5 * quiet_share),
            f"silent for {quiet_share:.0%} of the time",
            tuple(span("silence", edges, run, f"under {SILENT_DB} dB") for run in silent),
        ),
        Fault(
            "clipping",
            cost(harsh_share, 0.75),
            f"{clipped.mean():.1%} of samples cut flat",
            tuple(span("clipping", edges, run, "the waveform is cut flat") for run in harsh),
        ),
        Fault(
            "loudness_jump",
            min(largest / 50, 0.6),
            f"{len(jumps)} jumps in level, of up to {largest:.0f} dB",
            tuple(
                span(
                    "loudness_jump", edges, run, f"the level moves by {gain_db:+.0f} dB{' and back' * brief}"
                )
                for run, gain_db, brief in jumps
            ),
        ),
    )
    mean_db = float(10 * np.log10(np.mean(10 ** (level / 10))))
    return Reading(
        faults,
        {"level_db": mean_db, "silent": quiet_share, "clipped": float(clipped.mean()), "jump_db": largest},
    )


def _jumps(gains: np.ndarray) -> list[tuple[Run, float, bool]]:
    """Each with its gain and whether it is soon taken back. Then it spans the spell, or else the moment."""
    found, changes = [], runs(gains != 0)[::-1]
    while changes:
        start, end = changes.pop()
        gain_db, (back, past) = float(gains[start]), changes[-1] if changes else (start, end)
        if abs(gain_db + gains[back]) <= _SAME_GAIN_DB and back - end <= steps(_LONGEST_SPELL_S):
            changes.pop()
            found.append((((start + end) // 2, (back + past) // 2), gain_db, True))
        else:
            found.append(((max(start - 5, 0), min(end + 4, len(gains))), gain_db, False))
    return found


def _turned_down(gains: np.ndarray) -> np.ndarray:
    """The dB by which each step lies under the highest gain. A drop of over 24 dB may be to nothing."""
    gain = np.cumsum(gains * (np.diff(gains, prepend=0) != 0) * (np.abs(gains) <= 24))
    return np.minimum(gain.max(initial=0) - gain, 24)


def _silences(level: np.ndarray) -> list[Run]:
    """A pause is no fault: it is short, and speech dies away into it. A hole is cut out of a sound."""
    found = []
    for start, end in runs(level < SILENT_DB, at_least=min(steps(0.15), len(level))):
        # Where the room is quiet, the hole is the part of the pause that lacks even that.
        deepest = max(np.quantile(level[start:end], 0.2), -100)
        deep = np.flatnonzero(level[start:end] < deepest + 15)
        first, last = start + int(deep[0]), start + int(deep[-1]) + 1
        if last - first >= steps(0.15) and _is_hole(level, (first, last), deepest):
            found.append((first, last))
        elif end - start >= min(steps(_LONGEST_PAUSE_S * (1 + (deepest > -75))), len(level) * 0.6):
            found.append((start, end))
    return found


def _is_hole(level: np.ndarray, run: Run, hole_db: float) -> bool:
    # Both lead away from the silence. A codec blurs their first steps.
    before, after = level[: run[0]][::-1][: steps(10)], level[run[1] :][: steps(10)]
    around = np.r_[before[3:], after[3:]]
    if len(around) < steps(0.3):
        return False
    floor, usual, top = np.quantile(around, [0.01, 0.5, 0.9])
    rim = np.r_[hole_db, hole_db, (before if len(before) else after)[:4]]
    cut_at = rim[2:][rim[2:] - rim[:-2] > 26].max(initial=-np.inf)
    if not len(before):
        return bool(cut_at > floor - 6 and floor > max(usual - 12, hole_db + 20))
    if floor > hole_db + 20:
        return bool(cut_at > floor - 6)
    # With no background to miss, only a sound that breaks off while it is loud tells a hole from a pause.
    return bool(cut_at > top - 18 and run[1] - run[0] >= steps(0.28))


def _overdriven(clipped: np.ndarray, turned_up: list[Run]) -> list[Run]:
    """Only the peaks of a sound are cut, so the fault spans the gaps and any spell that was too loud."""
    marked = np.zeros(len(clipped), bool)
    for run in runs(clipped > 0.01, steps(0.6), at_least=3):
        for start, end in (run, *(each for each in turned_up if _meet(run, each))):
            marked[start:end] = True
    return runs(marked)


def _meet(first: Run, second: Run) -> bool:
    return first[0] <= second[1] + 3 and second[0] <= first[1] + 3


def steps(seconds: float) -> int:
    return round(seconds / SOUND_STEP_S)
