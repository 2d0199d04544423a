"""The one pass over a file's sound. It holds about a second of samples at a time."""

from collections.abc import Iterable, Iterator

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from dramalake.judging.measurements.gain import HOP_S, gain_steps
from dramalake.judging.measurements.track import SOUND_STEP_S, packed

RATE = 48_000
_STEP, _HOPS_A_STEP = round(RATE * SOUND_STEP_S), round(SOUND_STEP_S / HOP_S)
_THINNED, _HIGH = 3, round(0.96 * _STEP)
_TAPER = np.hanning(_STEP // _THINNED).astype(np.float32) / np.float32(_STEP * 0.433)
# 16 bands from 50 Hz to 8 kHz, evenly spaced in pitch. A bin is 50 Hz wide.
_BAND_EDGES = np.round(np.geomspace(11, 170, 17) - 10).astype(int)


def listen(sound: Iterable[np.ndarray]) -> dict[str, str]:
    """A track's blocks, with a value per SOUND_STEP_S, from blocks of channels × samples at RATE.

    - `level_db`: power against full scale. `onset`: the dB by which the bands rise at once.
    - `clipped`: the share of samples that are cut flat.
    - `gain_db`: a sudden change of gain, over the whole of any pause that it lies in.
    """
    level, peak, full, flat, bands = heard(sound)
    gains = np.zeros(len(level))
    for start_s, end_s, gain_db in gain_steps(bands):
        gains[int(start_s / SOUND_STEP_S) : int(end_s / SOUND_STEP_S) + 1] = gain_db
    clipped = np.maximum(full, _at_ceiling(peak, flat))
    blocks = {"level_db": level, "onset": _onsets(bands), "clipped": clipped, "gain_db": gains}
    return {name: packed([values.astype("<f2").tobytes()]) for name, values in blocks.items()}


def heard(sound: Iterable[np.ndarray]) -> tuple[np.ndarray, ...]:
    """Per step the level, the peak and the shares of samples at full scale and flat. Per hop, the bands."""
    nothing = (*[np.zeros(0, np.float32)] * 4, np.zeros((0, len(_BAND_EDGES) - 1), np.float32))
    seconds = [(*_levels(each[:, _STEP // 2 : -_STEP // 2]), _bands(each)) for each in _seconds(sound)]
    return tuple(map(np.concatenate, zip(nothing, *seconds, strict=True)))


def _levels(samples: np.ndarray) -> tuple[np.ndarray, ...]:
    steps = np.abs(samples).reshape(len(samples), -1, _STEP)
    # Not the very highest samples, which are a codec's ripple on a flat top.
    peak = np.partition(steps, _HIGH)[..., _HIGH].max(axis=0)
    full, top, near = (
        np.count_nonzero(steps >= least, axis=2).max(axis=0) / _STEP
        for least in (0.97, 0.9 * peak[:, None], 0.7 * peak[:, None])
    )
    # A pure tone lingers at its top too, for 1.3 times as long as just under it.
    flat = top * ((top > 2.2 * (near - top)) & (top > 0.1))
    return _decibels(np.square(steps).mean(axis=(0, 2))), peak, full, flat


def _at_ceiling(peak: np.ndarray, flat: np.ndarray) -> np.ndarray:
    """Sound that was clipped and then turned down has a ceiling of its own, which the flat steps show."""
    flat = flat * (peak > max(peak.max(initial=0) * 0.75, 0.05))
    if np.count_nonzero(flat) < 3:
        return np.zeros(len(flat))
    return np.maximum(flat, (peak > 0.92 * np.median(peak[flat > 0])) * (1 - _HIGH / _STEP))


def _bands(samples: np.ndarray) -> np.ndarray:
    mono = samples.mean(axis=0)
    thinned = sum(mono[each::_THINNED] for each in range(_THINNED))
    frames = sliding_window_view(thinned, len(_TAPER))[: -1 : len(_TAPER) // _HOPS_A_STEP]
    power = np.square(np.abs(np.fft.rfft(frames * _TAPER)[:, : _BAND_EDGES[-1]]))
    return _decibels(np.add.reduceat(power, _BAND_EDGES[:-1], axis=1))


def _onsets(bands: np.ndarray) -> np.ndarray:
    steps = bands.reshape(-1, _HOPS_A_STEP, bands.shape[1]).max(axis=1, initial=bands.max(initial=-35) - 55)
    before = np.concatenate([steps[:1], steps[:1], steps])
    return (steps - np.maximum(before[:-2], before[1:-1]) - 3).clip(0).mean(axis=1)


def _decibels(power: np.ndarray) -> np.ndarray:
    return np.round(10 * np.log10(power + 1e-13), 1)


def _seconds(sound: Iterable[np.ndarray]) -> Iterator[np.ndarray]:
    """Runs of whole steps, with half a step on either side."""
    held: list[np.ndarray] = []

    def taken() -> Iterator[np.ndarray]:
        samples = np.nan_to_num(np.hstack(held, dtype=np.float32), posinf=1, neginf=-1).clip(-100, 100)
        count = max(samples.shape[1] // _STEP - 1, 0)
        held[:] = [samples[:, count * _STEP :]]
        if count:
            yield samples[:, : (count + 1) * _STEP]

    for block in sound:
        if not held:
            held.append(margin := np.zeros((len(block), _STEP // 2), np.float32))
        held.append(block)
        if sum(each.shape[1] for each in held) >= RATE:
            yield from taken()
    if held:
        held.append(margin)
        yield from taken()
