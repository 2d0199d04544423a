"""The `keyframe_likeness` and `style_drift` readings: whether pictures that should agree do."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import product

import numpy as np

from dramalake.judging.case import Defect
from dramalake.judging.measurements.evidence import Evidence
from dramalake.judging.measurements.fault import Fault, NoReading, Reading, cost, everywhere, ramp, span
from dramalake.judging.measurements.palettes import casts
from dramalake.judging.measurements.picture import too_grainy, too_soft
from dramalake.judging.measurements.track import GLIMPSE, Track

_CELLS = GLIMPSE // 2
_PLAIN_MISMATCH = 0.3
_PLAIN_DRIFT = 0.35
_LOOKS = ("red", "green", "blue", "colourfulness", "edge_width", "noise")


def keyframe_likeness(evidence: Evidence) -> Reading:
    """The first frame against the first keyframe, and the last against a second one if there is one."""
    video, keyframes = evidence.video, evidence.context("keyframe")
    if not keyframes:
        raise NoReading("unsupported", "the clip has no keyframe to compare with")
    frames, near = len(video["time"]), video.frames_in(0.25)
    ends = {"first": (0, min(near, frames)), "last": (max(frames - near, 0), frames)}
    found = []
    for (end, run), keyframe in zip(ends.items(), keyframes, strict=False):
        framings = _framings(video.glimpse(end), keyframe.glimpse("first"), _shape(keyframe) / _shape(video))
        distance, (x0, y0, x1, y1) = min(_mismatch(*pair) for pair in framings)
        note = f"the {end} frame lies {distance:.2f} from its keyframe, where 1 is unrelated"
        found.append(
            (distance, replace(span("keyframe_mismatch", video.edges, run, note), x0=x0, y0=y0, x1=x1, y1=y1))
        )
    distance, worst = max(found, key=lambda each: each[0])
    plain = tuple(defect for each, defect in found if each > _PLAIN_MISMATCH)
    fault = Fault("keyframe_mismatch", float(ramp(distance, 0.08, 0.9)), worst.note or "", plain, worst)
    return Reading((fault,), {"distance": distance})


def _shape(track: Track) -> float:
    return float(track["size"][0] / track["size"][1])


def _framings(
    frame: np.ndarray, keyframe: np.ndarray, wider: float
) -> Iterator[tuple[np.ndarray, np.ndarray]]:
    """A keyframe may have been stretched, cropped or letterboxed into the clip, and zoomed a little."""
    whole = np.ones(2)
    cropped, boxed = np.minimum([wider, 1 / wider], 1), np.minimum([1 / wider, wider], 1)
    for of_frame, of_keyframe in ((whole, whole), (whole, cropped), (boxed, whole)):
        shown = _view(frame, of_frame, (0, 0))
        for zoom, down, across in product((1, 0.93, 0.87), (-1, 0, 1), (-1, 0, 1)):
            spare = of_keyframe * (1 - zoom) / 2
            yield shown, _view(keyframe, of_keyframe * zoom, (spare[0] * down, spare[1] * across))


def _view(picture: np.ndarray, size: np.ndarray, shift: tuple[float, float]) -> np.ndarray:
    """A part of a glimpse, given as shares of its height and width. Coarse cells hide where pixels fell."""
    steps = size * GLIMPSE / _CELLS
    middles = (GLIMPSE - 1) / 2 + GLIMPSE * np.array(shift)
    centres = np.outer(steps, np.arange(_CELLS) - (_CELLS - 1) / 2) + middles[:, None]
    weights = np.maximum(
        1 - np.abs(centres[..., None] - np.arange(GLIMPSE)) / np.maximum(steps, 1)[:, None, None], 0
    )
    rows, columns = weights / weights.sum(axis=2, keepdims=True)
    return (rows @ picture.transpose(2, 0, 1) @ columns.T).transpose(1, 2, 0)


def _mismatch(frame: np.ndarray, keyframe: np.ndarray) -> tuple[float, list[float]]:
    """The difference as a share of what unrelated pictures would show, and the box that holds most of it."""
    errors = np.square(frame - keyframe).mean(axis=2)
    unrelated = frame.var(axis=(0, 1)).mean() + keyframe.var(axis=(0, 1)).mean() + 100
    rows, columns = np.nonzero(errors >= errors.max() / 4)
    box = np.array([columns.min(), rows.min(), columns.max() + 1, rows.max() + 1]) / _CELLS
    return float(np.sqrt(errors.mean() / unrelated)), box.round(3).tolist()


def style_drift(evidence: Evidence) -> Reading:
    """How far each image, shot or episode lies from the usual colour, sharpness and grain."""
    if evidence.outputs[0].duration_s is None or len(evidence.outputs) > 1:
        colours = np.array([[track[name].mean() for name in _LOOKS] for track in evidence.outputs])
        palettes = [_palette(track) for track in evidence.outputs]
        places = [Defect("colour_drift", first_shot=n, last_shot=n) for n in range(1, len(colours) + 1)]
    else:
        video = evidence.video
        looks, frames = np.column_stack([video[name] for name in _LOOKS]), video.looked_at
        shots = [(run, (frames >= run[0]) & (frames < run[1])) for run in evidence.parts()]
        colours = np.array([np.median(looks[own], axis=0) for _, own in shots if own.any()])
        places = [span("colour_drift", video.edges, run, "") for run, own in shots if own.any()]
        palettes = [_palette(video, each.start_s, each.end_s) for each in places]
    if len(colours) < 2:
        raise NoReading("not_applicable", "there is only one part, and nothing to compare it with")

    colours, detail = colours[:, :4], _detail_drift(colours[:, 4], colours[:, 5], places)
    red, green, blue, colourfulness = (colours / (colours[:, :3].mean(axis=1, keepdims=True) + 30)).T
    looks = np.column_stack([red - green, (red + green) / 2 - blue, np.log(colourfulness + 0.1) / 3])
    usual = np.median(looks, axis=0) if len(looks) > 2 else looks[0]
    # Scenes differ in colour anyway, so a cast that can be shown to be one counts for more.
    proven = casts(palettes, [_palette(sheet) for sheet in evidence.context("sheet")])
    drifts = np.maximum(np.linalg.norm(looks - usual, axis=1), 1.5 * proven)
    located = [
        everywhere(replace(place, note=f"its colour lies {drift:.2f} from the usual"))
        for place, drift in zip(places, drifts, strict=True)
    ]
    plain = tuple(each for each, drift in zip(located, drifts, strict=True) if drift > _PLAIN_DRIFT)
    loss = 1 - (1 - 0.7 * ramp(drifts, 0.1, 0.7).mean()) * (1 - cost(len(plain) / len(drifts), 0.5))
    says = f"colours lie {drifts.mean():.2f} from the usual on average and {drifts.max():.2f} at most"
    fault = Fault("colour_drift", float(loss), says, plain, located[int(drifts.argmax())])
    return Reading((fault, detail), {"mean": float(drifts.mean()), "largest": float(drifts.max())})


def _detail_drift(width: np.ndarray, noise: np.ndarray, places: list[Defect]) -> Fault:
    odd = (width > too_soft(np.quantile(width, 0.25))) | (noise > too_grainy(np.quantile(noise, 0.25)))
    note = "edges {:.1f} px wide and grain of {:.1f} levels, unlike the clearest parts"
    defects = tuple(
        everywhere(replace(places[at], tag="detail_drift", note=note.format(width[at], noise[at])))
        for at in np.flatnonzero(odd)
    )
    return Fault("detail_drift", cost(odd.mean(), 0.4), f"{odd.sum()} of {len(odd)} parts stand out", defects)


def _palette(track: Track, start_s: float | None = None, end_s: float | None = None) -> np.ndarray:
    """A sample of the pixels of a span, or the nearest sample if it is too short to hold one."""
    times = track["palette_time"]
    samples = track.block("palette", 3).reshape(len(times), -1, 3)
    start, end = np.searchsorted(times, [start_s or 0, end_s or np.inf])
    return samples[min(start, len(times) - 1) : max(end, start + 1)].reshape(-1, 3)
