"""The technical quality and the colour of one frame."""

from typing import NamedTuple

import cv2
import numpy as np

from dramalake.judging.measurements.cells import cell_blocking, cell_detail, halved, step_profiles

DETAIL_EDGE = 360
"""Larger pictures are measured at this short edge, so that a clip's size does not set its score."""

_REACH = 8
_TILE = 12
_LEVELS = np.arange(256)


class Detail(NamedTuple):
    edge_width: float
    """Pixels over which the strongest edges rise: about 1.5 when sharp, and at most 8."""
    noise: float
    """Standard deviation of the grain in the calmer parts, in grey levels."""
    blocking: float
    """How much of the picture's detail lies on a regular grid, from 0 to 1."""
    shadows: float
    highlights: float
    """The grey levels that a tenth lies below, and a fiftieth above."""
    blown: float
    """The share that is pure white."""
    red: float
    green: float
    blue: float
    colourfulness: float


def detail(native: np.ndarray, grey: np.ndarray, glimpse: np.ndarray) -> tuple[Detail, dict[str, np.ndarray]]:
    """Of the frame and of its cells, from its grey at its own size and within DETAIL_EDGE, and small RGB."""
    below = np.cumsum(_histogram(grey[::5]))
    below /= below[-1]
    shadows, highlights = np.searchsorted(below, [0.1, 0.98]).tolist()
    colours = glimpse.reshape(-1, 3).T.astype(np.float32, order="C")
    brightest = colours.max(axis=0)
    shown = brightest > 8 if brightest.max() > 8 else slice(None)  # Letterbox bars have no colour.
    red, green, blue = colours[:, shown].mean(axis=1).tolist()
    grain, profiles = _grain(grey), step_profiles(native)
    noise = _noise(grey, grain)
    bands = _bands(native) if native.size > grey.size else None
    whole = Detail(
        _edge_width(grey, noise),
        noise if bands is None else max(noise, _noise(bands, _grain(bands))),
        min(_grid(each.sum(axis=0) / len(each)) for each in profiles),
        shadows,
        highlights,
        1 - below[247],
        red,
        green,
        blue,
        float((brightest - colours.min(axis=0))[shown].mean()),
    )
    return whole, cell_detail(grey, grain) | {"cell_blocking": cell_blocking(*profiles)}


def _histogram(grey: np.ndarray) -> np.ndarray:
    return cv2.calcHist([grey], [0], None, [256], [0, 256]).ravel().astype(float)


def _bands(native: np.ndarray) -> np.ndarray:
    """A sample of rows of tiles, because shrinking a large picture averages its finest grain away."""
    starts = np.linspace(0, len(native) - _TILE, 8).astype(int)
    return np.concatenate([native[start : start + _TILE] for start in starts])


def _edge_width(grey: np.ndarray, noise: float) -> float:
    """An edge's full rise over its steepest step, which depends little on the subject."""

    every = max(3, round(grey.size / 30_000))

    def strongest(reach: int) -> float:
        across = cv2.absdiff(grey[::every, reach:], grey[::every, :-reach])
        down = cv2.absdiff(grey[reach::every], grey[:-reach:every])
        counts = (_histogram(across) + _histogram(down))[::-1]
        top = np.diff(np.minimum(np.cumsum(counts), counts.sum() * 0.004 * reach**0.5), prepend=0)
        rise = top @ _LEVELS[::-1] / top.sum()
        # Grain alone makes steps of about four deviations, which must not pass for sharp edges.
        return float(np.sqrt(max(rise**2 - (4 * noise) ** 2, rise**2 / 4)))

    return min(strongest(_REACH) / max(strongest(1), 1), _REACH)


def _grain(grey: np.ndarray) -> np.ndarray:
    return cv2.convertScaleAbs(cv2.Sobel(grey, cv2.CV_16S, 2, 2))


def _noise(grey: np.ndarray, grain: np.ndarray) -> float:
    """Immerkær's estimate, on the tiles where texture adds least to it."""
    rows, columns = grey.shape[0] // _TILE, grey.shape[1] // _TILE
    grey, grain = (each[: rows * _TILE, : columns * _TILE] for each in (grey, grain))
    tiles = cv2.resize(halved(grain), (columns, rows), interpolation=cv2.INTER_AREA)
    # Grain is clipped away in pure black and white, as in letterbox bars.
    centres = grey[_TILE // 2 :: _TILE, _TILE // 2 :: _TILE]
    calm = np.sort(tiles[(centres > 8) & (centres < 247)])
    if len(calm) < tiles.size / 10:  # All that is left of a title card is the rim of its letters.
        return 0.0
    return float(calm[: len(calm) // 2 + 1].mean()) * (np.pi / 2) ** 0.5 / 6


def _grid(profile: np.ndarray) -> float:
    """How far the steps of a profile stand out at some regular spacing, from 4 to 32 pixels."""
    beside = (profile[:-2] + profile[2:]) / 2
    spikes = np.maximum(profile[1:-1] - beside, 0) / (profile[1:-1] + beside + 0.5)
    spikes -= spikes.mean()
    echo = np.correlate(np.concatenate([spikes, np.zeros(96, spikes.dtype)]), spikes) / len(spikes)
    # A grid repeats at twice and three times its spacing too, which a few straight edges do not.
    spacings = np.arange(4, min(32, len(spikes) // 6) + 1)
    strength = np.minimum.reduce([echo[spacings * times] for times in (1, 2, 3)]) * spacings
    return float(np.sqrt(strength.max(initial=0)))
