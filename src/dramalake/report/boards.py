"""The boards: the first page, and each board by dimension."""

from collections import defaultdict
from dataclasses import dataclass, field
from itertools import chain

from dramalake.analysis.board import BOARD, TRUST, board_among, stored_board
from dramalake.analysis.rows import grouped
from dramalake.report.context import Report
from dramalake.report.rubrics import Leaf, Rubrics
from dramalake.rows import Row


@dataclass
class Line:
    """One fork on a board. `row` and the values of `parts` are rows of the `boards` table."""

    row: Row
    label: str
    model: str
    link: str
    tied: bool = False
    tied_with: list[str] = field(default_factory=list)
    parts: dict[str, Row] = field(default_factory=dict)
    """By the key of an axis or a dimension."""


@dataclass
class Board:
    number: int
    key: tuple[object, ...]
    suite: str
    title: str
    rater: str
    subtitle: str
    pin: str | None
    only: str | None
    """Its one dimension, in a suite that has no composite."""
    lines: dict[str, Line] = field(default_factory=dict)
    axes: dict[str, str] = field(default_factory=dict)
    leaves: dict[str, Leaf] = field(default_factory=dict)
    """Those on which a fork has a line, by their name in the lake."""
    scale: tuple[float, float] = (0, 1)
    axes_on_scale: bool = True

    @property
    def fullest(self) -> Row:
        return max((line.row for line in self.lines.values()), key=lambda row: row["dimensions"])

    @property
    def marks(self) -> dict[str, int]:
        return {mark: self.fullest[mark] for mark in TRUST if self.fullest[mark]}

    @property
    def synthetic(self) -> bool:
        return len(self.any("synthetic")) == len(self.lines)

    def mark(self, leaf: Leaf) -> str | None:
        parts = (line.parts.get(leaf.key) for line in self.lines.values())
        return next((part["trust"] for part in parts if part and part["trust"]), None)

    def any(self, column: str) -> list[Row]:
        """The lines' rows that have something in `column`."""
        return [line.row for line in self.lines.values() if line.row[column]]

    def share(self, score: float | None) -> float | None:
        bottom, top = self.scale
        return None if score is None else min(max((score - bottom) / (top - bottom), 0), 1)


def read_boards(report: Report) -> list[Board]:
    names, rubrics = report.names, report.rubrics
    found: dict[tuple[object, ...], dict[str | None, Board]] = defaultdict(dict)
    boards: list[Board] = []
    # Within a granularity, by what the fork above is called here.
    kinds = grouped(_rows(report, "overall"), "suite", "granularity")
    for row in chain(*(sorted(rows, key=lambda row: names.upstream(row["upstream"])) for rows in kinds)):
        if row["part"] not in (alike := found[_key(row)]):
            alike[row["part"]] = _board(report, row, len(boards) + 1)
            boards.append(alike[row["part"]])
        board, fork = alike[row["part"]], row["fork"]
        link = f"lists/{board.number}-{names.numbers[fork]}.html"
        board.lines[fork] = Line(row, names.fork(fork), names.model(fork, row["model"]), link)
    for row in _rows(report, "axis"):
        if whole := found[_key(row)].get(None):
            key, whole.axes[key] = rubrics.axes[row["suite"], row["part"]]
            whole.lines[row["fork"]].parts[key] = row
    for row in _rows(report, "dimension"):
        for board in found[_key(row)].values():
            if board.only in (None, row["part"]) and row["fork"] in board.lines:
                leaf = board.leaves[row["part"]] = rubrics.leaves[row["suite"], row["part"]]
                board.lines[row["fork"]].parts[leaf.key] = row
    for board in boards:
        board.leaves = dict(sorted(board.leaves.items(), key=lambda pair: int(pair[1].key[1:])))
        _set_scale(board, rubrics)
        _order(board, report)
    return boards


def write_boards(report: Report, boards: list[Board]) -> None:
    report.write("index.html", "index", boards=boards)
    for board in boards:
        report.write(f"boards/{board.number}.html", "board", board=board)


def rater_name(report: Report, kind: str, judge: str | None) -> str:
    return report.words("judged_by", name=report.names.text(judge)) if judge else report.words.term(kind)


def _key(row: Row) -> tuple[object, ...]:
    return tuple(row[name] for name in BOARD)


def _rows(report: Report, level: str) -> list[Row]:
    if report.names.only:
        return board_among(report.reader, report.entry, level, report.names.only)
    return stored_board(report.reader, report.entry, level)


def _board(report: Report, row: Row, number: int) -> Board:
    words, upstream, only = report.words, report.names.upstream(row["upstream"]), row["part"]
    parts = [report.rubrics.titles[row["suite"]], *([words("made_from", name=upstream)] if upstream else [])]
    title = report.rubrics.leaves[row["suite"], only].name if only else words.term(row["granularity"])
    rater = rater_name(report, row["rater_kind"], row["judge"])
    return Board(number, _key(row), row["suite"], title, rater, " · ".join(parts), row["pin"], only)


def _set_scale(board: Board, rubrics: Rubrics) -> None:
    aggregate, granularity = rubrics.aggregates[board.suite], board.fullest["granularity"]
    leaves = [
        leaf
        for (suite, name), leaf in rubrics.leaves.items()
        if (suite, leaf.granularity) == (board.suite, granularity)
        and (name == board.only if board.only else leaf.composite)
    ]
    if leaves and aggregate == "sum":
        board.scale = sum(leaf.lowest for leaf in leaves), sum(leaf.highest for leaf in leaves)
        board.axes_on_scale = False
    elif leaves and (board.only or aggregate != "normalized_mean"):
        board.scale = leaves[0].lowest, leaves[0].highest


def _order(board: Board, report: Report) -> None:
    """No order follows a name that is hidden."""

    def order(fork: str) -> tuple[float, ...]:
        row = board.lines[fork].row
        adjusted, score = (row[name] or 0 for name in ("adjusted", "score"))
        return row["place"] is None, row["place"] or 0, -adjusted, -score, report.names.numbers[fork]

    board.lines = {fork: board.lines[fork] for fork in sorted(board.lines, key=order)}
    ranks = [row["rank"] for row in board.any("rank")]
    for line in board.lines.values():
        line.tied = ranks.count(line.row["rank"]) > 1
        line.tied_with = [each.label for fork, each in board.lines.items() if fork in line.row["tied_with"]]
