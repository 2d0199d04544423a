"""What a model judge is told of the measurements that bear on a dimension."""

from collections.abc import Sequence
from typing import NamedTuple

from dramalake.judging.case import Case, Defect
from dramalake.judging.measurements.catalogue import MEASURES, hinted, reading_of
from dramalake.judging.measurements.fault import Reading
from dramalake.judging.measurements.meter import numbers_of, take_readings
from dramalake.providers.journal import Journal
from dramalake.suites.rubric import Dimension

_MOST_PLACES = 4


class Hints(NamedTuple):
    texts: dict[str, str]
    """By dimension, a line per routed measurement: its value, and where its fault is plain."""
    numbers: dict[str, float]
    """The values in the texts, named as `Assessment.measurements` takes them."""


def hints(case: Case, dimensions: Sequence[Dimension], journal: Journal) -> Hints:
    """A judge pins the case's routing and `REVISIONS["signal"]`. No line quotes the judged material.

    The first call for a file decodes it, so async callers use a thread.
    """
    told = {each.key: hinted(each, case.routing.get(each.key, {})) for each in dimensions}
    names = {name for each in told.values() for name in each}
    readings = take_readings(case, map(reading_of, names), journal)
    numbers = {name: value for name, value in numbers_of(readings).items() if name in names}
    texts = {
        key: "\n".join(
            _line(name, numbers[name], kept, readings[reading_of(name)])
            for name, kept in own.items()
            if name in numbers
        )
        for key, own in told.items()
    }
    return Hints(texts, numbers)


def _line(name: str, value: float, kept: bool, reading: Reading) -> str:
    measure = MEASURES[name]
    trust = "tracks people's ratings of this dimension" if kept else "not audited"
    faults = (each for each in reading.faults if each.tag == measure.tag)
    places = list(dict.fromkeys(_place(defect) for fault in faults for defect in fault.defects))
    more = [f"{len(places) - _MOST_PLACES} more"] if len(places) > _MOST_PLACES else []
    found = f" Possible {measure.tag}: {'; '.join(places[:_MOST_PLACES] + more)}." if places else ""
    better = "higher" if measure.sign > 0 else "lower"
    return f"- {measure.meaning}: {value:.3g} ({better} is better; {trust}).{found}"


def _place(defect: Defect) -> str:
    parts = []
    if defect.start_s is not None:
        parts.append(f"{defect.start_s:.2f} s to {defect.end_s:.2f} s")
    if defect.first_shot is not None:
        last = "" if defect.last_shot == defect.first_shot else f" to {defect.last_shot}"
        parts.append(f"shot {defect.first_shot}{last}")
    if (box := (defect.x0, defect.y0, defect.x1, defect.y1)) not in ((None,) * 4, (0, 0, 1, 1)):
        parts.append(f"box [{', '.join(f'{side:.2f}' for side in box)}]")
    return ", ".join(parts)
