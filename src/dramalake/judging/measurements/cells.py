"""One frame's detail in each cell of a grid, which places a fault that is local."""

import cv2
import numpy as np

from dramalake.judging.measurements.track import CELLS

_BLOCK = 8
_NEIGHBOURS = np.ones((3, 3), np.uint8)


def per_cell(values: np.ndarray) -> np.ndarray:
    """Means over CELLS × CELLS parts. Whole multiples are far quicker, so a few pixels are left out."""
    rows, columns = (max(side // CELLS, 1) * CELLS for side in values.shape)
    whole = values[:rows, :columns]
    return cv2.resize(np.asarray(whole, np.float32), (CELLS, CELLS), interpolation=cv2.INTER_AREA)


def halved(grey: np.ndarray) -> np.ndarray:
    """Exact halving is many times quicker than averaging by any other factor."""
    rows, columns = grey.shape[0] // 2, grey.shape[1] // 2
    return cv2.resize(grey[: 2 * rows, : 2 * columns], (columns, rows), interpolation=cv2.INTER_AREA)


def cell_detail(grey: np.ndarray, grain: np.ndarray) -> dict[str, np.ndarray]:
    """Strengths in grey levels: of grain, of curvature over one pixel and over two, and of broad shapes."""
    half = halved(grey)
    fine = cv2.convertScaleAbs(cv2.Laplacian(grey, cv2.CV_16S, ksize=3))
    middling = cv2.Laplacian(half, cv2.CV_16S, ksize=3).astype(np.float32)
    return {
        "cell_grain": per_cell(halved(grain)),
        "cell_fine": per_cell(halved(fine)),
        "cell_middling": np.sqrt(per_cell(middling * middling)),
        "cell_broad": per_cell(cv2.morphologyEx(halved(half), cv2.MORPH_GRADIENT, _NEIGHBOURS)),
    }


def step_profiles(native: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """The mean step from each column to the next in CELLS bands of rows, and the same for rows.

    Large steps are cut short, so that the edges of things count for no more than the edges of blocks.
    """

    def profile(grey: np.ndarray) -> np.ndarray:
        steps = cv2.threshold(cv2.absdiff(grey[:, 1:], grey[:, :-1]), 12, 0, cv2.THRESH_TRUNC)[1]
        bands = steps[: len(steps) // CELLS * CELLS].reshape(CELLS, -1, steps.shape[1])
        return bands.sum(axis=1, dtype=np.uint16) / np.float32(bands.shape[1])

    across, down = (max(1, side // 128) for side in native.shape)
    return profile(native[::across]), profile(cv2.transpose(np.ascontiguousarray(native[:, ::down])))


def cell_blocking(across: np.ndarray, down: np.ndarray) -> np.ndarray:
    """How far every eighth step stands out, wherever the blocks begin. From `step_profiles`."""

    def at_borders(profile: np.ndarray) -> np.ndarray:
        beside = np.maximum(profile[:, :-2], profile[:, 2:])
        spikes = (profile[:, 1:-1] - beside) / (profile[:, 1:-1] + beside + 1)
        blocks = spikes[:, : spikes.shape[1] // _BLOCK * _BLOCK].reshape(CELLS, -1, _BLOCK)
        rows = blocks.transpose(2, 0, 1).reshape(_BLOCK * CELLS, -1)
        phases = cv2.resize(rows, (CELLS, len(rows)), interpolation=cv2.INTER_AREA).reshape(-1, CELLS, CELLS)
        return phases.max(axis=0) - phases.sum(axis=0) / _BLOCK

    return (at_borders(across) + at_borders(down).T) / 2
