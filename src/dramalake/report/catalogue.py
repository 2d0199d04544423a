"""A version's artifacts, and the page that each is shown on."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Any

import pyarrow as pa

from dramalake.report.context import Report
from dramalake.rows import Row

_BATCH = 2048


@dataclass
class Page:
    """The artifacts with which sibling forks filled one item."""

    number: int
    kind: str
    label: str
    artifacts: list[Row]


class Catalogue:
    """Also makes the table `placed`, with the `page` of each shown artifact."""

    def __init__(self, report: Report) -> None:
        self._report, names = report, report.names
        rows = report.reader.rows("from artifacts order by kind, upstream, item")
        self.artifacts = {row["artifact"]: row for row in rows}
        shown = (row for row in rows if row["fork"] in names)
        self.pages = [
            Page(0, kind, names.text(item), sorted(group, key=lambda row: names.numbers[row["fork"]]))
            for (kind, _, item), group in groupby(
                shown, lambda row: (row["kind"], row["upstream"], row["item"])
            )
        ]

        def order(page: Page) -> tuple[object, ...]:
            first = page.artifacts[0]
            return page.kind, names.upstream(first["upstream"]), page.label, names.numbers[first["fork"]]

        self.pages.sort(key=order)
        self.shown = [row for page in self.pages for row in page.artifacts]
        self.page_of: dict[str, Page] = {}
        for number, page in enumerate(self.pages, 1):
            page.number = number
            self.page_of |= {row["artifact"]: page for row in page.artifacts}
        placed = {
            "artifact": pa.array(list(self.page_of), pa.string()),
            "page": pa.array([page.number for page in self.page_of.values()], pa.int32()),
        }
        report.reader.connection.from_arrow(pa.table(placed)).create("placed")

    def link(self, artifact: str) -> str | None:
        """From the report's root to the artifact's column, if it is shown."""
        if page := self.page_of.get(artifact):
            return f"items/{page.number}.html#f{self._report.names.numbers[self.artifacts[artifact]['fork']]}"
        return None

    def parents(self, row: Row) -> list[Row]:
        return [self.artifacts[each] for each in row["parents"] or () if each in self.artifacts]

    def stream(self, query: str) -> Iterator[tuple[Any, ...]]:
        """A query's rows, of which only a few are held at a time."""
        cursor = self._report.reader.connection.cursor().execute(query)
        while rows := cursor.fetchmany(_BATCH):
            yield from rows
