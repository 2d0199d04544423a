"""A case as the readings see it: its tracks, and where its shots begin."""

from collections.abc import Callable
from functools import cache
from itertools import pairwise
from typing import Any

import numpy as np

from dramalake.judging.case import Case
from dramalake.judging.measurements.fault import NoReading, Run, windows
from dramalake.judging.measurements.leaps import leaps
from dramalake.judging.measurements.models import Models
from dramalake.judging.measurements.track import Track
from dramalake.media.store import Media
from dramalake.workers.lazy import cached_property

MIN_FRAMES = 4
Remember = Callable[[object, Callable[[], dict[str, Any]]], dict[str, Any]]
"""Works a result out once for a JSON value that holds all that it depends on."""


class Evidence:
    """Asks `measure` for a file only when a reading needs it."""

    def __init__(
        self, case: Case, measure: Callable[[Media], Track], remember: Remember, models: Models
    ) -> None:
        self.case, self.remember, self.models = case, remember, models
        self._measure = cache(measure)

    def files(self, role: str | None = None) -> list[Media]:
        """The pictures and videos of the output, or those of the context that have a role."""
        shown = [each for each in self.case.context if each.role == role] if role else self.case.output
        return [
            each.content for each in shown if isinstance(each.content, Media) and each.content.kind != "text"
        ]

    @cached_property
    def outputs(self) -> list[Track]:
        if tracks := [self._measure(media) for media in self.files()]:
            return tracks
        raise NoReading("unsupported", "the output has no picture to measure")

    @property
    def video(self) -> Track:
        if len(self.outputs) > 1 or self.outputs[0].duration_s is None:
            raise NoReading("unsupported", "this reading needs one video, and the output is not one")
        return self.outputs[0]

    @property
    def moving(self) -> Track:
        """The video, if it is long enough to show motion."""
        if (frames := len(self.video["time"])) < MIN_FRAMES:
            raise NoReading("bad_input", f"motion needs {MIN_FRAMES} frames, and the clip has {frames}")
        return self.video

    def context(self, role: str) -> list[Track]:
        return [self._measure(each) for each in self.files(role)]

    @cached_property
    def _joins(self) -> np.ndarray | None:
        """The frames at which the video's parts begin, after the first. None if someone else cut it."""
        track, lengths = self.video, [part.duration_s or 0 for part in self.context("shot")]
        if not lengths or abs(sum(lengths) - track.edges[-1]) > 2 * track.period:
            return None
        frames = len(track["time"])
        nearest = np.interp(np.cumsum(lengths[:-1]), track["time"], np.arange(frames)).round().astype(int)
        # A join lands on a whole frame, so it is the larger change beside its time.
        change = (windows(track["peak"], 1)[nearest] + 1) * [0.5, 1, 0.5]
        return np.unique(np.clip(nearest + change.argmax(axis=1) - 1, 1, frames - 1))

    @cached_property
    def cuts(self) -> np.ndarray:
        """The frames at which a new shot is meant to begin. Where those are not known, any leap is one."""
        granularities = {dimension.granularity for dimension in self.case.dimensions}
        known = np.array([], int) if self._joins is None else self._joins
        if "drama" in granularities or ("episode_video" in granularities and self._joins is None):
            return np.union1d(known, np.flatnonzero(leaps(self.video)))
        return known

    def parts(self) -> list[Run]:
        """The frames of each shot of an episode, or of each episode of a drama."""
        starts = self.cuts if self._joins is None else self._joins
        return list(pairwise([0, *starts.tolist(), len(self.video["time"])]))

    def shots_between(self, start_s: float, end_s: float) -> tuple[int, int] | tuple[None, None]:
        """The first and last shot of a span, from 1, where the cuts are those that the case counts."""
        if len(self.cuts) + 1 != self.case.extent.shots:
            return None, None
        starts = self.video["time"][self.cuts]
        first = int(np.searchsorted(starts, start_s, "right")) + 1
        return first, max(first, int(np.searchsorted(starts, end_s)) + 1)

    def shots(self, times: np.ndarray) -> list[Run]:
        """The run of `times` that lies in each shot that has any."""
        starts = np.searchsorted(times, self.video["time"][self.cuts]).tolist()
        return list(pairwise(sorted({0, *starts, len(times)})))

    def within_shots(self) -> np.ndarray:
        """Marks the steps that are motion: not the first, not a cut, not to or from a blank frame."""
        blank = self.moving.blank
        steps = ~(blank | np.roll(blank, 1))
        steps[[0, *self.cuts]] = False
        return steps
