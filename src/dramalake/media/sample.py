"""Stills from a clip, for judges that look at images."""

from dataclasses import dataclass
from pathlib import Path

import numpy as np

from dramalake.media.encode import encode_jpeg
from dramalake.media.reader import Reader, fit
from dramalake.workers import per_item


@dataclass(frozen=True)
class Still:
    time_s: float
    """From the first frame."""
    jpeg: bytes
    width: int
    height: int


@per_item
def sample_stills(
    path: Path, *, per_second: float, at_least: int, at_most: int, max_edge: int
) -> list[Still]:
    """Upright stills at even times from the first frame to the last, no frame twice, never enlarged.

    An image gives one still. Raises BadMedia where the file is damaged.
    """
    reader = Reader(path)
    count = min(max(round(reader.duration_s * per_second), at_least, 1), at_most)
    stills = []
    for index, frame in reader.frames([0] if reader.is_still else spread(reader.times, count)):
        size = reader.size(frame)
        size = fit(size, min(1, max_edge / max(size)))
        jpeg = encode_jpeg(reader.rgb(frame, size, for_jpeg=True))
        stills.append(Still(round(float(reader.times[index]), 3), jpeg, *size))
    return stills


def spread(times: np.ndarray, count: int) -> list[int]:
    """The indices of `count` different frames (or all) that lie nearest to evenly spaced times."""
    count = min(count, len(times))
    targets = np.linspace(0, times[-1], count) if count > 1 else np.array([times[-1] / 2])
    nearest = np.interp(targets, times, np.arange(len(times))).round().astype(int)
    order = np.arange(count)
    # Where frames are sparse, two targets share one: the later target takes the next frame.
    return (np.minimum(np.maximum.accumulate(nearest - order), len(times) - count) + order).tolist()
