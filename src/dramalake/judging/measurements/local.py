"""Finds the box and the span of a fault that comes and goes in a part of the picture."""

from collections.abc import Iterator
from itertools import product

import numpy as np

from dramalake.judging.case import Defect
from dramalake.judging.measurements.boxes import boxed, over_boxes, pieces
from dramalake.judging.measurements.fault import Run, strongest
from dramalake.judging.measurements.track import CELLS, Track

_PLAIN_SWITCH = 4
_PLAIN_FLICKER = 15
"""Votes that it takes. A cell casts from −2 to 2 on a switch, and up to 1 a frame on flicker."""
_MOST_SWITCHES = 24
_MOST_FLICKERS = 8
_ONE_END = 2.5
"""How much plainer a switch must be where the shot begins or ends before the other is seen."""


def spoiled(track: Track, shots: list[Run]) -> dict[str, list[Defect]]:
    """By tag, where blur, noise or blocking is switched on and off in a part of the picture."""
    grain, fine, middling, broad, blocks = (
        track.block(f"cell_{name}", CELLS, CELLS)
        for name in ("grain", "fine", "middling", "broad", "blocking")
    )
    softness, graininess, shapes = (
        -np.log((fine + 1) * (middling + 1)) / 2,
        np.log(grain + 2),
        np.log(broad + 2),
    )
    # Detail is also set against broad shapes, because a thing that moves into a cell brings both.
    signs = {
        "blur": np.array([softness, softness + shapes]) / 0.06,
        "noise": np.array([graininess / 0.1, (graininess - shapes) / 0.1, grain / 3]),
        "blocking": blocks[None] / 0.025,
    }
    found: dict[str, list[Defect]] = {tag: [] for tag in signs}
    for first, last in pieces(shots, ~(track.blank | track.fading)[track.looked_at]):
        patches = [
            (tag, first + start, first + end, box)
            for tag, own in signs.items()
            for (start, end), box in _switched(own[:, first:last])
        ]
        inner = {at for _, start, end, _ in patches if first < start and end < last for at in (start, end)}
        for tag, start, end, box in patches:
            # What comes before and after a spell of noise is smoother, and is no blur.
            if not ((start == first and end in inner) or (end == last and start in inner)):
                found[tag].append(boxed(tag, track.look_edges, (start, end), box))
    return found


def _switched(signs: np.ndarray) -> Iterator[tuple[Run, int]]:
    """Runs and boxes in which every sign steps up at the start, stays up, and steps down at the end.

    Things move into a box and out of it by degrees, and a fault of the picture comes at once. `signs` is
    signs × moments × CELLS × CELLS, in units of the least change that means anything.
    """
    count = signs.shape[1]
    own = signs - np.median(signs, axis=1, keepdims=True)
    # A codec's quality comes and goes in the whole picture, so what all cells share counts for less.
    own = np.concatenate([own, own - 0.6 * np.median(own, axis=(2, 3), keepdims=True)])
    unrest = np.median(np.abs(np.diff(own, axis=1)), axis=1, keepdims=True)
    own /= 1 + (unrest + unrest.mean(axis=(2, 3), keepdims=True)) / 2
    steps = np.diff(own, axis=1)
    rises, falls = (np.pad(each.min(axis=0), ((1, 1), (0, 0), (0, 0))) for each in (steps, -steps))

    def votes(sizes: np.ndarray) -> np.ndarray:
        return over_boxes(np.clip(sizes - 1, -2, 2))

    def likeliest(sizes: np.ndarray) -> list[int]:
        best = votes(sizes).max(axis=1)
        order = np.argsort(-best, kind="stable")[:_MOST_SWITCHES]
        return order[best[order] >= _PLAIN_SWITCH].tolist()

    totals, candidates = np.pad(own.cumsum(axis=1), ((0, 0), (1, 0), (0, 0), (0, 0))), []
    for start, end in product([0, *likeliest(rises)], [*likeliest(falls), count]):
        if 2 <= end - start <= count - 2:
            inside = totals[:, end] - totals[:, start]
            raised = (inside / (end - start) - (totals[:, -1] - inside) / (count - end + start)).min(axis=0)
            on = rises[start] if start else falls[end] / _ONE_END
            off = falls[end] if end < count else rises[start] / _ONE_END
            [boxes] = votes(np.minimum.reduce([on, off, raised])[None])
            if boxes.max() >= _PLAIN_SWITCH:
                candidates.append((-boxes.max(), end - start, start, int(boxes.argmax())))
    taken = np.zeros(count, bool)
    for _, length, start, box in sorted(candidates):
        if not taken[start : start + length].any():
            taken[start : start + length] = True
            yield (start, start + length), box


def flickering(track: Track, shots: list[Run], steps: np.ndarray) -> list[Defect]:
    """Where the light of a part of the picture swings up and down as one, within the marked `steps`."""
    flash, found = track.block("cell_flash", CELLS, CELLS), []
    for first, last in pieces(shots, steps):
        sizes = np.abs(flash[first:last])
        least = 2 + 1.5 * np.median(sizes, axis=(1, 2), keepdims=True) + np.quantile(sizes, 0.25, axis=0) / 2
        # The cells must agree on the way, which those along the edge of a moving thing do not.
        swings = over_boxes(np.clip(flash[first:last] / least, -2, 2))
        votes = np.abs(swings) - over_boxes(np.ones((1, CELLS, CELLS)))
        for _ in range(_MOST_FLICKERS):
            (start, end), box, total = strongest(votes)
            if total < _PLAIN_FLICKER:
                break
            turns = np.count_nonzero(np.diff(swings[start:end, box][votes[start:end, box] > 0] > 0))
            if turns >= 2 * max(1, (end - start) * track.period):
                found.append(boxed("flicker", track.edges, (first + start, first + end - 1), box))
            votes[start:end] = -(CELLS**4)
    return found
