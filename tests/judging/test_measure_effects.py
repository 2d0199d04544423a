"""What editors and cameras do to a good clip is no fault of it."""

import cv2
import numpy as np
import pytest
from media_files import write
from signal_cases import case, panning

from dramalake.judging.signal import SignalJudge
from dramalake.providers.journal import Journal


@pytest.fixture
def tags(tmp_path):
    def found(frames, fps=24, **options):
        clip = case(write(tmp_path / "a.mp4", frames, fps, **options), "picture", "temporal", "motion")
        [result] = SignalJudge(Journal(tmp_path / "journal")).assess([clip], lambda: None)
        return {each.tag for verdict in result.verdicts for each in verdict.defects}

    return found


def lettered(frame, words, y=0.9):
    frame, (height, width) = frame.copy(), frame.shape[:2]
    for grey, thickness in ((0, 4), (255, 2)):
        place = width // 8, round(height * y)
        cv2.putText(frame, words, place, 0, width / 640, (grey,) * 3, thickness, cv2.LINE_AA)
    return frame


@pytest.mark.parametrize(("width", "height", "y"), [(480, 270, 0.9), (270, 480, 0.75)])
def test_subtitles_are_no_noise_blur_or_jump(tags, width, height, y):
    frames = panning(48, width=width, height=height)
    frames[10:22] = [lettered(each, "Where did you put the key, then?", y) for each in frames[10:22]]
    frames[29:41] = [lettered(each, "I never had any key of yours.", y) for each in frames[29:41]]
    assert tags(frames) == set()


@pytest.mark.parametrize("blank", [0, 255])
def test_a_clip_may_fade_in_and_out(tags, blank):
    shares = np.interp(range(48), [0, 12, 35, 47], [0, 1, 1, 0])
    frames = zip(panning(48), shares, strict=True)
    assert (
        tags([cv2.addWeighted(each, share, each, 0, blank * (1 - share)) for each, share in frames]) == set()
    )


@pytest.mark.parametrize(
    ("times", "shares"),
    [([3, 4], [0, 1]), ([15, 23, 25, 33], [1, 0, 0, 1]), ([24, 34], [1, 0])],
    ids=["at once", "midway", "for long"],
)
def test_other_black_frames_are_no_fade(tags, times, shares):
    frames = zip(panning(48), np.interp(range(48), times, shares), strict=True)
    assert "black_frames" in tags([(each * share).astype(np.uint8) for each, share in frames])


def test_the_letters_of_a_title_card_are_no_noise(tags):
    assert "noise" not in tags([lettered(np.zeros((270, 480, 3), np.uint8), "EPISODE ONE", 0.5)] * 12)


def test_a_mouth_in_a_locked_off_shot_is_not_out_of_order(tags):
    frames = panning(48, width=480, height=270, speed=0)
    for at, frame in enumerate(frames):
        cv2.circle(frame, (240, 140), 70, (200, 160, 130), -1)
        opened = 2 + int(9 * abs(np.sin(at * 0.6)))
        cv2.ellipse(frame, (240, 165), (18, opened), 0, 0, 360, (70, 20, 20), -1, cv2.LINE_AA)
    assert "jump" not in tags(frames)


@pytest.mark.parametrize("in_time", [True, False], ids=["frames left out", "frames held longer"])
def test_a_steady_pan_at_an_uneven_frame_rate_does_not_shake(tags, in_time):
    stamps, frames = np.cumsum([1, 2, 3] * 16).tolist(), panning(97, speed=2)
    assert "shake" not in tags([frames[at] for at in stamps] if in_time else frames[:48], 48, stamps=stamps)
