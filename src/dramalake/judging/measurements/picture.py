"""The `picture` reading: blur, noise, blocking and exposure, in a video or in images."""

import math
from collections.abc import Callable
from itertools import pairwise

import numpy as np

from dramalake.judging.case import Defect
from dramalake.judging.measurements.boxes import joined
from dramalake.judging.measurements.evidence import Evidence
from dramalake.judging.measurements.fault import (
    Fault,
    Reading,
    Run,
    cost,
    everywhere,
    ramp,
    runs,
    share,
    span,
    stretches,
)
from dramalake.judging.measurements.leaps import unrelated
from dramalake.judging.measurements.local import spoiled
from dramalake.judging.measurements.track import Track

_NAMES = ("edge_width", "noise", "blocking", "shadows", "highlights", "blown")


def picture(evidence: Evidence) -> Reading:
    tracks = evidence.outputs
    looks = {name: np.concatenate([track[name] for track in tracks]) for name in _NAMES}
    looks["blank"] = np.concatenate([track.blank[track.looked_at] for track in tracks])
    is_video = len(tracks) == 1 and tracks[0].duration_s is not None
    count = len(looks["noise"])
    edges = tracks[0].look_edges if is_video else np.arange(count + 1.0)
    shots = evidence.shots(tracks[0]["look_time"]) if is_video else [(at, at + 1) for at in range(count)]
    lit, switches = np.ones(count, bool), {at for shot in shots for at in shot}
    if is_video:
        lit = ~tracks[0].fading[tracks[0].looked_at]
        # Letters are sharper than any picture, so what has them is not set against what has none.
        switches.update(_looks_from(tracks[0], tracks[0].subtitled))
    shown, alike = lit & (looks["blank"] == 0), list(pairwise(sorted(switches)))

    def limits(values: np.ndarray, over: Callable[[float], float], most: float) -> np.ndarray:
        """Where a fault is plain: far above the best that its shot shows, and above how much that wavers."""
        found = np.full(count, most, float)
        for start, end in alike:
            if len(own := values[start:end][shown[start:end]]) > 1:
                wavers = np.median(np.abs(np.diff(own))) if len(own) > 4 else 0
                found[start:end] = min(over(np.quantile(own, 0.25)) + wavers, most)
        return found

    def locate(tag: str, run: Run, note: str) -> Defect:
        shots = Defect(tag, note, first_shot=run[0] + 1, last_shot=run[1])
        return everywhere(span(tag, edges, run, note) if is_video else shots)

    def fault(tag: str, values: np.ndarray, unit: str, losses: np.ndarray, excess: np.ndarray) -> Fault:
        """`excess` is over 1 where it is plain. In a video, one that is barely so must last the longer."""
        votes, losses = np.clip((excess * lit - 1) / 0.1, -1, 1), losses * lit
        found = stretches(votes, 1.9) if is_video and count > 3 else runs(votes > 0)
        worst = int(losses.argmax())
        switches.update(at for run in found for at in run)
        return Fault(
            tag,
            1 - (1 - float(losses[lit].mean())) * (1 - cost(share(edges, found), 0.55)),
            unit.format(values.mean()),
            tuple(locate(tag, run, unit.format(values[slice(*run)].mean())) for run in found),
            locate(tag, (worst, worst + 1), unit.format(values[worst])),
        )

    width, noise, grid = looks["edge_width"], looks["noise"], looks["blocking"]
    soft, grainy = shown * width / limits(width, too_soft, 4), noise / limits(noise, too_grainy, 5.5)
    blocky = grid / limits(grid, lambda best: min(best + 0.25, 2.5 * best + 0.1), 0.42)
    dark = ramp(-looks["highlights"], -65, -15)
    washed = np.maximum(ramp(looks["shadows"], 170, 245), 0.6 * ramp(looks["blown"], 0.25, 0.8))
    exposure = np.where(shown, np.maximum(dark, washed), 1)
    blur_losses = 0.8 * ramp(width, 1.5, 6) * shown
    faults = [
        fault("blur", width, "edges {:.1f} px wide", blur_losses, soft),
        fault("noise", noise, "grain of {:.1f} levels", 0.7 * ramp(noise, 1.5, 14), grainy),
        fault("blocking", grid, "a block grid of {:.2f}", 0.7 * ramp(grid, 0.1, 1), blocky),
        fault("exposure", looks["highlights"], "highlights at {:.0f} of 255", exposure, exposure / 0.4),
    ]
    # Where the whole picture changes, so does every part of it.
    if is_video:
        switches.update(_looks_from(tracks[0], unrelated(tracks[0])))
        local = spoiled(tracks[0], list(pairwise(sorted(switches))))
        faults = [joined(each, local.get(each.tag, []), edges[-1]) for each in faults]
    return Reading(tuple(faults), {name: float(values.mean()) for name, values in looks.items()})


def _looks_from(track: Track, frames: np.ndarray) -> list[int]:
    """The first look at or after each marked frame."""
    return np.searchsorted(track.looked_at, np.flatnonzero(frames)).tolist()


def too_soft(best: float) -> float:
    """The edge width that is plainly worse than `best`. Blurs add as squares, and so do noises."""
    return max(math.hypot(best, 2), 1.35 * best)


def too_grainy(best: float) -> float:
    return max(math.hypot(best, 1.5), 1.6 * best)
