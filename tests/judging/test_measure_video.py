from dataclasses import replace
from itertools import islice, pairwise

import cv2
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from media_files import write
from signal_cases import case, dimension, exhibit, panning

from dramalake.judging.case import Case, Defect, Extent
from dramalake.judging.measurements.fault import runs, stretches
from dramalake.judging.probes.clips import Clip
from dramalake.judging.probes.kinds import KINDS
from dramalake.judging.probes.marking import mark
from dramalake.judging.signal import SignalJudge
from dramalake.media.assemble import assemble
from dramalake.media.encode import encode_png
from dramalake.providers.journal import Journal

VISUAL = ("picture", "temporal", "motion")


@pytest.fixture
def assess(tmp_path):
    judge = SignalJudge(Journal(tmp_path / "journal"))
    return lambda one: judge.assess([one], lambda: None)[0]


def spans(result, tag):
    found = [each for verdict in result.verdicts for each in verdict.defects if each.tag == tag]
    return [pytest.approx((each.start_s, each.end_s), abs=0.11) for each in found]


def qualities(result):
    return [result.measurements[f"{name}.quality"] for name in VISUAL]


def image(path, rgb, role=""):
    path.write_bytes(encode_png(rgb))
    return exhibit(path, role)


READING = {
    "blur": "picture",
    "noise": "picture",
    "blocking": "picture",
    "freeze": "motion",
    "shake": "motion",
}
SEEN = [name for name, kind in KINDS.items() if kind.medium == "picture"]


def load(path, short_edge, count):
    clip = Clip(path, short_edge)
    return list(islice(clip.frames(), count)), round(clip.fps)


@pytest.fixture(scope="module", params=["fetv/zeroscope/60.gif", "videoalign/A/example_3.mp4"])
def real(request, shared, tmp_path_factory):
    frames = load(shared / "clips" / request.param, 180, 36)
    return Clip(write(tmp_path_factory.mktemp("real") / "clean.mp4", *frames, crf=14))


@pytest.mark.parametrize("name", SEEN)
def test_planted_damage_lowers_the_score_and_is_found_where_it_is(assess, tmp_path, real, name):
    tag = KINDS[name].tag
    reading = "colour" if tag == "colour_drift" else READING.get(tag, "temporal")
    content, truth = real.planted(KINDS[name], 0.7, np.random.default_rng(7))
    (tmp_path / "damaged.mp4").write_bytes(content)
    [clean], [damaged] = (
        assess(case(each, reading)).verdicts for each in (real.path, tmp_path / "damaged.mp4")
    )
    assert damaged.score < clean.score and not clean.defects
    marked = mark(damaged.defects, truth)
    assert marked.span_iou > 0.6 and (truth.x0 is None or marked.box_iou > 0.3)


@pytest.mark.parametrize(
    "name", ["blur", "noise", "blocking", "flicker", "black_frames", "shuffle", "freeze", "shake"]
)
def test_damage_from_end_to_end_lowers_the_score(assess, tmp_path, real, name):
    kind, reading = replace(KINDS[name], lasts="throughout"), READING.get(name, "temporal")
    (tmp_path / "damaged.mp4").write_bytes(real.planted(kind, 0.7, np.random.default_rng(7))[0])
    clean, damaged = (
        assess(case(each, reading)).verdicts[0] for each in (real.path, tmp_path / "damaged.mp4")
    )
    assert damaged.score < clean.score


def test_a_pendulum_is_not_out_of_order_and_a_red_van_is_no_cast(assess, tmp_path):
    frames = panning(48, speed=0)
    for at, frame in enumerate(frames):
        cv2.circle(frame, (round(128 + 50 * np.sin(at / 3)), 72), 30, (250, 250, 250), -1, cv2.LINE_AA)
        frame[90:, : at * 5] = (220, 20, 20)
    result = assess(case(write(tmp_path / "a.mp4", frames, 24), "temporal", "colour"))
    assert spans(result, "jump") == spans(result, "colour_drift") == []


def tags(result):
    return {each.tag for verdict in result.verdicts for each in verdict.defects}


def test_a_cut_is_found_in_a_clip_that_never_holds_still(assess, tmp_path):
    def restless(seed, tone):
        return (panning(1, seed)[0] * 0.35 + np.linspace(0, 1, 256)[:, None] * tone).astype(np.uint8)

    frames = [restless(at, (90, 40, 0)) for at in range(8)]
    frames += [restless(at, (0, 40, 90))[:, ::-1] for at in range(8, 16)]
    assert spans(assess(case(write(tmp_path / "a.mp4", frames), "temporal")), "jump") == [(0.7, 0.8)]


def test_a_freeze_is_found_under_moving_grain(assess, tmp_path):
    frames, random = panning(48), np.random.default_rng(0)
    frames[12:30] = [frames[12]] * 18
    grainy = [(frame + random.normal(0, 7, (144, 256, 1))).clip(0, 255).astype(np.uint8) for frame in frames]
    clip = write(tmp_path / "a.mp4", grainy, 24, crf=10)
    assert spans(assess(case(clip, "motion")), "freeze") == [(0.5, 1.25)]


def test_a_camera_that_sways_four_times_a_second_shakes(assess, tmp_path):
    frames = panning(60, speed=0)
    frames[15:45] = [np.roll(frames[0], round(5 * np.sin(at * 0.84)), axis=0) for at in range(30)]
    assert spans(assess(case(write(tmp_path / "a.mp4", frames, 30), "motion")), "shake") == [(0.5, 1.5)]


def test_a_slow_cast_and_a_loss_of_colour_are_drifts_and_a_pan_or_a_fade_is_not(assess, tmp_path):
    def drifts(name, frames):
        return spans(assess(case(write(tmp_path / f"{name}.mp4", frames), "colour")), "colour_drift")

    def warmed(frame, by):
        return (frame + np.multiply.outer(by, [1, 0, -1])).clip(0, 255).astype(np.uint8)

    frames = panning(30, speed=6)
    assert len(drifts("slow", [warmed(frame, at) for at, frame in enumerate(frames)])) == 1
    assert (
        drifts("pan", [warmed(each, (np.arange(256) + 6 * at) / 6 - 35) for at, each in enumerate(frames)])
        == []
    )
    faded = [(warmed(each, 60) * min(at / 10, 1)).astype(np.uint8) for at, each in enumerate(frames)]
    assert drifts("fade", faded) == []
    frames = [warmed(frame, np.linspace(-50, 50, 256)) for frame in panning(30)]
    frames[10:20] = [
        cv2.cvtColor(frame, cv2.COLOR_RGB2GRAY)[..., None].repeat(3, 2) for frame in frames[10:20]
    ]
    assert drifts("grey", frames) == [(1, 2)]


def test_a_patch_of_blocks_is_found_off_the_grid_and_noise_makes_no_blur(assess, tmp_path):
    blocky, noisy, random = panning(30), panning(30), np.random.default_rng(0)
    for at in range(10, 20):
        blocky[at][21:101, 35:155] = blocky[at][21:101:8, 35:155:8].repeat(8, 0).repeat(8, 1)
        noisy[at][20:90, 40:140] = (noisy[at][20:90, 40:140] + random.normal(0, 25, (70, 100, 1))).clip(
            0, 255
        )
    [verdict] = assess(case(write(tmp_path / "a.mp4", blocky), "picture")).verdicts
    assert mark(verdict.defects, Defect("blocking", None, 1, 2)).span_iou > 0.9
    assert tags(assess(case(write(tmp_path / "b.mp4", noisy), "picture"))) == {"noise"}


def test_a_wobble_is_a_warp_in_a_steady_clip(assess, tmp_path):
    frames, (x, y) = panning(48), np.meshgrid(np.arange(256, dtype="f"), np.arange(144, dtype="f"))
    for at in range(12, 36):
        frames[at] = cv2.remap(frames[at], x + 2 * np.sin(y / 9 + at * 1.5), y, 1, None, cv2.BORDER_REFLECT)
    assert spans(assess(case(write(tmp_path / "a.mp4", frames, 24), "temporal")), "warp") == [(0.5, 1.5)]


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize(("width", "height"), [(16, 16), (18, 900), (1400, 22)])
@pytest.mark.parametrize("shown", [(0, 1, 2, 3), (0, 0, 0, 0, 0), (0,) * 20 + (1,) * 20 + (2, 3, 4, 5, 6)])
def test_odd_shapes_and_holds_are_scored(assess, tmp_path, width, height, shown):
    frames = [cv2.resize(panning(1, seed)[0], (width, height)) for seed in range(7)]
    result = assess(case(write(tmp_path / "a.mp4", [frames[at] for at in shown]), *VISUAL))
    assert {each.status for each in result.verdicts} == {"scored"}
    assert np.isfinite(list(result.measurements.values())).all()


def test_a_cast_is_told_from_another_set_and_a_soft_shot_is_named(assess, tmp_path):
    def room(wall, floor, width):
        picture = np.full((144, 256, 3), wall, np.uint8)
        picture[90:], picture[30:70, 40:width] = floor, (60, 60, 70)
        return picture

    def drifts(*pictures):
        stills = tuple(image(tmp_path / f"{id(each)}.png", each) for each in pictures)
        leaf = dimension("style_drift", locations=("shots",))
        [verdict] = assess(Case(stills, (), Extent(shots=len(stills)), (leaf,))).verdicts
        return [(each.tag, each.first_shot) for each in verdict.defects]

    halls = [room((150, 130, 110), (90, 120, 70), width) for width in (90, 120, 150)]
    assert drifts(*halls, room((120, 130, 160), (130, 80, 70), 100)) == []
    assert drifts(*halls, (halls[1] * [0.82, 1, 1.2]).astype(np.uint8)) == [("colour_drift", 4)]
    assert drifts(cv2.GaussianBlur(halls[1], (0, 0), 2), *halls) == [("detail_drift", 1)]


@pytest.mark.parametrize(
    "frame", [panning(1)[0], np.zeros((144, 256, 3), np.uint8), np.full((144, 256, 3), 128, np.uint8)]
)
def test_a_frozen_or_blank_clip_gets_the_bottom_for_time_and_motion(assess, tmp_path, frame):
    result = assess(case(write(tmp_path / "a.mp4", [frame] * 24, 12), "temporal", "motion"))
    assert [each.score for each in result.verdicts] == [1, 1]


def test_container_size_depth_and_rotation_hardly_matter(assess, tmp_path, shared):
    frames, fps = load(shared / "clips/videoalign/A/example_3.mp4", 540, 16)
    smaller = [cv2.resize(frame, (600, 360), interpolation=cv2.INTER_AREA) for frame in frames]
    expected = qualities(assess(case(write(tmp_path / "a.mp4", frames, fps), *VISUAL)))
    for clip in (
        write(tmp_path / "b.webm", smaller, fps),
        write(tmp_path / "c.mkv", smaller, fps, pixels="yuv420p10le", stamps=range(100, 116)),
        write(
            tmp_path / "d.mov", [np.rot90(frame) for frame in smaller], fps, rotation=-90, pixels="yuvj420p"
        ),
    ):
        assert qualities(assess(case(clip, *VISUAL))) == pytest.approx(expected, abs=0.06)


def test_a_frame_held_by_its_timestamp_is_a_freeze(assess, tmp_path):
    clip = write(tmp_path / "a.gif", panning(20), stamps=[*range(10), *range(19, 29)])
    assert spans(assess(case(clip, "motion")), "freeze") == [(0.9, 1.9)]


def test_stutter_is_told_from_animation_on_twos(assess, tmp_path):
    frames = panning(72)
    twos = assess(case(write(tmp_path / "a.mp4", [frames[at // 2 * 2] for at in range(72)], 24), *VISUAL))
    assert [each.defects for each in twos.verdicts] == [(), (), ()]
    frames[24:48] = [frames[at // 4 * 4] for at in range(24, 48)]
    assert spans(assess(case(write(tmp_path / "b.mp4", frames, 24), "motion")), "stutter") == [(1, 2)]


def test_a_dark_stretch_is_bad_exposure(assess, tmp_path):
    frames = panning(30)
    frames[10:20] = [frame // 5 for frame in frames[10:20]]
    assert spans(assess(case(write(tmp_path / "a.mp4", frames), "picture")), "exposure") == [(1, 2)]


def test_a_boiling_corner_is_boxed(assess, tmp_path):
    frames = panning(30)
    for at in range(10, 20):
        frames[at][:72, 128:] = panning(1, seed=at)[0][:72, 128:]
    [verdict] = assess(case(write(tmp_path / "a.mp4", frames), "temporal")).verdicts
    [warp] = [each for each in verdict.defects if each.tag == "warp"]
    assert (warp.x0, warp.y0, warp.x1, warp.y1) == pytest.approx((0.5, 0, 1, 0.5), abs=0.12)


def test_a_cut_is_a_jump_in_a_shot_and_not_between_shots(assess, tmp_path):
    first = write(tmp_path / "a.mp4", panning(20, 1))
    broken = write(tmp_path / "b.mp4", panning(10, 2) + panning(10, 3))
    episode = tmp_path / "episode.mp4"
    episode.write_bytes(assemble([first, broken]))
    leaf = dimension("temporal", granularity="episode_video", locations=("time", "shots"))
    assert spans(assess(case(episode, "temporal")), "jump") == [(1.9, 2), (2.9, 3)]
    result = assess(case(episode, leaf, context=(exhibit(first, "shot"), exhibit(broken, "shot")), shots=2))
    assert [(each.tag, each.end_s, each.first_shot) for each in result.verdicts[0].defects] == [
        ("jump", 3, 2)
    ]
    assert assess(case(episode, leaf)).verdicts[0].defects == ()


def test_a_clip_is_held_to_its_keyframes(assess, tmp_path):
    frames = panning(20)
    clip = write(tmp_path / "a.mp4", frames)
    narrow = write(tmp_path / "b.mp4", [frame[:, 48:208] for frame in frames])
    patched = frames[0].copy()
    patched[72:, :128] = 255

    def against(video, *keyframes):
        shown = tuple(image(tmp_path / f"{id(each)}.png", each, "keyframe") for each in keyframes)
        return assess(case(video, "keyframe_likeness", context=shown)).verdicts[0]

    assert against(clip, frames[0], frames[-1]).score == against(narrow, frames[0]).score == 5
    assert against(write(tmp_path / "c.mp4", [frame[9:135, 32:] for frame in frames]), frames[0]).score == 5
    assert against(clip, panning(1, seed=5)[0]).score == 1
    assert [each.end_s for each in against(clip, frames[0], frames[0]).defects] == [2]
    [defect] = against(clip, patched).defects
    assert (defect.x0, defect.y0, defect.x1, defect.y1) == pytest.approx((0, 0.5, 0.5, 1), abs=0.09)


def test_the_shot_with_another_cast_is_named(assess, tmp_path):
    shots = [panning(10, seed) for seed in range(4)]
    leaf = dimension("style_drift", granularity="episode_video", locations=("time", "shots"))

    def judged(name):
        stills = tuple(image(tmp_path / f"{name}{n}.png", shot[0]) for n, shot in enumerate(shots))
        clip = write(tmp_path / f"{name}.mp4", [frame for shot in shots for frame in shot])
        video = case(clip, leaf, shots=4)
        return [assess(one).verdicts[0] for one in (Case(stills, (), Extent(shots=4), (leaf,)), video)]

    assert [each.score for each in judged("even")] == [5, 5]
    shots[2] = [(frame * [1.15, 1, 0.55]).astype(np.uint8) for frame in shots[2]]
    stills, video = judged("tinted")
    assert [(each.first_shot, each.last_shot) for each in stills.defects] == [(3, 3)]
    assert video.defects == (replace(video.defects[0], start_s=2, end_s=3, first_shot=3, last_shot=3),)


@given(st.lists(st.booleans()), st.integers(0, 3))
def test_runs_cover_every_mark_and_keep_apart(marks, bridge):
    found = runs(np.array(marks, bool), bridge)
    assert sum(sum(marks[start:end]) for start, end in found) == sum(marks)
    assert all(marks[start] and marks[end - 1] for start, end in found)
    assert all(after[0] - before[1] > bridge for before, after in pairwise(found))


@given(st.lists(st.integers(-2, 2), max_size=20))
def test_stretches_hold_the_best_run_and_do_not_overlap(votes):
    found = stretches(np.array(votes, float), 3)
    best = max((sum(votes[a:b]) for b in range(len(votes) + 1) for a in range(b)), default=0)
    assert max((sum(votes[a:b]) for a, b in found), default=0) == (best if best >= 3 else 0)
    assert all(before[1] <= after[0] for before, after in pairwise(found))
