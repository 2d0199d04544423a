"""Traces each defect to the stage that started it."""

import unicodedata

from dramalake.analysis.tree import attach_chain, run_script
from dramalake.errors import DramalakeError, unknown
from dramalake.lake.query import Reader, Row, literal
from dramalake.lake.spill import within_memory
from dramalake.lake.versions import Entry

LEVELS = ("stage", "tag", "defect")
_STAGES = ["storyboard", "keyframe", "video", "drama", "upstream not judged"]
_PLACE = ("start_s", "end_s", "x0", "y0", "x1", "y1", "first_shot", "last_shot", "text_start", "text_end")
_FACTS = ("item", "granularity", "dimension", "rater", "number", "tag", "note", *_PLACE)


def shares(
    reader: Reader, entry: Entry, fork: str | None = None, item: str | None = None, *, by_tag: bool = False
) -> list[Row]:
    """How many of a fork's defects each stage started. With no `fork`, for all that deliver video.

    A fault that is found in a shot and again in its episode or drama counts once.
    """
    chosen, tag = _trace(reader, entry, fork, item), "tag," * by_tag
    return reader.rows(f"""
        select suite, fork, rater_kind, {tag} started as stage, at_fault, count(*) as defects,
          count(*) / sum(count(*)) over (partition by suite, fork, rater_kind) as share
        from blamed join found as own using (id) where {chosen} and not repeats
        group by suite, fork, rater_kind, {tag} started, at_fault
        order by suite, fork, rater_kind, list_position({_STAGES}, started), defects desc, {tag} 1
    """)


def traced(reader: Reader, entry: Entry, fork: str | None = None, item: str | None = None) -> list[Row]:
    """Each defect of `item` and its parts, with the earliest that it follows from under `origin_`."""
    chosen = _trace(reader, entry, fork, item)
    return reader.rows(f"""
        select own.suite, own.fork, own.rater_kind, {", ".join(f"own.{name}" for name in _FACTS)},
          verdict, started as stage, at_fault, not_judged,
          {", ".join(f"first.{name} as origin_{name}" for name in ("fork", *_FACTS))}
        from blamed join found as own using (id) left join found as first on first.id = origin
        where {chosen} order by own.suite, own.fork, own.rater_kind, own.id
    """)


def _trace(reader: Reader, entry: Entry, fork: str | None, item: str | None) -> str:
    """Makes the tables of blame.sql. Gives the condition that the chosen defects meet as `own`."""
    within_memory(reader.connection)
    attach_chain(reader, entry, "scores", "defects")
    fork, item = (name and unicodedata.normalize("NFC", name) for name in (fork, item))
    wanted = f"fork = {literal(fork)}" if fork else "stage in ('video', 'drama')"
    reader.connection.execute(f"create or replace temp table wanted as from forks where {wanted}")
    if fork and not reader.rows("from wanted"):
        if not (known := reader.rows("select fork from forks order by fork")):
            raise DramalakeError("This version has no fork of the production chain, so no stage to blame.")
        raise unknown("fork of the chain called", fork, (row["fork"] for row in known))
    chosen = f"starts_with(own.item || '/', {literal(item.rstrip('/') + '/')})" if item else "true"
    items = "select distinct item from artifacts as own semi join wanted using (fork)"
    if item and not reader.rows(f"{items} where {chosen} limit 1"):
        raise unknown("item called", item, sorted(row["item"] for row in reader.rows(items)))
    run_script(reader, "blame")
    return chosen
