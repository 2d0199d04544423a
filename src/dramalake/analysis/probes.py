"""What a probe's rows say of a judge."""

import pyarrow as pa

from dramalake.lake.query import connect, fetch
from dramalake.rows import Row

_SUMMARY = """
with items as (
  select probe, suite, dimension, kind, judge, pin, artifact,
    any_value(false_alarm)::int as false_alarm, any_value(twin_score) as clean,
    any_value(score) filter (strength = 'mild') as mild,
    any_value(score) filter (strength = 'strong') as strong
  from probes group by all
),
by_item as (
  select probe, suite, dimension, kind, judge, pin,
    count(false_alarm) as twins, avg(false_alarm) as false_alarms,
    avg(columns('^(clean|mild|strong)$')) filter (clean + mild + strong is not null) as "score_\\0",
    avg((clean >= mild and mild >= strong and clean > strong)::int)
      filter (clean + mild + strong is not null) as falls_with_strength
  from items group by all
),
by_copy as (
  select probe, suite, dimension, kind, judge, pin, count(score) as n, count(*) - count(score) as unscored,
    avg(found::int) as recall, avg(span_iou) as temporal_iou, avg(box_iou) as box_iou
  from probes group by all
)
from by_copy join by_item using (probe, suite, dimension, kind, judge, pin)
order by suite, judge, dimension, kind
"""


def summarize(probes: pa.Table) -> list[Row]:
    """A row for each dimension and kind. Verdicts with no score count only under `unscored`."""
    connection = connect()
    connection.register("probes", probes)
    return [
        {name: round(value, 4) if isinstance(value, float) else value for name, value in row.items()}
        for row in fetch(connection, _SUMMARY)
    ]
