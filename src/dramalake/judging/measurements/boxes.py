"""Boxes of whole cells, and the stretches of time in which they are searched."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import combinations

import numpy as np

from dramalake.judging.case import Defect
from dramalake.judging.measurements.fault import Fault, Run, cost, runs, span
from dramalake.judging.measurements.track import CELLS

_SIDES = [(a, b) for a, b in combinations(range(CELLS + 1), 2) if b - a >= 2]
_COVERED = np.array([[a <= cell < b for cell in range(CELLS)] for a, b in _SIDES], np.float32)
_SHORTEST, _LONGEST = 4, 2000
"""Moments that are searched together. The most bounds the memory."""
_SEVERITY = 0.5


def pieces(shots: list[Run], usable: np.ndarray) -> Iterator[Run]:
    """The runs of usable moments within each shot."""
    for first, last in shots:
        for start, end in runs(usable[first:last]):
            for at in range(start, end - _SHORTEST + 1, _LONGEST):
                yield first + at, first + min(at + _LONGEST, end)


def over_boxes(cells: np.ndarray) -> np.ndarray:
    """From moments × CELLS × CELLS, the sum in each box of at least 2 × 2 cells, as moments × boxes."""
    return (_COVERED @ cells.astype(np.float32) @ _COVERED.T).reshape(len(cells), -1)


def boxed(tag: str, edges: np.ndarray, run: Run, box: int) -> Defect:
    """`box` counts as in `over_boxes`."""
    (y0, y1), (x0, x1) = ([side / CELLS for side in _SIDES[each]] for each in divmod(box, len(_SIDES)))
    return replace(span(tag, edges, run, "in this part of the picture only"), x0=x0, y0=y0, x1=x1, y1=y1)


def joined(fault: Fault, local: list[Defect], duration_s: float) -> Fault:
    """The fault, with those local defects that don't fall into a time when the whole picture has it."""
    own = Fault(
        fault.tag,
        0,
        "",
        tuple(each for each in local if not any(_meet(each, other) for other in fault.defects)),
    )
    if not own.defects:
        return fault
    loss = 1 - (1 - fault.loss) * (1 - cost(own.covers(duration_s), _SEVERITY))
    says = f"{fault.says}, and worse in a part of the picture"
    return replace(fault, loss=loss, says=says, defects=fault.defects + own.defects)


def _meet(first: Defect, second: Defect) -> bool:
    return (first.start_s or 0) < (second.end_s or 0) and (second.start_s or 0) < (first.end_s or 0)
