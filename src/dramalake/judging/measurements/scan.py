"""The one pass over a file that every reading is made from. It holds two frames at a time."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import cast

import av
import cv2
import numpy as np
from av.video.reformatter import ColorRange, Interpolation, VideoReformatter

from dramalake.errors import BadMedia
from dramalake.judging.measurements.cells import halved
from dramalake.judging.measurements.detail import DETAIL_EDGE, detail
from dramalake.judging.measurements.listening import RATE, listen
from dramalake.judging.measurements.recall import Recall
from dramalake.judging.measurements.steps import NO_FLASH, Step, Stepper, step_size
from dramalake.judging.measurements.tint import Tint, chroma, tint
from dramalake.judging.measurements.track import CELLS, GLIMPSE, Track, packed, rounded
from dramalake.media.reader import Reader, fit, orientation, upright
from dramalake.workers import per_item_in_processes

_LOOK_EVERY_S = 0.095
_PALETTE_EVERY_S = 0.45
_MIN_EDGE = 16

# Files are measured side by side; OpenCV's own threads cost more than they save on pictures this small.
cv2.setNumThreads(0)


@per_item_in_processes
def scan(path: Path) -> Track:
    """Raises BadMedia where the file can't be decoded."""
    reader = Reader(path)
    series: defaultdict[str, list[float]] = defaultdict(list)
    blocks: defaultdict[str, list[bytes]] = defaultdict(list)
    for row in _watch(reader):
        for name, value in row.items():
            if name in ("size", "first", "last"):
                series[name] += np.ravel(value).tolist()
            elif isinstance(value, np.ndarray):
                blocks[name].append(value.astype("<f2").tobytes())
            else:
                series[name].append(value)
    heard = listen(reader.sound(RATE)) if reader.has_audio else {}
    duration_s = None if reader.is_still else round(float(reader.duration_s), 6)
    return Track(duration_s, dict(series), {name: packed(each) for name, each in blocks.items()} | heard)


def _watch(reader: Reader) -> Iterator[Mapping[str, float | np.ndarray]]:
    greyer, sampler = VideoReformatter(), VideoReformatter()
    stepper, last_hues, last_s, look_s, palette_s = None, None, 0.0, 0.0, 0.0
    for index, frame in reader.frames():
        time_s = float(reader.times[index])
        if stepper is None:
            size, turn = reader.size(frame), orientation(frame)
            if min(size) < _MIN_EDGE:
                raise BadMedia(f"the picture is under {_MIN_EDGE} pixels a side, too small to measure")
            small_size, detail_size = step_size(*size), fit(size, min(1, DETAIL_EDGE / min(size)))
            recall = Recall(small_size[::-1])
            yield {"size": np.array(size), "first": _glimpse(reader, frame)}
        native, full_range = _luma(frame, greyer)
        within = _halved_towards(native, detail_size, turn)
        small = full_range(_shrunk(within, small_size, turn))
        step, flashes = stepper.step(small, time_s - last_s) if stepper else (Step(), NO_FLASH)
        stepper, last_s = stepper or Stepper(small), time_s
        light, contrast = cv2.meanStdDev(small)
        levels = {"light": light.item(), "contrast": contrast.item(), "kept": recall.kept(small)}
        sample = sampler.reformat(frame, 32, 32, "rgb24", interpolation=Interpolation.POINT, threads=1)
        colours = upright(sample.to_ndarray(), turn)
        hues = chroma(colours, stepper.cells)
        change = Tint() if last_hues is None else tint(hues, stepper.carried(last_hues))
        last_hues = hues
        yield _row(time_s, "time", levels | step._asdict() | change._asdict())
        yield {"lags": recall.distances(small), "cell_flash": flashes, "layout": _layout(small, hues)}
        if time_s >= look_s:
            look_s = time_s + _LOOK_EVERY_S
            grey = full_range(_shrunk(within, detail_size, turn))
            whole, cells = detail(upright(native, turn) if any(turn) else native, grey, colours)
            yield _row(time_s, "look_time", whole._asdict())
            yield cells
            if time_s >= palette_s:
                palette_s = time_s + _PALETTE_EVERY_S
                yield {"palette_time": round(time_s, 3), "palette": colours.reshape(-1, 3)[::3]}
    yield {"last": _glimpse(reader, frame)}


def _layout(grey: np.ndarray, hues: np.ndarray) -> np.ndarray:
    grey, hues = (cv2.resize(each, (CELLS, CELLS), interpolation=cv2.INTER_AREA) for each in (grey, hues))
    return np.concatenate([grey[None], hues.transpose(2, 0, 1)])


def _row(time_s: float, clock: str, values: Mapping[str, float]) -> dict[str, float]:
    return {clock: round(time_s, 3), **{name: rounded(value) for name, value in values.items()}}


def _luma(
    frame: av.VideoFrame, scaler: VideoReformatter
) -> tuple[np.ndarray, Callable[[np.ndarray], np.ndarray]]:
    """The frame's grey levels, without a copy where it has them, and what stretches them to 0 to 255."""
    if frame.format.name != "yuv420p":
        frame = scaler.reformat(frame, format="gray", dst_color_range=ColorRange.JPEG, threads=1)
    plane = frame.planes[0]
    rows = np.frombuffer(cast(bytes, plane), np.uint8).reshape(plane.height, plane.line_size)
    return rows[:, : plane.width], np.asarray if frame.color_range == ColorRange.JPEG else _stretched


def _stretched(grey: np.ndarray) -> np.ndarray:
    return cv2.addWeighted(grey, 255 / 219, grey, 0, -16 * 255 / 219)


def _halved_towards(grey: np.ndarray, size: tuple[int, int], turn: tuple[bool, bool, bool]) -> np.ndarray:
    width, height = size[::-1] if turn[0] else size
    while grey.shape[0] >= 2 * height and grey.shape[1] >= 2 * width:
        grey = halved(grey)
    return grey


def _shrunk(grey: np.ndarray, size: tuple[int, int], turn: tuple[bool, bool, bool]) -> np.ndarray:
    grey = _halved_towards(grey, size, turn)
    return upright(cv2.resize(grey, size[::-1] if turn[0] else size, interpolation=cv2.INTER_AREA), turn)


def _glimpse(reader: Reader, frame: av.VideoFrame) -> np.ndarray:
    return reader.rgb(frame, (GLIMPSE, GLIMPSE))
