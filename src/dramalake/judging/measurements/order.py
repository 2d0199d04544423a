"""Whether frames are in order: in a film, the two frames most like any frame are its neighbours."""

import numpy as np

from dramalake.judging.measurements.evidence import Evidence
from dramalake.judging.measurements.fault import Run, stretches
from dramalake.judging.measurements.track import LAGS

_CODEC_NOISE = 0.1
_VISIBLE = 4
_SMALL_PART = 0.04


def disordered(evidence: Evidence) -> list[Run]:
    """Frames that would make a smoother film in another order."""
    track, found = evidence.moving, []
    lags, speed, swerve = track.block("lags", LAGS), track["speed"], track["swerve"]
    # A mouth goes back and forth in any order.
    wide = track["worst_width"] * track["worst_height"] > _SMALL_PART
    telling = (track["shift"] > _VISIBLE) & wide & ~track.subtitled
    for first, last in evidence.shots(track["time"]):
        at = first + np.flatnonzero(~(track.repeated | track.blank)[first:last])
        if len(at) < 5:
            continue
        # Distances to the different pictures before and after each one.
        apart = np.full((2, LAGS, len(at)), np.inf)
        for back in range(1, min(LAGS + 1, len(at))):
            lag = at[back:] - at[:-back]
            known = np.where(lag <= LAGS, lags[at[back:], np.minimum(lag, LAGS) - 1], np.inf)
            apart[0, back - 1, back:] = apart[1, back - 1, :-back] = known
        second = np.partition(apart.reshape(-1, len(at)), 1, axis=0)[1]
        steps = np.nan_to_num(apart[0, 0, 1:], posinf=0)
        detours = np.log(steps + _CODEC_NOISE) - np.log(np.maximum(second[1:], second[:-1]) + _CODEC_NOISE)
        # Frames that hardly follow from each other make small detours in any order.
        habit = np.quantile(track.unexplained[at[1:]], 0.25)
        most = np.where(telling[at[1:]], 2, 0)
        for start, end in stretches(np.clip((detours - 0.8 * habit) / 0.15, -0.5, most), 2.5):
            own = at[start + 1 : end + 1]
            # A pendulum comes back to where it was too, but it keeps its momentum.
            if len(own) > 1 and swerve[own].sum() > 0.7 * speed[own].sum():
                found.append((int(own[0]), int(own[-1])))
    return found
