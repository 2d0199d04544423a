"""How a frame compares with those before it, which shows cuts and whether they are in order."""

import cv2
import numpy as np

from dramalake.judging.measurements.track import LAGS

_PARTS = (6, 6)


class Recall:
    """Give it a clip's small grey frames in order."""

    def __init__(self, shape: tuple[int, ...]) -> None:
        self._recent = np.zeros((0, shape[0] * shape[1] // 9), np.float32)
        self._fine = np.zeros((shape[0] // 2, shape[1] // 2), np.float32)
        self._energy: np.ndarray = np.zeros(_PARTS, np.float32)

    def distances(self, grey: np.ndarray) -> np.ndarray:
        """To the frames 1 to LAGS before, or 0, less any change in overall light.

        Differences are averaged as roots, so that one thing that darts about does not drown out the rest.
        """
        small = cv2.resize(grey.astype(np.float32), None, fx=1 / 3, fy=1 / 3, interpolation=cv2.INTER_AREA)
        mean, deviation = cv2.meanStdDev(small)
        small = (small.reshape(1, -1) - mean.item()) * (50 / (deviation.item() + 1))
        found = np.zeros(LAGS)
        found[: len(self._recent)] = (np.sqrt(np.abs(self._recent - small)).sum(axis=1) / small.size) ** 2
        self._recent = np.concatenate([small, self._recent[: LAGS - 1]])
        return found

    def kept(self, grey: np.ndarray) -> float:
        """The share of the picture whose fine pattern is still where it was. It is near 0 across a cut."""
        half = cv2.resize(grey, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA).astype(np.float32)
        fine = half - cv2.blur(half, (3, 3))
        shared, energy = (
            cv2.resize(fine * other, _PARTS, interpolation=cv2.INTER_AREA) for other in (self._fine, fine)
        )
        alike = np.maximum(2 * shared / (energy + self._energy + 0.5), 0)
        self._fine, self._energy = fine, energy
        return float(np.vdot(alike, alike)) / alike.size
