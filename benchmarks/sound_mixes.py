"""Clean sound tracks mixed from a folder of recordings, and copies with damage that is known.

The folder holds `speech/<a folder for each voice>`, `music`, `ambience` and `events`, such as doors.
The damage is written apart from the probes', and has more forms.
"""

import io
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

import av
import numpy as np
from numpy.random import Generator

from dramalake.judging.measurements.listening import RATE

SORTS = ("dry speech", "speech in a room", "speech over ambience", "speech over music", "music", "ambience")
Span = tuple[float, float]


def mixed(folder: Path, sort: str, random: Generator, seconds: float | None = None) -> np.ndarray:
    """Speech has pauses and often a second voice. Three tracks in ten have a slam, and three a fade."""
    length, level = (
        round((seconds or random.choice([3, 4, 5, 5, 6, 8, 8, 10])) * RATE),
        random.uniform(-27, -17),
    )

    def bed(name: str, under: Span) -> np.ndarray:
        while len(whole := _any(folder / name, random)) < 2 * RATE:
            pass
        whole = np.resize(np.r_[(part := whole[RATE // 4 : -RATE // 4]), part[::-1]], length + 60 * RATE)
        return _at(whole[random.integers(3 * RATE, 55 * RATE) :][:length], level - random.uniform(*under))

    sound = (
        _speech(folder, length, level, random) if "speech" in sort else bed(sort, (0, 10 * (sort != "music")))
    )
    if sort == "speech in a room":
        white = np.fft.rfft(random.standard_normal(length))
        tone = np.fft.irfft(white / (np.fft.rfftfreq(length, 1 / RATE) + 60) ** random.random(), length)
        sound += _at(tone, level - random.uniform(18, 42))
    elif "over" in sort:
        sound += bed("music", (8, 22)) if "music" in sort else bed("ambience", (10, 28))
    if random.random() < 0.3:
        slam = _any(folder / "events", random)
        add(
            sound,
            slam / np.abs(slam).max() * random.uniform(0.4, 0.9),
            random.integers(RATE // 2, length - RATE),
        )
    if random.random() < 0.3:
        times, fade, start = (
            np.arange(length),
            random.uniform(0.5, 2) * RATE,
            random.uniform(0.25, 0.5) * length,
        )
        midway = np.interp(times, [start, start + max(fade, RATE)], [0, random.uniform(10, 18)])
        ways = (
            (times / fade).clip(0, 1),
            (times[::-1] / fade).clip(0, 1),
            gain(midway - midway[-1]),
            gain(-midway),
        )
        sound *= ways[random.choice([0, 0, 1, 1, 2, 3])]
    return _unclipped(sound)


def damaged(sound: np.ndarray, random: Generator) -> Iterator[tuple[str, str, np.ndarray, Span]]:
    """The name of each damage, its tag, the copy and the truth."""
    length, times = len(sound), np.arange(len(sound))

    def audible(shortest: float) -> tuple[int, int]:
        for _ in range(9):
            size = round(max(length * random.uniform(shortest, 0.5), 0.3 * RATE))
            start = random.integers(0.3 * RATE, length - size - 0.3 * RATE)
            if sound[start : start + size].std() > gain(-45):
                break
        return start, start + size

    for name in ("lasting jump", "temporary jump"):
        start, end = (round(length * random.uniform(0.3, 0.7)), length) if "lasting" in name else audible(0.2)
        size, ramp = random.uniform(12, 24) * random.choice([-1, 1]), random.choice([1, 1, 240, 960])
        copy = _unclipped(
            sound * gain(np.interp(times, [start, start + ramp, end, end + ramp], [0, size, size, 0]))
        )
        yield name, "loudness_jump", copy, (start / RATE, (start if end == length else end) / RATE)

    (start, end), copy = audible(0.08), sound.copy()
    copy[start:end] = random.standard_normal(end - start) * random.choice([0, 0, 1e-4])
    yield "silence", "silence", copy, (start / RATE, end / RATE)

    (start, end), copy = audible(0.2), sound.copy()
    copy[start:end] /= max(np.quantile(np.abs(copy[start:end]), random.uniform(0.75, 0.95)), 1e-3)
    name, ceiling = ("clipping", 1) if random.random() < 0.7 else ("clipping, turned down", 0.6)
    yield name, "clipping", copy.clip(-1, 1) * ceiling, (start / RATE, end / RATE)


def event(folder: Path, random: Generator) -> np.ndarray:
    """A quarter of a second of one, from where it strikes."""
    whole = _any(folder / "events", random)
    struck = whole[np.argmax(np.abs(whole) > np.abs(whole).max() / 2) :][: RATE // 4]
    return struck / np.abs(struck).max() * np.linspace(random.uniform(0.3, 0.7), 0, len(struck))


def through_aac(sound: np.ndarray) -> np.ndarray:
    with av.open(file := io.BytesIO(), "w", "mp4") as container:
        stream = container.add_stream("aac", RATE, {"aac_coder": "fast"}, layout="mono")
        frame = av.AudioFrame.from_ndarray(sound[None].astype(np.float32), "fltp", "mono")
        frame.sample_rate, frame.pts = RATE, 0
        container.mux([*stream.encode(frame), *stream.encode()])
    return _decoded(io.BytesIO(file.getvalue()))[: len(sound)]


def gain(decibels: np.ndarray | float) -> np.ndarray:
    return 10 ** (np.asarray(decibels) / 20)


def _speech(folder: Path, length: int, level: float, random: Generator) -> np.ndarray:
    first, second = random.choice(_listed(folder / "speech"), 2)
    voices = [(first, level), (second, level + random.uniform(-6, 6))][: random.integers(1, 3)]
    sound, at = np.zeros(length), round(random.uniform(0, 0.9) * RATE)
    while at < length - 0.6 * RATE:
        add(sound, line := _at(_any(voices[0][0], random), voices[0][1]), at)
        at += len(line) + round(random.uniform(0.1, 0.8) * RATE)
        voices.reverse()
    return sound


def add(sound: np.ndarray, more: np.ndarray, at: int) -> None:
    sound[at : at + len(more)] += more[: len(sound) - at]


def _at(sound: np.ndarray, level_db: float) -> np.ndarray:
    """At that level, pauses aside."""
    power = np.square(sound[: len(sound) // 960 * 960].reshape(-1, 960), dtype=float).mean(axis=1)
    return sound * gain(level_db) / np.sqrt(power[power >= power.max() / 300].mean() + 1e-12)


def _unclipped(sound: np.ndarray) -> np.ndarray:
    return sound * min(1, 0.93 / np.abs(sound).max())


def _any(folder: Path, random: Generator) -> np.ndarray:
    files = _listed(folder)
    return _recording(files[random.integers(len(files))])


@lru_cache
def _listed(folder: Path) -> list[Path]:
    return sorted(folder.iterdir())


@lru_cache(200)
def _recording(path: Path) -> np.ndarray:
    return _decoded(path)


def _decoded(file: Path | io.BytesIO) -> np.ndarray:
    """The first minute."""
    resampler, blocks = av.AudioResampler("fltp", "mono", RATE), []
    with av.open(file) as container:
        for frame in container.decode(audio=0):
            if frame.time > 60:
                break
            blocks += [each.to_ndarray()[0] for each in resampler.resample(frame)]
    return np.concatenate([*blocks, *(each.to_ndarray()[0] for each in resampler.resample(None))])
