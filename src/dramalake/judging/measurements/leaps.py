"""Single steps at which a video does not go on from where it was: cuts, and frames left out."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from dramalake.judging.measurements.track import Track

_STEPS = 5
_FRAMES = 3
_PLAIN_BREAK = 0.13


def leaps(track: Track) -> np.ndarray:
    """Marks the frames that such a step leads to."""
    # Repeated frames are passed over, or every step of a clip animated on twos would stand out.
    moved = np.flatnonzero(~track.repeated)
    marked = np.zeros(len(track.repeated), bool)
    if len(moved):
        broken = _breaks(track.layouts[[0, *moved]]) - track["kept"][moved] > _PLAIN_BREAK
        marked[moved] = broken | _stand_out(track["change"][moved], max(3, track.frames_in(0.2)))
    return marked & ~track.subtitled


def unrelated(track: Track) -> np.ndarray:
    """Marks the leaps across which nothing can be followed."""
    return leaps(track) & (track.unexplained > 0.4) & (track["kept"] < 0.1)


def _stand_out(change: np.ndarray, reach: int) -> np.ndarray:
    around = sliding_window_view(np.pad(change, reach), 2 * reach + 1)
    # The second largest, because a single stray frame makes two large steps.
    others = np.sort(np.delete(around, reach, axis=1))[:, -2]
    return change > 2.2 * others + 2.5


def _breaks(layouts: np.ndarray) -> np.ndarray:
    """For each step, how far the frames after it lie clear of those before, cell by cell.

    Each cell is allowed its own usual step, so a cut shows even in a clip that never holds still.
    """
    grey = layouts[:, 0] - layouts[:, 0].mean(axis=1, keepdims=True)
    cells = np.hstack([grey / (grey.std(axis=1, keepdims=True) + 1), *(layouts[:, 1:].swapaxes(0, 1) / 30)])
    near = sliding_window_view(np.pad(cells, ((_FRAMES - 1,) * 2, (0, 0)), "edge"), _FRAMES, axis=0)
    low, high = near.min(axis=2), near.max(axis=2)
    gaps = np.maximum(low[_FRAMES:] - high[:-_FRAMES], low[:-_FRAMES] - high[_FRAMES:])
    totals = np.pad(np.abs(np.diff(cells, axis=0)).cumsum(axis=0, dtype=float), ((1, 0), (0, 0)))
    at = np.arange(len(gaps))
    sides = (np.maximum(at - _STEPS, 0), at), (at + 1, np.minimum(at + 1 + _STEPS, len(gaps)))
    usual = np.maximum(*((totals[b] - totals[a]) / np.maximum(b - a, 1)[:, None] for a, b in sides))
    beyond = np.clip(gaps - usual, 0, 0.5)
    return beyond[:, : grey.shape[1]].mean(axis=1) + beyond[:, grey.shape[1] :].mean(axis=1)
