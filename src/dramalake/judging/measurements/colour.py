"""The `colour` reading: whether the colour of the light holds within a shot."""

import numpy as np

from dramalake.judging.measurements.evidence import Evidence
from dramalake.judging.measurements.fault import Fault, Reading, cost, everywhere, runs, share, span
from dramalake.judging.measurements.leaps import unrelated

_PLAIN_CAST = 0.15
"""About 16 levels of 255 at middle grey, and fewer in a dark picture."""
_AXES = np.array([[1, 0], [0, 1], [0.7, 0.7], [0.7, -0.7]], np.float32)


def colour(evidence: Evidence) -> Reading:
    track = evidence.moving
    steps = np.column_stack([track["to_red"], track["to_blue"], track["to_hue"]])
    steps *= (evidence.within_shots() & ~unrelated(track))[:, None]
    light, spreads = track["light"], np.sort(_AXES @ track.layouts[:, 1:])
    casts = np.zeros(len(steps))
    for start, end in evidence.shots(track["time"]):
        # A pan to other colours changes those of the picture, and not those of the things in it. What is
        # measured on things adds up errors, which the picture's colours don't.
        of_things = np.linalg.norm(steps[start:end].cumsum(axis=0), axis=1)
        gains = (light[start:end, None, None] + 1) / (light[start] + 1)
        of_picture = [
            np.abs(spreads[start:end] - gain * spreads[start]).mean(axis=2).max(axis=1) for gain in (1, gains)
        ]
        casts[start:end] = np.min([of_things, *of_picture], axis=0) / (50 + light[start:end] / 2)
    edges = track.edges
    found = runs(casts > _PLAIN_CAST, track.frames_in(0.1), at_least=max(2, track.frames_in(0.15)))
    says = "the colour lies up to {:.2f} from the shot's opening"
    defects = tuple(
        everywhere(span("colour_drift", edges, run, says.format(casts[slice(*run)].max()))) for run in found
    )
    loss = cost(share(edges, found), min(0.25 + casts.max() / 2, 0.7))
    return Reading((Fault("colour_drift", loss, says.format(casts.max()), defects),), {"cast": casts.max()})
