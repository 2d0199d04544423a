import io
import json
from dataclasses import replace

import av
import cv2
import numpy as np
import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st
from stand_in import SIGNATURE, Reply, verdict

from dramalake.judging import hints, prompt
from dramalake.judging.case import Case, Exhibit, Extent
from dramalake.judging.model_config import ModelJudgeConfig
from dramalake.judging.model_judge import ModelJudge
from dramalake.judging.tools import Toolbox
from dramalake.media.encode import encode_png, encode_video
from dramalake.media.store import MediaStore
from dramalake.providers.budget import Budget, OverBudget
from dramalake.providers.journal import Journal
from dramalake.shipped import TEMPLATE
from dramalake.suites.rubric import Dimension

LOOK = Dimension(key="look", name="Look", scale=(1, 5))
OFF_THE_SCALE = '{"reason": "Superb.", "score": 9, "defects": []}'
CORNER = {"left": 0.75, "top": 0, "right": 1, "bottom": 0.25}


@pytest.fixture(scope="module")
def case(tmp_path_factory):
    """Two seconds at 24 a second. Frame n is grey 5n, with a red top right corner. The sheet is blue."""
    store = MediaStore(tmp_path_factory.mktemp("media"))
    frames = np.arange(0, 240, 5, np.uint8)[:, None, None, None] * np.ones((64, 96, 3), np.uint8)
    frames[:, :16, 72:] = (255, 0, 0)
    tone = np.sin(np.arange(48_000, dtype=np.float32)) * (np.arange(48_000) > 24_000) / 2
    sheet = store.put(encode_png(np.full((64, 64, 3), (0, 0, 255), np.uint8)), ".png")
    clip = store.put(encode_video(frames, 24, tone).replace(b"x264 - core", b"MADE-BY-ACM"), ".mp4")
    return Case((Exhibit("Clip", clip),), (Exhibit("Sheet", sheet, "sheet"),), Extent(2.0), (LOOK,))


@pytest.fixture
def judge(server, journal):
    def judge(calls=None, journal=journal, **config):
        config = ModelJudgeConfig(**{"model": "openai-chat:small", "base_url": server.url, **config})
        return ModelJudge(config, journal, Budget(journal, calls=calls))

    return judge


def script(server, *replies):
    """These replies in turn, and then valid verdicts."""
    waiting = list(replies)
    server.reply = lambda seen: waiting.pop(0) if waiting else verdict(seen)


def action(tool="frame_at", **arguments):
    return json.dumps({"tool_calls": [{"tool": tool, "arguments": arguments or {"time_s": 1}}]})


def outcome(judge, case):
    return judge.assess([case], lambda: None)[0].verdicts[0]


def rgb(jpeg):
    return cv2.imdecode(np.frombuffer(jpeg, np.uint8), cv2.IMREAD_COLOR)[..., ::-1].astype(int)


def use(case, tool, **arguments):
    return Toolbox(case, 96, 0).run({"tool": tool, "arguments": arguments}, 0)


@pytest.mark.parametrize(
    ("model", "signs"),
    [
        ("ark:a", False),
        ("openai:gpt-5.5", True),
        ("anthropic:claude-sonnet-4-6", True),
        ("google:gemini-3-pro", True),
    ],
)
def test_native_calls_get_their_results_and_errors_and_a_clone_replays_them(
    judge, server, journal, case, tmp_path, model, signs
):
    script(server, Reply(calls=[("zoom", {"time_s": 1, **CORNER}), ("frame_at", {"time_s": 7})]))
    found = outcome(judge(model=model), case)
    first, second = server.requests
    assert found.score == json.loads(verdict(second))["score"]
    assert "side_by_side" in json.dumps(first.body["tools"])
    assert second.images[:-1] == first.images
    assert rgb(second.media("image")[-1]).mean(axis=(0, 1)) == pytest.approx([255, 0, 0], abs=25)
    assert "7 s is outside the video, which lasts 2.00 s" in second.text
    assert (SIGNATURE in json.dumps(second.body)) == signs
    calls = sorted(journal.pending(), key=lambda call: call["round"])
    assert [(call["round"], call["tools"], call["conversation"]) for call in calls] == [
        (1, ["zoom", "frame_at"], found.request),
        (2, None, found.request),
    ]

    clone = Journal(tmp_path / "clone.db")
    clone.learn(calls[:1])
    assert outcome(judge(model=model, journal=clone), case) == found
    clone.close()
    assert [seen.body for seen in server.requests[2:]] == [second.body]


@pytest.mark.parametrize("name", ["gpt", "gpt-sol", "claude", "claude-fable", "gemini", "doubao", "smolvlm"])
def test_a_shipped_judge_looks_and_is_repaired_in_its_last_round(judge, server, case, name):
    config = yaml.safe_load((TEMPLATE / f"conf/judge/{name}.yaml").read_bytes()) | {"base_url": server.url}
    del config["kind"]
    look = action() if name == "smolvlm" else Reply(calls=[("frame_at", {"time_s": 1})])
    script(server, look, look, OFF_THE_SCALE)
    assert outcome(judge(**config), case).status == "scored"
    assert [len(seen.images) - len(server.requests[0].images) for seen in server.requests] == [0, 1, 2, 2]


def test_openai_is_told_to_cache_the_exhibits_and_nothing_after_them(judge, server, case):
    other = replace(case, context=())
    for each in (replace(case, dimensions=(LOOK, LOOK.model_copy(update={"scale": (1, 3)}))), other):
        outcome(judge(model="openai:gpt-5.6-sol"), each)
    first, second, third = (seen.body for seen in server.requests)
    assert first["prompt_cache_key"] == second["prompt_cache_key"] != third["prompt_cache_key"]
    assert first["prompt_cache_options"] == {"mode": "explicit"}
    assert "prompt_cache_breakpoint" in first["input"][-1]["content"][-2]


def test_arguments_that_are_not_json_go_back_as_an_error(judge, server, case):
    script(server, Reply(calls=[("zoom", '{"time_s": '), ("teleport", {})]))
    assert outcome(judge(tools="native"), case).status == "scored"
    assert "call 1: zoom takes exactly these arguments" in server.requests[1].text
    assert "call 2: the tools are frame_at," in server.requests[1].text
    assert "response_format" not in server.requests[0].body


def test_json_actions_need_no_tool_support_and_end_at_the_last_round(judge, server, case):
    script(server, *[action()] * 4)
    found = outcome(judge(), case)
    assert (found.status, found.reason) == ("failed", "the reply calls a tool where a verdict was due")
    assert [len(seen.images) for seen in server.requests] == [5, 6, 7, 7]
    assert ["no more tools" in seen.text for seen in server.requests] == [False, False, True, True]
    assert not any("tools" in seen.body for seen in server.requests)

    estimate = judge().estimate([case])
    assert (estimate.reused, estimate.calls, estimate.most().calls) == (2, 1, 2)
    assert outcome(judge(), case).status == "scored"
    assert len(server.requests) == 5


def test_one_round_is_one_call_with_no_tools_and_no_repair(judge, server, case):
    script(server, OFF_THE_SCALE)
    assert outcome(judge(rounds=1, tools="native"), case).status == "failed"
    (seen,) = server.requests
    assert "tool" not in json.dumps(seen.texts + list(seen.body))


def test_a_repaired_verdict_is_kept_and_never_asked_for_again(judge, server, case):
    script(server, OFF_THE_SCALE)
    found = outcome(judge(), case)
    assert found.status == "scored"
    assert server.requests[1].texts[-2] == OFF_THE_SCALE
    assert "not a whole number from 1 to 5" in server.requests[1].texts[-1]
    assert outcome(judge(), case) == found
    assert len(server.requests) == 2


def test_after_one_failed_repair_the_next_run_asks_afresh_but_not_for_the_usable_round(judge, server, case):
    script(server, action(), OFF_THE_SCALE, OFF_THE_SCALE)
    assert (outcome(judge(rounds=8), case).status, len(server.requests)) == ("failed", 3)
    assert outcome(judge(rounds=8), case).status == "scored"
    assert [seen.body for seen in server.requests[3:]] == [server.requests[1].body]


def test_a_spent_budget_stops_between_rounds_and_keeps_them(judge, server, case):
    price = {"input": 1, "output": 1}
    estimate = judge(price=price).estimate([case])
    assert (estimate.calls, estimate.most().calls) == (1, 4)
    assert estimate.most().usd > 4 * estimate.usd
    script(server, action())
    with pytest.raises(OverBudget):
        outcome(judge(calls=1, price=price), case)
    assert outcome(judge(calls=2, price=price), case).status == "scored"
    assert len(server.requests) == 2


def test_hints_follow_the_cache_point_and_are_keyed_by_their_routing_and_not_their_text(
    judge, server, case, monkeypatch
):
    case = replace(
        case,
        dimensions=(
            LOOK.model_copy(update={"signal": "picture"}),
            LOOK.model_copy(update={"key": "b", "scale": (1, 3)}),
        ),
    )
    claude = {"model": "anthropic:claude-sonnet-4-6"}
    (found,) = judge(**claude).assess([case], lambda: None)
    hinted, plain = (seen.body["messages"][0]["content"] for seen in server.requests)
    assert "Measurements:" in hinted[-2]["text"]
    assert "cache_control" in hinted[-3]
    assert hinted[:-2] == plain[:-1]
    assert found.measurements
    assert all(f": {value:.3g} (" in hinted[-2]["text"] for value in found.measurements.values())

    monkeypatch.setattr(hints, "_line", lambda *_: "another last digit")
    assert judge(**claude).assess([case], lambda: None) == [found]
    assert len(server.requests) == 2
    dropped = replace(case, routing={"look": {next(iter(found.measurements)): "dropped"}})
    assert judge(**claude).estimate([dropped]).calls == 1


def test_the_sound_has_a_cache_point_of_its_own_and_is_sent_first(judge, server, case):
    leaves = [
        LOOK.model_copy(update={"key": key, "scale": (1, n), "sound": n > 3})
        for n, key in enumerate("abc", 3)
    ]
    (found,) = judge(model="anthropic:claude-sonnet-4-6").assess(
        [replace(case, dimensions=leaves)], lambda: None
    )
    assert [each.dimension for each in found.verdicts] == ["a", "b", "c"]
    first, *rest = (seen.body["messages"][0]["content"] for seen in server.requests)
    deaf, hearing = sorted(rest, key=len)
    assert [sum("cache_control" in part for part in each) for each in (first, hearing, deaf)] == [2, 2, 1]
    assert first[:-1] == hearing[:-1] and first[: len(deaf) - 1] == deaf[:-1]


def test_a_dimension_with_no_reading_is_told_of_its_tags_and_an_idle_route_asks_nothing(judge, server, case):
    case = replace(case, dimensions=(Dimension(key="a", name="A", scale=(1, 5), tags={"silence": "None."}),))
    outcome(judge(), case)
    assert "Possible silence: 0.00 s to" in server.requests[0].text
    idle = {"picture.noise": "dropped", "identity.least": "kept"}
    assert judge().estimate([replace(case, routing={"a": idle})]).calls == 0
    assert judge().estimate([replace(case, routing={"a": {"sound.silent": "kept"}})]).calls == 1


@pytest.mark.parametrize(
    ("config", "heard"), [({"model": "google:gemini-3-pro"}, 1), ({"takes": ["video"]}, 0)]
)
def test_a_model_that_takes_video_gets_evenly_thinned_video_without_the_makers_marks(
    judge, server, case, config, heard
):
    assert outcome(judge(**config), case).status == "scored"
    (seen,) = server.requests
    (video,) = seen.media("video")
    assert b"MADE-BY-ACM" in case.output[0].content.path.read_bytes()
    assert b"MADE-BY-ACM" not in video
    with av.open(io.BytesIO(video)) as container:
        assert len(container.streams.audio) == heard
        greys = [
            (frame.time, frame.to_ndarray(format="rgb24")[40, 20, 0]) for frame in container.decode(video=0)
        ]
    assert [time for time, _ in greys] == pytest.approx(np.arange(16) / 8)
    assert [grey for _, grey in greys] == pytest.approx(np.arange(16) * 15, abs=3)
    assert len(seen.images) == 1


def test_each_tool_shows_the_time_and_place_that_it_was_asked_for(case):
    words, picture = use(case, "frame_at", time_s=0.54)
    assert (words, rgb(picture.data)[40, 20, 0]) == ("Frame at 0.54 s:", pytest.approx(13 * 5, abs=2))
    assert use(case, "frame_at", time_s=2)[0] == "Frame at 1.96 s:"

    words, picture = use(case, "frame_run", start_s=1, end_s=1.17)
    assert words.startswith("5 of the span's 5 frames, in reading order, at 1.00 s, 1.04 s,")
    tiles = rgb(picture.data)[45::61, 20::68, 0].ravel()[:5]
    assert tiles == pytest.approx([120, 125, 130, 135, 140], abs=2)

    sheet = prompt.code(case.context[0].content.sha256)
    pair = rgb(use(case, "side_by_side", time_s=1, reference=sheet, reference_time_s=0)[1].data)
    assert pair[50, [20, 130]].ravel() == pytest.approx([120, 120, 120, 0, 0, 255], abs=5)

    assert "wholly silent from 0.00 s to 0.50 s" in use(case, "sound", start_s=0, end_s=0.5)[0]
    assert "shows its sound from 1.00 s to 2.00 s" in use(case, "sound", start_s=1, end_s=2)[0]


def test_only_tools_that_fit_the_output_are_offered(case):
    def offered(case):
        return {each.name: list(each.schema["properties"]) for each in Toolbox(case, 96, 0).offered()}

    assert offered(replace(case, output=(Exhibit("Script", "Hello."),))) == {}
    assert offered(replace(case, output=case.context, context=())) == {"zoom": list(CORNER)}


@settings(max_examples=120, deadline=None, derandomize=True, database=None)
@given(st.data())
def test_any_arguments_give_a_result_or_an_error_in_words(case, data):
    toolbox = Toolbox(case, 96, 600)
    tool = data.draw(st.sampled_from(toolbox.offered()))
    odd = st.floats() | st.integers() | st.text(max_size=2) | st.none() | st.just([])
    arguments = {
        name: data.draw(
            odd
            if data.draw(st.integers(0, 9)) == 9
            else st.sampled_from(kind["enum"])
            if "enum" in kind
            else st.floats(0, 1)
        )
        for name, kind in tool.schema["properties"].items()
    }
    words, *files = toolbox.run({"tool": tool.name, "arguments": arguments}, 0)
    assert len(files) == (not words.startswith("Error in call 1") and "silent" not in words)
