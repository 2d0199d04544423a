"""Damage to a sound track of channels × samples. A strength of 0 is just plain to hear, and 1 is gross."""

import numpy as np
from numpy.random import Generator

from dramalake.judging.probes.picture_damage import between

RATE = 48_000


def silence(sound: np.ndarray, span: slice, strength: float, random: Generator) -> np.ndarray:
    return _gained(sound, span, 0)


def clipping(sound: np.ndarray, span: slice, strength: float, random: Generator) -> np.ndarray:
    """Raises the gain until a twentieth to a quarter of the span's samples are cut flat."""
    limit = np.quantile(np.abs(sound[:, span]), between(0.95, 0.75, strength))
    return _gained(sound, span, 1 / max(float(limit), 1e-3))


def loudness_jump(sound: np.ndarray, span: slice, strength: float, random: Generator) -> np.ndarray:
    """The span gets quieter or louder. Where louder would clip, the whole is turned down first."""
    gain = 10 ** (between(12, 24, strength) / 20)
    if random.random() < 0.5:
        return _gained(sound, span, 1 / gain)
    room = max(0.9 / max(float(np.abs(sound[:, span]).max()), 1e-3), 1)
    return _gained(sound * min(room / gain, 1), span, gain)


def delay(sound: np.ndarray, span: slice, strength: float, random: Generator) -> np.ndarray:
    """Early or late. What leaves one end comes round to the other, so that no silence gives it away."""
    return np.roll(sound, round(random.choice([-1, 1]) * between(0.2, 0.5, strength) * RATE), axis=1)


def _gained(sound: np.ndarray, span: slice, gain: float) -> np.ndarray:
    louder = sound.copy()
    louder[:, span] *= gain
    return louder.clip(-1, 1)
