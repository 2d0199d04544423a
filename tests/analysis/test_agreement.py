import csv

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from scipy import stats
from small_lake import version_of

from dramalake.analysis.agreement import agreement
from dramalake.analysis.comparison import compare
from dramalake.analysis.ranking import rank
from dramalake.cli import board_view
from dramalake.cli.agreement import as_text
from dramalake.lake.query import connect
from dramalake.lake.segment import Segment, conform, rows_of
from dramalake.ratings.video_bench import read_video_bench
from dramalake.suites.rubric import Dimension, Rubric
from dramalake.suites.table import dimensions_segment

LEAVES = {
    "look": {"scale": [1, 5], "axis": "Q", "enumerable": False, "perceptual": True},
    "voice": {"scale": [1, 5], "axis": "Q", "sound": True},
}
TRUTH = np.tile([1, 2, 3, 4, 5], 12)


def rated(rater, scores, dimension="look", **more):
    """Item i belongs to fork i % 5."""
    return [
        {"rater": rater, "rater_kind": "human", "dimension": dimension, "score": float(score)}
        | {"fork": f"f{item % 5}", "item": str(item)}
        | more
        for item, score in enumerate(scores)
        if score is not None
    ]


def judged(scores, dimension="look", pin="p"):
    return rated("j", scores, dimension, rater_kind="judge", pin=pin)


def noisy(seed, spread=1):
    return (TRUTH + np.random.default_rng(seed).normal(0, spread, len(TRUTH))).round().clip(1, 5)


def people(dimension="look", spread=1):
    return [row for seed in range(3) for row in rated(f"r{seed}", noisy(seed, spread), dimension)]


def lake(scores, leaves=LEAVES):
    fixed = {"suite": "s", "granularity": "clip", "kind": "clip", "status": "scored"}
    rows = [
        fixed | {"artifact": f"{row['fork']}/{row['item']}", "cluster": row["item"]} | row for row in scores
    ]
    tables = {
        "scores": rows,
        "artifacts": list({row["artifact"]: row for row in rows}.values()),
        "defects": [row | d | {"number": n} for row in rows for n, d in enumerate(row.get("defects", ()), 1)],
        "pins": [],
    }
    connection = connect()
    for name, content in tables.items():
        connection.register(name, conform(name, content))
    rubric = Rubric(suite="s", aggregate="normalized_mean", dimensions=leaves)
    connection.register("dimensions", rows_of("dimensions", [dimensions_segment(rubric)]))
    return connection


def agree(scores, **options):
    rows = conform("agreement", compare(lake(scores, **options))).to_pylist()
    return {(row["level"], row["part"], row["judge"] or row["rater"]): row for row in rows}


def test_video_bench_gives_the_expected_agreement_and_names_the_lenient_rater(shared):
    with (shared / "video-bench/expected-agreement.csv").open() as file:
        expected = list(csv.DictReader(file))
    ratings = read_video_bench(shared / "video-bench")
    names = ("item", "dimension", "rater", "rater_kind", "score")
    found = agree(
        [{"fork": each.model} | {name: getattr(each, name) for name in names} for each in ratings],
        leaves={row["dimension"]: {"scale": [1, 5]} for row in expected},
    )
    for row in expected:
        judge = "grid_view" if row["grid_view_plcc"] else None
        line = found["dimension", row.pop("dimension"), judge]
        assert line["trust"] == ("below" if judge else None)
        for name, value in row.items():
            assert line[name.removeprefix("grid_view_")] == (
                pytest.approx(float(value), abs=1e-6) if value else None
            )
    assert found["dimension", "imaging_quality", None]["lenient_rater"] == "3"
    assert found["dimension", "color_consistency", None]["lenient_rater"] is None


@settings(max_examples=12)
@given(st.lists(st.lists(st.none() | st.integers(1, 5), min_size=3, max_size=3), max_size=12))
def test_alpha_is_one_less_the_observed_over_the_expected_disagreement(items):
    items = [*items, *([score, score, None] for score in range(1, 6))]
    units = [given for item in items if len(given := [each for each in item if each]) > 1]
    pool = [score for unit in units for score in unit]
    observed = sum((a - b) ** 2 / (len(unit) - 1) for unit in units for a in unit for b in unit)
    expected = sum((a - b) ** 2 for a in pool for b in pool) / (len(pool) - 1)
    rows = [row for rater, each in enumerate(zip(*items, strict=True)) for row in rated(str(rater), each)]
    assert agree(rows)["dimension", "look", None]["alpha"] == pytest.approx(1 - observed / expected, abs=1e-7)


@pytest.mark.parametrize(
    ("scores", "trust", "reason"),
    [
        (people() + judged(TRUTH), "trusted", None),
        (people() + judged(noisy(9, 3)), "below", None),
        (people() + judged(TRUTH[:29]), "not_validated", "not enough data"),
        (people() + judged([4] * 60), "not_validated", "not enough data"),
        (rated("r1", TRUTH) + judged(TRUTH), "not_validated", "not enough data"),
        (rated("r1", [3] * 60) + rated("r2", [3] * 60) + judged(TRUTH), "not_validated", "not enough data"),
        (rated("r1", TRUTH) + rated("r2", 6 - noisy(1)) + judged(TRUTH), "invalid", None),
        (
            rated("r1", TRUTH[:20]) + rated("r2", 6 - TRUTH[:20]) + judged(TRUTH),
            "not_validated",
            "not enough data",
        ),
        (
            rated("panel", TRUTH, rater_kind="panel") + judged(TRUTH),
            "not_validated",
            "panel means give no baseline",
        ),
    ],
)
def test_a_judge_is_marked_by_what_the_ratings_can_tell(scores, trust, reason):
    line = agree(scores)["dimension", "look", "j"]
    assert (line["trust"], line["reason"]) == (trust, reason)


def test_a_lenient_rater_does_not_make_a_judge_trusted():
    low = TRUTH.clip(1, 3)
    found = agree(rated("r1", low) + rated("r2", low) + rated("easy", low + 2) + judged(noisy(9)))
    line = found["dimension", "look", "j"]
    assert line["ratio"] == pytest.approx(line["plcc"] / line["baseline"])
    assert line["ratio"] > 1
    assert (line["trust"], line["baseline_per_rater"], line["lenient_rater"]) == ("below", 1, "easy")
    assert found["rater", "look", "easy"]["leniency"] == 2


def test_panel_means_give_a_correlation_over_items_and_over_models_but_no_baseline():
    means, scores = (noisy(1) + noisy(2)) / 2, noisy(3)
    line = agree(rated("panel", means, rater_kind="panel") + judged(scores))["dimension", "look", "j"]
    by_fork = [each.reshape(-1, 5).mean(0) for each in (means, scores)]
    assert (line["n"], line["models"], line["baseline"], line["ratio"]) == (60, 5, None, None)
    assert line["plcc"] == pytest.approx(stats.pearsonr(means, scores).statistic)
    assert line["model_plcc"] == pytest.approx(stats.pearsonr(*by_fork).statistic)


def test_a_group_is_the_mean_of_its_dimensions():
    found = agree(people() + people("voice") + judged(TRUTH) + judged(noisy(9, 3), "voice"))
    look, voice = (found["dimension", name, "j"]["plcc"] for name in LEAVES)
    assert {
        key[:2]: row["plcc"] for key, row in found.items() if key[0] != "dimension" and key[2] == "j"
    } == {
        ("axis", "Q"): pytest.approx((look + voice) / 2),
        ("granularity", "clip"): pytest.approx((look + voice) / 2),
        ("modality", "video"): look,
        ("modality", "sound"): voice,
        ("axis-modality", "Q, video"): look,
        ("axis-modality", "Q, sound"): voice,
        ("kind", "not enumerable, perceptual"): look,
        ("kind", "unlabelled"): voice,
    }


def test_people_are_grouped_over_all_dimensions_whichever_a_judge_scored():
    found = agree(people() + people("voice", 3) + judged(TRUTH))
    look, voice = found["dimension", "look", "j"]["baseline"], found["dimension", "voice", None]["baseline"]
    assert found["axis", "Q", None]["baseline"] == pytest.approx((look + voice) / 2)
    assert found["axis", "Q", "j"]["baseline"] == look


@pytest.mark.parametrize("by", ["dimension", "axis", "rater"])
def test_the_command_says_what_too_few_ratings_cannot_tell(by, tmp_path):
    scores = rated("r1", TRUTH[:4]) + rated("r2", TRUTH[:4]) + judged(TRUTH[:4])
    version = version_of(tmp_path, [Segment.of("agreement", compare(lake(scores)))])
    rows = agreement(*version, suite=None, by=by)
    assert rows and all(row["plcc"] is None and row.get("baseline") is None for row in rows)
    assert as_text(rows, by).count("not enough data") == (2 if by == "rater" else 3)


def test_the_kind_of_a_dimension_is_no_part_of_its_hash():
    plain = {"key": "look", "name": "Look", "scale": [1, 5]}
    assert Dimension(**plain).hash == Dimension(**plain, enumerable=True, perceptual=False).hash


def test_the_same_defect_is_measured_against_each_person_and_between_people():
    def blur(start_s, end_s, x0, x1):
        return {"tag": "blur", "start_s": start_s, "end_s": end_s, "x0": x0, "x1": x1, "y0": 0, "y1": 0.5}

    by_judge = [blur(0, 2, 0, 0.5), {"tag": "noise"}, {"tag": "band"}]
    line = agree(
        rated("j", [2], rater_kind="judge", pin="p", defects=by_judge)
        + rated("r1", [2], defects=[blur(1, 3, 0, 0.25)])
        + rated("r2", [2], defects=[blur(0, 2, 0.5, 1), {"tag": "tear"}])
        + rated("gave no tags anywhere", [2])
    )["dimension", "look", "j"]
    expected = {
        "tag_precision": 2 / 6,
        "tag_recall": 2 / 3,
        "people_tag_precision": 2 / 3,
        "time_overlap": (1 / 3 + 1) / 2,
        "people_time_overlap": 1 / 3,
        "box_overlap": (1 / 2 + 0) / 2,
        "people_box_overlap": 0,
        "shots_overlap": None,
    }
    assert {name: line[name] for name in expected} == pytest.approx(expected)


def test_the_board_marks_each_dimension_for_that_very_pin():
    opposed = rated("r1", TRUTH, "voice") + rated("r2", 6 - noisy(1), "voice")
    marks = conform("agreement", compare(lake(people() + opposed + judged(TRUTH))))
    scores = people() + judged(TRUTH) + judged(TRUTH, "voice") + judged(TRUTH, pin="q")
    lines = [row for row in rank(lake(scores), marks).to_pylist() if row["fork"] == "f0"]
    assert {(row["pin"], row["part"]): row["trust"] for row in lines if row["level"] == "dimension"} == {
        ("p", "look"): "trusted",
        ("p", "voice"): "invalid",
        ("q", "look"): "not_validated",
        (None, "look"): None,
    }
    (overall,) = (row for row in lines if (row["level"], row["pin"]) == ("overall", "p"))
    assert [overall[mark] for mark in ("trusted", "below", "not_validated", "invalid")] == [1, 0, 0, 1]
    assert "1 trusted, 1 invalid" in board_view.board([overall], []).splitlines()[0]


def test_agreement_is_the_same_when_dimensions_are_compared_in_batches(monkeypatch):
    # r0 tags only on `look`, and so is known to have found nothing on `voice`.
    scores = rated("r0", noisy(0), defects=[{"tag": "blur"}]) + rated("r0", noisy(1), "voice")
    for name in LEAVES:
        scores += rated("r1", noisy(2), name, defects=[{"tag": "blur"}]) + judged(noisy(3), name)
    whole = agree(scores)
    assert whole["dimension", "voice", "j"]["people_tag_precision"] == 0
    monkeypatch.setattr("dramalake.analysis.batches.ROWS_AT_ONCE", 1)
    assert agree(scores) == whole
