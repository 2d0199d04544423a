from types import SimpleNamespace

import cv2
import numpy as np
import pytest
from media_files import write
from signal_cases import case, panning

from dramalake.chain.documents import Line
from dramalake.chain.sketch.voices import sound_of
from dramalake.judging.measurements.listening import listen
from dramalake.judging.measurements.sound import faults_in
from dramalake.judging.measurements.track import Track
from dramalake.judging.signal import SignalJudge
from dramalake.providers.journal import Journal

RATE = 48_000


@pytest.fixture
def assess(tmp_path):
    def assess(reading, sound, frames=None, fps=4):
        clip = write(
            tmp_path / f"{len(list(tmp_path.iterdir()))}.mp4", frames or panning(20), fps, sound=sound
        )
        return SignalJudge(Journal(tmp_path / "journal")).assess([case(clip, reading)], lambda: None)[0]

    return assess


def room(level=0.03):
    """Five seconds of low rumble."""
    white = np.random.default_rng(0).standard_normal(5 * RATE)
    return np.convolve(white, np.ones(16) / 4, "same") * level


def found(result):
    defects = result.verdicts[0].defects
    return [(each.tag, round(each.start_s, 1), round(each.end_s, 1)) for each in defects]


@pytest.mark.parametrize("least", [0, 0.1], ids=["with pauses", "without"])
def test_speech_over_a_room_is_clean(assess, least):
    time = np.arange(5 * RATE) / RATE
    syllables = np.maximum(np.sin(2 * np.pi * 4 * time), least) * ((time > 1.5) & (time < 3.5))
    result = assess("sound", room(0.005) + 0.4 * syllables * np.sin(2 * np.pi * 200 * time))
    assert (result.verdicts[0].score, found(result)) == (5, [])


def talk(*lines):
    """The demo's voices, with no room tone."""
    said = [Line(speaker=speaker, text=text) for speaker, text in lines]
    sound = sound_of(said, 5, FAULTLESS) - sound_of([], 5, FAULTLESS)
    return np.interp(np.arange(5 * RATE) / 3, np.arange(len(sound)), sound)


FAULTLESS = SimpleNamespace(slips=lambda _: False)
LONG = ("Ada", "I waited at the harbour until midnight and nobody came to meet me there at all")
TWO = [("Ada", "Where did you put the key"), ("Victor", "I never had any key of yours")]


@pytest.mark.parametrize("background", [0, 0.002], ids=["dry", "in a room"])
def test_pauses_a_second_voice_and_a_slam_are_no_fault(assess, background):
    sound = talk(*TWO) * np.where(np.arange(5 * RATE) < 2.4 * RATE, 1, 0.55) + room(background)
    sound[RATE:][: RATE // 2] += room(0.15)[: RATE // 2] * np.geomspace(1, 0.003, RATE // 2)
    assert found(assess("sound", sound)) == []


@pytest.mark.parametrize("gain_db", [-15, 15])
@pytest.mark.parametrize(("end_s", "expected"), [(5, (1.9, 2.1)), (3.5, (2, 3.5))], ids=["lasting", "brief"])
def test_a_jump_within_speech_is_found(assess, gain_db, end_s, expected):
    sound = (talk(LONG) + room(0.002)) * 0.3
    sound[2 * RATE : round(end_s * RATE)] *= 10 ** (gain_db / 20)
    assert found(assess("sound", sound)) == [("loudness_jump", *expected)]


def test_a_jump_is_found_in_a_shot_of_one_second():
    sound = (talk(LONG) + room(0.002))[None, RATE : 2 * RATE]
    sound[:, round(0.36 * RATE) :] *= 0.15
    [jump] = faults_in(Track(1, {}, listen([sound]))).faults[2].defects
    assert jump.start_s < 0.36 < jump.end_s


def test_jumps_are_found_all_through_a_long_track_however_it_is_cut_into_blocks():
    sound = np.random.default_rng(0).normal(0, 0.01, (2, 40 * RATE)).astype(np.float32)
    sound[:, 7 * RATE : 15 * RATE] *= 5
    sound[:, 33 * RATE :] /= 5
    blocks = listen(np.array_split(sound, 777, axis=1))
    assert blocks == listen([sound])
    jumps = faults_in(Track(40, {}, blocks)).faults[2].defects
    assert [(round(each.start_s), round(each.end_s)) for each in jumps] == [(7, 15), (33, 33)]


@pytest.mark.parametrize("samples", [0, 1, 959, 961, 30_000, 60_000])
@pytest.mark.parametrize("value", [0, 0.5, np.nan, np.inf])
def test_any_sound_has_a_value_for_each_whole_step(samples, value):
    track = Track(1, {}, listen([np.full((1, samples), value, np.float32)]))
    assert all(np.isfinite(track.block(name)).sum() == samples // 960 for name in track.blocks)


def test_clipping_is_found_after_it_was_turned_down_and_a_tone_is_not_clipped(assess):
    sound = talk(LONG) + room(0.002)
    sound[2 * RATE : 3 * RATE] = (sound[2 * RATE : 3 * RATE] * 20).clip(-0.5, 0.5)
    [(tag, start_s, end_s)] = found(assess("sound", sound))
    assert tag == "clipping" and 2 <= start_s < end_s - 0.5 <= 2.5
    assert found(assess("sound", 0.8 * np.sin(np.arange(5 * RATE) * 0.05))) == []


def test_a_fade_is_not_a_jump(assess):
    assert (
        found(assess("sound", room(0.1) * np.interp(np.arange(5 * RATE), [2 * RATE, 3 * RATE], [1, 0.1])))
        == []
    )


@pytest.mark.parametrize(
    ("gain", "end_s", "expected"),
    [
        (0, 3, ("silence", 2, 3)),
        (0, 2.24, ("silence", 2, 2.2)),
        (60, 2.5, ("clipping", 2, 2.5)),
        (5, 5, ("loudness_jump", 1.9, 2.1)),
    ],
)
def test_a_fault_in_the_sound_is_found_where_it_is(assess, gain, end_s, expected):
    sound = room()
    sound[2 * RATE : round(end_s * RATE)] *= gain
    result = assess("sound", sound.clip(-1, 1))
    assert found(result) == [expected] and result.verdicts[0].score < 5


def test_a_track_that_ends_early_or_holds_nothing_is_silence(assess):
    assert found(assess("sound", room()[: 3 * RATE])) == [("silence", 3, 5)]
    assert assess("sound", room(0)).verdicts[0].score == 1


def knocks(times):
    sound = room(0.005)
    for at in times:
        sound[round(at * RATE) :][:4800] += room(0.3)[:4800] * np.linspace(1, 0, 4800)
    return sound


def blinks(times, fps=24):
    frames = panning(5 * fps)
    for at in times:
        for frame in frames[round(at * fps) :][:2]:
            cv2.circle(frame, (128, 72), 20, (255, 255, 255), -1)
    return frames


def flares(times, fps=24):
    """A black picture that is white for a quarter of a second."""
    lit = [any(0 <= at / fps - each < 0.25 for each in times) for at in range(5 * fps)]
    return [np.full((72, 128, 3), 255 * each, np.uint8) for each in lit]


def bounces(times, fps=24):
    frames, bounds = panning(5 * fps, speed=0), [0, *times, 5]
    for at, frame in enumerate(frames):
        phase = np.interp(at / fps, bounds, range(len(bounds))) % 1
        cv2.circle(frame, (128, round(120 - 360 * phase * (1 - phase))), 20, (255, 255, 255), -1)
    return frames


@pytest.mark.parametrize(
    ("offset", "drawn"),
    [(-0.6, blinks), (0, blinks), (0.12, blinks), (0.9, blinks), (0.3, flares), (-0.2, bounces)],
)
def test_an_offset_is_recovered_from_shared_events(assess, offset, drawn):
    times = np.array([0.7, 1.6, 2.1, 3.3, 4.0])
    result = assess("sync", knocks(times + offset), drawn(times), 24)
    assert result.measurements["sync.offset_s"] == pytest.approx(offset, abs=0.08)
    assert (result.verdicts[0].score == 5) == (offset == 0)


@pytest.mark.parametrize(
    ("heard", "seen"),
    [
        ([], [1, 2, 3.5]),
        ([0.4, 1.9, 2.3, 4.4], [1, 1.7, 3, 3.5]),
        (np.arange(0.7, 4.5, 0.5), np.arange(0.5, 4.5, 0.5)),
    ],
    ids=["no sound events", "unrelated events", "a beat that fits at many offsets"],
)
def test_sync_abstains_without_events_that_fix_it(assess, heard, seen):
    assert assess("sync", knocks(heard), blinks(seen), 24).verdicts[0].status == "unsupported"


def test_the_offset_is_measured_though_no_dimension_names_it(assess):
    times = np.array([0.7, 1.6, 2.1, 3.3, 4.0])
    result = assess("motion", knocks(times + 0.3), blinks(times), 24)
    assert result.measurements["sync.offset_s"] == pytest.approx(0.3, abs=0.08)
