"""A user's own queries."""

import re

from dramalake.lake.query import Reader, literal
from dramalake.lake.versions import Entry
from dramalake.rows import Row

_VIEWS = {"annotations": "rater_kind != 'judge'", "verdicts": "rater_kind = 'judge'"}


def run_query(reader: Reader, entry: Entry, text: str, *, until: str | None) -> list[Row]:
    """Runs `text` over one version. Logs, such as `calls`, belong to none, and go up to the time `until`."""
    names = {*reader.lake.tables(), *_VIEWS}
    # Opening a table takes time, so only those that the query mentions are attached.
    words = set(re.findall(r"\w+", text.lower()))
    listing = words & {"show", "information_schema", "duckdb_views", "duckdb_columns"}
    wanted = names if listing or not words & names else words & names
    for table in {"scores" if name in _VIEWS else name for name in wanted}:
        is_log = any(each.name == "time" for each in reader.lake.open(table).schema().fields)
        reader.attach(table, entry.holds if not is_log else f"time <= {literal(until)}" if until else "true")
    for view in wanted & _VIEWS.keys():
        reader.connection.execute(f"create view {view} as from scores where {_VIEWS[view]}")
    return reader.rows(text)
