"""The one way in to a media file: its timeline, its frames upright, and its sound on the same clock."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager
from fractions import Fraction
from itertools import chain
from pathlib import Path

import av
import numpy as np
from av.container import InputContainer
from av.sidedata.sidedata import SideDataContainer
from av.stream import Disposition
from av.video.reformatter import Interpolation, VideoReformatter

from dramalake.errors import BadMedia
from dramalake.media.containers import STILL_DEMUXERS, demuxer_for

MAX_EDGE = 16_384
MAX_PIXELS = 8192 * 8192
MAX_HOURS = 6
MAX_FRAMES = 1_500_000
EXACT = Interpolation.ACCURATE_RND | Interpolation.BITEXACT | Interpolation.FULL_CHR_H_INT
"""Makes scaling give the same pixels on every processor."""

_DAMAGED = "the file is damaged: some of it can't be decoded"
_TOO_LARGE = f"the picture is larger than {MAX_EDGE} pixels a side or {MAX_PIXELS // 10**6} megapixels"


class Reader:
    """Reads a file's packets when made, and decodes only when asked. Raises BadMedia at any fault.

    `times` are the seconds at which the frames appear, from 0, whatever the header claims.
    """

    def __init__(self, path: Path) -> None:
        self._path = path
        self.demuxer = demuxer_for(path)
        self.is_still = self.demuxer in STILL_DEMUXERS
        self._scaler = VideoReformatter()
        # Only this container's own index says all that it takes to time and to decode its frames.
        self._indexed = self.demuxer == "mov"
        with self.open(packets_only=self._indexed) as container:
            stream = picture_stream(container)
            if max(stream.width, stream.height) > MAX_EDGE or stream.width * stream.height > MAX_PIXELS:
                raise BadMedia(_TOO_LARGE)
            if not stream.width:  # The decoder, told our limit, refused the first frame.
                raise BadMedia(f"the file is damaged, or {_TOO_LARGE}")
            self._pixel_shape = stream.sample_aspect_ratio
            self._tick = stream.time_base or Fraction(1)
            lengths, self.has_audio = self._scan(container, stream)
        self._stamps = sorted(lengths)
        self.start_s = self._stamps[0] * self._tick
        self.times = (
            (np.array(self._stamps) - self._stamps[0]) * self._tick.numerator / self._tick.denominator
        )
        ticks = self._stamps[-1] - self._stamps[0]
        last = lengths[self._stamps[-1]] or Fraction(ticks, max(len(lengths) - 1, 1)) or 1 / self._tick / 10
        self.duration_s: Fraction = (ticks + last) * self._tick
        if self.duration_s > MAX_HOURS * 3600:
            raise BadMedia(f"the video is longer than {MAX_HOURS} hours")

    @contextmanager
    def open(self, *, packets_only: bool = False) -> Iterator[InputContainer]:
        """The container, which can open no other file and no URL."""
        options = {"protocol_whitelist": "file", "max_pixels": str(MAX_PIXELS)}
        if packets_only:  # Opening otherwise decodes a few frames to learn about them.
            options["skip_frame"] = "all"
        source = f"file:{self._path}"
        try:
            with av.open(source, "r", self.demuxer, options, metadata_errors="ignore") as container:
                yield container
        except av.FFmpegError as error:
            raise BadMedia(_DAMAGED) from error

    def _scan(self, container: InputContainer, stream: av.VideoStream) -> tuple[dict[int, int], bool]:
        lengths: dict[int, int] = {}
        has_audio = False
        for packet in container.demux(stream, *container.streams.audio[:1]):
            if packet.is_corrupt:
                raise BadMedia(_DAMAGED)
            if not packet.size or packet.is_discard:
                continue
            if packet.stream_index != stream.index:
                has_audio = True
                continue
            lengths[packet.pts or 0] = packet.duration or 0
            if len(lengths) > MAX_FRAMES:
                raise BadMedia(f"the video has more than {MAX_FRAMES:,} frames")
        if not lengths:
            raise BadMedia("the file has no frames")
        return lengths, has_audio

    def frames(self, wanted: Collection[int] | None = None) -> Iterator[tuple[int, av.VideoFrame]]:
        """Frames in order, each with its index into `times`. With `wanted`, only those are given."""
        indices = range(len(self._stamps)) if wanted is None else wanted
        pending = {self._stamps[index]: index for index in indices}
        asked = len(pending)
        with self.open(packets_only=self._indexed) as container:
            stream = picture_stream(container)
            decoder = stream.codec_context
            decoder.thread_count = 1
            decoder.options = {"max_pixels": str(MAX_PIXELS)}
            decoder.open()  # AV1's would keep for good the `skip_frame` that it was opened with.
            for packet in container.demux(stream):
                decoder.skip_frame = "DEFAULT" if (packet.pts or 0) in pending else "NONREF"
                for frame in decoder.decode(packet):
                    if frame.is_corrupt:
                        raise BadMedia(_DAMAGED)
                    self._pixel_shape = self._pixel_shape or decoder.sample_aspect_ratio
                    if (index := pending.pop(frame.pts or 0, None)) is not None:
                        yield index, frame
                    if not pending:
                        return
        # A clip trimmed without re-encoding may hold a few packets that give no picture.
        if len(pending) > asked // 4:
            raise BadMedia(_DAMAGED)

    def first_frame(self) -> av.VideoFrame:
        return next(self.frames())[1]

    def size(self, frame: av.VideoFrame) -> tuple[int, int]:
        """Width and height as a player shows them."""
        width = max(1, round(frame.width * (self._pixel_shape or 1)))
        if max(width, frame.height) > MAX_EDGE:
            raise BadMedia(_TOO_LARGE)
        return (frame.height, width) if orientation(frame)[0] else (width, frame.height)

    def rgb(
        self, frame: av.VideoFrame, size: tuple[int, int] | None = None, *, for_jpeg: bool = False
    ) -> np.ndarray:
        """The upright picture as height × width × 3 bytes, at `size` (width, height) or its own.

        `for_jpeg` is quicker. It doesn't smooth colours to the full size, since a JPEG halves them again,
        and may round otherwise on another processor.
        """
        width, height = size or self.size(frame)
        turn = orientation(frame)
        if turn[0]:
            width, height = height, width
        how = Interpolation.BICUBIC if for_jpeg else Interpolation.BICUBIC | EXACT
        scaled = self._scaler.reformat(frame, width, height, "rgb24", interpolation=how, threads=1)
        return upright(scaled.to_ndarray(), turn)

    def sound(self, rate: int, layout: str | None = None) -> Iterator[np.ndarray]:
        """Blocks of float32, channels × samples, from the first frame to the end of the last.

        Gaps in the track, or a missing track, are silence. `layout` defaults to the track's own.
        """
        total, at = round(self.duration_s * rate), 0
        channels = av.AudioLayout(layout or "mono").nb_channels
        for start, block in self._heard(rate, layout):
            channels = len(block)
            # Containers round their timestamps, so only a real gap or overlap moves a block.
            if at and abs(start - at) < rate // 50:
                start = at
            yield from _silence(channels, min(start, total) - at, rate)
            at = max(at, min(start, total))
            block = block[:, max(at - start, 0) : max(total - start, 0)]
            if block.size:
                at += block.shape[1]
                yield block
        yield from _silence(channels, total - at, rate)

    def _heard(self, rate: int, layout: str | None) -> Iterator[tuple[int, np.ndarray]]:
        if not self.has_audio:
            return
        with self.open() as container:
            if container.streams.audio[0].codec_context is None:
                raise BadMedia("the sound is in a codec that can't be decoded")
            resampler = av.AudioResampler("fltp", layout, rate)
            for decoded in chain(container.decode(audio=0), [None]):
                try:
                    blocks = resampler.resample(decoded)
                except ValueError as error:
                    raise BadMedia("the sound changes its format midway") from error
                for block in blocks:
                    yield round(((block.time or 0) - self.start_s) * rate), block.to_ndarray()


def picture_stream(container: InputContainer) -> av.VideoStream:
    for stream in container.streams.video:
        if not stream.disposition & Disposition.attached_pic:
            if stream.codec_context is None:
                raise BadMedia("the picture is in a codec that can't be decoded")
            return stream
    raise BadMedia(
        "the file has sound but no picture" if container.streams.audio else "the file has no frames"
    )


def orientation(frame: av.VideoFrame) -> tuple[bool, bool, bool]:
    """Whether a player transposes the frame, then mirrors it left to right, then top to bottom."""
    # `frame.side_data` would tie the frame into a cycle, and keep its pixels until the next collection.
    matrix = SideDataContainer(frame).get("DISPLAYMATRIX")  # type: ignore[call-arg]
    if matrix is None:
        return False, False, False
    a, b, _, c, d = np.frombuffer(bytes(matrix), np.int32)[:5].tolist()
    return (True, c < 0, b < 0) if abs(b) > abs(a) else (False, a < 0, d < 0)


def upright(pixels: np.ndarray, turn: tuple[bool, bool, bool]) -> np.ndarray:
    transposed, mirrored, flipped = turn
    pixels = pixels.swapaxes(0, 1) if transposed else pixels
    return np.ascontiguousarray(pixels[:: -1 if flipped else 1, :: -1 if mirrored else 1])


def fit(size: tuple[int, int], scale: float) -> tuple[int, int]:
    return max(1, round(size[0] * scale)), max(1, round(size[1] * scale))


def _silence(channels: int, samples: int, block: int) -> Iterator[np.ndarray]:
    for at in range(0, samples, block):
        yield np.zeros((channels, min(block, samples - at)), np.float32)
