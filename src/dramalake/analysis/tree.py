"""The tree of forks, as a version's artifacts record it."""

from dramalake.analysis.board import GRANULARITIES
from dramalake.analysis.scripts import script
from dramalake.lake.query import Reader
from dramalake.lake.versions import Entry


def attach_chain(reader: Reader, entry: Entry, *tables: str) -> None:
    """Attaches `artifacts`, `dimensions` and `tables`, and makes the tables of tree.sql."""
    for table in ("artifacts", "dimensions", *tables):
        reader.attach(table, entry.holds)
    reader.connection.execute(
        f"create or replace temp macro step_of(kind) as list_position({GRANULARITIES}, kind)"
    )
    reader.connection.execute(script("tree"))
