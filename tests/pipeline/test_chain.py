"""The production chain, through the commands and DVC."""

import json
import shutil

import pytest
from generator_stand_ins import Studio as Provider
from in_process import generated
from studio import Studio

from dramalake import DramalakeError
from dramalake.media.probe import probe

GRANULARITIES = ["storyboard", "keyframe", "episode_keyframes", "shot_video", "episode_video", "drama"]


@pytest.fixture(scope="module")
def demo(tmp_path_factory):
    studio = Studio.init(tmp_path_factory.mktemp("chain") / "work")
    studio.printed = studio.call("dramalake", "run").stdout
    return studio


@pytest.fixture
def copy(demo, tmp_path):
    """The demo with one fork a stage."""
    studio = Studio(shutil.copytree(demo.root, tmp_path / "copy"))
    for fork in ("script-hasty", "board-hasty", "frames-soft", "video-shaky"):
        studio.api.remove(fork)
    return studio


def file_of(studio, fork, item):
    return studio.root / studio.api.lineage(fork, item)[0]["file"]


def test_the_demo_prints_six_boards_and_a_dramas_lineage_reaches_its_premise(demo):
    board = demo.api.board()
    assert [row["granularity"] for row in board] == [each for each in GRANULARITIES for _ in range(2)]
    assert all(row["synthetic"] and not row["partial"] for row in board)
    assert all(f"· {each} from" in demo.printed for each in GRANULARITIES)
    assert probe(file_of(demo, "video-steady", "d01")).has_audio

    kinds = {
        row.get("kind") for row in demo.rows("lineage", "video-steady", "d01") if row["node"] == "artifact"
    }
    assert kinds == {
        "drama",
        "episode_video",
        "shot_video",
        "keyframe",
        "storyboard",
        "sheet",
        "script",
        "premise",
    }
    assert demo.api.verify() == []


def test_a_paid_video_model_pilots_on_a_sample_then_grows_and_retakes_as_planned(copy):
    def run():
        (step,) = [row for row in copy.api.plan() if row["stage"] == "generate"]
        before = len(provider.seen["submit"])
        assert copy.repro() == {"generate@real", "judge@real"}
        assert step["calls"] == step["calls_most"] == len(provider.seen["submit"]) - before
        return step["calls"]

    with Provider() as provider:
        (copy.root / "conf/model/hosted.yaml").write_text(
            f"defaults: [seedance, _self_]\nbase_url: {provider.url('ark')}\npoll_s: 0.01\nprice: "
            f"{{per_second: 0.01}}\n"
        )
        with pytest.raises(DramalakeError, match="sketch studio"):
            copy.api.add("real", stage="video", model="hosted")
        copy.edit("params.yaml", "usd:", "usd: 5")
        copy.api.sample("pilot", ["d01/e1"])
        copy.api.add("real", stage="video", model="hosted", parent="frames-crisp", sample="pilot")
        pilot = run()
        assert {
            row["fork"]: row["partial"] for row in copy.api.board() if row["granularity"] == "shot_video"
        } == {"real": True, "video-steady": False}
        shots = [row for row in copy.api.board(sample="pilot") if row["granularity"] == "shot_video"]
        assert [row["n"] for row in shots] == [pilot, pilot]

        copy.api.add("real", stage="video", model="hosted")
        copy.api.retake("real", "d01/e1/s01")
        assert (
            run()
            == copy.value("select count(*) from artifacts where (fork, kind) = ('real', 'shot_video')")
            - pilot
            + 1
        )
    siblings = (
        "select count(distinct (prompt, parents)) as n from artifacts where kind = 'shot_video' group by item"
    )
    assert {row["n"] for row in copy.api.sql(siblings)} == {1}
    assert [
        row["retakes"]
        for row in copy.api.board()
        if (row["fork"], row["granularity"]) == ("real", "shot_video")
    ] == [1]
    assert copy.api.lineage("real", "d01/e1/s01", at="latest~1")[0]["take"] == 1


def test_a_keyframe_fork_leaves_storyboards_alone_and_its_judge_is_planned_exactly(copy, server):
    copy.api.sample("one", ["d01/e1"])
    copy.api.add("grid", stage="keyframe", model="sketch-soft", paradigm="grid2v", sample="one")
    with pytest.raises(DramalakeError, match="does not support grid2v"):
        copy.api.add("moving", stage="video", model="wan", parent="grid")
    copy.api.trunk("grid")
    assert copy.repro() == {"generate@grid", "judge@grid"}
    assert {row["upstream"] for row in copy.api.board() if row["granularity"] == "keyframe"} == {
        "board-faithful",
        "board-faithful (grid2v)",
    }

    copy.api.judge("vlm", model="openai-chat:vlm", base_url=server.url, stage="storyboard")
    copy.api.add("again", stage="storyboard", model="sketch-hasty")
    planned = sum(row["calls"] for row in copy.api.plan())
    assert copy.repro() == {"generate@again", "judge@again", "judge@board-faithful"}
    assert planned == len(server.requests) > 0


def test_below_unwritten_storyboards_the_plan_is_a_range(copy, server):
    (copy.root / "conf/model/writer.yaml").write_text(
        f"makes: text\nmodel: openai-chat:w\nbase_url: {server.url}\n"
    )
    copy.api.add("boards", stage="storyboard", model="writer")
    copy.api.add("frames", stage="keyframe", model="gpt-image", parent="boards")
    steps = {
        row["fork"]: (row["calls"], row["calls_most"])
        for row in copy.api.plan()
        if row["stage"] == "generate"
    }
    assert steps == {"boards": (6, 6), "frames": (6 * 2, 6 * 12)}
    assert not server.requests


def test_a_vendors_episodes_are_matched_and_ranked_against_the_pipelines(copy, tmp_path):
    requests = copy.rows("export", "requests", tmp_path / "brief", "--stage", "drama")
    assert [json.loads(line) for line in (tmp_path / "brief/requests.jsonl").open()] == requests
    assert (tmp_path / "brief" / requests[0]["reference_1"]).is_file()

    (tmp_path / "delivery").mkdir()
    table = ["file,item"]
    for number, request in enumerate(requests[:5], 1):
        shutil.copyfile(
            file_of(copy, "video-shaky", request["item"]), tmp_path / f"delivery/EP0{number}_final_v3.mp4"
        )
        table.append(f"EP0{number}_final_v3.mp4,{request['item']}")
    (tmp_path / "map.csv").write_text("\n".join(table))
    rows = copy.rows(
        "add", "vendor", "--stage", "drama", "--from", tmp_path / "delivery", "--items", tmp_path / "map.csv"
    )
    assert [row["item"] for row in rows if row["match"] == "missing"] == ["d02/e3"]

    board = [row for row in copy.api.run() if row["granularity"] in ("episode_video", "drama")]
    assert [(row["fork"], row["n"], row["partial"], row["upstream"]) for row in board] == [
        ("video-steady", 6, False, "script-faithful"),
        ("vendor", 5, True, "script-faithful"),
        ("video-steady", 2, False, "script-faithful"),
        ("vendor", 1, True, "script-faithful"),
    ]


def test_a_brought_file_is_not_judged_against_a_script_that_came_after_it(studio, tmp_path):
    def made(*forks):
        return [each.status for each in generated(studio, *forks)]

    (studio.root / "conf/suite/dramachain.yaml").write_text(
        "dimensions: {look: {scale: [1, 5], granularity: storyboard}}"
    )
    for folder, suffix, text in (
        ("scripts", "txt", "Mara: We are late."),
        ("boards", "json", '{"shots": [{"action": "Mara runs."}]}'),
    ):
        (tmp_path / folder).mkdir()
        for drama in "abc":
            (tmp_path / folder / f"{drama}.{suffix}").write_text(text)
    (tmp_path / "new.txt").write_text("Tom: We are early.")
    (tmp_path / "map.csv").write_text("file,item\na,a/e1\nb,b/e1\nc,c/e1\n")
    studio.api.add("ours", tmp_path / "scripts", stage="script")
    made("ours")
    studio.api.add("theirs", tmp_path / "boards", stage="storyboard", items=tmp_path / "map.csv")
    for item in ("b/e1", "c/e1"):
        studio.api.retake("ours", item, tmp_path / "new.txt")
    assert made("ours", "theirs") == ["made", "bad_input", "bad_input"]
    studio.api.retake("theirs", "b/e1", tmp_path / "boards/b.json")
    assert made("theirs") == ["made", "made", "bad_input"]


def test_a_teams_own_script_waits_for_approval(studio, tmp_path):
    (tmp_path / "scripts/tide").mkdir(parents=True)
    (tmp_path / "scripts/tide/EP01.txt").write_text(
        "INT. SHED - NIGHT\nMara bolts the door.\nMara: We are late.\nTom: Then run.\n"
    )
    studio.api.add("ours", tmp_path / "scripts", stage="script", approval=True)
    studio.api.add("boards", stage="storyboard", model="sketch-faithful")
    assert [(row["score"], row["failures"]) for row in studio.api.run()] == [(None, 1)]
    assert [row["item"] for row in studio.rows("approve", "ours")] == ["tide/e1"]
    assert [(row["n"], row["failures"], row["synthetic"]) for row in studio.api.run()] == [(1, 0, True)]


def test_another_pipelines_storyboards_are_judged_with_no_script(studio, shared, server):
    studio.api.add("theirs", shared / "storyboards", stage="storyboard")
    studio.use_judge(server)
    assert [(row["n"], row["dimensions"], row["synthetic"]) for row in studio.api.run()] == [(18, 8, False)]


def test_the_demos_boards_slice_by_its_premises_and_price_whole_pipelines(demo):
    videos = [row for row in demo.api.board(by="style") if row["granularity"] == "drama"]
    assert [(row["style"], row["n"]) for row in videos] == [("animated", 1)] * 2 + [("live_action", 1)] * 2
    assert {row["paradigm"] for row in demo.api.board(by="paradigm")} == {"keyframe2v"}

    prices = {"script-faithful": 100, "board-faithful": 1, "frames-crisp": 2, "video-steady": 4}
    costs = {
        row["granularity"]: row["usd"]
        for row in demo.api.value(prices=prices)
        if row["fork"] == "video-steady"
    }
    assert costs == {"shot_video": 4, "episode_video": 7, "drama": 7}
    assert {row["more_clusters"] for row in demo.api.power("video-steady", "video-shaky")} == {1}
