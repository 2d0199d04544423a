"""How the colour of the light changes from one frame to the next."""

from typing import NamedTuple

import cv2
import numpy as np


class Tint(NamedTuple):
    """In levels of 255, on things followed as they move."""

    to_red: float = 0.0
    to_blue: float = 0.0
    """Red and blue gain this much on green."""
    to_hue: float = 0.0
    """Colours turn this far around their mean."""


def chroma(colours: np.ndarray, size: tuple[int, int]) -> np.ndarray:
    """Red less green and blue less green, from RGB, as rows × columns × 2."""
    mixed = cv2.transform(colours.astype(np.float32), np.array([[1, -1, 0], [0, -1, 1]], np.float32))
    return cv2.resize(mixed, size, interpolation=cv2.INTER_AREA)


def tint(now: np.ndarray, before: np.ndarray) -> Tint:
    """From the middle half of the parts' changes, so that a red coat coming in is no change of light."""
    now, before = (np.ascontiguousarray(each.reshape(-1, 2).T) for each in (now, before))
    count = now.shape[1]
    middle = np.sort(now - before)[:, count // 4 : -count // 4]
    to_red, to_blue = (middle.sum(axis=1) / middle.shape[1]).tolist()
    now, before = (each - each.sum(axis=1, keepdims=True) / count for each in (now, before))
    turn = now[1] @ before[0] - now[0] @ before[1]
    size = np.sqrt(count * (np.vdot(now, now) + np.vdot(before, before)) / 2 + 1)
    return Tint(to_red, to_blue, float(turn / size))
