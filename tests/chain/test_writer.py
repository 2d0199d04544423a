import json
import sys

import pytest
from stand_in import Reply

from dramalake.providers.budget import OverBudget


def script(speaker="Nora"):
    lines = [{"speaker": speaker, "text": "Who paid?"}, {"speaker": "Eli", "text": "I did."}]
    return json.dumps({"scenes": [{"place": "Lobby", "action": "They argue.", "lines": lines}]})


def storyboard(shots=3):
    shot = {"framing": "Close-up", "camera": "push in", "duration_s": 2, "sound": None}
    return json.dumps({"shots": [shot | {"shot": n, "action": f"Beat {n}."} for n in range(shots)]})


@pytest.fixture
def writer(lot, server):
    return lot.model("gpt", model="openai-chat:writer", base_url=server.url)


def test_a_script_that_fails_a_check_is_rewritten_and_never_paid_for_again(lot, server, writer):
    server.reply = lambda request: script() if "not in the cast" in request.text else script("Ghost")
    order = lot.order("script", model=writer, sheets=None, items=["d01/e1"])
    before = lot.forecast(order)
    made = lot.run(order)
    written = lot.of(made, "script")["d01/e1"]
    assert (before.least.calls, len(server.requests), before.most.calls) == (1, 2, 3)
    assert (written.status, written.prompt) == ("made", server.requests[1].texts[-1])
    assert lot.forecast(order).most.calls == 0
    assert lot.run(order) == made
    assert len(server.requests) == 2


def test_rewrites_are_bounded_and_the_next_run_asks_only_for_the_last(lot, server, writer):
    server.reply = lambda _: script("Ghost")
    order = lot.order("script", model=writer, sheets=None, items=["d01/e1"])
    failed = lot.of(lot.run(order), "script")["d01/e1"]
    assert (failed.status, len(server.requests)) == ("failed", 3)
    assert failed.cause == "the script fails its checks: scene 1 has 'Ghost', who is not in the cast"
    server.reply = lambda _: script()
    assert lot.of(lot.run(order), "script")["d01/e1"].status == "made"
    assert len(server.requests) == 4


@pytest.mark.parametrize(
    ("reply", "status", "cause"),
    [
        ('{"shots": [', "failed", "invalid JSON: EOF while parsing a list at line 1 column 11"),
        (storyboard(13), "failed", "the storyboard fails its checks: it needs 2 to 12 shots, and has 13"),
        (
            Reply("No.", finish="refusal"),
            "refused",
            "the provider refused the request under its content policy",
        ),
    ],
)
def test_a_bad_storyboard_blocks_only_its_own_episode(lot, server, writer, reply, status, cause):
    upstream = lot.down_to("script")
    server.reply = lambda request: reply if "Ledger 2" in request.text else f"```json\n{storyboard()}\n```"
    order = lot.order("storyboard", model=writer)
    boards = lot.run(order, upstream)
    assert [(a.status, a.cause) for a in boards] == [("made", None), (status, cause), ("made", None)]

    made = lot.down_to("video", upstream + boards)
    for kind in ("episode_keyframes", "episode_video"):
        assert [a.status for a in lot.of(made, kind).values()] == ["made", "blocked", "made"]
    assert lot.of(made, "drama")["d01"].cause == f"blocked by the storyboard of d01/e2 ({status})"

    retried = int(status == "failed")
    assert lot.forecast(order, upstream).most.calls == retried
    assert lot.run(order, upstream) == boards
    assert len(server.requests) == 3 + retried


def test_calls_below_an_unwritten_storyboard_are_a_range_from_the_checks(lot, writer):
    pending = [lot.order("script"), lot.order("storyboard", model=writer), lot.order("keyframe")]
    found = lot.forecast(lot.order("video", model="wan"), None, pending)
    assert (found.least.calls, found.most.calls) == found.artifacts["shot_video"] == (6, 36)
    # This model makes clips of 5 or 10 seconds.
    per_second = lot.model("wan").reached.price.per_second
    assert (found.least.usd, found.most.usd) == pytest.approx((6 * 5 * per_second, 36 * 10 * per_second))


def test_a_local_command_writes_storyboards_within_a_budget(lot):
    program = f"import sys; open('calls', 'a').write('.'); open(sys.argv[2], 'w').write({storyboard()!r})"
    command = [sys.executable, "-c", program]
    own = lot.model("gpt", model="command:own", command=command, price={"per_image": 0.5})
    upstream, order = lot.down_to("script"), lot.order("storyboard", model=own)
    assert lot.forecast(order, upstream).most.usd == 1.5
    with pytest.raises(OverBudget):
        lot.run(order, upstream, usd=1)
    assert [artifact.shots for artifact in lot.run(order, upstream, usd=2)] == [3, 3, 3]
    assert (lot.folder / "calls").read_text() == "..."
