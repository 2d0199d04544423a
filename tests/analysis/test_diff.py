import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from score_sheets import LEAVES, PEOPLE, lake, of, segments

from dramalake.analysis.diff.explanation import explain, explanation
from dramalake.analysis.diff.lines import PARTS
from dramalake.analysis.diff.sides import Sides
from dramalake.cli import diff_view
from dramalake.lake.delta import Lake
from dramalake.lake.segment import Segment

SIX = [2, 3, 4, 3, 2, 4]


def explained(old, new, *others, level="overall"):
    """Each is a list of scores, or of segments."""
    reader, before, after, *_ = lake(
        *(each if isinstance(each[0], Segment) else segments(each) for each in (old, new, *others))
    )
    return explain(Sides(reader, before, after), level)


def parts(line):
    return {name: pytest.approx(line[name]) for name in PARTS if line[name]}


def plus(points, scores=SIX):
    return [score + points for score in scores]


@pytest.mark.parametrize(
    ("after", "cause", "expected"),
    [
        (of("a", [4, 4]), "verdicts", {"from_verdicts": 0.5}),
        (of("a", [4, 5], pin="q"), "judge", {"from_judge": 1}),
        (of("a", [3, 4, 5]), "items", {"from_items": 0.5}),
        (of("a", [3, 5], sha256="new"), "artifacts", {"from_artifacts": 0.5}),
        (
            of("a", [3]) + of("a", [None, 2, 4], sha256="new"),
            "items, artifacts",
            {"from_artifacts": -1, "from_items": 0.5},
        ),
        (of("a", [1], pin="q"), "judge, items", {"from_judge": -2, "from_items": -0.5}),
        (of("a", [3, 4], pin="q") + of("a", [1, 2], "move", pin="q"), "judge", {"from_judge": -1}),
        (of("a", [4, 5], pin="q", sha256="new"), "judge, artifacts", {"unseparated": 1}),
        (
            of("a", [4, None], pin="q") + of("a", [None, 2], pin="q", sha256="new"),
            "judge, artifacts",
            {"from_judge": 0.5, "unseparated": -1},
        ),
    ],
)
def test_a_change_is_put_down_to_its_causes(after, cause, expected):
    (line,) = explained(of("a", [3, 4]), after)["lines"]
    assert (line["cause"], parts(line)) == (cause, expected)


def test_new_ratings_and_a_reworded_dimension_are_causes():
    first = of("a", [3, 3], rater="r1", **PEOPLE)
    (line,) = explained(first, first + of("a", [5], rater="r2", **PEOPLE))["lines"]
    assert parts(line) == {"from_ratings": 0.5}

    reworded = LEAVES | {"look": {"axis": "Q", "question": "Is it sharp?"}}
    found = explained(
        of("a", [3]) + of("a", [3], "move"), segments(of("a", [5]) + of("a", [2], "move"), leaves=reworded)
    )
    assert parts(found["lines"][0]) == {"from_rubric": 1, "from_verdicts": -0.5}
    assert [(row["setting"], row["old"], row["new"]) for row in found["pins"]] == [
        ("look.question", None, "Is it sharp?")
    ]


@st.composite
def versions(draw):
    names = draw(st.sets(st.sampled_from(sorted(LEAVES)), min_size=1))
    leaves = {name: LEAVES[name] | {"highest": draw(st.sampled_from([3, 5]))} for name in sorted(names)}
    pin, files = (
        draw(st.sampled_from("pq")),
        draw(st.lists(st.sampled_from([None, "x", "y"]), min_size=4, max_size=4)),
    )
    scores = [
        (
            "a",
            str(item),
            name,
            draw(st.sampled_from([1, 2, 3, 3, "unsupported"])),
            {"pin": pin, "sha256": file},
        )
        for item, file in enumerate(["x", *files])
        for name in leaves
        if file
    ]
    return segments(scores, draw(st.sampled_from(["mean", "normalized_mean", "sum"])), leaves)


@settings(max_examples=20)
@given(versions(), versions(), versions(), st.sampled_from(["overall", "overall", "axis"]))
def test_the_parts_add_up_whatever_changed(old, new, other, level):
    for line in explained(old, new, other, level=level)["lines"]:
        if line["delta"] is not None:
            assert sum(line[name] for name in PARTS) == pytest.approx(line["new"] - line["old"], abs=1e-8)


def test_mixed_causes_price_the_run_that_separates_them_and_that_run_does():
    old = segments([(*each[:4], {"request": each[1]}) for each in of("a", [3, 4])])
    calls = [{"call": n, "conversation": n, "status": "usable", "cost_usd": 0.25} for n in "01"]
    new = of("a", [4, 5], pin="q", sha256="new")
    found = explained([*old, Segment.of("calls", calls)], new)
    assert found["lines"][0]["unseparated_causes"] == "judge, artifacts"
    assert [(row["verdicts"], row["calls"], row["usd"]) for row in found["runs"]] == [(2, 2, 0.5)]

    found = explained(old, new, of("a", [1, 2], sha256="new"))
    assert (parts(found["lines"][0]), found["runs"]) == ({"from_artifacts": -2, "from_judge": 3}, [])


def test_a_lenient_judge_cannot_carry_new_output_through_the_gate():
    old, new = of("a", [3, 4]), of("a", [4, 5], pin="q", sha256="new")
    failures = [
        diff_view.failure(explained(old, new, *between)["lines"], "regression")
        for between in ([], [of("a", [1, 2], sha256="new")], [of("a", [3, 4], sha256="new")])
    ]
    assert "could hide a regression" in failures[0]
    assert failures[1:] == ["A regression in a.", None]


def test_a_run_that_gave_no_scores_separates_nothing():
    refused = of("a", ["refused"] * 2, sha256="new")
    found = explained(of("a", [3, 4]), of("a", [4, 5], pin="q", sha256="new"), refused)
    assert parts(found["lines"][0]) == {"unseparated": 1}


def test_forks_under_different_parents_are_not_in_one_table():
    old, new = (of("a", SIX, upstream="x", pin=pin) + of("b", SIX, upstream="y", pin=pin) for pin in "pq")
    headings = [line for line in diff_view.text(explained(old, new)).splitlines() if " · " in line]
    assert headings == ["s · clip from x · judge j", "s · clip from y · judge j"]


def test_the_price_of_a_run_counts_members_and_earlier_steps_and_is_never_a_false_zero():
    old = segments(of("a", [3], details='{"steps": ["step"]}'))
    member = {"artifact": "a/0/None", "suite": "s", "dimension": "look", "pin": "p", "request": "member"}
    old.append(Segment.of("members", [member]))
    calls = [{"call": n, "conversation": n, "status": "usable", "cost_usd": 1} for n in ("step", "member")]
    new = of("a", [5], pin="q", sha256="new")
    assert [explained([*old, Segment.of("calls", calls[:n])], new)["runs"][0]["usd"] for n in (2, 1)] == [
        2,
        None,
    ]


def test_a_harsher_judge_is_leniency_and_no_regression():
    found = explained(of("a", plus(1)) + of("b", SIX), of("a", SIX, pin="q") + of("b", plus(-1), pin="q"))
    assert [
        (row["leniency"], row["reordering"], row["significant"], row["regression"]) for row in found["lines"]
    ] == [(-1, 0, True, False)] * 2
    assert found["flips"] == []
    assert [(row["setting"], row["old"], row["new"]) for row in found["pins"]] == [("model", "p", "q")]


def test_a_flip_is_significant_only_where_the_new_order_is():
    before = of("a", plus(1)) + of("b", SIX)
    found = explained(before, of("a", SIX, pin="q") + of("b", plus(1), pin="q"))
    assert [(row["fork"], row["other"], row["significant"]) for row in found["flips"]] == [("b", "a", True)]
    assert [
        (row["fork"], row["leniency"], row["reordering"], row["regression"]) for row in found["lines"]
    ] == [
        ("b", 0, 1, False),
        ("a", 0, -1, True),
    ]
    found = explained(before, of("a", SIX, pin="q") + of("b", [4, 2, 4, 3, 2, 4], pin="q"))
    assert [(row["fork"], row["significant"]) for row in found["flips"]] == [("b", False)]


@pytest.mark.parametrize(
    ("after", "regression"),
    [
        (of("a", plus(-1), sha256="new"), True),
        (of("a", plus(1), sha256="new"), False),
        (of("a", [1, 4, 3, 4, 1, 4], sha256="new"), False),
        (of("a", [None, *SIX[1:]]) + of("a", [1], sha256="new"), True),
        (of("a", [None, *SIX[1:]]) + of("a", ["bad_input"], sha256="new"), True),
        (of("a", [*SIX, 1, 1, 1]), False),
    ],
    ids=["worse", "better", "noise", "one remade worse", "one lost", "harder items"],
)
def test_a_regression_is_output_that_got_worse(after, regression):
    assert explained(of("a", SIX), after)["lines"][0]["regression"] is regression


def test_the_judge_that_agrees_better_with_people_is_named():
    random = np.random.default_rng(0)
    people, guesses = random.integers(1, 6, (2, 40)).tolist()
    close = np.clip(people + random.integers(-1, 2, 40), 1, 5).tolist()
    rated = of("a", people, **PEOPLE)
    (row,) = explained(rated + of("a", guesses), rated + of("a", close, pin="q"))["agreement"]
    assert (row["better"], row["significant"], row["n"]) == ("new", True, 40)
    assert [row["old_plcc"], row["new_plcc"]] == pytest.approx(np.corrcoef([people, guesses, close])[0, 1:])


def test_versions_with_nothing_in_common_say_so():
    assert "nothing in common" in diff_view.text(explained(of("a", SIX), of("b", SIX)))
    found = explained(of("a", [3]), of("a", [None, 4], pin="q"))
    assert (len(found["notes"]), parts(found["lines"][0])) == (1, {"unseparated": 1})
    assert explained(of("a", SIX), of("a", SIX) + of("b", SIX))["notes"] == []


def test_the_items_that_moved_most_come_with_both_reasons_which_stay_text_in_markdown():
    from markdown_it import MarkdownIt

    reason = "<img src=x> | [a](http://b.c) **d** `e` $f$ @g &amp; \\"
    found = explained(of("a", [3, 5, 3], reason="Sharp."), of("a", [4, 1, 3], pin="q", reason=reason))
    assert [(row["item"], row["old_reason"], row["new_reason"]) for row in found["movers"]] == [
        (item, "Sharp.", reason) for item in "10"
    ]
    tokens = MarkdownIt().enable("table").parse(diff_view.markdown({"movers": found["movers"]}))
    cells = [
        [(each.type, each.content.replace("\u2060", "")) for each in token.children or ()] for token in tokens
    ]
    assert cells.count([("text", reason)]) == 2


def test_a_diff_is_remembered_for_its_own_versions_level_and_forks(tmp_path, monkeypatch):
    scores = (of("a", SIX) + of("b", SIX), of("a", plus(1), pin="q") + of("b", plus(-1), pin="q"))
    reader, old, new = lake(*map(segments, scores))
    reader.lake = Lake(tmp_path)
    asked = [(Sides(reader, old, new), "overall"), (Sides(reader, new, old), "overall")]
    asked += [(Sides(reader, old, new), "axis")]
    expected = [explain(*each) for each in asked]
    assert [explanation(*each) for each in asked] == expected
    for path in tmp_path.rglob("*.json"):
        path.write_bytes(path.read_bytes().replace(b'"a"', b'"x"'))
    assert [explanation(*each) for each in asked] == expected
    monkeypatch.setattr("dramalake.analysis.diff.explanation.explain", lambda *_: "worked out")
    assert [explanation(*each) for each in asked] == expected
    assert explanation(Sides(reader, old, new, ["a"]), "overall") == "worked out"
