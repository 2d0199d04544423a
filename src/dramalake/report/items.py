"""An item's page: sibling forks side by side, each with its clip, scores, reasons and defects."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from operator import itemgetter
from typing import Any

from dramalake.progress import progress
from dramalake.report.catalogue import Catalogue, Page
from dramalake.report.context import Report
from dramalake.report.exhibits import Exhibit, Exhibits, shape
from dramalake.report.graph import graph_of
from dramalake.report.verdicts import DEFECTS, SCORES, Verdicts
from dramalake.rows import Row

_MEASURED = """select distinct page, artifact, name, value from measurements join placed using (artifact)
    order by page, name, value"""
_MOST_PARENTS = 60


@dataclass
class Column:
    key: str
    label: str
    model: str
    row: Row
    shape: float
    exhibit: Exhibit
    prompt: str
    parents: list[tuple[str, str]]
    verdicts: str
    """HTML."""
    measured: list[tuple[str, str]]


class _ByPage:
    """Hands out the rows of a query that is ordered by page, as the pages are asked for in turn."""

    def __init__(self, rows: Iterator[tuple[Any, ...]]) -> None:
        self._groups = groupby(rows, itemgetter(0))
        self._next = next(self._groups, None)

    def take(self, page: Page) -> dict[str, list[tuple[Any, ...]]]:
        """By artifact, without the first two columns."""
        found = defaultdict(list)
        if self._next and self._next[0] == page.number:
            for row in self._next[1]:
                found[row[1]].append(row[2:])
            self._next = next(self._groups, None)
        return found


def write_items(report: Report, catalogue: Catalogue, exhibits: Exhibits) -> None:
    streams = [_ByPage(catalogue.stream(query)) for query in (SCORES, DEFECTS, _MEASURED)]
    maker, pages = _Columns(report, catalogue, exhibits, Verdicts(report, catalogue)), catalogue.pages
    with progress("Writing pages", len(pages)) as advance:
        for index, page in enumerate(pages):
            found = [stream.take(page) for stream in streams]
            before, after = (
                pages[at] if 0 <= at < len(pages) and pages[at].kind == page.kind else None
                for at in (index - 1, index + 1)
            )
            report.write(
                f"items/{page.number}.html",
                "item",
                page=page,
                before=before,
                after=after,
                columns=[
                    maker.column(row, *(each[row["artifact"]] for each in found)) for row in page.artifacts
                ],
                graph=graph_of(report, catalogue, page.artifacts, marked=True),
            )
            advance()


@dataclass(frozen=True)
class _Columns:
    report: Report
    catalogue: Catalogue
    exhibits: Exhibits
    verdicts: Verdicts

    def column(
        self,
        row: Row,
        scores: list[tuple[Any, ...]],
        defects: list[tuple[Any, ...]],
        measured: list[tuple[Any, ...]],
    ) -> Column:
        names, term = self.report.names, self.report.words.term
        key, exhibit = f"f{names.numbers[row['fork']]}", self.exhibits.of(row)
        parents = [
            (f"{term(each['kind'])} {names.text(each['item'])}", link)
            for each in self.catalogue.parents(row)[:_MOST_PARENTS]
            if (link := self.catalogue.link(each["artifact"]))
        ]
        return Column(
            key,
            names.fork(row["fork"]),
            names.model(row["fork"], row["model"]),
            row,
            shape(row),
            exhibit,
            names.text(row["prompt"]),
            parents,
            self.verdicts.of(key, exhibit, scores, defects, made=row["status"] in ("made", "no_media")),
            [(names.rubric_text(name), f"{value:.4g}") for name, value in measured if value is not None],
        )
