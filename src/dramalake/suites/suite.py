"""The extension point for a suite that needs more than its rubric.

The rubric names a module under `protocol`, whose `SUITE` is a subclass of `Suite`. Every hook has a default.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Mapping, Sequence
from importlib import import_module
from pathlib import Path
from typing import TYPE_CHECKING, Any, ClassVar

from dramalake.errors import DramalakeError
from dramalake.intake.folder import scan
from dramalake.intake.prompts import prompts_for
from dramalake.intake.text import is_text
from dramalake.media.store import VIDEO_EXTENSIONS
from dramalake.rows import Row
from dramalake.strict import Strict
from dramalake.suites.item import Item
from dramalake.suites.rubric import Rubric
from dramalake.workspace.yaml_file import explained

if TYPE_CHECKING:
    from dramalake.judging.case import Assessment, Case, Verdict
    from dramalake.judging.examiner import Examiner

DOCUMENT_EXTENSIONS = (".json", ".txt", ".md")


class Suite:
    revision: ClassVar[int] = 1
    """Raise it whenever the same input would give another result."""
    settings_model: ClassVar[type[Strict]] = Strict
    """Of the rubric's `settings`."""

    def __init__(self, rubric: Rubric, folder: Path) -> None:
        """`folder` holds the rubric, and files that its settings name."""
        self.rubric, self.folder = rubric, folder
        with explained(f"The settings of {rubric.suite}"):
            self.settings: Any = self.settings_model.model_validate(rubric.settings)

    @property
    def kind(self) -> str:
        """What the items of a folder are: `clip` or `document`."""
        return "document" if self.rubric.at("document") and not self.rubric.at("clip") else "clip"

    @property
    def extensions(self) -> tuple[str, ...]:
        return DOCUMENT_EXTENSIONS if self.kind == "document" else VIDEO_EXTENSIONS

    def pinned(self) -> dict[str, Any]:
        """All that can change a verdict, besides the judge, the dimensions and the items."""
        settings = self.settings.model_dump(mode="json")
        return {"name": self.rubric.protocol, "revision": self.revision, "settings": settings}

    def items(self, source: Path, prompts: Path | None, scratch: Path) -> list[Item]:
        """The items of a folder or a file. `scratch` is for downloads, and lasts while they are needed."""
        files = self.files(source)
        unnamed = self.kind == "document" and prompts is None
        texts = {} if unnamed else prompts_for(files, prompts)
        return [Item(name, file, texts.get(name)) for name, file in files.items()]

    def files(self, source: Path) -> dict[str, Path]:
        """By item: a folder's files of this suite's types, or the one file that `source` is."""
        if not source.is_file():
            return scan(source, self.extensions)
        if source.suffix.lower() not in self.extensions or not is_text(source.stem):
            raise DramalakeError(f"{source} is not a file of these types: {', '.join(self.extensions)}.")
        return {unicodedata.normalize("NFC", source.stem): source}

    def survey(self, cases: Sequence[Case]) -> Sequence[Case]:
        """Sees all of a fork's cases once, before any is judged, and may add to their `facts`."""
        return cases

    async def conduct(self, case: Case, examiner: Examiner) -> Assessment:
        """Judges one case. NoAnswer and BadMedia may be left to pass: they leave the whole case unscored."""
        return await examiner.rate(case)

    def rows(self, verdicts: Sequence[Verdict]) -> list[Row]:
        """What `dramalake score` prints for one item, after the item's name."""
        return [
            {"dimension": each.dimension, "status": each.status, "score": each.score, "reason": each.reason}
            for each in verdicts
        ]

    def tables(self, rows: list[Row]) -> list[list[Row]]:
        """The tables that `dramalake score` shows a person, from the rows of all items."""
        return [rows]

    def total(self, scores: Mapping[str, float | None]) -> float | None:
        """The rubric's aggregate of these scores by dimension. None if one that it needs is missing."""
        aggregate = self.rubric.aggregate
        counted = [
            each
            for key, each in self.rubric.dimensions.items()
            if each.composite and (key in scores or aggregate == "sum")
        ]
        values = []
        for each in counted:
            if (score := scores.get(each.key)) is None:
                return None
            low, high = each.scale if aggregate == "normalized_mean" else (0, 1)
            values.append((score - low) / (high - low))
        # Rounded as the board's scores are, so that one on the pass line is not a hair under it.
        return round(sum(values) / (1 if aggregate == "sum" else len(values)), 10) if values else None


def suite_of(rubric: Rubric, folder: Path) -> Suite:
    """A `protocol` is a module of this package, or if it has a dot, any module that can be imported."""
    if not (name := rubric.protocol):
        return Suite(rubric, folder)
    try:
        module = import_module(name if "." in name else f"{__package__}.{name}")
        own: type[Suite] = module.SUITE
    except (ImportError, AttributeError) as error:
        raise DramalakeError(f"The protocol {name} of {rubric.suite} can't be loaded: {error}.") from error
    return own(rubric, folder)
