import pickle
import subprocess
import sys
import threading
from dataclasses import replace

import numpy as np
import pytest
from media_files import counting, write
from signal_cases import TAGS, case, dimension, exhibit, panning

from dramalake.errors import DramalakeError
from dramalake.judging.case import Case, Extent
from dramalake.judging.kinds import set_up
from dramalake.judging.measurements import scan
from dramalake.judging.measurements.readings import READINGS
from dramalake.judging.probes.picture_damage import blur, flicker
from dramalake.judging.signal import SignalJudge
from dramalake.media.encode import encode_png, encode_video
from dramalake.providers.estimate import Estimate
from dramalake.providers.journal import Journal
from dramalake.workers import processes

VISUAL = ("picture", "temporal", "motion")


@pytest.fixture
def judge(tmp_path):
    return SignalJudge(Journal(tmp_path / "journal"))


def verdicts(judge, one):
    return judge.assess([one], lambda: None)[0].verdicts


@pytest.fixture
def flickering(tmp_path):
    frames = panning()
    frames[12:24] = list(flicker(frames[12:24], 0.7, np.random.default_rng(0)))
    return write(tmp_path / "flickering.mp4", frames, 12)


def test_the_readings_are_those_that_rubrics_name(judge):
    assert set(READINGS) == set(TAGS)
    assert judge.estimate([]) == Estimate()


def test_a_clean_clip_gets_the_top_of_each_dimensions_own_scale(judge, tmp_path):
    scales = [
        dimension(name, scale=scale) for name, scale in zip(VISUAL, [(1, 5), (0, 3), (-2, 2)], strict=True)
    ]
    [result] = judge.assess([case(write(tmp_path / "a.mp4", panning(), 12), *scales)], lambda: None)
    assert [(each.score, each.defects) for each in result.verdicts] == [(5, ()), (3, ()), (2, ())]
    assert f"Quality {result.measurements['picture.quality']:.2f}" in result.verdicts[0].reason


def test_what_is_not_measured_is_left_unscored(judge, flickering):
    mute = dimension("sound", key="may_be_mute", not_applicable="No sound.")
    found = verdicts(
        judge,
        case(flickering, dimension("plot", signal=None), "sound", mute, "keyframe_likeness", "dialogue"),
    )
    assert [each.status for each in found] == [
        "unsupported",
        "unsupported",
        "not_applicable",
        "unsupported",
        "unsupported",
    ]
    assert {each.score for each in found} == {None}


def test_a_bad_file_is_named_and_the_others_are_scored(judge, tmp_path, flickering):
    (tmp_path / "page.mp4").write_text("<html>")
    good = case(flickering, "picture")
    done = []
    results = judge.assess(
        [replace(good, output=(exhibit(tmp_path / "page.mp4"),)), good], lambda: done.append(1)
    )
    assert [each.verdicts[0].status for each in results] == ["bad_input", "scored"]
    assert "web page" in results[0].verdicts[0].reason and len(done) == 2


def test_a_clip_too_short_for_motion_still_has_a_picture(judge, tmp_path):
    found = verdicts(judge, case(write(tmp_path / "a.mp4", panning(1)), *VISUAL))
    assert [each.status for each in found] == ["scored", "bad_input", "bad_input"]
    assert "has 1" in found[1].reason


@pytest.mark.parametrize("size", [(16, 16), (17, 401), (2001, 19), (5000, 16), (16, 5000)])
def test_any_shape_is_measured(judge, tmp_path, size):
    clip = write(tmp_path / "a.mkv", counting(4, *size), pixels="yuv444p")
    assert {each.status for each in verdicts(judge, case(clip, *VISUAL))} == {"scored"}


def test_defects_keep_to_the_dimensions_tags_and_locations(judge, flickering):
    untagged = dimension("temporal", key="untagged", tags={"warp": "warp"})
    boxed = dimension("temporal", key="boxed", locations=("box",))
    timed, *others = verdicts(judge, case(flickering, "temporal", untagged, boxed))
    assert [(each.tag, each.start_s, each.end_s, each.x0) for each in timed.defects] == [
        ("flicker", 1, 2, None)
    ]
    assert [(each.score, each.defects) for each in others] == [(timed.score, ())] * 2


def test_with_attribution_only_what_can_be_named_is_deducted(judge, flickering):
    other = dimension("temporal", key="other", tags={"black_frames": "black"})
    none = dimension("temporal", key="none", tags={"acting": "acting"})
    found = verdicts(judge, case(flickering, "temporal", other, none, attribution=True))
    assert found[0].score < 5 and found[0].defects
    assert (found[1].score, found[2].status) == (5, "unsupported")


def test_with_attribution_every_deduction_on_real_clips_is_placed(judge, shared, tmp_path):
    cases = []
    for number, path in enumerate(sorted(shared.glob("clips/fetv/*/*.gif"))[::6]):
        (link := tmp_path / f"{number}.gif").symlink_to(path)
        cases.append(case(link, *VISUAL, attribution=True))
    for one, result in zip(cases, judge.assess(cases, lambda: None), strict=True):
        for verdict in result.verdicts:
            assert (verdict.score < 5) == bool(verdict.defects)
            for defect in verdict.defects:
                assert 0 <= defect.start_s < defect.end_s <= one.extent.duration_s
                assert defect.x0 is None or (
                    0 <= defect.x0 < defect.x1 <= 1 and 0 <= defect.y0 < defect.y1 <= 1
                )


def test_an_image_is_located_by_box(judge, tmp_path):
    (tmp_path / "a.png").write_bytes(encode_png(next(blur(panning(1), 0.7, np.random.default_rng(0)))))
    one = Case(
        (exhibit(tmp_path / "a.png"),), (), Extent(), (dimension("picture"), dimension("motion")), True
    )
    picture, motion = verdicts(judge, one)
    assert [(each.tag, each.start_s, each.x1) for each in picture.defects] == [("blur", None, 1)]
    assert motion.status == "unsupported"


@pytest.fixture
def in_this_process(monkeypatch):
    """A stand-in for `scan` can't be sent to another."""
    monkeypatch.setattr(processes, "_WORTH_S", float("inf"))


@pytest.mark.usefixtures("in_this_process")
def test_workers_and_memory_change_nothing_and_a_file_is_decoded_once(tmp_path, flickering, monkeypatch):
    cases = [case(clip, *VISUAL) for clip in [flickering, write(tmp_path / "a.mp4", panning(), 12)] * 2]
    alone = SignalJudge(Journal(tmp_path / "one"), workers=1).assess(cases, lambda: None)
    scanned, real = [], scan.scan
    monkeypatch.setattr(scan, "scan", lambda path: scanned.append(path) or real(path))
    for _ in range(2):
        assert SignalJudge(Journal(tmp_path / "four"), workers=4).assess(cases, lambda: None) == alone
    assert len(scanned) == 2


@pytest.mark.usefixtures("in_this_process")
def test_two_files_are_measured_at_the_same_time(tmp_path, monkeypatch):
    paths = [tmp_path / f"{seed}.mp4" for seed in range(2)]
    for seed, path in enumerate(paths):
        path.write_bytes(encode_video(panning(8, seed), 8))
    both, real = threading.Barrier(2, timeout=30), scan.scan
    monkeypatch.setattr(scan, "scan", lambda path: (both.wait(), real(path))[1])
    judge = SignalJudge(Journal(tmp_path / "journal"), workers=2)
    found = judge.assess([case(path, "picture") for path in paths], lambda: None)
    assert [each.verdicts[0].status for each in found] == ["scored"] * 2


def test_a_remembered_file_needs_no_decoder(judge, tmp_path, flickering):
    one = case(flickering, *VISUAL)
    scores = [each.score for each in verdicts(judge, one)]
    script = """
import pickle, sys
from pathlib import Path
from dramalake.judging.signal import SignalJudge
from dramalake.providers.journal import Journal
[result] = SignalJudge(Journal(Path(sys.argv[1]))).assess([pickle.load(sys.stdin.buffer)], lambda: None)
print([each.score for each in result.verdicts], {"av", "cv2", "scipy"} & set(sys.modules))
"""
    command = [sys.executable, "-c", script, tmp_path / "journal"]
    assert subprocess.check_output(command, input=pickle.dumps(one)).decode().strip() == f"{scores} set()"


def test_strictness_counts_each_fault_that_many_times(tmp_path, flickering):
    journal, one = Journal(tmp_path / "journal"), case(flickering, dimension("temporal", scale=(0, 100)))
    usual, strict = (set_up({"kind": "signal", "strictness": each}) for each in (1, 2))
    [once], [twice] = (verdicts(each.make(journal, None), one) for each in (usual, strict))
    assert twice.score < once.score and twice.score == pytest.approx(once.score**2 / 100, abs=1.5)
    assert set_up({"kind": "signal"}).pinned == usual.pinned != strict.pinned
    with pytest.raises(DramalakeError, match="strictness"):
        set_up({"kind": "signal", "strictness": "high"})
