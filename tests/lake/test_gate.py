"""The shipped expectations, each against a row that breaks it."""

import re

import pytest

from dramalake.errors import DramalakeError
from dramalake.lake.gate import RuleBroken, check
from dramalake.lake.segment import conform
from dramalake.shipped import TEMPLATE

ABOUT = {
    "artifact": "x",
    "fork": "a",
    "item": "cat",
    "suite": "s",
    "dimension": "look",
    "rater": "j",
    "rater_kind": "judge",
}
GOOD = {
    "artifacts": ABOUT
    | {"kind": "clip", "status": "made", "sha256": "0", "duration_s": 2.0, "shots": 3, "characters": 10},
    "scores": ABOUT | {"status": "scored", "score": 3.0},
    "defects": ABOUT
    | {"number": 1, "tag": "blur", "start_s": 0.0, "end_s": 2.0, "x0": 0.0, "y0": 0.0, "x1": 1.0, "y1": 1.0},
}
DIMENSIONS = [
    {"suite": "s", "dimension": "look", "lowest": 1, "highest": 5, "tags": ["blur"]},
    {"suite": "s", "dimension": "colour", "lowest": 1, "highest": 3, "tags": ["hue"]},
]


def gate(table, *rows, folder=TEMPLATE / "expectations"):
    known = {name: conform(name, [row]) for name, row in GOOD.items()} | {
        "dimensions": conform("dimensions", DIMENSIONS)
    }
    new = conform(table, [GOOD[table] | row for row in rows]).drop_columns(["source"] * (table == "scores"))
    new = new.append_column("source", [[f"file, row {number + 1}" for number in range(len(rows))]])
    check(folder, {table: new}, known)


@pytest.mark.parametrize(
    ("table", "good", "bad", "rule"),
    [
        ("scores", {"score": 5.0}, {"dimension": "colour", "score": 4.0}, "scale of colour, 1 to 3"),
        ("scores", {"rater_kind": "panel", "score": 3.5}, {"score": 3.5}, "whole number"),
        ("scores", {"rater": "k", "status": "failed", "score": None}, {"score": None}, "must have a score"),
        ("scores", {"rater": "k"}, {"status": "failed"}, "none otherwise"),
        ("scores", {"rater": "k"}, {"score": float("nan")}, "must have a score"),
        ("scores", {}, {"suite": "t"}, "t has no 'look'"),
        ("scores", {}, {"item": "dog"}, "tied to an artifact"),
        ("scores", {}, {"rater": None}, "must have a rater"),
        ("defects", {"number": 2}, {"tag": "hue"}, "set of look, and is 'hue'"),
        ("defects", {"number": 2}, {"tag": None}, "set of look"),
        ("defects", {"number": 2}, {"rater": "k"}, "belong to a score"),
        ("defects", {"number": 2, "start_s": None, "end_s": None}, {"end_s": 2.1}, "time span"),
        ("defects", {"number": 2}, {"end_s": None}, "time span"),
        ("defects", {"number": 2}, {"x1": 1.2}, "box"),
        (
            "defects",
            {"number": 2, "first_shot": 1, "last_shot": 3},
            {"first_shot": 1, "last_shot": 4},
            "shot range",
        ),
        (
            "defects",
            {"number": 2, "text_start": 0, "text_end": 10},
            {"text_start": 0, "text_end": 11},
            "text span",
        ),
        ("artifacts", {"item": "dog"}, {"status": "failed"}, "cause"),
    ],
)
def test_only_the_row_that_breaks_a_rule_is_named(table, good, bad, rule):
    with pytest.raises(RuleBroken, match=f"file, row 2: .*{rule}") as caught:
        gate(table, good, bad)
    assert "row 1" not in str(caught.value)


@pytest.mark.parametrize("table", GOOD)
def test_a_key_that_comes_twice_is_refused(table):
    gate(table, {})
    with pytest.raises(RuleBroken, match="row 2"):
        gate(table, {}, {})


def test_broken_rows_are_counted_over_all_slices(monkeypatch):
    monkeypatch.setattr("dramalake.lake.gate._VECTORS_AT_ONCE", 1)
    bad = {0, 1, 2, *range(2100, 2110)}
    with pytest.raises(RuleBroken) as refusal:
        gate("scores", *({"rater": str(n), "score": 9.0 if n in bad else 3.0} for n in range(2200)))
    assert re.findall(r"row (\d+)", str(refusal.value)) == ["1", "2", "3", "2101", "2102"]
    assert "and 8 more rows" in str(refusal.value)


def test_a_users_own_rule_across_rows_sees_past_a_slice(monkeypatch, tmp_path):
    monkeypatch.setattr("dramalake.lake.gate._VECTORS_AT_ONCE", 1)
    (tmp_path / "scores.yaml").write_text(
        "batch: from new\nexpectations:\n"
        "- {rule: '{rater} rated twice', type: expect_column_values_to_be_unique, kwargs: {column: rater}}"
    )
    with pytest.raises(RuleBroken, match="row 2200: 0 rated twice"):
        gate("scores", *({"rater": str(n % 2199)} for n in range(2200)), folder=tmp_path)


def test_a_rule_without_its_message_is_refused(tmp_path):
    (tmp_path / "scores.yaml").write_text(
        "batch: from new\nexpectations: [{type: expect_column_values_to_be_unique, kwargs: {column: rater}}]"
    )
    with pytest.raises(DramalakeError, match=r"scores\.yaml must hold .*: 'rule'"):
        gate("scores", {}, folder=tmp_path)
