"""The report's copies of pictures and clips."""

import shutil
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from dramalake.errors import BadMedia
from dramalake.media.encode import encode_png, read_image
from dramalake.media.playable import playable, plays_as_it_is
from dramalake.media.reader import Reader
from dramalake.media.store import Media
from dramalake.progress import progress
from dramalake.workers import cores


def copy_media(media: Iterable[Media], folder: Path, *, bare: bool) -> dict[str, str]:
    """Gives each copy's path from `folder`, by hash. A file that can't be read has no copy.

    Copies are numbered, since a hash would let the owner of a file find it. `bare` ones have no metadata.
    """
    distinct = [each for each in dict.fromkeys(media) if each.kind != "text"]
    (folder / "media").mkdir()
    copies = {}
    pool = ThreadPoolExecutor(cores())
    try:
        targets = (folder / "media" / str(number) for number in range(1, len(distinct) + 1))
        with progress("Copying media", len(distinct)) as advance:
            written = pool.map(lambda each, target: _copy(each, target, bare), distinct, targets)
            for each, path in zip(distinct, written, strict=True):
                if path:
                    copies[each.sha256] = f"media/{path.name}"
                advance()
    finally:
        pool.shutdown(cancel_futures=True)
    return copies


def _copy(media: Media, stem: Path, bare: bool) -> Path | None:
    try:
        if media.kind == "image" and not bare:
            return shutil.copyfile(media.path, stem.with_suffix(media.path.suffix))
        if media.kind == "image":
            target, content = stem.with_suffix(".png"), encode_png(read_image(media.path))
        elif not bare and _plays(Reader(media.path)):
            return shutil.copyfile(media.path, stem.with_suffix(".mp4"))
        else:
            target, content = stem.with_suffix(".mp4"), playable(Reader(media.path))
    except BadMedia:
        return None
    target.write_bytes(content)
    return target


def _plays(reader: Reader) -> bool:
    """With its sound, and on the clock that defects are timed by."""
    with reader.open(packets_only=True) as container:
        sounds = [each.codec_context and each.codec_context.name for each in container.streams.audio]
    return sounds in ([], ["aac"]) and not reader.start_s and plays_as_it_is(reader)
