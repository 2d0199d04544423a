"""Traces each defect to the stage that started it."""

import unicodedata
from collections.abc import Iterator

from dramalake.analysis.batches import batches
from dramalake.analysis.scripts import script
from dramalake.analysis.tree import attach_chain
from dramalake.errors import DramalakeError, unknown
from dramalake.lake.query import Reader, literal, plain_errors
from dramalake.lake.spill import within_memory
from dramalake.lake.versions import Entry
from dramalake.rows import Row

LEVELS = ("stage", "tag", "defect")
_STAGES = ["storyboard", "keyframe", "video", "drama", "upstream not judged"]
_PLACE = ("start_s", "end_s", "x0", "y0", "x1", "y1", "first_shot", "last_shot", "text_start", "text_end")
_FACTS = ("item", "granularity", "dimension", "rater", "number", "tag", "note", *_PLACE)
_CHOSEN = "blamed join chosen as own using (id)"


def shares(
    reader: Reader,
    entry: Entry,
    fork: str | None = None,
    item: str | None = None,
    *,
    by_tag: bool = False,
    also: str = "",
) -> list[Row]:
    """How many of a fork's defects each stage started. With no `fork`, for all that deliver video.

    A fault that is found in a shot and again in its episode or drama counts once.
    The tables of blame.sql hold some dramas at a time, and the statement `also` is run on each such batch.
    """
    keys = f"suite, fork, rater_kind, {'tag, ' * by_tag}stage, at_fault"
    counts = "select suite, fork, rater_kind, tag, started as stage, at_fault, count(*) as n"
    _trace(reader, entry, fork, item, f"{counts} from {_CHOSEN} where not repeats group by all; {also}")
    return reader.rows(f"""
        select {keys}, sum(n) as defects,
          defects / sum(defects) over (partition by suite, fork, rater_kind) as share
        from answer group by {keys}
        order by suite, fork, rater_kind, list_position({_STAGES}, stage), defects desc, {keys}
    """)


def traced(reader: Reader, entry: Entry, fork: str | None = None, item: str | None = None) -> Iterator[Row]:
    """Each defect of `item` and its parts, with the earliest that it follows from under `origin_`."""
    query = f"""
        select own.suite, own.fork, own.rater_kind, {", ".join(f"own.{name}" for name in _FACTS)},
          verdict, started as stage, at_fault, not_judged,
          {", ".join(f"first.{name} as origin_{name}" for name in ("fork", *_FACTS))}, own.step, own.id
        from {_CHOSEN} left join found as first on first.id = origin
    """
    within_memory(reader.connection)
    _trace(reader, entry, fork, item, query)
    return reader.stream(
        "select * exclude (step, id) from answer order by suite, fork, rater_kind, step, item, id"
    )


@plain_errors()
def _trace(reader: Reader, entry: Entry, fork: str | None, item: str | None, query: str) -> None:
    """Makes the table `answer`, from a query of the tables of blame.sql and the `chosen` defects."""
    attach_chain(reader, entry, "defects")
    fork, item = (name and unicodedata.normalize("NFC", name) for name in (fork, item))
    wanted = f"fork = {literal(fork)}" if fork else "stage in ('video', 'drama')"
    reader.connection.execute(f"create or replace temp table wanted as from forks where {wanted}")
    if fork and not reader.rows("from wanted"):
        if not (known := reader.rows("select fork from forks order by fork")):
            raise DramalakeError("This version has no fork of the production chain, so no stage to blame.")
        raise unknown("fork of the chain called", fork, (row["fork"] for row in known))
    chosen = f"starts_with(item || '/', {literal(item.rstrip('/') + '/')})" if item else "true"
    items = "select distinct item from artifacts semi join wanted using (fork)"
    if item and not reader.rows(f"{items} where {chosen} limit 1"):
        raise unknown("item called", item, sorted(row["item"] for row in reader.rows(items)))
    # No defect follows from one in another drama.
    parts = batches(reader.connection, "defects", "split_part(item, '/', 1)", chosen)
    for number, dramas in enumerate(parts or ["false"]):
        for table in ("artifacts", "scores", "defects"):
            reader.attach(table, f"{entry.holds} and {dramas}", name=f"some_{table}")
        reader.connection.execute(script("blame"))
        reader.connection.execute(f"create or replace temp view chosen as from found where {chosen}")
        verb = "insert into answer" if number else "create or replace temp table answer as"
        reader.connection.execute(f"{verb} {query}")
