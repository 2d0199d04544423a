"""Value for money: how much of a fork's output is usable, and what that part cost."""

import math
from collections.abc import Mapping

import numpy as np

from dramalake.analysis.board import BOARD, part_of, stored_board
from dramalake.analysis.estimate import figure
from dramalake.analysis.grid import Grid, grids
from dramalake.analysis.parts import Part
from dramalake.analysis.rows import keyed
from dramalake.analysis.spending import Spending, Spent
from dramalake.errors import DramalakeError
from dramalake.lake.query import Reader
from dramalake.lake.versions import Entry
from dramalake.rows import Row

_OUTPUTS = "select fork, kind, item, status in ('made', 'no_media') as made, duration_s from artifacts"


def value(reader: Reader, entry: Entry, spending: Spending, usable: float | None) -> list[Row]:
    """A row for each overall line of the boards that `reader` has loaded, in the boards' order."""
    if usable is not None and not math.isfinite(usable):
        raise DramalakeError("The usable line must be a number on the board's scale.")
    outputs = keyed(reader.rows(_OUTPUTS), "fork", "kind")
    boards = {tuple(grid.board[name] for name in BOARD): grid for grid in grids(reader.connection)}
    rows = []
    for line in stored_board(reader, entry, "overall"):
        if grid := boards.get(tuple(line[name] for name in BOARD)):
            part = next(each for each in grid.parts if (each.level, each.name) == ("overall", line["part"]))
            bar = part.usable if usable is None else usable
            own, scores = outputs[line["fork"], line["granularity"]], _item_scores(grid, part, line["fork"])
            rows.append(
                grid.board
                | part_of(line)
                | {name: line[name] for name in ("fork", "model", "score", "partial", "retakes")}
                | _worth(own, scores, bar, spending.on(line, line["fork"]), partial=line["partial"])
            )
    return rows


def _item_scores(grid: Grid, part: Part, fork: str) -> Mapping[str, float]:
    values = grid.values(part)[grid.forks.index(fork)]
    counts = (~np.isnan(values)).sum(1)
    scores = (np.nansum(values, 1) / (1 if part.summed else counts.clip(1))).round(9)
    whole = counts >= (len(part.leaves) if part.summed else 1)
    return {item: score for item, score, has in zip(grid.items, scores, whole, strict=True) if has}


def _worth(
    outputs: list[Row], scores: Mapping[str, float], bar: float | None, spent: Spent, *, partial: bool
) -> Row:
    """What was made and not scored is taken to be as usable as what was scored."""
    made = [each for each in outputs if each["made"]]
    lengths = np.array([each["duration_s"] for each in made], float) / 60
    score = np.array([scores.get(each["item"]) for each in made], float)
    scored, passed = ~np.isnan(score), score >= (np.nan if bar is None else bar)
    items = minutes = np.nan
    if bar is not None and not made:
        items = minutes = 0
    elif bar is not None and scored.any():
        items = len(made) * passed.sum() / scored.sum()
        minutes = lengths.sum() * lengths[passed].sum() / lengths[scored].sum()
    usd = np.nan if spent.usd is None else spent.usd
    notes = ["the suite has no usable line: give --usable" if bar is None else None, spent.unknown]
    notes += ["partial: it lacks scores that other forks have"] * partial
    return {
        "usable": bar,
        "items": len(outputs),
        "not_made": len(outputs) - len(made),
        "scored": int(scored.sum()),
        "usable_share": figure(items / len(outputs)),
        "minutes": figure(lengths.sum()),
        "usable_minutes": figure(minutes),
        "usd": figure(usd),
        "usd_per_usable_minute": figure(usd / minutes) if minutes else None,
        "usd_per_usable_item": figure(usd / items) if items else None,
        "note": "; ".join(filter(None, [*notes, None if items else "nothing is usable"])) or None,
    }
