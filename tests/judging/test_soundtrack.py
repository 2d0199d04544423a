import io

import av
import numpy as np
import pytest
from stand_in import StandIn

from dramalake.judging.case import Case, Exhibit, Extent
from dramalake.judging.model_config import ModelJudgeConfig
from dramalake.judging.model_judge import ModelJudge
from dramalake.judging.soundtrack import RATE, chart
from dramalake.media.encode import encode_video
from dramalake.media.store import MediaStore
from dramalake.providers.budget import Budget
from dramalake.providers.journal import Journal
from dramalake.suites.rubric import Dimension

TIME = np.arange(2 * RATE) / RATE
BEEP = (0.5 * np.sin(2 * np.pi * 2000 * TIME) * (TIME >= 1)).astype(np.float32)


def requests(tmp_path, sound, **config):
    """What is sent for a dimension that needs no sound, and for one that does."""
    clip = encode_video([np.zeros((32, 32, 3), np.uint8)] * 16, 8, sound, RATE)
    dimensions = tuple(
        Dimension(key=key, name=key, scale=(1, 5), sound=key == "music") for key in ("look", "music")
    )
    case = Case((Exhibit("Clip", MediaStore(tmp_path).put(clip, ".mp4")),), (), Extent(2.0), dimensions)
    journal = Journal(tmp_path / "journal.db")
    with StandIn() as server:
        config = ModelJudgeConfig(**{"model": "openai-chat:a", "base_url": server.url, **config})
        ModelJudge(config, journal, Budget(journal)).assess([case], lambda: None)
    journal.close()
    return sorted(server.requests, key=lambda seen: "Dimension: music" in seen.text)


@pytest.mark.parametrize("config", [{"model": "google:gemini-3-pro"}, {"takes": ["audio"]}])
def test_a_model_that_hears_gets_the_track_for_the_dimensions_that_need_it(tmp_path, config):
    look, music = requests(tmp_path, BEEP, **config)
    assert look.media("audio") == []
    (track,) = music.media("audio")
    with av.open(io.BytesIO(track)) as container:
        heard = np.concatenate([frame.to_ndarray()[0] for frame in container.decode(audio=0)])
    assert np.argmax(abs(heard) > 0.2) / RATE == pytest.approx(1, abs=0.02)


def test_a_model_that_cannot_hear_gets_a_chart_and_is_told_its_limits(tmp_path):
    look, music = requests(tmp_path, BEEP)
    assert music.images[:-1] == look.images
    assert "You can't hear the output" in music.text
    assert music.media("audio") == []


@pytest.mark.parametrize(("sound", "words"), [(None, "has no sound track"), (BEEP * 0, "wholly silent")])
def test_a_missing_or_silent_track_is_said_in_words(tmp_path, sound, words):
    look, music = requests(tmp_path, sound, takes=["audio"])
    assert (words in look.text, words in music.text) == (False, True)
    assert (music.images, music.media("audio")) == (look.images, [])


def test_the_chart_puts_a_tone_at_its_time_level_and_pitch():
    plot = chart(BEEP, 0)[:, 56:760].astype(int)
    drawn = (plot[:110, :, 0] < 100).mean(axis=0)
    assert np.argmax(drawn > 0.2) == 352
    assert drawn[500] == pytest.approx(0.5, abs=0.03)
    assert plot[110:270, 500].sum(axis=1).argmax() / 160 == pytest.approx(1 - 2 / 8, abs=0.01)
