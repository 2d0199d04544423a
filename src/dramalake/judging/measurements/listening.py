"""The one pass over a file's sound. It holds about a second at a time."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from dramalake.judging.measurements.track import SOUND_STEP_S, packed

RATE = 48_000
BANDS = 16
_STEP = round(RATE * SOUND_STEP_S)
_TAPER = np.hanning(2 * _STEP).astype(np.float32)
# Evenly spaced in pitch, from 50 Hz to 8 kHz. A bin is 25 Hz wide.
_BAND_STARTS = np.round(np.geomspace(2 + 12, 320 + 12, BANDS + 1) - 12).astype(int)


def listen(sound: Iterable[np.ndarray]) -> dict[str, str]:
    """A track's blocks, with a row per SOUND_STEP_S, from blocks of channels × samples at RATE.

    `level_db` and `bands_db` are power against full scale, and `clipped` is the share of samples there.
    """
    found: dict[str, list[bytes]] = {"level_db": [], "bands_db": [], "clipped": []}
    for windows in _windows(sound):
        steps = windows[..., _STEP // 2 :][..., :_STEP]
        spectrum = np.abs(np.fft.rfft(windows.mean(axis=0) * _TAPER)[:, : _BAND_STARTS[-1]]) ** 2
        measured = {
            "level_db": _decibels(np.square(steps).mean(axis=(0, 2))),
            "bands_db": _decibels(np.add.reduceat(spectrum, _BAND_STARTS[:-1], 1) / (0.75 * _STEP**2)),
            "clipped": (np.abs(steps) >= 0.97).mean(axis=2).max(axis=0),
        }
        for name, values in measured.items():
            found[name].append(values.astype("<f2").tobytes())
    return {name: packed(each) for name, each in found.items()}


def _decibels(power: np.ndarray) -> np.ndarray:
    return np.round(10 * np.log10(power + 1e-13), 1)


def _windows(sound: Iterable[np.ndarray]) -> Iterator[np.ndarray]:
    """Channels × steps × samples: each whole step, with half a step on either side of it."""
    held: list[np.ndarray] = []

    def taken() -> Iterator[np.ndarray]:
        samples = np.nan_to_num(np.hstack(held), posinf=1, neginf=-1).clip(-100, 100)
        count = max(samples.shape[1] // _STEP - 1, 0)
        held[:] = [samples[:, count * _STEP :]]
        if count:
            yield sliding_window_view(samples, 2 * _STEP, axis=1)[:, ::_STEP]

    for block in sound:
        if not held:
            held.append(margin := np.zeros((len(block), _STEP // 2), np.float32))
        held.append(block)
        if sum(each.shape[1] for each in held) >= RATE:
            yield from taken()
    if held:
        held.append(margin)
        yield from taken()
