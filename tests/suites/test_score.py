import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner
from stand_in import Reply
from studio import SMALL_SUITE, draw_clips

import dramalake
from dramalake import DramalakeError
from dramalake.cli.main import main

PAGE = Path(__file__).parents[2] / "docs" / "your-own-suite.md"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    monkeypatch.chdir(tmp_path)
    Path("small.yaml").write_text(SMALL_SUITE)
    draw_clips(Path("wan"), "a cat", "a dog")


def command(*arguments):
    return CliRunner().invoke(main, ["score", *map(str, arguments)], catch_exceptions=False)


def saying(score):
    return lambda _: json.dumps({"reason": "Seen.", "score": score, "defects": []})


def test_folders_are_forks_and_loose_files_of_one_name_are_told_apart():
    draw_clips(Path("kling"), "a cat", seed=1)
    rows = dramalake.score("small.yaml", "wan", "kling", dimensions=["look"])
    assert [(row["model"], row["item"], row["status"]) for row in rows] == [
        ("wan", "a cat", "scored"),
        ("wan", "a dog", "scored"),
        ("kling", "a cat", "scored"),
    ]
    loose = dramalake.score("small.yaml", "wan/a cat.mp4", "kling/a cat.mp4", dimensions=["look"])
    assert [(row["item"], row["score"]) for row in loose] == [
        ("wan/a cat.mp4", rows[0]["score"]),
        ("kling/a cat.mp4", rows[2]["score"]),
    ]


def test_a_reply_is_paid_for_once_and_a_failure_is_asked_again(server):
    judge = {"model": "openai-chat:m", "base_url": server.url}
    server.reply = lambda request: Reply(status=400) if "a dog" in request.text else saying(4)(request)
    assert [row["score"] for row in dramalake.score("small.yaml", "wan", **judge)] == [4, 4, None, None]
    server.reply, server.requests = saying(2), []
    assert [row["score"] for row in dramalake.score("small.yaml", "wan", **judge)] == [4, 4, 2, 2]
    assert len(server.requests) == 2


def test_a_paid_judge_needs_a_budget_and_each_run_has_its_own(server):
    Path("paid.yaml").write_text(
        f"model: openai-chat:m\nbase_url: {server.url}\nprice: {{input: 1, output: 1}}\nconcurrency: 1\n"
    )
    assert "no budget is set" in command("small.yaml", "wan", "--judge", "paid.yaml").output
    assert not server.requests
    assert command("small.yaml", "wan", "--judge", "paid.yaml", "--max-calls", 3).exit_code == 1
    assert command("small.yaml", "wan", "--judge", "paid.yaml", "--max-calls", 1).exit_code == 0
    assert len(server.requests) == 4


def test_the_pass_line_fails_a_low_score_and_a_missing_one(server):
    server.reply = saying(4)
    gate = ["--model", "openai-chat:m", "--base-url", server.url, "--json", "--min-score"]
    assert command("small.yaml", "wan", *gate, 4).exit_code == 0
    assert command("small.yaml", "wan", *gate, 4.5).exit_code == 3
    Path("wan/a fox.mp4").write_text("<html>Not found</html>")
    done = command("small.yaml", "wan", *gate, 1)
    assert done.exit_code == 3
    assert {row["item"]: row["passed"] for row in json.loads(done.stdout)} == {
        "a cat": True,
        "a dog": True,
        "a fox": False,
    }


@pytest.mark.parametrize(
    ("suite", "path", "options", "message"),
    [
        ("video-bnch", "wan", {}, "There is no suite"),
        ("video-bench", "veo", {}, "veo does not exist"),
        ("video-bench", "small.yaml", {}, "not a file of these types"),
        ("video-bench", "wan", {"dimensions": ["colour"]}, "no dimension or axis"),
        ("video-bench", "wan", {"settings": {"chain": False}}, "chain: Extra inputs"),
        ("video-bench", "wan", {"base_url": "http://127.0.0.1/v1"}, "model: Field required"),
        ("chronomagic", "wan", {"min_score": 5}, "needs one --dimension"),
        ("lemonv", "wan", {"min_score": 18, "dimensions": ["D1"]}, "Leave --dimension out"),
        ("video-bench", "wan", {"min_score": 4}, "is at most 1"),
        ("dramachain", "wan", {}, "needs a workspace"),
    ],
)
def test_a_mistake_is_named(suite, path, options, message):
    with pytest.raises(DramalakeError, match=message):
        dramalake.score(suite, path, **options)


@pytest.mark.parametrize(
    ("rubric", "message"),
    [
        (
            "{usable: 3, aggregate: normalized_mean, dimensions: {a: {scale: [1, 5]}}}",
            "usable .* from 0 to 1",
        ),
        ("{grades: {A: 90}, dimensions: {a: {scale: [1, 5]}}}", "grade A .* from 1 to 5"),
        ("{dimensions: {a: {scale: [1, 5000]}}}", "at most 1,000 steps"),
    ],
)
def test_a_rubric_with_a_line_that_nothing_reaches_or_an_endless_scale_is_refused(rubric, message):
    Path("own.yaml").write_text(rubric)
    with pytest.raises(DramalakeError, match=message):
        dramalake.score("own.yaml", "wan")


def test_an_axis_can_be_chosen_that_only_its_dimensions_name():
    Path("own.yaml").write_text("dimensions: {a: {scale: [1, 5], axis: X}, b: {scale: [1, 5]}}")
    assert {row["dimension"] for row in dramalake.score("own.yaml", "wan", dimensions=["X"])} == {"a"}


def test_the_examples_of_the_page_on_adding_a_suite_run(server, monkeypatch):
    for name, text in re.findall(r"```\w+\n# (\S+)\n(.*?)```", PAGE.read_text(), re.DOTALL):
        Path(Path(name).name).write_text(text)
    judge = {"model": "openai-chat:m", "base_url": server.url}
    server.reply = saying(3)
    assert {row["dimension"]: row["score"] for row in dramalake.score("fetv.yaml", "wan", **judge)} == {
        "static_quality": 3,
        "temporal_quality": 3,
        "alignment": 3,
    }

    Path("studio_suites").mkdir()
    Path("clean.py").rename("studio_suites/clean.py")
    monkeypatch.syspath_prepend(Path.cwd())
    server.reply = lambda request: json.dumps({"words": ["SALE", "50%"] if "a dog" in request.text else []})
    assert [row["score"] for row in dramalake.score("clean.yaml", "wan", **judge)] == [3, 1]
    assert {row["status"] for row in dramalake.score("clean.yaml", "wan")} == {"unsupported"}
