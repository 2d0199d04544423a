"""Tells a file's container from its bytes, and whether all of it is there.

FFmpeg plays a cut-off download as a shorter clip, and follows a playlist to other files and URLs.
So the container is settled here, and FFmpeg is never left to guess.
"""

import mmap
from pathlib import Path

from dramalake.errors import BadMedia

STILL_DEMUXERS = {"png_pipe": ".png", "jpeg_pipe": ".jpg", "webp_pipe": ".webp"}
_EXTENSIONS = STILL_DEMUXERS | {"mov": ".mp4", "matroska": ".mkv", "gif": ".gif"}
_FIRST_BOXES = (b"ftyp", b"moov", b"mdat", b"free", b"skip", b"wide", b"styp")


def demuxer_for(path: Path) -> str:
    """The name of the FFmpeg demuxer for a whole file of a supported kind. Otherwise raises BadMedia."""
    if not path.stat().st_size:
        raise BadMedia("the file is empty")
    with path.open("rb") as file, mmap.mmap(file.fileno(), 0, access=mmap.ACCESS_READ) as data:
        try:
            demuxer, whole = _examine(data)
        except IndexError:
            whole = False
    if not whole:
        raise BadMedia("the file is cut off, as by an unfinished download")
    return demuxer


def true_extension(path: Path) -> str:
    """By the file's bytes, whatever its name. Raises as `demuxer_for`."""
    return _EXTENSIONS[demuxer_for(path)]


def _examine(data: mmap.mmap) -> tuple[str, bool]:
    head = data[:512]
    if head[4:8] in _FIRST_BOXES:
        return "mov", _mp4_is_whole(data)
    if head.startswith(b"\x1a\x45\xdf\xa3"):
        return "matroska", _matroska_is_whole(data)
    if head.startswith((b"GIF87a", b"GIF89a")):
        return "gif", _gif_is_whole(data)
    if head.startswith(b"\x89PNG"):
        return "png_pipe", data.rfind(b"IEND") > 0
    if head.startswith(b"\xff\xd8\xff"):
        return "jpeg_pipe", _jpeg_is_whole(data)
    if head.startswith(b"RIFF") and head[8:12] == b"WEBP":
        return "webp_pipe", int.from_bytes(head[4:8], "little") + 8 <= len(data)
    raise BadMedia(_what_else(head))


def _what_else(head: bytes) -> str:
    text = head.removeprefix(b"\xef\xbb\xbf").lstrip().lower()
    if text.startswith((b"#extm3u", b"ffconcat", b"file ")) or b"<mpd" in text:
        return "the file is a playlist that points to other files, not a video"
    if text.startswith(b"<"):
        return "the file is a web page (HTML or XML), not a video or an image"
    if text.startswith(b"version https://git-lfs"):
        return "the file is a Git LFS pointer; `git lfs pull` fetches what it stands for"
    if head.startswith((b"ID3", b"fLaC")) or head[8:12] == b"WAVE":
        return "the file has sound but no picture"
    return "the file is not MP4, MOV, WebM, MKV, GIF, PNG, JPEG or WebP"


def _mp4_is_whole(data: mmap.mmap) -> bool:
    at, indexed, kind = 0, False, b""
    while at + 8 <= len(data):
        size, kind = int.from_bytes(data[at : at + 4]), data[at + 4 : at + 8]
        if size == 1:
            size = int.from_bytes(data[at + 8 : at + 16])
        size = size or len(data) - at
        if size < 8 or at + size > len(data):
            # Phones append trailers of their own, which are not boxes.
            return indexed and kind not in (b"mdat", b"moov", b"moof")
        indexed |= kind == b"moov"
        at += size
    return indexed and kind != b"moof"


def _matroska_is_whole(data: mmap.mmap) -> bool:
    at = 0
    while at < len(data):
        is_segment = data[at : at + 4] == b"\x18\x53\x80\x67"
        at += 9 - data[at].bit_length()
        length = 9 - data[at].bit_length()
        unknown = (1 << 7 * length) - 1
        size = int.from_bytes(data[at : at + length]) & unknown
        # A live recording gives no size for its segment and clusters, so those are stepped into.
        at += length if size == unknown else length + size
        if is_segment and size != unknown:
            break
    return at <= len(data)


def _gif_is_whole(data: mmap.mmap) -> bool:
    def palette(flags: int) -> int:
        return 6 << (flags & 7) if flags & 0x80 else 0

    at = 13 + palette(data[10])
    while data[at] != 0x3B:
        at += 11 + palette(data[at + 9]) if data[at] == 0x2C else 2
        while data[at]:
            at += data[at] + 1
        at += 1
    return True


def _jpeg_is_whole(data: mmap.mmap) -> bool:
    at = 2
    # The headers are stepped over because a thumbnail in them has an end mark of its own.
    while data[at] == 0xFF and data[at + 1] not in (0xDA, 0xFF):
        at += 2 + int.from_bytes(data[at + 2 : at + 4])
    return data.find(b"\xff\xd9", at) > 0
