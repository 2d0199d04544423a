"""Versions of a lake made from plain lists of scores, with no workspace."""

import atexit
from pathlib import Path
from tempfile import TemporaryDirectory

from dramalake.analysis.ranking import rank
from dramalake.hashing import canonical, digest
from dramalake.lake.delta import Lake
from dramalake.lake.preview import Preview
from dramalake.lake.query import connect
from dramalake.lake.segment import Segment, rows_of
from dramalake.lake.segment_file import SegmentFile
from dramalake.lake.versions import Entry

LEAVES = {"look": {"axis": "Q"}, "move": {"axis": "Q"}, "colour": {"axis": "A", "highest": 3}}
PEOPLE = {"rater_kind": "human", "pin": None}
_FILES = TemporaryDirectory()
atexit.register(_FILES.cleanup)


def of(fork, scores, dimension="look", **more):
    """A fork's scores or statuses for the items 0, 1, …, with None for an item that it lacks."""
    return [
        (fork, str(item), dimension, score, more) for item, score in enumerate(scores) if score is not None
    ]


def segments(scores, aggregate="mean", leaves=LEAVES, **of_the_suite):
    """`scores` are (fork, item, dimension, score or status, a dict of other columns)."""
    dimensions = {
        name: {"suite": "s", "dimension": name, "granularity": "clip", "lowest": 1, "highest": 5}
        | {"aggregate": aggregate, "rubric": digest([name, leaf]), "texts": canonical(leaf)}
        | of_the_suite
        | leaf
        for name, leaf in leaves.items()
    }
    rows, artifacts = [], {}
    for fork, item, dimension, score, more in scores:
        scored = not isinstance(score, str)
        row = (
            {"artifact": f"{fork}/{item}/{more.get('sha256')}", "fork": fork, "model": fork, "item": item}
            | {"cluster": item, "suite": "s", "granularity": "clip", "kind": "clip", "take": 1}
            | {"dimension": dimension, "rubric": dimensions[dimension]["rubric"], "synthetic": False}
            | {"rater": "j", "rater_kind": "judge", "pin": "p"}
            | {"status": "scored" if scored else score, "score": score if scored else None}
            | more
        )
        rows.append(row)
        artifacts[row["artifact"]] = row | {
            "status": "bad_input" if score == "bad_input" else "made",
            "pin": None,
            **more.get("made_by", {}),
        }
    pins = [
        {"pin": pin, "kind": "judge", "name": pin, "config": canonical({"judge": {"model": pin}})}
        for pin in "pq"
    ]
    tables = {
        "scores": rows,
        "artifacts": artifacts.values(),
        "pins": pins,
        "dimensions": dimensions.values(),
    }
    found = [Segment.of(name, list(content)) for name, content in tables.items()]
    connection = connect()
    for name in tables:
        connection.register(name, rows_of(name, found))
    return [*found, Segment.of("boards", rank(connection))]


def board(scores, aggregate="mean", level="overall", **options):
    lines = segments(scores, aggregate, **options)[-1].rows.to_pylist()
    return sorted((row for row in lines if row["level"] == level), key=lambda row: row["fork"])


def lake(*versions):
    """A reader of these lists of segments, and an entry for each."""
    folder = Path(_FILES.name)
    reader = Preview(Lake(folder), [SegmentFile.write(each, folder) for own in versions for each in own])
    entries = [
        Entry(str(n), str(n), "", None, "", [each.id for each in own]) for n, own in enumerate(versions)
    ]
    return reader, *entries
