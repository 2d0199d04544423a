import json
from collections import Counter

import pytest
from faithful_boards import SCRIPTS, faithful
from hypothesis import given
from hypothesis import strategies as st
from signal_cases import dimension

from dramalake.chain.documents import Line, Scene, Script, Shot, Storyboard
from dramalake.judging.case import Case, Exhibit, Extent
from dramalake.judging.signal import SignalJudge

LINES = [
    "Mei: There is no key under the mat.",
    "Tom: No.",
    "Mei: 你昨天晚上到底去了哪里？",
    "Tom: I was at the harbour.",
]


def lines(texts):
    return tuple(Line(speaker=text.split(": ")[0], text=text.split(": ")[1]) for text in texts)


def board(*shots, seconds=5):
    return Storyboard(
        shots=tuple(Shot(action="They talk.", lines=lines(each), duration_s=seconds) for each in shots)
    ).as_text()


def judged(text, reading="dialogue", script=LINES):
    leaf = dimension(reading, locations=("shots", "text"), not_applicable="No lines.")
    typed = script if isinstance(script, str) else Script(scenes=(Scene(lines=lines(script)),)).as_text()
    context = (Exhibit("script", typed, "script"),)
    one = Case((Exhibit("storyboard", text),), context, Extent(None, 99, len(text)), (leaf,), True)
    return SignalJudge(journal=None).assess([one], lambda: None)[0].verdicts[0]


def found(text, reading="dialogue"):
    return [
        (each.tag, each.first_shot, text[each.text_start : each.text_end])
        for each in judged(text, reading).defects
    ]


def test_splitting_joining_case_and_punctuation_are_no_fault():
    text = board(
        ["MEI: There is no key..."],
        ["Mei: under the mat!", "Tom: no"],
        [LINES[2].replace("？", "?"), LINES[3]],
    )
    assert judged(text).score == 5
    assert judged(board(["Mei: Stop. Come back."]), script=["Mei: Stop.", "Mei: Come back."]).score == 5


def test_a_lost_line_is_not_found_inside_another():
    assert found(board(LINES[:1], LINES[2:])) == [("line_lost", 1, "They talk.")]


@pytest.mark.parametrize("script", SCRIPTS, ids=["screenplay", "plain", "numbered zh", "plain zh"])
def test_the_ways_in_which_a_faithful_storyboard_is_typed_are_no_fault(script):
    for seed in range(10):
        text = faithful(script, seed).as_text()
        assert [judged(text, each, script).score for each in ("dialogue", "line_timing")] == [5, 5]


@pytest.mark.parametrize(
    ("script", "shots", "expected"),
    [
        (["A: No.", "B: Why not?", "A: No."], [[], ["B: Why not?"], ["A: No."]], [("line_lost", 1)]),
        (["A: No.", "B: Why not?", "A: No."], [["A: No."], ["B: Why not?"], []], [("line_lost", 3)]),
        (
            ["A: Go.", "B: Not yet.", "B: Go."],
            [["B: Go."], ["B: Not yet."], ["B: Go."]],
            [("line_reassigned", 1)],
        ),
        (["A: It was here. He took it away."], [[], ["A: He took it away."]], [("line_lost", 1)]),
        (
            ["A: It was here, and he took it."],
            [["A: It was there,"], ["A: and he took it."]],
            [("line_altered", 1)],
        ),
        (["Mei: Come home."], [["Mei's mother: Come home."]], [("line_reassigned", 1)]),
        (["小满: 回家吧。"], [["小满妈: 回家吧。"]], [("line_reassigned", 1)]),
        (["A: 一共一百零五块，两个人。"], [["A: 一共105块，2个人。"]], []),
        (["A: Go.", "B: ..."], [["A: Go."], []], []),
    ],
)
def test_a_fault_is_placed_in_its_own_shot(script, shots, expected):
    defects = judged(board(*shots), script=script).defects
    assert [(each.tag, each.first_shot) for each in defects] == expected


def test_lines_are_read_from_the_prompts_of_a_storyboard_that_lists_none():
    prompts = (
        'Close-up. Mei turns to Tom and snaps, "There is no key under the mat." A sign reads "Closed".',
        "Mei says, “No.”",
        "林梅问：“你昨天晚上到底去了哪里？”",
        "Tom looks away.",
    )
    shots = [{"first_frame": "A hall.", "video_prompt": each} for each in prompts]
    text = json.dumps({"scenes": [{"shots": shots}]})
    assert [each[:2] for each in found(text)] == [("line_lost", 4), ("line_reassigned", 2)]
    assert judged(json.dumps({"scenes": [{"shots": shots[3:]}]})).status == "unsupported"


def test_a_reassigned_line_is_quoted():
    text = board(LINES[:3], ["Mei: I was at the harbour."])
    assert found(text) == [("line_reassigned", 2, "I was at the harbour.")]


@pytest.mark.parametrize(
    ("at", "line"),
    [
        (2, "Mei: 你今天早上到底去了哪里？"),
        (3, "Tom: I was at the station."),
        (3, "Tom: I was not at the harbour."),
        (3, "Tom: I was at the harbour with her."),
    ],
)
def test_an_altered_line_is_quoted(at, line):
    text = board(*([line if index == at else each] for index, each in enumerate(LINES)))
    assert found(text) == [("line_altered", at + 1, line.split(": ")[1])]


@given(st.lists(st.sampled_from(LINES), min_size=1, max_size=8), st.data())
def test_exactly_the_lines_left_out_are_lost(script, data):
    kept = [line for line in script if data.draw(st.booleans())]
    verdict = judged(board(kept), script=script)
    lost = Counter(script) - Counter(kept)
    assert {(each.tag, each.note) for each in verdict.defects} == {("line_lost", line) for line in lost}
    assert (verdict.score == 5) == (not lost)


def test_a_line_too_long_for_its_shot():
    assert found(board(LINES[1:2], LINES[:1], seconds=2), "line_timing") == [
        ("line_too_long", 2, LINES[0][5:])
    ]
    assert judged(board(LINES[:1], seconds=3), "line_timing").score == 5


def test_what_can_not_be_compared_is_unscored():
    assert judged(board([]), script=[]).status == "not_applicable"
    assert judged(board(LINES, seconds=None), "line_timing").status == "unsupported"
    assert judged('{"shots": [').status == "bad_input"
