"""The tree behind a score."""

import json
import unicodedata
from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from dramalake.analysis.rows import keyed, without
from dramalake.errors import unknown
from dramalake.lake.query import Reader, among, literal
from dramalake.lake.versions import Entry
from dramalake.rows import Row
from dramalake.workspace.layout import Layout

_ABOUT = ("segment", "artifact", "fork", "model", "item")


@dataclass
class _Node:
    kind: str
    facts: Row
    children: list["_Node"] = field(default_factory=list)

    def rows(self, depth: int = 0) -> Iterator[Row]:
        yield {"depth": depth, "node": self.kind} | {
            name: value for name, value in self.facts.items() if value is not None
        }
        for child in self.children:
            yield from child.rows(depth + 1)


def lineage(
    layout: Layout, reader: Reader, entry: Entry, fork: str, item: str, dimension: str | None
) -> list[Row]:
    """The tree in reading order. Each row has its `depth`, the kind of `node`, and that kind's facts."""
    for table in ("artifacts", "scores", "members", "defects", "measurements", "dimensions", "pins"):
        reader.attach(table, entry.holds)
    fork, item = (unicodedata.normalize("NFC", name) for name in (fork, item))
    own = f"fork = {literal(fork)} and item = {literal(item)}"
    artifacts = reader.rows(f"from artifacts where {own} order by kind")
    if not artifacts:
        if items := _values(reader, f"select distinct item from artifacts where fork = {literal(fork)}"):
            raise unknown(f"item in {fork} called", item, items)
        raise unknown(
            "fork in this version called", fork, _values(reader, "select distinct fork from artifacts")
        )
    scores = reader.rows(
        f"from scores where {own} order by suite, score is null, dimension, rater_kind, rater"
    )
    if dimension:
        if dimension not in (known := dict.fromkeys(each["dimension"] for each in scores)):
            raise unknown("dimension of this item called", dimension, known)
        scores = [each for each in scores if each["dimension"] == dimension]
        artifacts = [
            each for each in artifacts if each["artifact"] in {score["artifact"] for score in scores}
        ]
    tree = _Tree(layout, reader, own, artifacts, scores)
    return [row for each in artifacts for row in tree.artifact(each).rows()]


class _Tree:
    def __init__(
        self, layout: Layout, reader: Reader, own: str, artifacts: list[Row], scores: list[Row]
    ) -> None:
        self._layout, self._media = layout, layout.media()
        self._artifacts = {each["artifact"]: each for each in artifacts}
        while (
            missing := {parent for each in artifacts for parent in each["parents"] or ()}
            - self._artifacts.keys()
        ):
            artifacts = reader.rows(f"from artifacts where {among('artifact', missing)}")
            self._artifacts |= {each["artifact"]: each for each in artifacts}
        self._scores = keyed(scores, "artifact")
        self._defects = keyed(
            reader.rows(f"from defects where {own} order by number"), "suite", "dimension", "rater", "pin"
        )
        members = reader.rows(f"from members where {own} order by member")
        self._members = keyed(members, "artifact", "suite", "dimension", "rater", "pin")
        self._measurements = keyed(reader.rows(f"from measurements where {own} order by name"), "artifact")
        self._pins = keyed(reader.rows("from pins"), "pin")
        rubrics = among("rubric", (each["rubric"] for each in scores))
        self._rubrics = keyed(reader.rows(f"from dimensions where {rubrics}"), "suite", "dimension")
        self._calls: dict[tuple[object, ...], list[Row]] = defaultdict(list)
        asking = (*scores, *members, *self._artifacts.values())
        if requests := [request for each in asking for request in _requests(each)]:
            reader.attach("calls", among("conversation", requests))
            self._calls = keyed(reader.rows("from calls order by time, round"), "conversation")
        self._shown: set[object] = set()

    def artifact(self, row: Row) -> _Node:
        """An artifact, a pin or a rubric that the tree has already shown is only named."""
        if not self._first(row["artifact"]):
            return _Node("artifact", {name: row[name] for name in ("artifact", "fork", "item", "kind")})
        facts = without(row, "segment", "parents", "cluster", "upstream")
        if row["sha256"]:
            facts["file"] = self._file(row["sha256"])
        if attached := json.loads(row["given"] or "{}").get("attachments"):
            facts["attachments"] = "; ".join(f"{label}: {self._file(file)}" for file, label, _ in attached)
        measured = self._measurements[row["artifact"],]
        children = [
            *self._provenance(row),
            *(_Node("measurement", {"name": each["name"], "value": each["value"]}) for each in measured),
            *map(self._score, self._scores[row["artifact"],]),
            *(self.artifact(self._artifacts[parent]) for parent in row["parents"] or ()),
        ]
        return _Node("artifact", facts, children)

    def _file(self, sha256: str) -> str:
        media = self._media.find(sha256)
        return self._layout.shown(media.path) if media else "gone: not in this workspace"

    def _score(self, row: Row) -> _Node:
        defects = self._defects[row["suite"], row["dimension"], row["rater"], row["pin"]]
        children = [_Node("defect", without(each, *row, "number")) for each in defects]
        if row["status"] != "unsupported":
            rubrics = [
                each
                for each in self._rubrics[row["suite"], row["dimension"]]
                if each["rubric"] == row["rubric"]
            ]
            children += [
                _Node(
                    "rubric",
                    {
                        name: each[name]
                        for name in ("suite", "dimension", "rubric", "lowest", "highest", "texts")
                    },
                )
                for each in rubrics
                if self._first(each["rubric"])
            ]
            children += self._provenance(row)
        for each in self._members[row["artifact"], row["suite"], row["dimension"], row["rater"], row["pin"]]:
            own = {name: each[name] for name in ("status", "score", "reason", "request")}
            children.append(_Node("member", {"name": each["member"], **own}, self._rounds(each)))
        facts = without(row, *_ABOUT) | {"supersedes": ", ".join(row["supersedes"] or ()) or None}
        return _Node("score", facts, children)

    def _provenance(self, row: Row) -> list[_Node]:
        pins = [
            _Node("pin", without(each, "segment"))
            for each in self._pins[row["pin"],][:1]
            if self._first(row["pin"])
        ]
        return [*pins, *self._rounds(row)]

    def _rounds(self, row: Row) -> list[_Node]:
        return [
            _Node(
                "call",
                without(each, *_ABOUT, "dimension", "conversation")
                | {"tools": ", ".join(each["tools"] or ()) or None, "shown": _shown(each)},
            )
            for request in _requests(row)
            for each in self._calls[request,]
        ]

    def _first(self, name: str) -> bool:
        first = name not in self._shown
        self._shown.add(name)
        return first


def _shown(call: Row) -> str | None:
    """The words that a later round adds: the results of the tools, and what the model was then told."""
    if (call["round"] or 1) == 1:
        return None
    turn = json.loads(call["sent"])["turns"][-1]
    words = (part for result in turn["results"] for part in result if isinstance(part, str))
    return " ".join([*words, turn["note"]])


def conversations(request: str | None, details: Mapping[str, Any]) -> list[str]:
    """A verdict's own request, after those of the `steps` that its suite's protocol took first."""
    return [each for each in (*details.get("steps", ()), request) if each]


def _requests(row: Row) -> list[str]:
    return conversations(row["request"], json.loads(row.get("details") or "{}"))


def _values(reader: Reader, query: str) -> list[str]:
    return sorted(value for row in reader.rows(query) for value in row.values())
