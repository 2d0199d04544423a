"""The `colour` reading: whether the colour of the light holds within a shot."""

import numpy as np

from dramalake.judging.measurements.evidence import Evidence
from dramalake.judging.measurements.fault import Fault, Reading, cost, everywhere, runs, share, span
from dramalake.judging.measurements.leaps import unrelated
from dramalake.judging.measurements.track import Track

_PLAIN_CAST = 0.15
"""About 16 levels of 255 at middle grey, and fewer in a dark picture."""
_AXES = np.array([[1, 0], [0, 1], [0.7, 0.7], [0.7, -0.7]], np.float32)


def colour(evidence: Evidence) -> Reading:
    track = evidence.moving
    followed = evidence.within_shots() & ~unrelated(track)
    casts = np.concatenate([_casts(track, followed, slice(*shot)) for shot in evidence.shots(track["time"])])
    edges = track.edges
    found = runs(casts > _PLAIN_CAST, track.frames_in(0.1), at_least=max(2, track.frames_in(0.15)))
    says = "the colour lies up to {:.2f} from the shot's opening"
    defects = tuple(
        everywhere(span("colour_drift", edges, run, says.format(casts[slice(*run)].max()))) for run in found
    )
    # A slow change may be the hour, as in a time-lapse, and one that comes at once is not.
    sudden = min(np.abs(np.diff(casts)).max() / _PLAIN_CAST, 1)
    loss = cost(share(edges, found), min(0.25 + casts.max() / 2, 0.7) * (0.4 + 0.6 * sudden))
    return Reading((Fault("colour_drift", loss, says.format(casts.max()), defects),), {"cast": casts.max()})


def _casts(track: Track, followed: np.ndarray, shot: slice) -> np.ndarray:
    """How far each frame's colour lies from the opening's, where two witnesses agree on it.

    A pan to other colours changes those of the picture, and not those of the things in it. What is measured
    on things adds up its errors, which the picture's colours don't.
    """
    followed, light, layouts = followed[shot], track["light"][shot], track.layouts[shot]
    colours = np.sort(_AXES @ layouts[:, 1:])
    # A shot that fades in has no colour until it is lit.
    opening = int(np.argmax(light >= np.median(light) / 2))
    # More light makes the same colours stronger.
    gains = (light[:, None, None] + 1) / (light[opening] + 1)
    of_picture = np.minimum(
        *(np.abs(colours - gain * colours[opening]).mean(axis=2).max(axis=1) for gain in (1, gains))
    )
    steps = np.column_stack([track[name][shot] for name in ("to_red", "to_blue", "to_hue")])
    course = (steps * followed[:, None]).cumsum(axis=0)
    of_things = np.linalg.norm(course - course[opening], axis=1)
    # Colours that change at once, and more than the grey does, were changed whichever way they went.
    grey, red, blue = np.abs(np.diff(layouts, axis=0, prepend=layouts[:1])).mean(axis=2).T
    change = np.hypot(red, blue)
    switches = np.maximum(change - grey - 2 * np.median(change), 0) * followed
    switched = np.minimum(1.5 * of_picture, 3 * np.maximum.accumulate(switches))
    return np.maximum(np.minimum(of_things, of_picture), switched) / (50 + light / 2)
