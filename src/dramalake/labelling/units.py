"""Units: an output with its context and its rubric, frozen so that no later edit changes what is rated."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict, dataclass
from functools import cached_property, lru_cache
from itertools import accumulate
from pathlib import Path

from pydantic import TypeAdapter

from dramalake.chain.artifact import Artifact
from dramalake.hashing import canonical, digest
from dramalake.judging.case import Case, Exhibit, Extent
from dramalake.judging.reply import taken
from dramalake.labelling.database import Database, first, value
from dramalake.media.store import Media
from dramalake.rows import Row
from dramalake.suites.rubric import Dimension
from dramalake.suites.suite import DOCUMENT_EXTENSIONS

_GARBLED_BYTES = 10_000
_DIMENSIONS = TypeAdapter(tuple[Dimension, ...])


@dataclass(frozen=True)
class Form:
    """A suite's dimensions at one granularity."""

    suite: str
    attribution: bool
    dimensions: tuple[Dimension, ...]

    @cached_property
    def row(self) -> Row:
        dimensions = _DIMENSIONS.dump_json(self.dimensions, exclude_defaults=True).decode()
        row = {"suite": self.suite, "attribution": self.attribution, "dimensions": dimensions}
        return {"id": digest(row), **row}


def dimensions_of(database: Database, form: str) -> tuple[Dimension, ...]:
    return dimensions_in(value(database, "select dimensions from forms where id = ?", form))


@lru_cache(maxsize=64)
def dimensions_in(stored: str) -> tuple[Dimension, ...]:
    return _DIMENSIONS.validate_json(stored)


def rated_as(artifact: Row) -> str | None:
    """The id of a row of `artifacts` whose prompt and attachments can change while its file does not."""
    return artifact["artifact"] if artifact["kind"] in ("clip", "document") else None


def output_id(artifact: Row) -> str:
    """What a sheet on a row of `artifacts` belongs to."""
    return digest([*(artifact[name] for name in ("fork", "item", "kind", "sha256")), rated_as(artifact)])


def freeze(
    artifact: Artifact,
    form: str,
    output: Iterable[Exhibit],
    context: Iterable[Exhibit],
    lengths: Mapping[str | None, float | None],
) -> Row:
    """A row of `units`. The same output under the same rubric has the same id in every round.

    `lengths` are the seconds of videos, by hash. The parts of a joined video are shown on its timeline.
    """
    context = list(context)
    parts = [each.content for each in context if each.role == "shot" and isinstance(each.content, Media)]
    shown = {
        "cuts": list(accumulate(lengths.get(part.sha256) or 0 for part in parts)),
        "output": [_frozen(each) for each in output],
        "context": [_frozen(each) for each in context if each.content not in parts and _is_for_people(each)],
        "extent": asdict(Extent(artifact.duration_s, artifact.shots, artifact.characters)),
    }
    row = vars(artifact) | {"artifact": artifact.id}
    return {
        "id": digest([output_id(row), form]),
        "form": form,
        "output": output_id(row),
        "rated_as": rated_as(row),
        "fork": artifact.fork,
        "item": artifact.item,
        "granularity": artifact.kind,
        "sha256": artifact.sha256,
        "shown": canonical(shown),
    }


def _is_for_people(exhibit: Exhibit) -> bool:
    """Not an attachment that only code reads, such as point tracks."""
    content = exhibit.content
    return isinstance(content, str) or content.kind != "text" or content.path.suffix in DOCUMENT_EXTENSIONS


def _frozen(exhibit: Exhibit) -> Row:
    content, about = exhibit.content, {"label": exhibit.label, "role": exhibit.role}
    if isinstance(content, str):
        return about | {"text": content}
    if content.kind == "text":
        raw = content.path.read_bytes()
        try:
            return about | {"text": content.path.read_text(json.detect_encoding(raw))}
        except UnicodeError:
            # A document that is no text is still its model's output, and gets its score.
            return about | {"text": raw[:_GARBLED_BYTES].decode(errors="replace")}
    return about | {"file": content.path.name}


def case_of(database: Database, unit: str) -> Case:
    """Its media have a hash and a kind, and no folder."""
    row = first(database, "select * from units join forms on forms.id = form where units.id = ?", unit)
    assert row
    shown = json.loads(row["shown"])
    output, context = (
        tuple(
            Exhibit(
                each["label"], Media(Path(each["file"])) if "file" in each else each["text"], each["role"]
            )
            for each in shown[side]
        )
        for side in ("output", "context")
    )
    dimensions = dimensions_in(row["dimensions"])
    return Case(output, context, Extent(**shown["extent"]), dimensions, bool(row["attribution"]))


def blind_view(database: Database, unit: str) -> Row:
    """All that a page is told of a unit. A medium is known only by its number among the exhibits."""
    case = case_of(database, unit)
    exhibits = [
        {"label": each.label, "role": each.role, "number": number}
        | (
            {"kind": "text", "text": each.content}
            if isinstance(each.content, str)
            else {"kind": each.content.kind}
        )
        for number, each in enumerate((*case.output, *case.context))
    ]
    return {
        "granularity": case.dimensions[0].granularity,
        "output": exhibits[: len(case.output)],
        "context": exhibits[len(case.output) :],
        "extent": asdict(case.extent),
        "cuts": json.loads(
            value(database, "select json_extract(shown, '$.cuts') from units where id = ?", unit)
        ),
        "attribution": case.attribution,
        "dimensions": [
            each.model_dump(mode="json", exclude={"signal"})
            # Pairs, because a browser would reorder the tags that look like numbers.
            | {"locations": taken(case, each), "tags": [[k, v.model_dump()] for k, v in each.tags.items()]}
            for each in case.dimensions
        ],
    }
