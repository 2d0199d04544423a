import json
from dataclasses import fields

import pyarrow as pa
import pytest

from dramalake.judging.case import Defect
from dramalake.lake import gate
from dramalake.lake.segment import conform, rows_of
from dramalake.ratings import store
from dramalake.ratings.join import rating_segments
from dramalake.shipped import TEMPLATE
from dramalake.workspace.layout import Layout

ABOUT = {"suite": "s", "dimension": "look", "granularity": "clip", "lowest": 1, "highest": 5, "rubric": "h"}
CLIP = {"fork": "a", "item": "cat", "sha256": "c"}
ARTIFACTS = conform("artifacts", [CLIP | {"artifact": "x", "model": "m", "kind": "clip", "duration_s": 2.0}])
DIMENSIONS = conform("dimensions", [ABOUT | {"tags": ["blur", "noise"]}])
BLUR = vars(Defect("blur", "soft", 0.5, 1.5, 0.1, 0.2, 0.3, 0.4))


def rating(**changes):
    return ABOUT | CLIP | {"rater": "r1", "rater_kind": "human", "score": 3, "source": "here"} | changes


@pytest.fixture
def publish(tmp_path):
    def rows_after(*packs):
        layout = Layout(tmp_path)
        for rows in packs:
            store.add(layout, rows)
        connection = store.opened(layout).register("artifacts", ARTIFACTS).register("dimensions", DIMENSIONS)
        segments = list(rating_segments(connection, []))
        return {table: rows_of(table, segments) for table in ("scores", "defects", "retired")}

    return rows_after


def test_the_store_keeps_every_field_of_a_defect():
    assert store.SCHEMA.field("defects").type.value_type.names == [each.name for each in fields(Defect)]


def test_a_sheet_becomes_scores_and_defects_that_pass_the_expectations(publish):
    sheet = rating(defects=[BLUR, {"tag": "noise"}], sheet="s1", seconds=90)
    rows = publish([sheet, rating(rater="r2", status="not_applicable", score=None)], [sheet])
    assert rows["scores"].select(["status", "score", "sheet", "seconds"]).to_pydict() == {
        "status": ["scored", "not_applicable"],
        "score": [3, None],
        "sheet": ["s1", None],
        "seconds": [90, None],
    }
    first, second = rows["defects"].to_pylist()
    assert first.items() >= (BLUR | {"number": 1, "artifact": "x", "model": "m", "rater": "r1"}).items()
    assert (second["tag"], second["number"], len(rows["retired"])) == ("noise", 2, 0)
    gate.check(
        TEMPLATE / "expectations",
        {"scores": rows["scores"], "defects": rows["defects"].append_column("source", pa.array(["1", "2"]))},
        {"artifacts": ARTIFACTS, "dimensions": DIMENSIONS, "scores": rows["scores"]},
    )


def test_rework_that_no_run_saw_reaches_the_lake_and_counts_once(publish):
    old = rating(defects=[BLUR], sheet="s1")
    taken_back = rating(status="withdrawn", score=None, supersedes=[store.rating_id(old)])
    rows = publish([old], [taken_back], [rating(sheet="s2")])
    assert (rows["scores"]["sheet"].to_pylist(), len(rows["defects"])) == (["s2"], 0)
    retired = {row["cause"]: row for row in rows["retired"].to_pylist()}
    assert json.loads(retired["superseded"]["defects"]) == [BLUR]
    assert retired["withdrawn"]["supersedes"] == [retired["superseded"]["rating"]]


def test_a_late_sheet_on_an_old_wording_does_not_displace_those_on_todays(publish):
    rows = publish([rating(rated_as="x")], [rating(rater="late", rubric="old")])["scores"].to_pylist()
    assert {row["rater"]: row["pin"] for row in rows} == {"r1": None, "late": "old"}


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"defects": [BLUR, {"tag": "gone"}]}, "tag of theirs"),
        ({"defects": [{"note": "no tag"}]}, "tag of theirs"),
        ({"defects": [BLUR | {"end_s": 2.5}]}, "outside the output"),
        ({"defects": [BLUR | {"x1": None}]}, "outside the output"),
        ({"defects": [BLUR | {"y1": float("nan")}]}, "outside the output"),
        ({"defects": [BLUR | {"first_shot": 1, "last_shot": 1}]}, "outside the output"),
        ({"defects": [BLUR | {"text_start": 0, "text_end": 1}]}, "outside the output"),
        ({"status": "not_applicable"}, "score on the scale"),
        ({"status": "other"}, "score on the scale"),
        ({"score": 6}, "score on the scale"),
        ({"score": 2.5}, "score on the scale"),
        ({"score": None}, "score on the scale"),
        ({"rater": None}, "lack a rater"),
        ({"dimension": "smell"}, "left the rubric"),
        ({"sha256": "other"}, "no longer in the fork"),
        ({"rated_as": "the same file under another prompt"}, "that were shown have changed"),
        ({"rater": "r2", "score": 1}, "a later rating"),
    ],
)
def test_a_rating_that_would_break_a_rule_goes_off_the_board_with_a_message(publish, capsys, changes, cause):
    rows = publish([rating(**changes)], [rating(rater="r2", score=5)])
    assert (rows["scores"]["score"].to_pylist(), len(rows["defects"])) == ([5], 0)
    assert [cause in each for each in rows["retired"]["cause"].to_pylist()] == [True]
    assert cause in capsys.readouterr().err
