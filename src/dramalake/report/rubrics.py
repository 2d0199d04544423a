"""A version's rubrics, in the reader's language."""

import json
from collections import defaultdict
from dataclasses import dataclass

from dramalake.lake.query import Reader
from dramalake.report.names import Names
from dramalake.report.words import Words
from dramalake.workspace import conf
from dramalake.workspace.layout import Layout

_LONGEST_HEADING = 32
"""An axis with a longer text is described by it, not named, and goes by its key."""


@dataclass(frozen=True)
class Leaf:
    """`key` and `axis_key` stand for it in links, where no text of the user's goes."""

    key: str
    name: str
    axis_key: str
    axis: str
    lowest: float
    highest: float
    granularity: str
    composite: bool
    question: str
    levels: dict[float, str]
    tags: dict[str, str]

    def share(self, score: float) -> float:
        """Of its scale, from 0 to 1."""
        return (score - self.lowest) / (self.highest - self.lowest)


class Rubrics:
    def __init__(self, layout: Layout, reader: Reader, words: Words, names: Names) -> None:
        def said(wording: dict[str, str] | None) -> str:
            return names.rubric_text(words.pick(wording))

        rows = reader.rows("from dimensions order by suite, axis, dimension")
        self.titles = {row["suite"]: names.text(row["suite"]) for row in rows}
        self.axes: dict[tuple[str, str], tuple[str, str]] = {}
        """The key and the name of each suite's axes."""
        self.leaves: dict[tuple[str, str], Leaf] = {}
        axes: dict[str, dict[str, dict[str, str]]] = defaultdict(dict)
        # The lake has only the keys of suites and axes. Their names are looked up in today's rubric.
        for suite in self.titles.keys() & set(conf.files(layout, "suite")):
            rubric = conf.rubric(layout, suite).model_dump(include={"title", "axes"})
            self.titles[suite], axes[suite] = said(rubric["title"]) or self.titles[suite], rubric["axes"]
        for number, row in enumerate(rows, 1):
            suite, axis, texts = row["suite"], row["axis"], json.loads(row["texts"] or "{}")
            if axis and (suite, axis) not in self.axes:
                name = said(axes[suite].get(axis) or {"en": axis})
                if len(name) > _LONGEST_HEADING:
                    name = said({"en": axis.replace("_", " ").capitalize()})
                self.axes[suite, axis] = f"a{len(self.axes) + 1}", name
            self.leaves[suite, row["dimension"]] = Leaf(
                f"d{number}",
                said(texts.get("name") or {"en": row["dimension"]}),
                *self.axes.get((suite, axis), ("", "")),
                row["lowest"],
                row["highest"],
                row["granularity"],
                texts.get("composite", True),
                said(texts.get("question")),
                {float(level): said(text) for level, text in texts.get("levels", {}).items()},
                {tag: said(text) for tag, text in texts.get("tags", {}).items()},
            )
        self.aggregates = {row["suite"]: row["aggregate"] for row in rows}
