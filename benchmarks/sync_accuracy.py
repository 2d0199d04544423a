"""The offsets that the `sync` reading recovers, with events drawn on the MP4s of ../shared/data.

python benchmarks/sync_accuracy.py FOLDER    # of recordings: see sound_mixes.py
"""

import sys
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

import cv2
import numpy as np
from numpy.random import Generator
from sound_mixes import RATE, add, event, mixed

from dramalake.judging.measurements.listening import listen
from dramalake.judging.measurements.scan import scan
from dramalake.judging.measurements.sync import NOTICED_OFFSET_S, offset_of
from dramalake.judging.measurements.track import Track
from dramalake.judging.probes.clips import Clip
from dramalake.media.encode import encode_video

CLIPS = Path(__file__).parents[2] / "shared/data/clips"
SEEN = ("a lamp", "a flash", "a ball", "a mouth")
BEHIND = {"a quiet room": None, "music": "music", "ambience": "ambience", "speech": "speech in a room"}


def _drawn(clip: Clip, what: str, times: np.ndarray, speech: np.ndarray) -> Iterator[np.ndarray]:
    for number, frame in enumerate(each.copy() for each in clip.frames()):
        now, (height, width) = number / float(clip.fps), frame.shape[:2]
        lit = ((times <= now) & (now < times + 0.125)).any()
        if what == "a lamp" and lit:
            frame[20:50, 20:50] ^= 128
        elif what == "a flash" and lit:
            frame = cv2.add(frame, (40, 40, 40, 0))
        elif what == "a ball":
            phase = np.interp(now, [-0.3, *times, times[-1] + 1], range(len(times) + 2)) % 1
            cv2.circle(
                frame, (width // 2, round(height * (0.85 - 2.4 * phase * (1 - phase)))), 16, (255, 240, 0), -1
            )
        elif what == "a mouth":
            opening = speech[max(round((now - 0.02) * RATE), 0) :][: RATE // 25].std() / speech.std()
            cv2.ellipse(frame, (width // 2, height // 2), (30, 38), 0, 0, 360, (220, 170, 140), -1)
            cv2.ellipse(
                frame,
                (width // 2, height // 2 + 15),
                (14, round(min(opening, 2.5) * 5)),
                0,
                0,
                360,
                (60, 0, 0),
                -1,
            )
        yield frame


def _times(seconds: float, random: Generator) -> np.ndarray:
    times = 0.3 + np.cumsum([random.uniform(0, 0.3), *random.uniform(0.3, 0.9, 30)])
    return times[times < seconds - 0.3]


def trials(folder: Path, seed: int) -> Iterator[tuple[str, str, Track, float | None]]:
    """What is seen and heard, the track, and the offset. That is None where the two share no events."""
    random = np.random.default_rng(seed)
    for path, what in product(sorted(CLIPS.rglob("*.mp4")), SEEN):
        clip = Clip(path, 180)
        if (seconds := float(sum(1 for _ in clip.frames()) / clip.fps)) < 2.5:
            continue
        times, speech = _times(seconds, random), mixed(folder, "speech in a room", random, seconds)
        with TemporaryDirectory() as scratch:
            (file := Path(scratch) / "drawn.mp4").write_bytes(
                encode_video(_drawn(clip, what, times, speech), clip.fps)
            )
            track = scan(file)
        for (name, sort), case in product(BEHIND.items(), ("apart", "apart", "together", "unrelated")):
            offset = random.uniform(0.1, 1) * random.choice([-1, 1]) if case == "apart" else 0
            sound = random.normal(0, 0.002, len(speech)) + (
                mixed(folder, sort, random, seconds) * 0.3 if sort else 0
            )
            if what == "a mouth":
                own = mixed(folder, "speech in a room", random, seconds) if case == "unrelated" else speech
            else:
                own, knock = np.zeros(len(speech)), event(folder, random)
                for at in _times(seconds, random) if case == "unrelated" else times:
                    add(own, knock, round(at * RATE))
            sound += np.pad(own, RATE)[RATE - round(offset * RATE) :][: len(own)]
            heard = replace(track, blocks={**track.blocks, **listen([sound.clip(-1, 1)[None]])})
            yield what, name, heard, None if case == "unrelated" else offset


def rows(tried: Iterator[tuple[str, str, Track, float | None]]) -> Iterator[dict]:
    outcomes: defaultdict[str, defaultdict[str, list[bool]]] = defaultdict(lambda: defaultdict(list))
    for what, behind, track, truth in tried:
        offset = found.offset_s if (found := offset_of(track, np.array([], int))) else np.nan
        groups = ("24 fps or more", what, f"over {behind}") if track.period < 0.05 else ("8 to 16 fps",)
        for figures in (outcomes[each] for each in groups):
            if truth is None:
                figures["claimed with no shared events"].append(bool(found))
            elif truth:
                figures["within 80 ms"].append(abs(offset - truth) <= 0.08)
                figures["further off"].append(abs(offset - truth) > 0.08)
            else:
                figures["false alarms"].append(abs(offset) > NOTICED_OFFSET_S)
    for group, figures in outcomes.items():
        yield {"events": group, "n": len(figures["further off"])} | {
            name: round(float(np.mean(each)), 3) for name, each in figures.items()
        }


if __name__ == "__main__":
    for row in rows(trials(Path(sys.argv[1]), seed=1)):
        print(row)
