"""What an item's page shows of an artifact itself: its clip, its pictures or its text."""

import json
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import accumulate
from pathlib import Path
from typing import Any

from dramalake.report.catalogue import Catalogue
from dramalake.report.context import Report
from dramalake.report.copies import copy_media
from dramalake.rows import Row

_MOST_CHARACTERS = 200_000


@dataclass
class Exhibit:
    video: str | None = None
    pictures: list[tuple[str, float]] = field(default_factory=list)
    """Each file, and its width over its height."""
    cards: list[list[tuple[str, str]]] = field(default_factory=list)
    """The fields of each shot or scene."""
    text: str = ""
    """With plain line ends, which is what text spans count in. Never printed as it is."""
    shown_text: str = ""
    absent: str = ""
    """Why there is nothing to show."""
    cuts: list[float] = field(default_factory=list)
    """The seconds at which each shot starts, and the last one ends."""


class Exhibits:
    def __init__(self, report: Report, catalogue: Catalogue, *, with_media: bool) -> None:
        self._report, self._catalogue, self._with_media = report, catalogue, with_media
        self._store = report.layout.media()
        made = [row for row in catalogue.shown if row["status"] == "made"]
        found = [self._store.find(row["sha256"]) for row in made if row["sha256"] and with_media]
        self.missing = found.count(None)
        self._copies = copy_media(filter(None, found), report.folder, bare=report.names.hidden)

    def of(self, row: Row) -> Exhibit:
        words, names = self._report.words, self._report.names
        if row["status"] != "made":
            # A provider's error can be known by its wording alone.
            cause = "" if names.hidden else names.text(row["cause"])
            return Exhibit(absent=words.term(row["status"]) + (f": {cause}" if cause else ""))
        if not self._with_media:
            return Exhibit(absent=words("media_left_out"))
        media = self._store.find(row["sha256"]) if row["sha256"] else None
        if media and row["kind"] == "episode_keyframes":
            frames = (each for each in self._catalogue.parents(row) if each["kind"] == "keyframe")
            return Exhibit(pictures=[(self._copies.get(each["sha256"], ""), shape(each)) for each in frames])
        if media and media.kind == "text":
            return self._document(row["kind"], media.path)
        if not media or not (copy := self._copies.get(media.sha256)):
            return Exhibit(absent=words("media_missing"))
        if media.kind == "image":
            return Exhibit(pictures=[(copy, shape(row))])
        lengths = [each["duration_s"] or 0 for each in self._shots(row)]
        return Exhibit(video=copy, cuts=list(accumulate(lengths, initial=0.0)) if len(lengths) > 1 else [])

    def _shots(self, row: Row) -> Iterator[Row]:
        if row["kind"] == "shot_video":
            yield row
        elif row["kind"] in ("episode_video", "drama"):
            for parent in self._catalogue.parents(row):
                yield from self._shots(parent)

    def _document(self, kind: str, path: Path) -> Exhibit:
        text = shown = path.read_text(json.detect_encoding(path.read_bytes()), errors="replace")
        with suppress(ValueError, RecursionError):
            document = json.loads(text)
            if kind in ("premise", "script", "storyboard") and isinstance(document, dict):
                return Exhibit(cards=self._cards(document), text=text)
            shown = json.dumps(document, ensure_ascii=False, indent=1)
        return Exhibit(text=text, shown_text=self._report.names.text(shown)[:_MOST_CHARACTERS])

    def _cards(self, document: dict[str, Any]) -> list[list[tuple[str, str]]]:
        parts = document.get("shots") or document.get("scenes") or [document]
        term, erase = self._report.words.term, self._report.names.text
        return [
            [(term(name), erase(_flat(value))) for name, value in part.items() if value] for part in parts
        ]


def shape(row: Row) -> float:
    return round(row["width"] / row["height"], 5) if row["width"] and row["height"] else 16 / 9


def _flat(value: Any) -> str:
    if isinstance(value, dict):
        return ": ".join(str(each) for each in value.values() if each)
    if isinstance(value, list):
        texts = list(map(_flat, value))
        return (", " if all(len(text) < 20 for text in texts) else "\n").join(texts)
    return str(value)
