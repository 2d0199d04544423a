"""One fork's defects in the order that an editor meets them, as CSV or Parquet."""

from pathlib import Path

import pyarrow as pa

from dramalake.analysis.history import History
from dramalake.analysis.selection import selected
from dramalake.analysis.table_file import write_table
from dramalake.rows import Row
from dramalake.workspace.layout import Layout

_TIMECODE = """
create temp macro timecode(seconds) as (
  select printf('%02d:%02d:%02d.%03d', ms // 3600000, ms // 60000 % 60, ms // 1000 % 60, ms % 1000)
  from (select round(seconds * 1000)::bigint as ms)
)
"""
_DEFECTS = """
select fork, granularity, item, timecode(start_s) as start_time, timecode(end_s) as end_time, tag, note,
  dimension, score, reason, rater_kind, rater, start_s, end_s, first_shot, last_shot, x0, y0, x1, y1,
  text_start, text_end, suite, pin, file
from (select *, coalesce(pin, '') as wording from defects where {chosen})
join (
  select artifact, suite, dimension, rater_kind, rater, coalesce(pin, '') as wording,
    granularity, score, reason
  from scores where {chosen}
) using (artifact, suite, dimension, rater_kind, rater, wording)
left join files using (artifact)
-- Padding the numbers puts e2 before e10.
order by regexp_replace(regexp_replace(item, '(\\d+)', '00000000\\1', 'g'), '0*(\\d{{9}})', '\\1', 'g'),
  item, granularity, start_s, first_shot, text_start, end_s, suite, dimension, rater_kind, rater, pin, number
"""


def export(
    layout: Layout, path: Path, *, fork: str, suite: str | None = None, at: str | None = None
) -> list[Row]:
    history = History(layout)
    reader, entry = history.reader, history.find(at)
    chosen = selected(reader, entry, fork, suite)
    for table in ("scores", "defects"):
        reader.attach(table, entry.holds)
    store = layout.media()
    files = [
        {"artifact": row["artifact"], "file": layout.shown(media.path)}
        for row in reader.rows(
            f"select artifact, sha256 from artifacts where {selected(reader, entry, fork, None)}"
        )
        if (media := store.find(row["sha256"]))
    ]
    schema = pa.schema({"artifact": pa.string(), "file": pa.string()})
    reader.connection.register("files", pa.Table.from_pylist(files, schema))
    reader.connection.execute(_TIMECODE)
    return write_table(reader, _DEFECTS.format(chosen=chosen), path)
