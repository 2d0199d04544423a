"""The two versions of a diff, side by side in one connection."""

from collections.abc import Sequence
from dataclasses import dataclass

from dramalake.analysis.board import ORDER, board_among
from dramalake.lake.query import Reader, among, literal
from dramalake.lake.versions import Entry
from dramalake.rows import Row


@dataclass(frozen=True)
class Sides:
    reader: Reader
    old: Entry | None
    new: Entry
    forks: Sequence[str] | None = None
    """Those to compare as if there were no others, if not all."""

    def attach(self, *tables: str) -> None:
        """Each table becomes the views `old_TABLE` and `new_TABLE`."""
        for table in tables:
            own = among("fork", self.forks) if self.forks and table == "artifacts" else "true"
            for side, entry in (("old", self.old), ("new", self.new)):
                self.reader.attach(
                    table, f"{entry.holds} and {own}" if entry else "false", name=f"{side}_{table}"
                )

    def both(self, table: str, query: str) -> tuple[list[Row], list[Row]]:
        """The old and the new rows of a query that names `table` as {}."""
        self.attach(table)
        return self.reader.rows(query.replace("{}", f"old_{table}")), self.reader.rows(
            query.replace("{}", f"new_{table}")
        )

    def boards(self, level: str) -> tuple[list[Row], list[Row]]:
        if self.forks:
            old = board_among(self.reader, self.old, level, self.forks) if self.old else []
            return old, board_among(self.reader, self.new, level, self.forks)
        return self.both("boards", f"from {{}} where level = {literal(level)} order by {ORDER}")
