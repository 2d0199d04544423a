from functools import cache
from pathlib import Path

import numpy as np
import pytest
from click.testing import CliRunner
from pydantic import ValidationError
from scipy import stats
from small_lake import version_of

from dramalake import Workspace
from dramalake.analysis.blame import shares, traced
from dramalake.analysis.chain import analyse
from dramalake.analysis.ranking import rank
from dramalake.cli.main import main
from dramalake.errors import DramalakeError
from dramalake.lake.query import connect
from dramalake.lake.segment import Segment, rows_of
from dramalake.suites.rubric import Rubric
from dramalake.suites.table import dimensions_segment
from dramalake.workspace import conf
from dramalake.workspace.layout import Layout


@cache
def rubric():
    return conf.rubric(Layout(Path(__file__).parents[2]), "dramachain")


class Chain:
    """Rows of a chain whose dramas have two episodes of three shots, of 2, 3 and 4 seconds."""

    def __init__(self, folder, dramas=1):
        self.folder, self.artifacts, self.scores, self.defects = folder, {}, {}, []
        self.dramas = [f"d{n + 1}" for n in range(dramas)]
        self.episodes = [f"{drama}/e{n}" for drama in self.dramas for n in (1, 2)]
        for episode in self.episodes:
            self.make("script", episode, "script", None)

    def make(self, fork, item, kind, upstream, *parents, model=None, **facts):
        name = f"{fork} {item} {kind}"
        self.artifacts[name] = {
            **{"artifact": name, "fork": fork, "item": item, "kind": kind, "model": model or fork},
            **{"parents": parents, "upstream": upstream, "cluster": item.split("/")[0], "status": "made"},
            **facts,
        }
        return name

    def board(self, fork):
        for episode in self.episodes:
            self.make(fork, episode, "storyboard", "script", f"script {episode} script", shots=3)

    def frames(self, fork, board, **facts):
        for episode in self.episodes:
            above = f"{board} {episode} storyboard"
            parts = [
                self.make(fork, f"{episode}/s0{n}", "keyframe", board, above, **facts) for n in (1, 2, 3)
            ]
            self.make(fork, episode, "episode_keyframes", board, above, *parts, shots=3, **facts)

    def video(self, fork, frames, **facts):
        for episode in self.episodes:
            parts = [
                self.make(
                    fork, shot, "shot_video", frames, f"{frames} {shot} keyframe", duration_s=n + 1, **facts
                )
                for n in (1, 2, 3)
                for shot in [f"{episode}/s0{n}"]
            ]
            self.make(fork, episode, "episode_video", "script", *parts, duration_s=9, shots=3, **facts)
        for drama in self.dramas:
            self.make(
                fork, drama, "drama", "script", f"{fork} {drama}/e1 episode_video", duration_s=18, **facts
            )

    def score(self, fork, score=lambda artifact, leaf: 5, rater_kind="judge"):
        for artifact in (each for each in self.artifacts.values() if each["fork"] == fork):
            for leaf in rubric().at(artifact["kind"]):
                given = score(artifact, leaf)
                self.scores[artifact["artifact"], leaf.key, rater_kind] = artifact | {
                    **{"suite": "dramachain", "granularity": leaf.granularity, "dimension": leaf.key},
                    **{"rater": "r", "rater_kind": rater_kind, "score": given},
                    "status": "unsupported" if given is None else "scored",
                }

    def defect(self, artifact, tag, rater_kind="judge", **place):
        leaf = next(each for each in rubric().at(artifact.split()[-1]) if tag in each.tags)
        about = self.scores[artifact, leaf.key, rater_kind]
        self.defects.append(about | {"tag": tag, "number": len(self.defects) + 1, **place})

    def published(self, *, boards=False):
        rows = {"artifacts": self.artifacts.values(), "scores": self.scores.values(), "defects": self.defects}
        segments = [
            dimensions_segment(rubric()),
            *(Segment.of(name, list(each)) for name, each in rows.items()),
        ]
        if boards:
            connection = connect()
            for table in ("artifacts", "scores", "dimensions", "pins"):
                connection.register(table, rows_of(table, segments))
            segments.append(Segment.of("boards", rank(connection)))
        return version_of(self.folder, segments)


@pytest.fixture
def chain(tmp_path):
    made = Chain(tmp_path)
    made.board("board")
    made.frames("frames", "board")
    made.video("video", "frames")
    for fork in ("board", "frames", "video"):
        made.score(fork)
    return made


def blamed(chain, *chosen):
    return [
        (row["item"], row["tag"], row["verdict"], row["at_fault"], row["origin_item"])
        for row in traced(*chain.published(), *chosen)
    ]


def test_a_defect_is_traced_by_its_shot_and_its_time(chain):
    chain.defect("frames d1/e2/s02 keyframe", "blur")
    chain.defect("video d1/e2/s02 shot_video", "blur", start_s=0, end_s=3)
    chain.defect("video d1/e2/s03 shot_video", "blur", start_s=0, end_s=3)
    chain.defect("video d1/e1/s02 shot_video", "blur", start_s=0, end_s=3)
    chain.defect("video d1/e2/s03 shot_video", "clipping", start_s=3, end_s=4)
    for start_s, end_s in ((5, 6), (8, 9)):
        chain.defect("video d1/e2 episode_video", "clipping", start_s=start_s, end_s=end_s)
    chain.defect("frames d1/e2 episode_keyframes", "face_drift", first_shot=2, last_shot=2)
    for start_s, end_s in ((2, 5), (11.5, 12), (13.9, 18)):
        chain.defect("video d1 drama", "face_drift", start_s=start_s, end_s=end_s)
    assert blamed(chain) == [
        ("d1/e1/s02", "blur", "new at this stage", "video", None),
        ("d1/e2/s02", "blur", "inherited", "frames", "d1/e2/s02"),
        ("d1/e2/s03", "blur", "new at this stage", "video", None),
        ("d1/e2/s03", "clipping", "new at this stage", "video", None),
        ("d1/e2", "clipping", "new at this stage", "video", None),
        ("d1/e2", "clipping", "new at this stage", "video", "d1/e2/s03"),
        ("d1", "face_drift", "new at this stage", "video", None),
        ("d1", "face_drift", "inherited", "frames", "d1/e2"),
        ("d1", "face_drift", "new at this stage", "video", None),
    ]
    counts = [(row["stage"], row["defects"], row["share"]) for row in shares(*chain.published())]
    assert counts == [("keyframe", 2, 2 / 8), ("video", 6, 6 / 8)]


def test_the_rubrics_causes_are_followed_step_by_step_to_the_earliest(chain):
    chain.defect("board d1/e1 storyboard", "shot_overloaded", first_shot=2, last_shot=3)
    chain.defect("video d1/e1/s03 shot_video", "action_missing", start_s=0, end_s=4)
    chain.defect("video d1 drama", "event_lost", start_s=6, end_s=7)
    chain.defect("video d1/e1/s03 shot_video", "flicker", start_s=0, end_s=4)
    assert blamed(chain) == [
        ("d1/e1/s03", "action_missing", "inherited", "board", "d1/e1"),
        ("d1/e1/s03", "flicker", "new at this stage", "video", None),
        ("d1", "event_lost", "inherited", "board", "d1/e1"),
    ]


def test_only_ancestors_and_raters_of_the_same_kind_give_evidence(chain):
    chain.frames("sibling", "board")
    chain.score("sibling")
    chain.score("frames", rater_kind="human")
    chain.defect("sibling d1/e1/s01 keyframe", "blur")
    chain.defect("frames d1/e1/s01 keyframe", "blur", "human")
    chain.defect("video d1/e1/s01 shot_video", "blur", start_s=0, end_s=2)
    assert blamed(chain, "video") == [("d1/e1/s01", "blur", "new at this stage", "video", None)]


def test_a_stage_is_not_blamed_where_nobody_looked_upstream(chain):
    chain.score("frames", lambda artifact, _: None if artifact["item"] == "d1/e1/s01" else 5)
    chain.score("board", lambda *_: None)
    for shot in ("s01", "s02"):
        chain.defect(f"video d1/e1/{shot} shot_video", "blur", start_s=0, end_s=2)
    chain.defect("video d1/e1/s01 shot_video", "freeze", start_s=0, end_s=2)
    chain.defect("frames d1/e1/s03 keyframe", "emotion_flat")
    chain.defect("video d1/e1/s03 shot_video", "emotion_flat", start_s=0, end_s=2)
    rows = list(traced(*chain.published()))
    assert {(row["item"][-3:], row["tag"]): (row["stage"], row["not_judged"]) for row in rows} == {
        ("s01", "blur"): ("upstream not judged", "keyframe"),
        ("s01", "freeze"): ("video", None),
        ("s02", "blur"): ("video", None),
        ("s03", "emotion_flat"): ("keyframe", "storyboard"),
    }


def test_a_vendors_episode_has_no_shots_and_answers_for_itself(chain):
    for episode in chain.episodes:
        chain.make("vendor", episode, "episode_video", "script", f"script {episode} script", duration_s=30)
    chain.make("vendor", "d1", "drama", "script", "vendor d1/e1 episode_video", duration_s=60)
    chain.score("vendor")
    chain.defect("vendor d1/e2 episode_video", "face_drift", start_s=10, end_s=12)
    chain.defect("vendor d1 drama", "face_drift", start_s=41, end_s=42)
    assert [row[3:] for row in blamed(chain, "vendor")] == [("vendor", None), ("vendor", "d1/e2")]
    assert [(row["stage"], row["defects"]) for row in shares(*chain.published())] == [("drama", 1)]


def test_unknown_names_are_refused_with_the_known_ones(chain):
    published = chain.published()
    with pytest.raises(DramalakeError, match="video"):
        traced(*published, "vidoe'")
    with pytest.raises(DramalakeError, match="d1/e1"):
        traced(*published, "video", "d1/e")
    with pytest.raises(DramalakeError, match="cascade"):
        analyse(*published, "cascades")


def test_causes_must_be_tags():
    with pytest.raises(ValidationError, match="blurr"):
        Rubric(
            suite="s", causes={"blur": ["blurr"]}, dimensions={"a": {"scale": [1, 5], "tags": {"blur": "B"}}}
        )


@pytest.fixture(scope="module")
def tree(tmp_path_factory):
    """The weak image model loses 1 on frames, and on video a quarter for d1, a half for d2 and so on."""
    made = Chain(tmp_path_factory.mktemp("lake"), dramas=4)
    made.board("board")
    made.frames("frames", "board")
    made.frames("weak", "board")
    made.frames("grids", "board", model="frames", paradigm="grid2v")
    made.video("video", "frames")
    made.video("other", "frames")
    made.video("on-weak", "weak", model="video")
    made.video("on-grids", "grids", model="video", paradigm="grid2v")
    made.score("board")
    made.score("frames", lambda artifact, _: 4 if artifact["kind"] == "keyframe" else 2)
    made.score("weak", lambda artifact, _: 3 if artifact["kind"] == "keyframe" else 1)
    made.score("video", lambda *_: 4)
    made.score("other", lambda _, leaf: {"F": 5, "Q": 3}.get(leaf.axis, 4))
    made.score("on-weak", lambda artifact, _: 4 - int(artifact["cluster"][1]) / 4)
    made.score("on-grids", lambda artifact, _: None if artifact["cluster"] == "d4" else 3.5)
    return made.published(boards=True)


def test_decay_gives_the_boards_scores_down_each_pipeline_and_over_all_forks(tree):
    rows = analyse(*tree, "decay")
    assert [(row["fork"], row["score"]) for row in rows if row["pipeline"] == "on-weak"] == [
        *(("board", 5), ("weak", 3), ("weak", 1)),
        *(("on-weak", 3.375),) * 3,
    ]
    assert [row["score"] for row in rows if row["pipeline"] is None][:3] == [5, 3.5, 1.5]


def test_spread_and_trade_offs_show_what_equal_composites_hide(tree):
    spreads = [row for row in analyse(*tree, "spread") if row["granularity"] == "shot_video"]
    assert {row["axis"]: row["spread"] for row in spreads} == {"F": 1, "Q": 1, "C": 0, "P": 0, "E": 0}
    names = (
        "granularity",
        "fork",
        "against",
        "delta",
        "ahead_on",
        "ahead_by",
        "behind_on",
        "behind_by",
        "clear",
    )
    assert [[row[name] for name in names] for row in analyse(*tree, "trade-offs")] == [
        ["shot_video", "other", "video", 0, "F", 1, "Q", 1, True]
    ]


def test_the_cascade_pairs_pipelines_that_differ_in_one_model_with_dramas_as_the_units(tree):
    rows = analyse(*tree, "cascade")
    assert {(row["stage"], row["model"], row["instead_of"], row["pipeline"]) for row in rows} == {
        ("keyframe", "weak", "frames", "on-weak")
    }
    assert [(row["delta"], row["n"]) for row in rows] == [
        (-1, 24),
        (-1, 8),
        (-0.625, 24),
        (-0.625, 8),
        (-0.625, 4),
    ]
    expected = stats.ttest_1samp(-np.arange(1, 5) / 4, 0).confidence_interval()
    assert (rows[2]["low"], rows[2]["high"]) == pytest.approx(tuple(expected))


def test_paradigms_are_compared_for_one_video_model_on_the_items_that_both_have(tree):
    rows = [row for row in analyse(*tree, "paradigms") if row["axis"] is None]
    assert [(row["paradigm"], row["against"], row["delta"], row["n"]) for row in rows] == [
        ("grid2v", "video", -0.5, n) for n in (18, 6, 3)
    ]


def test_units_counts_the_episodes_that_fail_though_each_shot_passes(tree):
    (row,) = (row for row in analyse(*tree, "units") if row["fork"] == "frames")
    figures = ("against_score", "score", "delta", "n", "shots_usable", "episode_unusable")
    assert [row[name] for name in figures] == [4, 2, -2, 8, 8, 8]


@pytest.mark.parametrize("kind", ["decay", "spread", "trade-offs", "paradigms", "cascade", "units"])
def test_each_analysis_prints_a_table_or_what_it_lacks(tree, kind, monkeypatch):
    monkeypatch.chdir(Path(__file__).parents[2])
    for rows, shown in ((analyse(*tree, kind), "dramachain · judges\n"), ([], "Nothing to show. ")):
        monkeypatch.setattr(Workspace, "analyse", lambda *_, rows=rows, **__: rows)
        assert CliRunner().invoke(main, ["analyse", kind]).output.startswith(shown)


def test_blame_is_the_same_when_dramas_are_traced_in_batches(tmp_path, monkeypatch):
    chain = Chain(tmp_path, dramas=3)
    chain.board("board")
    chain.frames("frames", "board")
    chain.video("video", "frames")
    for fork in ("frames", "video"):
        chain.score(fork)
    for drama in chain.dramas:
        chain.defect(f"video {drama}/e1/s01 shot_video", "blur")
        chain.defect(f"video {drama} drama", "face_drift", start_s=2, end_s=5)
    chain.defect("frames d2/e1/s01 keyframe", "blur")
    version = chain.published()
    whole = shares(*version), shares(*version, by_tag=True), list(traced(*version))
    assert [row["verdict"] for row in whole[2] if row["tag"] == "blur"].count("inherited") == 1
    monkeypatch.setattr("dramalake.analysis.batches.ROWS_AT_ONCE", 1)
    assert (shares(*version), shares(*version, by_tag=True), list(traced(*version))) == whole
    assert list(traced(*version, "video", "d2")) == [row for row in whole[2] if row["item"].startswith("d2")]
    reader = version[0]
    reader.connection.execute("create table seen (item text)")
    shares(*version, also="insert into seen select item from blamed join found using (id)")
    assert sorted(row["item"] for row in reader.rows("from seen")) == sorted(row["item"] for row in whole[2])
