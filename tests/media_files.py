"""Small media files in the many shapes that users bring."""

from fractions import Fraction

import av
import cv2
import numpy as np

CODECS = {".mp4": "libx264", ".mov": "libx264", ".mkv": "libx264", ".webm": "libvpx-vp9", ".gif": "gif"}


def counting(count, width=64, height=48):
    """Frames whose grey level is 20 + 4 × their index, with a red square at the top left."""
    frames = np.empty((count, height, width, 3), np.uint8)
    frames[:] = (20 + 4 * np.arange(count))[:, None, None, None]
    frames[:, : height // 4, : width // 4] = (255, 0, 0)
    return list(frames)


def index_of(rgb):
    return round((float(rgb[rgb.shape[0] // 2, rgb.shape[1] // 2].mean()) - 20) / 4)


def from_jpeg(content):
    return cv2.imdecode(np.frombuffer(content, np.uint8), cv2.IMREAD_COLOR_RGB)


def tone(seconds, rate=24_000, level=0.3):
    return (level * np.sin(np.arange(round(seconds * rate)) * 2 * np.pi * 440 / rate)).astype(np.float32)


def write(
    path,
    frames,
    fps=10,
    *,
    stamps=None,
    pixels=None,
    rotation=0,
    sound=None,
    rate=48_000,
    muxer=None,
    crf=16,
    x264="",
    codec=None,
):
    """Writes a clip with PyAV alone. `stamps` are in frame periods; sound starts with the first frame."""
    codec = codec or CODECS[path.suffix]
    with av.open(path, "w", container_options=muxer or {}) as container:
        if frames:
            options = {"crf": str(crf), "preset": "veryfast", "cpu-used": "8", "deadline": "realtime"}
            options |= {"preset": "12"} if codec == "libsvtav1" else {}
            video = container.add_stream(codec, fps, options | ({"x264-params": x264} if x264 else {}))
            video.height, video.width = frames[0].shape[:2]
            video.pix_fmt = pixels or ("rgb8" if codec == "gif" else "yuv420p")
            video.codec_context.thread_count = 1
            if rotation:
                video.set_display_rotation(rotation)
        if sound is not None:
            audio = container.add_stream("libopus" if path.suffix == ".webm" else "aac", rate, layout="mono")
        for stamp, rgb in zip(stamps or range(len(frames)), frames, strict=True):
            frame = av.VideoFrame.from_ndarray(np.ascontiguousarray(rgb), "rgb24")
            frame.pts, frame.time_base = stamp, 1 / Fraction(fps)
            container.mux(video.encode(frame))
        if frames:
            container.mux(video.encode())
        if sound is not None:
            block = av.AudioFrame.from_ndarray(sound[None].astype(np.float32), "fltp", "mono")
            block.sample_rate, block.time_base = rate, Fraction(1, rate)
            block.pts = round(stamps[0] / fps * rate) if stamps else 0
            container.mux(audio.encode(block) + audio.encode())
    return path
