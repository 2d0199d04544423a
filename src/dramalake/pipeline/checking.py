"""Takes a version's new segments through the expectations' gate."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence

from dramalake.lake import gate
from dramalake.lake.query import literal
from dramalake.lake.segment_file import SegmentFile, rows_in
from dramalake.pipeline.orders import STAGES
from dramalake.workspace.layout import Layout

_CHECKED = ("artifacts", "scores", "defects")
_ROWS_AT_ONCE = 400_000


def check_new(layout: Layout, files: Sequence[SegmentFile], published: Collection[str]) -> None:
    """Raises unless those of `files` whose ids are not `published` meet the expectations."""
    for group in _groups(files, published):
        new = defaultdict(list)
        for each in group:
            if each.id not in published:
                new[each.table].append(_with_source(layout, each))
        gate.check(
            layout.expectations,
            {table: f"({' union all by name '.join(new[table])})" for table in _CHECKED if table in new},
            {table: rows_in(table, group) for table in ("artifacts", "scores")}
            | {"dimensions": rows_in("dimensions", files)},
        )


def _groups(files: Sequence[SegmentFile], published: Collection[str]) -> Iterator[list[SegmentFile]]:
    """No rule looks beyond a row's own fork, so forks are checked in groups that fit in memory."""
    forks = defaultdict(list)
    for each in files:
        if each.table in _CHECKED:
            forks[each.scopes[0]["fork"]].append(each)
    group: list[SegmentFile] = []
    for own in forks.values():
        if any(each.id not in published for each in own):
            if group and sum(each.count for each in (*group, *own)) > _ROWS_AT_ONCE:
                yield group
                group = []
            group += own
    if group:
        yield group


def _with_source(layout: Layout, file: SegmentFile) -> str:
    """A query for the rows, each with the place where a person finds it. An imported rating has its own."""
    imported = file.path.parents[1] not in map(layout.outputs, STAGES)
    name = literal(layout.shown(layout.ratings if imported else file.path))
    place = f"{name} || ', row ' || row_number() over () as source"
    columns = f"*, {place}" if file.table != "scores" else "*" if imported else f"* replace ({place})"
    return f"(select {columns} from {rows_in(file.table, [file])})"
