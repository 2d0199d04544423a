import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace

import hydra
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from in_process import generated
from studio import Studio, draw_clips

from dramalake import DramalakeError, Workspace, init
from dramalake.hashing import file_sha256
from dramalake.media import probe
from dramalake.media.encode import encode_png
from dramalake.pipeline import pin
from dramalake.pipeline.one_off import named_judge
from dramalake.pipeline.orders import read_resolved
from dramalake.pipeline.resolve import resolve
from dramalake.suites.suite import Suite
from dramalake.workspace import conf
from dramalake.workspace.layout import Layout
from dramalake.workspace.params import Params
from dramalake.workspace.samples import draw


def params(studio):
    return Params.read(Layout(studio.root))


def test_names_that_yaml_dvc_or_a_shell_would_misread_stay_text(studio):
    names = ["2.10", "no", "007", "可灵 v2; touch $(pwd)/x 'q\" #1"]
    for name in names:
        studio.api.add(name, draw_clips(studio.root.parent / "clips", 'a ${b}, "c"_0'), suite="small")
    assert {row["fork"] for row in studio.api.run()} == set(names)
    assert studio.value("select distinct prompt from artifacts") == 'a ${b}, "c"'
    assert not (studio.root / "x").exists()


@pytest.mark.parametrize(
    ("verb", "message"),
    [
        (lambda api, clips: api.add("b", clips.parent / "nowhere", suite="small"), "nowhere"),
        (lambda api, clips: api.add("b", api.root / "stages", suite="small"), "stages"),
        (lambda api, clips: api.add("b", clips, suite="smal"), "no suite 'smal'"),
        (lambda api, clips: api.add("b", clips, suite="dramachain"), "--stage"),
        (lambda api, clips: api.add("b", clips), "--suite"),
        (lambda api, clips: api.add("A", clips, suite="small"), "letter case"),
        (lambda api, clips: api.add("${judge}", clips, suite="small"), "can't be a name"),
        (lambda api, clips: api.add("a", clips, suite="small"), "'cat'.*--replace"),
        (lambda api, clips: api.remove("b"), "no fork 'b'"),
        (lambda api, clips: api.judge("new"), "no judge 'new'"),
        (lambda api, clips: api.judge("new", model="nobody:x"), "known provider"),
        (lambda api, clips: api.judge("../gpt", model="openai:x"), "can't name a judge"),
        (lambda api, clips: api.judge("signal", model="openai:x"), "Choose another name"),
        (lambda api, clips: api.judge("signal", suite="x"), "no suite 'x'"),
        (lambda api, clips: api.judge("gpt", model="openai:dear", suite="x"), "no suite 'x'"),
        (lambda api, clips: api.add("b", clips, stage="video", parent="none", paradigm="grid2v"), "be none"),
        (lambda api, clips: api.add("b", clips, stage="video", parent="a"), "keyframe fork.*can't be a"),
        (lambda api, clips: api.add("b", clips, stage="clip"), "no stage 'clip'"),
        (lambda api, clips: api.add("b", clips, stage="script", paradigm="grid"), "no paradigm 'grid'"),
        (lambda api, clips: api.export("requests", clips / "cat.mp4", stage="script"), "Not a directory"),
        (lambda api, clips: api.retake("a", "cat", clips / "gone.mp4"), "gone.mp4 is not a file"),
        (lambda api, clips: api.sample("pilot", ["cow"]), "no item 'cow'"),
        (lambda api, clips: api.import_("excel", clips), "no format"),
        (lambda api, clips: api.board(), "Nothing is published"),
        (lambda api, clips: init(api.root), "already has"),
        (lambda api, clips: init(api.root / "[1]"), "Use another folder"),
        (lambda api, clips: Workspace(clips), "not in a workspace"),
    ],
)
def test_a_mistake_gets_a_message_and_changes_nothing(tmp_path, verb, message):
    api = init(tmp_path / "work", empty=True)
    (api.root / "conf/suite/small.yaml").write_text("dimensions: {look: {scale: [1, 5]}}")
    (tmp_path / "a").mkdir()
    (tmp_path / "a/cat.mp4").write_text("one")
    api.add("a", tmp_path / "a", suite="small")
    (tmp_path / "a/cat.mp4").write_text("another")

    def state():
        return {
            path: path.read_bytes()
            for path in api.root.rglob("*.*")
            if path.is_file() and path.parts[len(api.root.parts)] not in (".git", ".dvc")
        }

    before = state()
    with pytest.raises(DramalakeError, match=message):
        verb(api, tmp_path / "a")
    assert state() == before


def test_a_fork_grows_without_replace_and_comments_survive(studio):
    studio.edit("params.yaml", "judge: signal", "judge: signal  # ours")
    studio.add_clips("a", "cat")
    assert [row["item"] for row in studio.add_clips("a", "cat", "dog")] == ["cat", "dog"]
    assert "# ours" in (studio.root / "params.yaml").read_text()


def test_the_narrowest_judge_counts_and_a_wider_choice_clears_it(studio, server):
    for name, scope in (("all", {}), ("chain", {"suite": "dramachain"}), ("moving", {"stage": "video"})):
        studio.api.judge(name, model="openai-chat:m", base_url=server.url, **scope)
    asked = [("small", "clip"), ("dramachain", "keyframe"), ("dramachain", "drama")]
    assert [params(studio).judge_for(*each) for each in asked] == ["all", "chain", "moving"]
    studio.api.judge("signal")
    assert {params(studio).judge_for(*each) for each in asked} == {"signal"}


def test_two_servers_with_one_model_id_are_two_judges_and_one_server_is_one(studio):
    for name, port in (("one", 1), ("two", 2), ("one-again", 1)):
        studio.api.judge(name, model="openai-chat:local", base_url=f"http://127.0.0.1:{port}/v1")
    assert "server: two\n" in (studio.root / "conf/judge/two.yaml").read_text()
    assert "server: one\n" in (studio.root / "conf/judge/one-again.yaml").read_text()


def test_a_judge_is_composed_by_hydra_but_reads_no_environment(studio):
    studio.api.judge("base", model="openai-chat:m", base_url="http://127.0.0.1:1/v1")
    (studio.root / "conf/judge/cold.yaml").write_text(
        "defaults: [base, _self_]\nsettings: {temperature: 0}\n"
    )
    studio.api.judge("cold")
    (studio.root / "conf/judge/leaky.yaml").write_text("model: openai:${ oc.env:HOME}\n")
    with pytest.raises(DramalakeError, match="environment variable"):
        studio.api.judge("leaky")
    assert params(studio).judge == "cold"


@given(st.lists(st.integers(1, 12), min_size=1, max_size=4), st.integers(0, 99), st.data())
def test_a_drawn_sample_is_stratified_and_lies_inside_every_larger_one(sizes, seed, data):
    strata = {f"{group}/{n}": str(group) for group, size in enumerate(sizes) for n in range(size)}
    size = data.draw(st.integers(1, len(strata)))
    sample = draw(strata, size, seed)
    assert len(set(sample)) == size
    assert set(sample) <= set(draw(strata, min(size + 3, len(strata)), seed))
    for group, members in enumerate(sizes):
        drawn = sum(strata[item] == str(group) for item in sample)
        assert abs(drawn - size * members / len(strata)) <= len(sizes) / 2


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("params.yaml", "  keyframe: frames-crisp", "  keyframe: gone", "keyframe trunk"),
        ("params.yaml", "sketch-shaky}", "sketch-shaky, paradigm: fflf2v}", "only a keyframe fork"),
        ("params.yaml", "sketch-shaky}", "sketch-shaky, approved: []}", "only a script fork"),
        ("params.yaml", "model: sketch-soft}", "input: abc, paradigm: grid}", "paradigm: Input should be"),
        ("conf/judge/signal.yaml", "kind:", "1: a\nb: c\nkind:", "no setting '1'"),
        ("params.yaml", " [d01, d02]", "", "`corpus` is empty"),
        ("conf/corpus/dramas.yaml", "dramas:", "stories:", "must have `dramas:`"),
        ("conf/corpus/dramas.yaml", "d01:", "d/1:", "can't hold a `/`"),
        ("conf/judge/signal.yaml", "kind:", "defaults: gpt\nkind:", "`defaults` is a list"),
        ("conf/judge/signal.yaml", "kind:", "defaults: [gtp]\nkind:", "gtp.yaml does not exist"),
        ("conf/judge/signal.yaml", "kind:", "defaults: [signal]\nkind:", "in a circle"),
    ],
)
def test_a_slip_in_a_file_edited_by_hand_is_named(tmp_path, file, old, new, message):
    studio = Studio(init(tmp_path / "work").root)
    studio.edit(file, old, new)
    with pytest.raises(DramalakeError, match=message):
        studio.api.plan()


def test_a_fork_that_is_added_again_keeps_its_parent_and_its_wait_for_approval(tmp_path):
    api = init(tmp_path / "work", empty=True)
    (api.root / "conf/suite/dramachain.yaml").write_text(
        "dimensions: {look: {scale: [1, 5], granularity: storyboard}}"
    )
    api.add("trunk", stage="script", model="sketch-faithful")
    api.add("held", stage="script", model="sketch-hasty", approval=True)
    api.add("held", stage="script", model="sketch-hasty")
    api.add("boards", stage="storyboard", model="sketch-hasty", parent="held")
    api.add("boards", stage="storyboard", model="sketch-faithful", replace=True)
    forks = params(api).forks
    assert (forks["held"].approved, forks["boards"].parent) == ([], "held")


def test_a_new_workspace_takes_no_budget_judge_or_remote_from_a_checkout_in_use(tmp_path, monkeypatch):
    used = Studio(init(tmp_path / "used").root)
    used.edit("params.yaml", "usd:", "usd: 50")
    used.edit(".dvc/config", "[core]", "[core]\n    remote = ours")
    used.api.judge("gpt")
    monkeypatch.setattr("dramalake.workspace.init.TEMPLATE", used.root)
    new = init(tmp_path / "new")
    assert (params(new).judge, params(new).budget.usd) == ("signal", None)
    assert "remote" not in (new.root / ".dvc/config").read_text()


def test_another_model_stays_on_the_judges_server_unless_its_provider_differs(studio):
    path = studio.root / "conf/judge/ours.yaml"
    studio.api.judge("ours", model="openai-chat:small", base_url="http://127.0.0.1:1/v1")
    studio.api.judge("ours", model="openai-chat:large")
    assert conf.compose(path)["base_url"] == "http://127.0.0.1:1/v1"
    assert named_judge(str(path), {"model": "openai-chat:huge"}).pinned["server"] == "ours"
    studio.api.judge("ours", model="anthropic:other")
    assert conf.compose(path) == {"kind": "model", "model": "anthropic:other"}


def test_score_takes_a_judges_file_that_builds_on_those_beside_it(tmp_path):
    for name, text in {
        "base.yaml": "model: openai:x",
        "cold.yaml": "defaults: [base, _self_]\nsettings: {temperature: 0}",
        "Both.YML": "kind: ensemble\nmembers: [base, cold]",
        "unrelated.yaml": "a: &a [*a]",
    }.items():
        (tmp_path / name).write_text(text)
    members = named_judge(str(tmp_path / "Both.YML"), {}).pinned["members"]
    assert [each["settings"].get("temperature") for each in members.values()] == [None, 0]
    with pytest.raises(DramalakeError, match="kind ensemble, which has no model"):
        named_judge("paper-storyboard", {"model": "openai:x"})
    (tmp_path / "base.yaml").write_text("defaults: [unrelated]")
    with pytest.raises(DramalakeError, match=r"unrelated\.yaml has more than"):
        conf.compose(tmp_path / "cold.yaml")


def test_a_caller_may_itself_use_hydra(tmp_path):
    (tmp_path / "base.yaml").write_text("a: 1")
    (tmp_path / "own.yaml").write_text("defaults: [base, _self_]\nb: ${a}")
    with hydra.initialize_config_dir(str(tmp_path), version_base="1.3"):
        assert conf.compose(tmp_path / "own.yaml") == hydra.compose("own") == {"a": 1, "b": 1}


def test_pin_notices_a_linked_folder_of_judges_and_a_protocols_new_revision(studio, tmp_path, monkeypatch):
    def pinned():
        pin.run(layout := Layout(studio.root))
        return read_resolved(layout)["forks"]["a"]["judge"]["sections"][0]["config"]["judge"]

    studio.add_clips("a", "cat")
    (studio.root / "conf/judge").rename(tmp_path / "judges")
    (studio.root / "conf/judge").symlink_to(tmp_path / "judges")
    assert pinned()["strictness"] == 1
    studio.edit("conf/judge/signal.yaml", "kind:", "strictness: 2\nkind:")
    assert pinned()["strictness"] == 2

    own = type("Own", (Suite,), {})
    monkeypatch.setitem(sys.modules, "ours.protocol", SimpleNamespace(SUITE=own))
    studio.edit("conf/suite/small.yaml", "dimensions:", "protocol: ours.protocol\ndimensions:")
    assert pinned()["protocol"]["revision"] == 1
    own.revision = 2
    assert pinned()["protocol"]["revision"] == 2


def test_a_retake_keeps_a_clips_prompt_and_is_refused_where_other_files_go_with_it(studio, tmp_path):
    new = draw_clips(tmp_path / "new", "other", seed=1) / "other.mp4"
    studio.add_clips("a", "a ${cat} v1.2")
    studio.api.retake("a", "a ${cat} v1.2", new)
    assert studio.api.sample("one", "a ${cat} v1.2") == [{"sample": "one", "item": "a ${cat} v1.2"}]
    (made,) = generated(studio.api, "a")
    assert (made.prompt, made.sha256, made.take) == ("a ${cat} v1.2", file_sha256(new), 2)

    (tmp_path / "r.csv").write_text("id,query,reference_imgs,reply_videos\nwave,Wave,face.png,gone.mp4")
    studio.api.add("b", tmp_path / "r.csv", suite="instruction-following")
    with pytest.raises(DramalakeError, match="`add` again"):
        studio.api.retake("b", "wave", new)


def test_a_cell_from_a_file_leaves_its_grid_as_it_was_last_drawn(studio, tmp_path):
    def grid_after(item, file=None):
        api.retake("g", item, file)
        return next(each.sha256 for each in generated(api, "g") if each.kind == "grid")

    api, cell, own = studio.api, "d01/e1/s01", tmp_path / "own.png"
    own.write_bytes(encode_png(np.zeros((32, 18, 3), np.uint8)))
    api.sample("one", cell)
    api.add("s", stage="script", model="sketch-faithful", sample="one")
    api.add("b", stage="storyboard", model="sketch-faithful")
    api.add("g", stage="keyframe", model="sketch-crisp", paradigm="grid2v", sample="one")
    first = generated(api, "s", "b", "g")[0].sha256
    second = grid_after(cell)
    assert grid_after(cell, own) == grid_after(cell, own) == second != first
    assert grid_after(cell) not in (first, second)
    assert grid_after("d01/e1/grid1", own) == file_sha256(own)
    with pytest.raises(DramalakeError, match="grid1, which came from a file"):
        api.retake("g", cell)


def test_a_fork_that_grows_has_only_its_new_clip_probed(studio, monkeypatch):
    probed, real = [], probe.probe
    monkeypatch.setattr(probe, "probe", lambda path: probed.append(path) or real(path))
    studio.add_clips("a", "a cat", "a dog")
    before = generated(studio.api, "a")
    studio.add_clips("a", "a cat", "a dog", "an eel")
    grown = generated(studio.api, "a")
    assert (len(probed), grown[:2]) == (3, before)
    (kept,) = studio.root.glob("data/journal/*.facts/*")
    kept.write_text(kept.read_text().replace('"width": 64', '"width": 65'))
    assert generated(studio.api, "a") == grown


def test_a_provider_that_lacks_the_medium_is_refused_before_a_run(tmp_path):
    api = init(tmp_path / "work")
    config = api.root / "conf/model/ours.yaml"
    config.write_text("defaults: [seedance, _self_]")
    api.add("planned", stage="video", model="ours", parent="frames-crisp")
    config.write_text("defaults: [seedance, _self_]\nmodel: openai:sora-2")
    with pytest.raises(DramalakeError, match="openai:sora-2 makes no video"):
        api.plan()
    api.remove("planned")
    with pytest.raises(DramalakeError, match="openai:sora-2 makes no video"):
        api.add("added", stage="video", model="ours", parent="frames-crisp")


@pytest.mark.parametrize("name", ["params.yaml", ".dvc/config"])
def test_the_checkout_is_committed_as_a_new_workspace_starts(tmp_path, name):
    """From git, since the checkout may be in use as a workspace."""
    shown = subprocess.run(["git", "show", f"HEAD:{name}"], cwd=Path(__file__).parent, capture_output=True)
    if shown.returncode:
        pytest.skip("this is no git checkout")
    assert shown.stdout.decode() == (init(tmp_path / "new").root / name).read_text(encoding="utf-8")


def test_a_limit_may_leave_a_stage_of_the_chain_with_nothing_to_judge(tmp_path):
    api = init(tmp_path / "work")
    api.limit("dramachain", "shot_temporal_stability")
    forks = resolve(Layout(api.root), params(api))["forks"]
    assert [key for key, each in forks.items() if each["judge"]["sections"]] == [
        "video-steady",
        "video-shaky",
    ]
