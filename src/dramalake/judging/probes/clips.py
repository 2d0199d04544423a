"""A clip's damaged copies and its clean twin, which all go through one encoder."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property
from itertools import islice, tee
from pathlib import Path

import numpy as np
from numpy.random import Generator

from dramalake.judging.case import Defect
from dramalake.judging.probes import picture_damage, sound_damage
from dramalake.judging.probes.kinds import Kind
from dramalake.judging.probes.picture_damage import Damage, Frames, between
from dramalake.judging.probes.sound_damage import RATE
from dramalake.media.encode import encode_streams
from dramalake.media.reader import Reader, fit

_MIN_FRAMES = 8
_AUDIBLE = 10 ** (-55 / 20)


@dataclass
class Clip:
    """Frames are streamed, at an even rate. Raises BadMedia."""

    path: Path
    short_edge: int = 480

    def twin(self) -> bytes:
        return self._encoded(self.frames(), self._sound)

    def planted(self, kind: Kind, strength: float, random: Generator) -> tuple[bytes, Defect] | None:
        """The damaged file and the truth. None where the clip has too few frames or no sound for it.

        The same `random` state gives the same time and place at every strength.
        """
        if len(self._reader.times) < _MIN_FRAMES:
            return None
        start, end = self._run(kind, strength, random)
        start_s, end_s = float(start / self.fps), float(end / self.fps)
        truth = Defect(kind.tag, None, start_s, start_s if kind.lasts == "on" else end_s)
        if kind.medium == "sound":
            span = slice(round(start_s * RATE), round(end_s * RATE))
            if self._sound is None or np.sqrt(np.mean(self._sound[:, span] ** 2)) < _AUDIBLE:
                return None
            sound = getattr(sound_damage, kind.damage)(self._sound, span, strength, random)
            return self._encoded(self.frames(), sound), truth
        damage: Damage = getattr(picture_damage, kind.damage)
        if kind.local:
            size = random.uniform(0.35, 0.6, 2)
            corner = random.uniform(0, 1 - size)
            x0, y0, x1, y1 = np.round([*corner, *(corner + size)], 3).tolist()
            truth, damage = replace(truth, x0=x0, y0=y0, x1=x1, y1=y1), _within(damage, x0, y0, x1, y1)

        def frames() -> Iterator[np.ndarray]:
            source = self.frames()
            yield from islice(source, start)
            yield from damage(islice(source, end - start), strength, random)
            yield from source

        return self._encoded(frames(), self._sound), truth

    def frames(self) -> Iterator[np.ndarray]:
        """A frame that its timestamp holds is repeated, so that every time stays where it was."""
        reader, size = self._reader, None
        ticks = (np.arange(self._count) + 0.5) / float(self.fps)
        repeats = np.bincount(np.searchsorted(reader.times, ticks, "right") - 1, minlength=len(reader.times))
        for index, frame in reader.frames():
            size = size or fit(reader.size(frame), min(1, self.short_edge / min(reader.size(frame))))
            yield from [reader.rgb(frame, size)] * repeats[index]

    @cached_property
    def fps(self) -> Fraction:
        return (self._count / self._reader.duration_s).limit_denominator(1001)

    @cached_property
    def _count(self) -> int:
        return len(self._reader.times)

    @cached_property
    def _reader(self) -> Reader:
        return Reader(self.path)

    @cached_property
    def _sound(self) -> np.ndarray | None:
        return np.hstack(list(self._reader.sound(RATE, "mono"))) if self._reader.has_audio else None

    def _run(self, kind: Kind, strength: float, random: Generator) -> tuple[int, int]:
        count = self._count
        if kind.lasts == "throughout":
            return 0, count
        if kind.lasts == "on":
            return round(count * random.uniform(0.35, 0.65)), count
        length = max(3, round(count * random.uniform(0.25, 0.5)))
        start = int(random.integers(1, count - length))
        if kind.lasts == "by_strength":
            length = max(3, round(length * between(0.5, 1, strength)))
        return start, start + length

    def _encoded(self, frames: Frames, sound: np.ndarray | None) -> bytes:
        blocks = None if sound is None else np.array_split(sound, sound.shape[1] // RATE + 1, axis=1)
        return encode_streams(frames, self.fps, blocks, RATE, "mono")


def _within(damage: Damage, x0: float, y0: float, x1: float, y1: float) -> Damage:
    def local(frames: Frames, strength: float, random: Generator) -> Iterator[np.ndarray]:
        clean, copies = tee(frames)
        for frame, damaged in zip(clean, damage(copies, strength, random), strict=True):
            height, width = frame.shape[:2]
            box = np.s_[round(y0 * height) : round(y1 * height), round(x0 * width) : round(x1 * width)]
            patched = frame.copy()
            patched[box] = damaged[box]
            yield patched

    return local
