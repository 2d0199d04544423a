"""Joins imported ratings to the artifacts and rubrics of today."""

from collections.abc import Iterator, Sequence

import duckdb

from dramalake.lake.query import among, fetch, literal
from dramalake.lake.segment import Segment
from dramalake.progress import say
from dramalake.ratings.store import KEY

# `cause` is why a rating is off the board. It covers all that the expectations ask of scores and defects,
# since a stored rating can't be edited to get past them.
_JOINED = """
with fitted as (
  select ratings.*, artifacts.artifact as made, coalesce(artifacts.model, ratings.fork) as model,
    ratings.rubric is not distinct from dimensions.rubric as as_worded_now,
    case
      when superseded then 'superseded'
      when ratings.status = 'withdrawn' then 'withdrawn'
      when dimensions.dimension is null or (dimensions.granularity, dimensions.lowest, dimensions.highest)
        is distinct from (ratings.granularity, ratings.lowest, ratings.highest)
        then 'their dimension has left the rubric or changed its scale'
      when ratings.sha256 is not null and ratings.sha256 is distinct from artifacts.sha256
        then 'the files that were rated are no longer in the fork'
      when rated_as != artifacts.artifact then 'the prompt or attachments that were shown have changed'
      when (ratings.fork is not null and ratings.item is not null and rater is not null
        and rater_kind in ('human', 'panel', 'judge')
        and case ratings.status
          when 'scored' then score between ratings.lowest and ratings.highest
            and (score % 1 = 0 or rater_kind = 'panel')
          when 'not_applicable' then score is null and len(defects) = 0
        end) is not true
        then 'they lack a rater, an item or a score on the scale'
      when not list_bool_and([coalesce(list_contains(tags, d.tag), false) for d in defects])
        then 'a tag of theirs has left the rubric'
      when not list_bool_and([(
        (coalesce(d.start_s, d.end_s) is null
          or 0 <= d.start_s and d.start_s <= d.end_s and d.end_s <= duration_s)
        and (coalesce(d.x0, d.y0, d.x1, d.y1) is null
          or 0 <= d.x0 and d.x0 < d.x1 and d.x1 <= 1 and 0 <= d.y0 and d.y0 < d.y1 and d.y1 <= 1)
        and (coalesce(d.first_shot, d.last_shot) is null
          or 1 <= d.first_shot and d.first_shot <= d.last_shot and d.last_shot <= shots)
        and (coalesce(d.text_start, d.text_end) is null
          or 0 <= d.text_start and d.text_start <= d.text_end and d.text_end <= characters)
      ) is true for d in defects])
        then 'a defect of theirs lies outside the output'
    end as cause
  from ratings
  left join dimensions using (suite, dimension)
  left join artifacts
    on (ratings.fork, ratings.item, ratings.granularity) = (artifacts.fork, artifacts.item, kind)
  where superseded or ratings.status = 'withdrawn' or not {removed}
  qualify row_number() over (partition by rating order by imported) = 1
)
select * replace (
  coalesce(cause, case when row_number() over (partition by {key}, cause order by imported desc, rating) > 1
    then 'the same rater has a later rating of the same thing' end) as cause
) from fitted
"""

# People who read another wording of a dimension than today's get a pin, and so a board, of their own. Until
# someone has read today's, that of the newest rating stands for it.
_SCORES = """
select *,
  coalesce(made, sha256(to_json([fork, item, granularity])::varchar)[:16]) as artifact,
  nullif(rubric, wording) as pin
from own left join wordings using (suite, dimension, rater_kind) where cause is null
"""

_WORDINGS = """
create table wordings as
select suite, dimension, rater_kind, arg_max(rubric, (as_worded_now, imported, rubric)) as wording
from joined where cause is null group by all
"""

_DEFECTS = """
select artifact, fork, model, item, suite, dimension, rater, rater_kind, pin,
  generate_subscripts(defects, 1) as number, unnest(defects, recursive := true)
from scores
"""

_RETIRED = "select * replace (to_json(defects)::varchar as defects) from own where cause is not null"

_STALE = """
select fork, cause, count(*) as n from joined where cause not in ('superseded', 'withdrawn')
group by all order by all
"""

_WITHOUT_MEDIA = """
select artifact, fork, model, item, granularity as kind, 'no_media' as status, min(prompt) as prompt,
  case when granularity in ('clip', 'document') then coalesce(min(prompt), item)
    else split_part(item, '/', 1) end as cluster,
  (select min(upstream) from artifacts where (fork, kind) = (scores.fork, scores.granularity)) as upstream,
  false as synthetic, 1 as take
from scores where made is null group by artifact, fork, model, item, granularity
"""


def rating_segments(connection: duckdb.DuckDBPyConnection, removed: Sequence[str]) -> Iterator[Segment]:
    """Each fork's scores, defects and retired ratings, from `store.opened` with `artifacts` and `dimensions`.

    A rated item that the fork has no file for gets an artifact without media.
    """
    # One fork at a time, since DuckDB takes several times the size of the rows that it joins.
    forks = [literal(row["fork"]) for row in fetch(connection, "select distinct fork from stored order by 1")]
    joined = _JOINED.format(removed=among("ratings.fork", removed), key=", ".join(KEY))
    connection.execute(f"create view ratings as from stored limit 0; create table joined as {joined}")
    for fork in forks:
        connection.execute(f"create or replace view ratings as from stored where fork = {fork}")
        connection.execute(f"insert into joined {joined}")
    connection.execute(_WORDINGS)
    for row in fetch(connection, _STALE):
        say(f"{row['fork']}: {row['n']:,} ratings are off the board, because {row['cause']}.")
    queries = {"scores": "from scores", "defects": _DEFECTS, "retired": _RETIRED, "artifacts": _WITHOUT_MEDIA}
    for fork in forks:
        connection.execute(f"create or replace view own as from joined where fork = {fork}")
        connection.execute(f"create or replace view scores as {_SCORES}")
        for table, query in queries.items():
            if len(rows := connection.sql(query).to_arrow_table()):
                yield Segment.of(table, rows)
