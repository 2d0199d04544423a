"""The scores, reasons and defects under an artifact, as HTML.

They are nearly all of a large report, and a template is much slower. So every text that is not a number or a
key is escaped here.
"""

from collections import defaultdict
from functools import cache
from html import escape
from statistics import fmean
from typing import Any

from dramalake.report.catalogue import Catalogue
from dramalake.report.context import Report
from dramalake.report.exhibits import Exhibit
from dramalake.report.text import clock, shade

_SAID = "page, artifact, suite, dimension, rater_kind, rater, pin"
SCORES = f"""select {_SAID}, status, score, reason from scores join placed using (artifact)
    where status != 'unsupported' order by page, rater_kind desc, rater, pin"""
DEFECTS = f"""select {_SAID}, tag, note, origin, start_s, end_s, first_shot, last_shot, text_start, text_end,
    coalesce(format(' data-box="{{:.3f}} {{:.3f}} {{:.3f}} {{:.3f}}"', x0, y0, x1, y1), '')
    from (select *, coalesce(pin, '') as wording from defects) join placed using (artifact)
    left join (select * exclude (pin), coalesce(pin, '') as wording from origins)
    using (artifact, suite, dimension, rater_kind, rater, wording, number)
    order by page, number"""
_LONGEST_QUOTE = 300
Rows = list[tuple[Any, ...]]
"""Of the queries above, without their first two columns."""


class Verdicts:
    def __init__(self, report: Report, catalogue: Catalogue) -> None:
        self._words, self._names, self._leaves = report.words, report.names, report.rubrics.leaves
        self._catalogue = catalogue
        self._opening, self._tag = cache(self._opening_of), cache(self._tag_of)

    def of(self, column: str, exhibit: Exhibit, scores: Rows, defects: Rows, *, made: bool) -> str:
        """A section for each dimension, worst first. `column` is the id that theirs begin with."""
        found: dict[tuple[str, ...], str] = defaultdict(str)
        for row in defects:
            found[row[:5]] += self._defect(exhibit, row)
        said, shares = defaultdict(list), defaultdict(list)
        for suite, dimension, kind, rater, pin, status, score, reason in scores:
            opening, share = self._opening(suite, dimension, kind, rater, status, score)
            # The reason for an output that was not made repeats the provider's error.
            text = self._text(reason) if reason and made else ""
            own = found[suite, dimension, kind, rater, pin]
            said[suite, dimension].append(f'<div class="word">{opening} {text}</p>{own}</div>\n')
            if share is not None:
                shares[suite, dimension].append(share)
        sections: list[str] = []
        for each in sorted(said, key=lambda each: (fmean(shares[each] or [2]), self._leaves[each].name)):
            key, name = f"{column}-{self._leaves[each].key}", escape(self._leaves[each].name)
            sections += f'<section id="{key}"><h3><a href="#{key}">{name}</a></h3>', *said[each], "</section>"
        return "".join(sections)

    def _opening_of(
        self, suite: str, dimension: str, kind: str, rater: str, status: str, score: float | None
    ) -> tuple[str, float | None]:
        """The score and who gave it, with its share of the scale."""
        leaf, name = self._leaves[suite, dimension], escape(self._names.rater(kind, rater))
        cite = f'<p><cite class="judge">{name}</cite>' if kind == "judge" else f"<p><cite>{name}</cite>"
        if score is None:
            return f'<b class="none">{escape(self._words.term(status))}</b>{cite}', None
        title = f' title="{escape(leaf.levels.get(score, ""))}"' if kind == "judge" else ""
        share = leaf.share(score)
        return f'<b class="{shade(share)}"{title}>{round(score, 3):g}</b>{cite}', share

    def _defect(self, exhibit: Exhibit, row: tuple[Any, ...]) -> str:
        suite, dimension, _, _, _, tag, note, origin, start_s, end_s, first, last, start, end, data = row
        where = "" if start_s is None else f"{clock(start_s)}–{clock(end_s)}"
        if first is not None:
            shots = self._words("shot_n", n=first if first == last else f"{first}–{last}")
            where = f"{where} · {shots}" if where else shots
            data += f' data-shots="{first} {last}"'
            if start_s is None and last < len(exhibit.cuts):
                start_s, end_s = exhibit.cuts[first - 1], exhibit.cuts[last]
        if start_s is not None:
            data += f' data-time="{start_s:.3f} {end_s:.3f}"'
        text = self._text(note) if note else ""
        if start is not None and exhibit.text:
            text += f"<q>{self._quote(exhibit.text, start, end)}</q>"
        name, after = self._tag(suite, dimension, tag), self._origin(origin) if origin else ""
        return f'<button class="defect"{data}><em>{name}</em> <time>{where}</time> {text}</button>{after}'

    def _tag_of(self, suite: str, dimension: str, tag: str) -> str:
        return escape(self._leaves[suite, dimension].tags.get(tag) or self._names.text(tag))

    def _text(self, text: str) -> str:
        return escape(self._names.text(text))

    def _quote(self, text: str, start: int, end: int) -> str:
        """Names are taken out first, so that a span can't show half of one."""
        erase = self._names.text
        quoted = erase(text)[len(erase(text[:start])) : len(erase(text[:end]))]
        return escape(quoted[:_LONGEST_QUOTE]) + "…" * (len(quoted) > _LONGEST_QUOTE)

    def _origin(self, artifact: str) -> str:
        """Where a defect began, in an earlier stage."""
        row, link = self._catalogue.artifacts[artifact], self._catalogue.link(artifact)
        place = self._words(
            "began_in", kind=self._words.term(row["kind"]), item=self._names.text(row["item"])
        )
        href = f' href="../{link}"' if link else ""
        return f'<a class="origin"{href}>↳ {escape(place)}</a>'
