"""Turns requests into items: one for each video, with its files fetched and checked."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Literal

from dramalake.errors import BadMedia, DramalakeError
from dramalake.hashing import digest
from dramalake.intake.text import quoted
from dramalake.media.containers import true_extension
from dramalake.media.store import IMAGE_EXTENSIONS, VIDEO_EXTENSIONS
from dramalake.progress import progress
from dramalake.suites.instruction_following.requests import Request
from dramalake.suites.item import Attachment, Item

REFERENCE = "reference"
"""The role of a reference image among a case's exhibits."""
_URL = re.compile(r"[a-z][a-z0-9+.-]*://|(data|file):", re.IGNORECASE)
_TAKEN = {"image": IMAGE_EXTENSIONS, "video": VIDEO_EXTENSIONS}


def gather(requests: Sequence[Request], scratch: Path) -> list[Item]:
    """In the order of the requests. An item whose video or any reference can't be had holds the cause."""
    slots = list(_slots(requests))
    files = _Files(requests, scratch)
    return [_item(name, request, video, files) for name, request, video in slots]


def _slots(requests: Sequence[Request]) -> Iterator[tuple[str, Request, str]]:
    counts: Counter[tuple[str | None, str]] = Counter()
    taken: dict[tuple[str | None, str], str] = {}
    for request in requests:
        # Named by what was asked, so that two models' files need not list their requests in one order.
        pictures = [each.partition("?")[0].rpartition("/")[2] for each in request.references]
        stem = request.item or f"q-{digest([request.query, pictures], 8)}"
        for number, video in enumerate(request.videos or ("",), 1):
            counts[request.model, stem] += 1
            count = number if request.item else counts[request.model, stem]
            name = stem if count == 1 else f"{stem}/{count}"
            if earlier := taken.get((request.model, name)):
                raise DramalakeError(
                    f"{request.place}: the item {quoted(name)} is also in {earlier}. Rename one."
                )
            taken[request.model, name] = request.place
            yield name, request, video


class _Files:
    def __init__(self, requests: Sequence[Request], scratch: Path) -> None:
        self._scratch = scratch
        self._fetched: dict[str, Path | BadMedia] = {}
        if urls := {
            each: 0 for one in requests for each in (*one.references, *one.videos) if _URL.match(each)
        }:
            from dramalake.intake.fetch import fetch_all

            with progress("Downloading", len(urls)) as advance:
                self._fetched = fetch_all(urls, scratch, advance)

    def get(self, location: str, folder: Path, kind: Literal["image", "video"], what: str) -> Path:
        """The file, under an extension of its kind. Only media pass, whatever a request names."""
        try:
            path = self._found(location, folder)
            if (extension := true_extension(path)) not in _TAKEN[kind]:
                raise BadMedia(
                    f"the file is {'a still picture' if kind == 'video' else 'not PNG, JPEG or WebP'}"
                )
        except (BadMedia, OSError) as error:
            cause = f"the file can't be read ({error.strerror})" if isinstance(error, OSError) else error
            raise BadMedia(f"{what}: {cause}") from None
        if path.suffix.lower() in _TAKEN[kind]:
            return path
        if not (link := self._scratch / f"{digest(str(path.resolve()), 32)}{extension}").exists():
            link.symlink_to(path.resolve())
        return link

    def _found(self, location: str, folder: Path) -> Path:
        if not location:
            raise BadMedia("the request names no file")
        if isinstance(path := self._fetched.get(location, folder / location), BadMedia):
            raise BadMedia(str(path))
        if not path.is_file():
            raise BadMedia(f"there is no file {quoted(location)}")
        return path


def _item(name: str, request: Request, video: str, files: _Files) -> Item:
    try:
        file = files.get(video, request.folder, "video", "the video")
        references = tuple(
            Attachment(
                files.get(location, request.folder, "image", f"reference image {number}"),
                f"Reference image {number}",
                REFERENCE,
            )
            for number, location in enumerate(request.references, 1)
        )
    except BadMedia as error:
        return Item(name, None, request.query, str(error), model=request.model)
    return Item(name, file, request.query, attachments=references, model=request.model)
