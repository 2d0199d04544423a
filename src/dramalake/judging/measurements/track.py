"""Everything that one pass over a file measured, in a form that can be kept as JSON."""

from base64 import b64decode, b64encode
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from dramalake.judging.measurements.effects import fades, subtitles
from dramalake.workers.lazy import cached_property

SOUND_STEP_S = 0.02
REPEAT_PEAK = 0.5
"""Frames that differ nowhere by this many grey levels are the same picture."""
GLIMPSE = 24
"""The side of the small square RGB pictures that stand for a frame when two are compared."""
CELLS = 8
"""The side of the grid on which local faults are placed."""
LAGS = 16


@dataclass(frozen=True)
class Track:
    """Series by name. Grey levels run from 0 to 255, and distances are percent of the picture's size.

    - Per frame, at `time`: `light`, `contrast`, `kept` (see `recall`), and the step from the frame before
      (`steps.Step` and `tint.Tint`).
    - Up to ten times a second, at `look_time`: `detail.Detail`.
    - `first` and `last`: glimpses of those frames. `size`: upright width and height.

    Blocks hold an array for each moment: `lags`, `layout` and `cell_flash` per frame, those of `cells` per
    look, and `palette`, a sample of RGB pixels, at `palette_time`. `listening.listen` adds the sound's.
    """

    duration_s: float | None
    series: Mapping[str, list[float]]
    blocks: Mapping[str, str]

    def __getitem__(self, name: str) -> np.ndarray:
        return np.array(self.series[name], float)

    def block(self, name: str, *shape: int) -> np.ndarray:
        """One array of `shape` for each moment."""
        return np.frombuffer(b64decode(self.blocks[name]), "<f2").astype(np.float32).reshape(-1, *shape)

    @cached_property
    def edges(self) -> np.ndarray:
        """Frame i is shown from edges[i] to edges[i + 1]."""
        return np.append(self["time"], self.duration_s or 0)

    @cached_property
    def look_edges(self) -> np.ndarray:
        """A look stands for the frames that are nearest to it."""
        starts = (self.looked_at[:-1] + self.looked_at[1:]) // 2 + 1
        return np.concatenate([[0], self["time"][starts], [self.duration_s or 1]])

    @cached_property
    def looked_at(self) -> np.ndarray:
        """The frame of each look."""
        return np.searchsorted(self["time"], self["look_time"])

    @cached_property
    def period(self) -> float:
        """The usual time between frames."""
        return max(float(np.median(np.diff(self.edges))), 1e-3)

    @cached_property
    def blank(self) -> np.ndarray:
        """Marks frames that are black, or all of one colour."""
        return (self["contrast"] < 1.5) | (self["light"] < 10) & (self["contrast"] < 4)

    @cached_property
    def fading(self) -> np.ndarray:
        return fades(self.edges, self["contrast"], self.blank)

    @cached_property
    def subtitled(self) -> np.ndarray:
        """Marks the frames at which a subtitle comes, goes or changes."""
        return subtitles(self["strip"], self["rest"])

    @cached_property
    def repeated(self) -> np.ndarray:
        """Marks the first frame, and those that show the one before again but for what a codec adds."""
        peak = self["peak"]
        return peak < np.clip(np.quantile(peak[~self.fading], 0.8) / 8, REPEAT_PEAK, 6 * REPEAT_PEAK)

    @cached_property
    def unexplained(self) -> np.ndarray:
        """For each step, the share of the texture that motion does not carry over."""
        return self["residual"] / (self["texture"] + 5)

    @cached_property
    def layouts(self) -> np.ndarray:
        """For each frame, the grey, the red less green and the blue less green of every cell."""
        return self.block("layout", 3, CELLS * CELLS)

    def frames_in(self, seconds: float) -> int:
        return max(1, round(seconds / self.period))

    def glimpse(self, name: str) -> np.ndarray:
        return self[name].reshape(GLIMPSE, GLIMPSE, 3)


def packed(arrays: Sequence[bytes]) -> str:
    """Arrays of half floats, as `Track.block` reads them."""
    return b64encode(b"".join(arrays)).decode()


def rounded(value: float) -> float:
    """Four significant digits: more would only record the last bits of one processor's arithmetic."""
    return float(f"{value:.4g}")
