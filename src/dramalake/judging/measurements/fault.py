"""What a reading gives back, and the arithmetic on spans that readings share."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

import numpy as np

from dramalake.judging.case import Defect, Status

Run = tuple[int, int]
"""Indices into a series, leaving out the end."""


class NoReading(Exception):
    """The reading can't be made for this case. The message is the cause."""

    def __init__(self, status: Status, cause: str) -> None:
        super().__init__(cause)
        self.status = status


@dataclass(frozen=True)
class Fault:
    """How far the output suffers from one kind of fault."""

    tag: str
    loss: float
    """The share of quality that it takes, from 0 to 1."""
    says: str
    """The numbers behind it, in words."""
    defects: tuple[Defect, ...] = ()
    """Where it is plain to see."""
    worst: Defect | None = None
    """Where it is strongest, for a fault that can cost quality and yet be plain nowhere."""

    def covers(self, duration_s: float) -> float:
        """The share of a video's time in which it is plain."""
        return sum((each.end_s or 0) - (each.start_s or 0) for each in self.defects) / max(duration_s, 1e-9)


@dataclass(frozen=True)
class Reading:
    faults: tuple[Fault, ...]
    measurements: Mapping[str, float] = field(default_factory=dict)


def runs(marked: np.ndarray, bridge: int = 0, at_least: int = 1) -> list[Run]:
    """Stretches of True, joined over gaps of up to `bridge`, that hold `at_least` marks."""
    at = np.flatnonzero(marked)
    groups = np.split(at, np.flatnonzero(np.diff(at) > bridge + 1) + 1)
    return [(int(group[0]), int(group[-1]) + 1) for group in groups if len(group) >= at_least]


def merged(found: list[Run]) -> list[Run]:
    """In order, with those that touch or overlap as one."""
    whole: list[Run] = []
    for start, end in sorted(found):
        if whole and start <= whole[-1][1]:
            whole[-1] = whole[-1][0], max(end, whole[-1][1])
        else:
            whole.append((start, end))
    return whole


def strongest(votes: np.ndarray) -> tuple[Run, int, float]:
    """Of moments × candidates, the run and the candidate whose votes add up to the most, and that sum."""
    totals = np.pad(votes.cumsum(axis=0), ((1, 0), (0, 0)))
    gains = totals - np.minimum.accumulate(totals)
    end, candidate = divmod(int(gains.argmax()), gains.shape[1])
    return (end - int(totals[end::-1, candidate].argmin()), end), candidate, float(gains[end, candidate])


def stretches(votes: np.ndarray, least: float) -> list[Run]:
    """The runs whose votes, for and against, add up to the most, as long as that is `least` or more."""
    found, left = [], [(0, len(votes))]
    while left:
        first, last = left.pop()
        (start, end), _, total = strongest(votes[first:last, None])
        if total >= least:
            found.append((first + start, first + end))
            left += [(first, first + start), (first + end, last)]
    return sorted(found)


def span(tag: str, edges: np.ndarray, run: Run, note: str) -> Defect:
    return Defect(tag, note, float(edges[run[0]]), float(edges[run[1]]))


def everywhere(defect: Defect) -> Defect:
    return replace(defect, x0=0.0, y0=0.0, x1=1.0, y1=1.0)


def share(edges: np.ndarray, found: list[Run]) -> float:
    """The share of the whole time that runs cover."""
    return sum(float(edges[end] - edges[start]) for start, end in found) / max(float(edges[-1]), 1e-9)


def cost(covered: float, severity: float) -> float:
    """The loss from a plain defect: `severity` if it covers everything, and much of that however brief."""
    return severity * (0.4 + 0.6 * min(covered, 1)) if covered else 0.0


def ramp(values: np.ndarray | float, harmless: np.ndarray | float, ruinous: float) -> np.ndarray:
    """0 up to `harmless`, rising evenly to 1 at `ruinous`."""
    return np.clip((values - harmless) / (ruinous - harmless), 0, 1)


def windows(values: np.ndarray, reach: int) -> np.ndarray:
    """For each value, a row of those within `reach` of it, mirrored at the ends."""
    return np.lib.stride_tricks.sliding_window_view(np.pad(values, reach, "reflect"), 2 * reach + 1)


def reversals(values: np.ndarray, least: np.ndarray | float, reach: int) -> np.ndarray:
    """Marks values beyond ±`least` that have one of the other sign within `reach`."""
    up, down = values > least, values < -least
    return up & windows(down, reach).any(axis=1) | down & windows(up, reach).any(axis=1)
