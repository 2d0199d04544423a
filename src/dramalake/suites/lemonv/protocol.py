"""How outlines are found, and how the rules and a judge together score them."""

from collections.abc import Sequence
from dataclasses import asdict, replace
from pathlib import Path
from typing import Any

from pydantic import Field

from dramalake.errors import DramalakeError
from dramalake.intake.prompts import rows_for
from dramalake.intake.table import Row
from dramalake.intake.text import quoted
from dramalake.judging.case import Assessment, Case, Defect, Exhibit, Extent, Verdict
from dramalake.judging.examiner import Examiner, unscored
from dramalake.strict import Strict
from dramalake.suites.item import Item
from dramalake.suites.lemonv import summary
from dramalake.suites.lemonv.findings import MAXIMA, Finding, ceilings
from dramalake.suites.lemonv.outline import MAX_BYTES, as_text, parse
from dramalake.suites.lemonv.review import review
from dramalake.suites.rubric import Rubric
from dramalake.suites.suite import Suite

_LENGTH_COLUMNS = ("length", "word_count")
_LONGEST_REQUEST = 10**9
_REQUEST = "The word count that was requested"
_NO_JUDGE = "a band score takes a language judge"


class LemonvSettings(Strict):
    length: int | None = Field(default=None, gt=0, le=_LONGEST_REQUEST)
    """The word count that was requested, for items whose row of the prompts table gives none."""


class Lemonv(Suite):
    settings_model = LemonvSettings

    def __init__(self, rubric: Rubric, folder: Path) -> None:
        super().__init__(rubric, folder)
        if {key: each.scale for key, each in rubric.dimensions.items()} != {
            key: (0, top) for key, top in MAXIMA.items()
        }:
            scales = ", ".join(f"{key} 0 to {top}" for key, top in MAXIMA.items())
            raise DramalakeError(f"The rules of lemonv need {rubric.suite} to have the dimensions {scales}.")

    @property
    def extensions(self) -> tuple[str, ...]:
        return (".json",)

    def items(self, source: Path, prompts: Path | None, scratch: Path) -> list[Item]:
        if source.suffix.lower() in (".jsonl", ".ndjson"):
            raise DramalakeError(f"{source} is JSON Lines. Give each outline a .json file of its own.")
        # The prompts table may be JSON too, and lie in the folder.
        table = prompts and prompts.resolve()
        files = {
            name: file for name, file in self.files(source).items() if not table or file.resolve() != table
        }
        rows = rows_for(files, prompts, any_of=("prompt", *_LENGTH_COLUMNS)) if prompts else {}
        return [_item(name, file, rows.get(name)) for name, file in files.items()]

    def survey(self, cases: Sequence[Case]) -> Sequence[Case]:
        lengths = [case.facts.get("length", self.settings.length) for case in cases]
        found = review(zip(map(_content, cases), lengths, strict=True))
        return [
            replace(
                case,
                context=(*case.context, *([Exhibit(_REQUEST, str(length))] if length else [])),
                facts={"findings": list(map(asdict, findings))},
            )
            for case, length, findings in zip(cases, lengths, found, strict=True)
        ]

    async def conduct(self, case: Case, examiner: Examiner) -> Assessment:
        findings = [Finding(**each) for each in case.facts["findings"]]
        if not examiner.has_model:
            # Even invalid JSON: a board of the zeros alone would give a fork the score of its worst file.
            bands = unscored(case.dimensions, "unsupported", _NO_JUDGE)
        elif any(each.rule == "invalid_json" for each in findings):
            bands = tuple(Verdict(each.key, "scored", "", 0) for each in case.dimensions)
        else:
            bands = (await examiner.rate(_for_the_judge(case))).verdicts
        verdicts = tuple(_capped(band, findings) for band in bands)
        return Assessment(
            verdicts, {f"{each.dimension}.ceiling": each.details["ceiling"] for each in verdicts}
        )

    def rows(self, verdicts: Sequence[Verdict]) -> list[dict[str, Any]]:
        scores = {each.dimension: 0 if each.details.get("ceiling") == 0 else each.score for each in verdicts}
        total = self.total(scores)
        return [
            {
                "dimension": each.dimension,
                "ceiling": each.details.get("ceiling"),
                "score": score,
                "findings": each.details.get("findings", []),
                "total": total,
                "grade": None if total is None else self._grade(total),
                "status": each.status if score is None else "scored",
                "reason": each.reason,
            }
            for each, score in zip(verdicts, scores.values(), strict=True)
        ]

    def tables(self, rows: summary.Rows) -> list[summary.Rows]:
        return summary.tables(rows)

    def _grade(self, total: float) -> str | None:
        reached = {grade: line for grade, line in self.rubric.grades.items() if total >= line}
        return max(reached, key=reached.__getitem__, default=None)


def _item(name: str, file: Path, row: Row | None) -> Item:
    prompt = (row.cells["prompt"] or None) if row else None
    if file.stat().st_size > MAX_BYTES:
        return Item(name, None, prompt, f"the file is larger than {MAX_BYTES >> 20} MiB")
    column = next((each for each in _LENGTH_COLUMNS if row and row.cells[each]), None)
    if not row or not column:
        return Item(name, file, prompt)
    if not (length := row.number(column)).is_integer() or not 100 <= length <= _LONGEST_REQUEST:
        # 5.000 is five thousand in some spreadsheets, so a small number is more likely misread than meant.
        raise row.error(f"{column} must be a word count such as 5000, not {quoted(row.cells[column])}.")
    return Item(name, file, prompt, facts={"length": int(length)})


def _content(case: Case) -> bytes:
    content = case.output[0].content
    return content.encode() if isinstance(content, str) else content.path.read_bytes()


def _for_the_judge(case: Case) -> Case:
    """It is told of no finding, so that the fork's other outlines can't change what is paid for."""
    return replace(
        case,
        output=(Exhibit("The outline", as_text(parse(_content(case)))),),
        extent=Extent(),
        dimensions=tuple(each.model_copy(update={"tags": {}}) for each in case.dimensions),
    )


def _capped(band: Verdict, findings: Sequence[Finding]) -> Verdict:
    """The lower of the band score and the ceiling, so that no fault counts twice."""
    own = [each for each in findings if each.dimension == band.dimension]
    ceiling = ceilings(own)[band.dimension]
    notes = [f"{each.path}: {each.note}" for each in own]
    details = {"ceiling": ceiling, "findings": list(map(asdict, own))}
    ruled = f"Ceiling {ceiling}" + (f", from {'; '.join(notes)}." if notes else ".")
    if band.score is None:
        return replace(band, reason=f"{band.reason}. {ruled}" if ceiling else ruled, details=details)
    return replace(
        band,
        score=min(band.score, ceiling),
        reason=f"{ruled} The judge gives {band.score:g}: {band.reason}" if band.reason else ruled,
        defects=tuple(Defect(each.rule, note) for each, note in zip(own, notes, strict=True)),
        details=details,
    )
