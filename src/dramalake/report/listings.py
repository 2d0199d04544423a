"""The items behind one line of a board, worst first."""

from collections import defaultdict
from functools import cache
from itertools import groupby
from statistics import fmean

from dramalake.analysis.board import BOARD
from dramalake.report.boards import Board
from dramalake.report.catalogue import Catalogue
from dramalake.report.context import Report
from dramalake.report.text import shade

_CELLS = f"""
select {", ".join(BOARD)}, fork, artifact, dimension, round(avg(score), 3), min(status)
from (
  select suite, granularity, upstream, rater_kind, case when rater_kind = 'judge' then rater end as judge,
    scores.pin, scores.fork, artifact, dimension, score, scores.status
  from scores join placed using (artifact) join artifacts using (artifact)
  where scores.status != 'unsupported'
)
group by all order by all
"""
Cells = dict[str, tuple[float | None, str]]


def write_listings(report: Report, boards: list[Board], catalogue: Catalogue) -> None:
    waiting = defaultdict(list)
    for board in boards:
        for fork in board.lines:
            waiting[*board.key, fork].append(board)
    for key, rows in groupby(catalogue.stream(_CELLS), lambda row: row[: len(BOARD) + 1]):
        items: dict[str, Cells] = defaultdict(dict)
        for *_, artifact, dimension, score, status in rows:
            items[artifact][dimension] = score, status
        for board in waiting.pop(key, ()):
            _write(report, catalogue, board, key[-1], items)
    for key, unscored in waiting.items():
        for board in unscored:
            _write(report, catalogue, board, str(key[-1]), {})


def _write(report: Report, catalogue: Catalogue, board: Board, fork: str, items: dict[str, Cells]) -> None:
    @cache
    def cell(name: str, score: float | None, status: str) -> tuple[str, str, str]:
        leaf = board.leaves[name]
        if score is None:
            return leaf.key, "none", report.words("n/a" if status == "not_applicable" else "no_score")
        return leaf.key, shade(leaf.share(score)), f"{round(score, 2):g}"

    counted = {name: leaf for name, leaf in board.leaves.items() if leaf.composite or len(board.leaves) == 1}
    rows = []
    for artifact, found in items.items():
        cells = [cell(name, *found[name]) if name in found else ("", "", "") for name in board.leaves]
        shares = [
            counted[name].share(score)
            for name, (score, _) in found.items()
            if score is not None and name in counted
        ]
        page = catalogue.page_of[artifact]
        rows.append((fmean(shares or [2]), page.number, page.label, catalogue.link(artifact), cells))
    line = board.lines[fork]
    report.write(line.link, "listing", board=board, line=line, rows=sorted(rows))
