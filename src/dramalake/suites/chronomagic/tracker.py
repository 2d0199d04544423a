"""Point tracks: from the built-in tracker, or from a file that another tracker wrote."""

import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple, Self

import cv2
import numpy as np

from dramalake.errors import BadMedia
from dramalake.media.reader import Reader, fit
from dramalake.suites.chronomagic.coherence import parts
from dramalake.workers import per_item

Tracks = tuple[np.ndarray, np.ndarray]
"""Positions, T × N × 2, and whether each point is seen, T × N."""

GRID = 30
MOST_FRAMES = 20_000
MOST_BYTES = 256 * 2**20
_SHORT_EDGE = 256
_WINDOW = (15, 15)
_SURROUNDINGS = (63, 63)
_ROUND_TRIP_PX = 1.0
# Mean differences of grey level over the window.
_ALIKE, _UNCHANGED, _RELIT = 16, 3, 20


class _Picture(NamedTuple):
    """The light is kept apart: it changes all the time in a time-lapse, and would mislead the tracker."""

    light: np.ndarray
    detail: np.ndarray

    @classmethod
    def of(cls, grey: np.ndarray) -> Self:
        light = cv2.blur(grey, _SURROUNDINGS)
        return cls(light, cv2.addWeighted(grey, 1, light, -1, 128))


@per_item
def tracked_parts(clip: Path) -> dict[str, float]:
    return parts(*track(clip))


def track(clip: Path) -> Tracks:
    """Follows a grid from the first frame by pyramidal Lucas–Kanade, holding two frames at a time.

    A point that can't be followed over a step is unseen for that frame, and is then followed again from where
    it was. One that leaves the picture stays unseen.
    """
    frames = map(_Picture.of, _grey_frames(clip))
    before = next(frames)
    size = np.array(before.detail.shape[::-1])
    shares = (np.arange(GRID) + 0.5) / GRID
    start = (np.stack(np.meshgrid(shares, shares), axis=-1).reshape(-1, 2) * (size - 1)).astype(np.float32)
    at, pace, gone = start, np.zeros_like(start), np.zeros(len(start), bool)
    places, seen = [start], [~gone]
    for after in frames:
        moved, followed = _step(before, after, at)
        if len(places) == 1 and followed.any():
            pace[:] = np.median((moved - at)[followed], axis=0)
        pace = np.where(followed[:, None], moved - at, pace)
        # The tracker loses a point when its window reaches the edge, a little before the point does.
        ahead = (
            at + pace + np.where(followed[:, None] | (np.abs(pace) < 0.5), 0, np.sign(pace) * _WINDOW[0] / 2)
        )
        leaves = ((ahead < 0) | (ahead > size - 1)).any(axis=1) & ~gone
        at = np.where((leaves | (followed & ~gone))[:, None], ahead, at).astype(np.float32)
        gone = gone | leaves
        # A lost point has no position. At its start, CHScore can't take it for one that left the picture.
        places.append(np.where((followed | gone)[:, None], at, start))
        seen.append(followed & ~gone)
        before = after
    return np.stack(places), np.stack(seen)


def _grey_frames(clip: Path) -> Iterator[np.ndarray]:
    reader, size = Reader(clip), None
    if len(reader.times) > MOST_FRAMES:
        raise BadMedia(
            f"CHScore takes at most {MOST_FRAMES:,} frames, and the clip has {len(reader.times):,}"
        )
    for _, frame in reader.frames():
        whole = reader.size(frame)
        size = size or fit(whole, min(1, _SHORT_EDGE / min(whole)))
        yield cv2.cvtColor(reader.rgb(frame, size), cv2.COLOR_RGB2GRAY)


def _step(before: _Picture, after: _Picture, at: np.ndarray) -> Tracks:
    def flow(first: np.ndarray, second: np.ndarray, points: np.ndarray) -> tuple[np.ndarray, ...]:
        stop = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 10, 0.03)
        to, found, unlike = cv2.calcOpticalFlowPyrLK(
            first, second, points, points.copy(), winSize=_WINDOW, criteria=stop
        )
        return to, found.ravel() > 0, unlike.ravel()

    moved, forth, unlike = flow(before.detail, after.detail, at)
    home, back, _ = flow(after.detail, before.detail, moved)
    followed = forth & back & (np.linalg.norm(home - at, axis=1) <= _ROUND_TRIP_PX) & (unlike <= _ALIKE)
    # Flat areas, such as sky, give the tracker nothing to hold. A point there stays while its area does.
    unchanged = _under(at, cv2.blur(cv2.absdiff(before.detail, after.detail), _WINDOW)) <= _UNCHANGED
    moved = np.where(followed[:, None], moved, at)
    relit = np.abs(_under(moved, after.light) - _under(at, before.light)) > _RELIT
    return moved, (followed | unchanged) & ~relit


def _under(points: np.ndarray, picture: np.ndarray) -> np.ndarray:
    x, y = np.clip(points.round().astype(int), 0, np.array(picture.shape[::-1]) - 1).T
    return picture[y, x].astype(int)


def read_tracks(path: Path) -> Tracks:
    """From an .npz file with `tracks` and `visibility`, each of which may have a batch axis of one."""
    try:
        with zipfile.ZipFile(path) as archive:
            if sum(each.file_size for each in archive.infolist()) > MOST_BYTES:
                raise BadMedia(f"the tracks are larger than {MOST_BYTES >> 20} MiB")
        with np.load(path, allow_pickle=False) as arrays:
            tracks, seen = (arrays[name].astype(np.float32) for name in ("tracks", "visibility"))
    except (
        OSError,
        ValueError,
        KeyError,
        EOFError,
        TypeError,
        MemoryError,
        RuntimeError,
        zipfile.BadZipFile,
        zlib.error,
    ):
        raise BadMedia("the tracks are not an .npz file with the arrays `tracks` and `visibility`") from None
    batched = tracks.ndim == 4 and tracks.shape[:1] == seen.shape[:1] == (1,)
    return (tracks[0], seen[0]) if batched else (tracks, seen)
