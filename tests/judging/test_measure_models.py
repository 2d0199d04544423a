"""The tests that run DINOv2 and Whisper need the `models` extra and download the two models."""

import shutil
import subprocess
import wave
from importlib.util import find_spec

import numpy as np
import pytest
from media_files import write
from signal_cases import case, panning

from dramalake import DramalakeError
from dramalake.chain.documents import Line, Shot, Storyboard
from dramalake.judging.case import Exhibit
from dramalake.judging.kinds import set_up
from dramalake.judging.measurements import models
from dramalake.judging.measurements.speech import spoken
from dramalake.judging.probes.clips import Clip
from dramalake.judging.signal import SignalJudge
from dramalake.providers.journal import Journal

real = pytest.mark.skipif(not find_spec("torch"), reason="the `models` extra is not installed")
KEY, DOOR = (
    Line(speaker="A", text="Where did you put the key?"),
    Line(speaker="B", text="It is under the red door."),
)


@pytest.fixture
def verdicts(tmp_path):
    def verdicts(one, **named):
        judge = SignalJudge(Journal(tmp_path / "journal"), models=models.Models(**named))
        return judge.assess([one], lambda: None)[0].verdicts

    return verdicts


def places(faults):
    return [(defect.tag, defect.start_s, defect.end_s) for each in faults for defect in each.defects]


def test_a_missing_extra_says_how_to_install_it(monkeypatch):
    monkeypatch.setattr(models, "find_spec", lambda name: None)
    with pytest.raises(DramalakeError, match=r"pip install '\.\[models\]'"):
        set_up({"kind": "signal", "models": {"speech": "any"}})
    assert set_up({"kind": "signal"}).pinned["models"] == {}


def test_without_models_their_readings_are_unsupported(verdicts, tmp_path):
    found = verdicts(case(write(tmp_path / "a.mp4", panning(8)), "identity", "scene", "speech"))
    assert all(each.status == "unsupported" and "signal-models" in each.reason for each in found)


def test_lines_that_are_not_heard_are_placed_between_those_that_are():
    lines = [KEY, DOOR, Line(speaker="A", text="我们明天早上出发。")]
    first, last = (0, 2, " where did you put the key"), (5, 7, "我们明天早上出发")
    assert places(spoken(lines, [first, (2, 4, "It's under the red door"), last], 8).faults) == []
    assert places(spoken(lines, [first, last], 8).faults) == [("line_lost", 2, 5)]
    assert places(spoken(lines, [first, (3, 4, "It is behind a blue door"), last], 8).faults) == [
        ("line_altered", 3, 4)
    ]
    [(_, start, end)] = places(spoken(lines, [first, (2, 7, last[2])], 8).faults)
    assert start < 1.5 and end > 2.5
    assert places(spoken([KEY], [], 8).faults) == [("line_lost", 0, 8)]


@pytest.mark.parametrize(
    ("heard", "faulty"),
    [("I didn't see him at the 2 gates", 0), ("I did see him at the two gates", 1)],
)
def test_a_negation_that_is_not_heard_alters_a_line(heard, faulty):
    line = Line(speaker="A", text="I did not see him at the two gates.")
    assert places(spoken([line], [(0, 3, heard)], 4).faults) == [("line_altered", 0, 3)] * faulty


@real
def test_dinov2_finds_where_another_subject_takes_over(verdicts, tmp_path, shared):
    own, other = (
        [*Clip(shared / f"clips/fetv/zeroscope/{name}.gif", 160).frames()][:10] for name in (60, 17)
    )
    clips = write(tmp_path / "a.mp4", own), write(tmp_path / "b.mp4", own[:8] + other[:3])
    same, swapped = (
        verdicts(case(each, "identity", "scene"), pictures="facebook/dinov2-small") for each in clips
    )
    assert [each.score for each in same] == [5, 5]
    assert places(swapped) == [("appearance_drift", 0.8, 1.1), ("set_drift", 0.8, 1.1)]


@real
@pytest.mark.skipif(
    not shutil.which("espeak-ng"), reason="espeak-ng, which speaks the line, is not installed"
)
def test_whisper_hears_which_scripted_line_is_missing(verdicts, tmp_path):
    subprocess.run(["espeak-ng", "-v", "en-us", "-s", "140", "-w", tmp_path / "a.wav", KEY.text], check=True)
    with wave.open(str(tmp_path / "a.wav")) as file:
        samples = np.frombuffer(file.readframes(file.getnframes()), "<i2") / 2**15
        at = np.arange(0, len(samples), file.getframerate() / 48_000)
    clip = write(tmp_path / "a.mp4", panning(40), sound=np.interp(at, np.arange(len(samples)), samples))

    def heard(*lines):
        board = Exhibit("", Storyboard(shots=[Shot(action="Talk.", lines=lines)]).as_text(), "storyboard")
        return verdicts(case(clip, "speech", context=(board,)), speech="openai/whisper-tiny")[0]

    assert heard(KEY).score == 5
    [lost] = heard(KEY, DOOR).defects
    assert lost.tag == "line_lost" and DOOR.text in lost.note
