"""What happens between one small grey frame and the next."""

from typing import NamedTuple

import cv2
import numpy as np

from dramalake.judging.measurements.effects import strips
from dramalake.judging.measurements.track import CELLS, REPEAT_PEAK

NO_FLASH = np.zeros((CELLS, CELLS))
_MEMORY_S = 0.5
_CELL = 6
_CLEAR_TEXTURE = 12
_NEIGHBOURS = np.ones((3, 3), np.uint8)


class Step(NamedTuple):
    change: float = 0.0
    """Mean difference in grey levels, less any change in overall light."""
    peak: float = 0.0
    """Difference where it is largest, so that a blink is told from a repeated frame."""
    shift: float = 0.0
    """The same for the mean grey of small cells, out of which grain is averaged."""
    flash: float = 0.0
    """Change in light that both the whole picture and the things followed through it show."""
    residual: float = 0.0
    """The part of `change` that motion does not explain."""
    texture: float = 0.0
    """Mean range of grey levels between neighbouring pixels."""
    speed: float = 0.0
    swerve: float = 0.0
    """Mean change in the motion since the last step that moved."""
    pan_x: float = 0.0
    pan_y: float = 0.0
    spread: float = 0.0
    """How far the typical part's motion changes apart from the pan's. A steady zoom adds nothing."""
    travel: float = 0.0
    """Distance a second that the liveliest twentieth of the picture covers. Jitter cancels out of it."""
    worst: float = 0.0
    """The residual in the eighth of the picture where it is largest, over the texture there."""
    worst_x: float = 0.5
    worst_y: float = 0.5
    """The centre of the residual, as shares of the picture."""
    worst_width: float = 1.0
    worst_height: float = 1.0
    strip: float = 0.0
    rest: float = 0.0
    """The residual where a subtitle could be, and elsewhere."""


class Stepper:
    """Give it a clip's frames in order. It keeps only the last one."""

    def __init__(self, first: np.ndarray) -> None:
        height, width = first.shape
        self._last = first
        self._dis = cv2.DISOpticalFlow.create(cv2.DISOpticalFlow_PRESET_ULTRAFAST)
        self._dis.setFinestScale(1)
        self._percent = 100 / (width * height) ** 0.5
        self._pixels = np.dstack(np.meshgrid(np.arange(width), np.arange(height))).astype(np.float32)
        self.cells = (width // _CELL, height // _CELL)
        self._last_cells = self._coarse(first)
        self._came_from = self._places = self._pixels[: height // _CELL, : width // _CELL].copy()
        self._flow: np.ndarray | None = None
        self._recent = np.zeros((height // _CELL, width // _CELL, 2), np.float32)
        self._apart = self._recent.copy()
        self._recent_s = 0.0

    def step(self, grey: np.ndarray, seconds: float) -> tuple[Step, np.ndarray]:
        """The step, and its `flash` in each cell of the grid."""
        last, self._last = self._last, grey
        cells = self._coarse(grey)
        in_place, self._last_cells = cells - self._last_cells, cells
        differences = self._coarse(cv2.absdiff(grey, last))
        peak = float(differences.max())
        fading = np.exp(-seconds / _MEMORY_S)
        self._recent *= fading
        self._recent_s = self._recent_s * fading + seconds
        if peak < REPEAT_PEAK:
            self._came_from = self._places
            return Step(peak=peak, travel=self._travel()), NO_FLASH

        (light, contrast), (last_light, last_contrast) = _levels(grey), _levels(last)
        gain = float(np.clip((contrast + 1) / (last_contrast + 1), 0.5, 2))
        relit = cv2.addWeighted(last, gain, last, 0, light - gain * last_light)
        back = self._dis.calc(grey, relit, None)  # type: ignore[call-overload]
        moved = cv2.remap(relit, back + self._pixels, None, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)
        residual = self._coarse(cv2.absdiff(grey, moved))
        unlit = (self._coarse(moved) - light) / gain + last_light
        followed = cells - unlit
        flash = _middle(followed, weights=np.abs(unlit) + 1)
        flashes = np.clip(followed, np.minimum(in_place, 0), np.maximum(in_place, 0))

        # Flow is a guess where the picture is flat, so each cell counts by its texture.
        texture = self._coarse(cv2.morphologyEx(grey, cv2.MORPH_GRADIENT, _NEIGHBOURS))
        trust = texture**2 / (texture**2 + _CLEAR_TEXTURE**2) + 1e-4
        weights = trust / trust.sum()
        back = self._coarse(back)
        flow, self._came_from = back * -self._percent, self._places + back / _CELL
        swerve = 0.0 if self._flow is None else np.vdot(_length(flow - self._flow), weights)
        self._recent += flow * trust[..., None]
        pan = _middle(flow[..., 0], trust), _middle(flow[..., 1], trust)
        apart = flow - np.array(pan, np.float32)
        spread = _middle(_length(apart - self._apart), trust) / 2**0.5
        self._flow, self._apart = flow, apart
        worst = np.argsort(residual, axis=None, kind="stable")[-residual.size // 8 :]
        step = Step(
            cv2.norm(grey, relit, cv2.NORM_L1) / grey.size,
            peak,
            cv2.norm(in_place - (light - last_light), cv2.NORM_INF),
            sorted([0.0, flash, light - last_light])[1],
            cv2.mean(residual)[0],
            cv2.mean(texture)[0],
            float(np.vdot(_length(flow), weights)),
            float(swerve),
            *pan,
            spread,
            self._travel(),
            float(residual.ravel()[worst].sum() / (texture.ravel()[worst] + 5).sum()),
            *_place(residual),
            # Letters that appear throw the flow off around them.
            *strips(np.minimum(residual, differences)),
        )
        return step, cv2.resize(flashes, (CELLS, CELLS), interpolation=cv2.INTER_AREA)

    def carried(self, cells: np.ndarray) -> np.ndarray:
        """Values for each of `cells`, moved as the picture did in the last step."""
        return cv2.remap(cells, self._came_from, None, cv2.INTER_LINEAR, None, cv2.BORDER_REPLICATE)

    def _coarse(self, values: np.ndarray) -> np.ndarray:
        return cv2.resize(np.asarray(values, np.float32), self.cells, interpolation=cv2.INTER_AREA)

    def _travel(self) -> float:
        distances = np.sort(_length(self._recent), axis=None)
        liveliest = distances[-len(distances) // 20 :]
        return float(liveliest.sum() / len(liveliest) / max(self._recent_s, 1e-3))


def step_size(width: int, height: int) -> tuple[int, int]:
    """The size at which motion is measured: the same area and whole cells, whatever the clip's size."""
    shape = min(max(width / height, 1 / 4), 4) ** 0.5
    return round(18 * shape) * _CELL, round(18 / shape) * _CELL


def _levels(grey: np.ndarray) -> tuple[float, float]:
    mean, deviation = cv2.meanStdDev(grey)
    return mean.item(), deviation.item()


def _length(flow: np.ndarray) -> np.ndarray:
    return np.hypot(flow[..., 0], flow[..., 1])


def _middle(values: np.ndarray, weights: np.ndarray) -> float:
    values = values.ravel()
    order = values.argsort()
    below = weights.ravel()[order].cumsum(dtype=float)
    return float(values[order[below.searchsorted(below[-1] / 2)]])


def _place(residual: np.ndarray) -> tuple[float, float, float, float]:
    """Centre and size of the evenly filled box that has the same moments as the squared residual."""
    height, width = residual.shape
    moments = cv2.moments(residual * residual + 1e-6)
    mass = moments["m00"]
    return (
        (moments["m10"] / mass + 0.5) / width,
        (moments["m01"] / mass + 0.5) / height,
        (12 * max(moments["mu20"], 0) / mass + 1) ** 0.5 / width,
        (12 * max(moments["mu02"], 0) / mass + 1) ** 0.5 / height,
    )
