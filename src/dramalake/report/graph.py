"""Lineage as a graph: a box for each fork's artifacts of one kind, laid out from left to right."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache

from dramalake.report.catalogue import Catalogue
from dramalake.report.context import Report
from dramalake.report.text import shorten
from dramalake.rows import Row

WIDTH, HEIGHT = 150, 62
_ACROSS, _DOWN = WIDTH + 34, HEIGHT + 14
_Group = tuple[str, str]


@dataclass(frozen=True)
class Node:
    x: float
    y: float
    kind: str
    fork: str
    items: str
    link: str | None
    own: bool


@dataclass(frozen=True)
class Graph:
    width: int
    height: int
    nodes: list[Node]
    edges: list[str]
    """SVG paths."""


def graph_of(report: Report, catalogue: Catalogue, artifacts: Iterable[Row], *, marked: bool) -> Graph | None:
    """Of `artifacts` and all that they were made from. None where nothing was made from anything."""
    pending = list(artifacts)
    own = {row["artifact"] for row in pending} if marked else set()
    members: dict[_Group, dict[str, Row]] = defaultdict(dict)
    above: dict[_Group, set[_Group]] = defaultdict(set)
    while pending:
        row = pending.pop()
        if row["artifact"] not in members[group := _group(row)]:
            members[group][row["artifact"]] = row
            parents = catalogue.parents(row)
            above[group] |= set(map(_group, parents)) - {group}
            pending += parents
    if not any(above.values()):
        return None

    @cache
    def ancestors(group: _Group) -> frozenset[_Group]:
        # A last frame may lead to the next keyframe, so two kinds of one fork can feed each other.
        found, todo = set(), list(above[group])
        while todo:
            if (each := todo.pop()) not in found:
                found.add(each)
                todo += above[each]
        return frozenset(found)

    @cache
    def parents_of(group: _Group) -> set[_Group]:
        return {each for each in above[group] if group not in ancestors(each)}

    @cache
    def depth(group: _Group) -> int:
        return max((depth(each) + 1 for each in parents_of(group)), default=0)

    @cache
    def column_of(group: _Group) -> int:
        """Just before the first that is made from it, so that lines are short."""
        children = (each for each in members if group in parents_of(each))
        return min((column_of(each) - 1 for each in children), default=depth(group))

    columns: dict[int, list[_Group]] = defaultdict(list)
    for group in sorted(members, key=lambda group: (report.names.shuffle(group[0]), group[1])):
        columns[column_of(group)].append(group)
    tallest = max(map(len, columns.values()))
    places: dict[_Group, tuple[float, float]] = {}
    for column, groups in sorted(columns.items()):
        # Each box goes beside its parents, which keeps lines from crossing.
        groups.sort(
            key=lambda group: (
                sum(places[each][1] for each in parents_of(group)) / max(len(parents_of(group)), 1),
                report.names.numbers.get(group[0], 0),
            )
        )
        for place, group in enumerate(groups):
            places[group] = 2 + column * _ACROSS, 2 + (place + (tallest - len(groups)) / 2) * _DOWN
    edges = [
        _curve(places[parent], places[group])
        for group in places
        for parent in sorted(parents_of(group), key=places.__getitem__)
        # A line that a longer path already draws would only run behind the boxes between.
        if not any(parent in ancestors(other) for other in parents_of(group) - {parent})
    ]
    nodes = [_node(report, catalogue, places[group], list(members[group].values()), own) for group in places]
    return Graph(max(columns) * _ACROSS + WIDTH + 4, (tallest - 1) * _DOWN + HEIGHT + 4, nodes, edges)


def _group(row: Row) -> _Group:
    return row["fork"], row["kind"]


def _curve(start: tuple[float, float], end: tuple[float, float]) -> str:
    x0, y0, x1, y1 = start[0] + WIDTH, start[1] + HEIGHT / 2, end[0] - 2, end[1] + HEIGHT / 2
    return f"M{x0:g} {y0:g}C{x0 + 20:g} {y0:g} {x1 - 24:g} {y1:g} {x1:g} {y1:g}"


def _node(
    report: Report, catalogue: Catalogue, place: tuple[float, float], rows: list[Row], own: set[str]
) -> Node:
    first = min(rows, key=lambda row: (row["artifact"] not in own, row["item"]))
    items = report.names.text(first["item"]) if len(rows) == 1 else report.words("n_items", n=len(rows))
    return Node(
        *place,
        report.words.term(first["kind"]),
        shorten(report.names.fork(first["fork"]), 19),
        shorten(items, 22),
        catalogue.link(first["artifact"]),
        first["artifact"] in own,
    )
