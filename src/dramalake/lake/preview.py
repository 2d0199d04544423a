"""The lake as it will be once some segments are published."""

from collections.abc import Sequence

from dramalake.lake.delta import Lake
from dramalake.lake.query import Reader, among
from dramalake.lake.segment_file import SegmentFile, rows_in


class Preview(Reader):
    def __init__(self, lake: Lake, coming: Sequence[SegmentFile]) -> None:
        super().__init__(lake)
        self._coming = coming

    def source(self, table: str) -> str:
        coming = rows_in(table, self._coming)
        if not self.lake.has(table):
            return coming
        own = among("segment", (each.id for each in self._coming if each.table == table))
        return f"(from {coming} union all by name from {super().source(table)} where not {own})"
