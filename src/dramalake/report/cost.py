"""The page on how much of each fork's output is usable, and what that part cost."""

from collections.abc import Iterator

from dramalake.analysis.board import BOARD, load
from dramalake.analysis.spending import Spending
from dramalake.analysis.value import value
from dramalake.report.blocks import Block, Cell, number
from dramalake.report.boards import Board
from dramalake.report.charts import bars
from dramalake.report.context import Report
from dramalake.report.text import percent
from dramalake.rows import Row
from dramalake.workspace.params import Params

_DOLLARS = ("usd_per_usable_minute", "usd_per_usable_item", "usd")


def cost_blocks(report: Report, boards: list[Board]) -> Iterator[Block]:
    reader, entry, words = report.reader, report.entry, report.words
    load(reader, entry, None)
    until = None if entry.id == report.layout.latest_entry() else entry.time
    spending, found = Spending(reader, Params.read(report.layout).prices, until), {}
    for row in value(reader, entry, spending, None):
        # An episode's cost takes in the forks above it, whose prices are for those who are shown them.
        if not all(each in report.names for each in spending.forks_behind(row, row["fork"])):
            row |= dict.fromkeys(_DOLLARS)
        found[tuple(row[name] for name in BOARD), row.get("dimension"), row["fork"]] = row
    for board in boards:
        rows = [found[key] for fork in board.lines if (key := (board.key, board.only, fork)) in found]
        if not any(row["usable_share"] is not None or row["usd"] for row in rows):
            continue
        # The most telling figure that some fork has. Free forks have only their share.
        column = next((each for each in _DOLLARS if any(row[each] for row in rows)), "usable_share")
        drawn = [row for row in rows if row[column] is not None]
        labels = [board.lines[row["fork"]].label for row in drawn]
        yield Block(
            board.title,
            f"{board.rater} · {board.subtitle}",
            words("no_price") if any(row["usd"] is None for row in rows) else "",
            bars(
                labels, {"": [row[column] for row in drawn]}, words(column), shares=column == "usable_share"
            ),
            [_cells(board, row) for row in rows],
        )


def _cells(board: Board, row: Row) -> dict[str, Cell]:
    line = board.lines[row["fork"]]
    return {
        "fork": Cell(line.label, link=line.link),
        "items": number(row["items"], 0),
        "usable_share": Cell(percent(row["usable_share"]), "num"),
        "usable_minutes": number(row["usable_minutes"]),
        "usd": number(row["usd"]),
        "usd_per_usable_minute": number(row["usd_per_usable_minute"]),
        "usd_per_usable_item": number(row["usd_per_usable_item"], 3),
    }
