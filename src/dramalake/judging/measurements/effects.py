"""What an editor lays over a picture, and is no fault of it: fades and subtitles."""

import numpy as np

from dramalake.judging.measurements.fault import windows

_LONGEST_FADE_S = 1.5
_PLAIN_LETTERS = 8


def fades(edges: np.ndarray, contrast: np.ndarray, blank: np.ndarray) -> np.ndarray:
    """Marks the frames in which a clip opens from a blank picture by degrees, or closes into one."""
    marked, longest_s = np.zeros(len(blank), bool), min(_LONGEST_FADE_S, edges[-1] / 3)
    for way, seconds in ((1, edges[:-1]), (-1, edges[-1] - edges[:0:-1])):
        own = contrast[::way][seconds <= longest_s]
        if not blank[::way][0] or len(own) < 4:
            continue
        rises, lit = np.diff(own) / (own.max() + 1), int(np.argmax(own >= 0.8 * own.max()))
        while lit < len(rises) and rises[lit] * lit > 0.25:
            lit += 1
        if lit > 2 * blank[::way][:lit].sum() and -0.05 < rises[:lit].min() <= rises[:lit].max() < 0.4:
            marked[::way][: lit + 1] = True
    return marked


def strips(change: np.ndarray) -> tuple[float, float]:
    """The change that runs along the middle of one low row, and the root mean square away from that row."""
    height, width = change.shape
    middle = np.sort(change[height * 3 // 5 :, width // 3 : -(width // 3)])
    along = middle[:, middle.shape[1] // 3]
    row, reach = height * 3 // 5 + int(along.argmax()), max(height // 10, 2)
    others = np.concatenate([change[: row - reach], change[row + reach + 1 :]])
    return float(along.max()), float(np.vdot(others, others) / others.size) ** 0.5


def subtitles(strip: np.ndarray, rest: np.ndarray) -> np.ndarray:
    """Marks the steps at which a low strip changes at once and the rest goes on. From `strips`."""
    # Things that pass behind letters can't be followed, so the calmer side is the measure.
    usual_strip = np.median(np.delete(windows(strip, 3), 3, axis=1).reshape(-1, 2, 3), axis=2).min(axis=1)
    usual_rest = np.median(windows(rest, 3), axis=1)
    return (strip > _PLAIN_LETTERS + 4 * usual_strip) & (strip**2 > 40 * (rest**2 - usual_rest**2))
