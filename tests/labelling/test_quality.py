from dataclasses import replace

import numpy as np
import pytest

from dramalake import DramalakeError
from dramalake.labelling.quality import RULES, Work, flags, spot_checked
from dramalake.labelling.settings import Settings

KEYS = "abcdefghij"
EXPLAINED = frozenset(KEYS)


def careful(units=12):
    """Three raters who see the same truth, give or take a level."""
    random = np.random.default_rng(0)
    works = []
    for unit in range(units):
        truth = random.integers(0, 5, len(KEYS))
        for rater in ("r1", "r2", "r3"):
            levels = np.clip(truth + random.choice([-1, 0, 0, 0, 1], len(KEYS)), 0, 4)
            scores = dict(zip(KEYS, (levels / 4).tolist(), strict=True))
            works.append(Work(f"{rater}/{unit}", rater, str(unit), "clip", 600, scores, EXPLAINED, watched=1))
    return works


def found(layout, works):
    broken = flags(works, Settings.read(layout).rules.model_dump())
    return {sheet: rules for sheet, rules in broken.items() if rules}


def test_careful_raters_break_none_of_the_nine_rules(layout):
    assert len(RULES) == 9
    assert found(layout, careful()) == {}


@pytest.mark.parametrize(
    ("rule", "spoil"),
    [
        ("too_fast", lambda work: {"seconds": 140}),
        ("unexplained", lambda work: {"explained": frozenset()}),
        ("unwatched", lambda work: {"watched": 0.5}),
        ("outlier", lambda work: {"scores": {k: float(v < 0.5) for k, v in work.scores.items()}}),
        ("straight_line", lambda work: {"scores": dict.fromkeys(KEYS, 0.5)}),
        ("lone_not_applicable", lambda work: {"scores": {**work.scores, "a": None, "b": None}}),
        ("one_place", lambda work: {"one_place": 5}),
    ],
)
def test_a_spoilt_sheet_breaks_its_rule_and_no_other_sheet_does(layout, rule, spoil):
    first, *rest = careful()
    assert found(layout, [replace(first, **spoil(first)), *rest]) == {"r1/0": [rule]}


@pytest.mark.parametrize(
    ("rule", "habit"),
    [
        ("no_consensus", lambda scores: dict(zip(KEYS, [0.25, 0.75] * 5, strict=True))),
        ("biased", lambda scores: {key: min(score + 0.5, 1) for key, score in scores.items()}),
    ],
)
def test_a_habit_marks_all_sheets_of_that_rater_once_there_are_enough(layout, rule, habit):
    def marked(units):
        works = [
            replace(each, scores=habit(each.scores)) if each.rater == "r1" else each
            for each in careful(units)
        ]
        return {sheet for sheet, rules in found(layout, works).items() if rule in rules}

    assert marked(30) == {f"r1/{unit}" for unit in range(30)}
    assert marked(5) == set()


def test_a_rule_can_be_switched_off_and_a_misspelt_one_is_named(layout):
    first, *rest = careful()
    path = layout.conf / "quality.yaml"
    path.write_text(path.read_text().replace("unwatched: {share: 0.8}", "unwatched: null"))
    assert found(layout, [replace(first, watched=0), *rest]) == {}
    path.write_text(path.read_text().replace("unwatched:", "unwached:"))
    with pytest.raises(DramalakeError, match=r"(?s)conf/quality\.yaml.*unwa"):
        Settings.read(layout)


def test_the_spot_check_takes_a_fifth_and_follows_its_seed():
    def drawn(seed):
        return {unit for unit in range(5000) if spot_checked("r1", str(unit), share=0.2, seed=seed)}

    assert drawn(0) == drawn(0) != drawn(1)
    assert 900 < len(drawn(0)) < 1100
