"""Every score with its reason, as CSV or Parquet."""

from pathlib import Path

from dramalake.analysis.history import History
from dramalake.analysis.selection import selected
from dramalake.analysis.table_file import write_table
from dramalake.rows import Row
from dramalake.workspace.layout import Layout

_SCORES = """
select suite, granularity, fork, model, item, dimension, rater_kind, rater, status, score, reason, pin, rubric
from scores where {} order by suite, granularity, fork, item, dimension, rater_kind, rater, pin
"""


def export(
    layout: Layout, path: Path, *, suite: str | None = None, fork: str | None = None, at: str | None = None
) -> list[Row]:
    history = History(layout)
    entry = history.find(at)
    history.reader.attach("scores", entry.holds)
    return write_table(history.reader, _SCORES.format(selected(history.reader, entry, fork, suite)), path)
