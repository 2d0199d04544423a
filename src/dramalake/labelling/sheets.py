"""A rater's sheet, and the rules of the rubric that it must meet."""

import json
from dataclasses import asdict, replace
from typing import Annotated, Literal

from pydantic import ConfigDict, Field, StringConstraints

from dramalake.judging.case import Case, Defect
from dramalake.judging.reply import NOT_APPLICABLE, read_verdict, taken
from dramalake.labelling.database import Refusal
from dramalake.strict import Strict
from dramalake.suites.rubric import Dimension

Note = Annotated[str, StringConstraints(max_length=5000)]


class Sent(Strict):
    """Something that a page sends."""

    model_config = ConfigDict(strict=True)


class Mark(Sent):
    """A `Defect` that may be unfinished."""

    tag: str | None = None
    note: Note | None = None
    start_s: float | None = None
    end_s: float | None = None
    x0: float | None = None
    y0: float | None = None
    x1: float | None = None
    y1: float | None = None
    first_shot: int | None = None
    last_shot: int | None = None
    text_start: int | None = None
    text_end: int | None = None


class Answer(Sent):
    score: int | Literal["not_applicable"] | None = None
    note: Note | None = None
    defects: list[Mark] = Field(default=[], max_length=200)


class Sheet(Sent):
    """A draft, or what is submitted."""

    attempt: int = Field(ge=1, le=10**6)
    """1, and one more each time that the task was sent back."""
    answers: dict[str, Answer]
    seconds: float = Field(default=0, ge=0)
    """Spent at the page, over all attempts."""
    watched: list[Annotated[int, Field(ge=0, le=99)]] = Field(default=[], max_length=100)
    """The hundredths of the video that were on screen."""
    edits: int = Field(default=0, ge=0)
    """Tells the newer of two drafts."""


class _Fault(Exception):
    """The code of a broken rule, and the number of the defect that broke it."""


def checked(sheet: Sheet, case: Case) -> Sheet:
    """The sheet as it is kept. Otherwise raises a Refusal with a fault for each dimension that has one."""
    answers = {}
    known = {each.key for each in case.dimensions}
    faults = [{"dimension": key, "code": "unknown_dimension"} for key in sheet.answers if key not in known]
    for each in case.dimensions:
        try:
            answers[each.key] = _answer(sheet.answers.get(each.key, Answer()), case, each)
        except _Fault as fault:
            faults.append({"dimension": each.key, **dict(zip(("code", "defect"), fault.args, strict=False))})
    if faults:
        raise Refusal(422, "faults", faults=faults)
    return sheet.model_copy(update={"answers": answers, "edits": 0})


def _answer(answer: Answer, case: Case, dimension: Dimension) -> Answer:
    low, high = dimension.scale
    note = (answer.note or "").strip() or None
    if answer.score is None:
        raise _Fault("unscored")
    if answer.score == NOT_APPLICABLE and dimension.not_applicable:
        return Answer(score=answer.score, note=note)
    if isinstance(answer.score, str) or not low <= answer.score <= high:
        raise _Fault("off_scale")
    defects = dict.fromkeys(_defect(each, n, case, dimension) for n, each in enumerate(answer.defects))
    if case.attribution and dimension.tags and answer.score < high and not defects:
        raise _Fault("needs_defect")
    return Answer(score=answer.score, note=note, defects=[_mark(each) for each in defects])


def _defect(mark: Mark, number: int, case: Case, dimension: Dimension) -> Defect:
    """Read as a judge's is, but for text: a judge quotes, and a person selects one very place."""
    if mark.tag not in dimension.tags:
        raise _Fault("needs_tag", number)
    box = {"left": mark.x0, "top": mark.y0, "right": mark.x1, "bottom": mark.y1}
    given = mark.model_dump() | {"box": box if any(side is not None for side in box.values()) else None}
    reply = json.dumps({"reason": "-", "score": dimension.scale[1], "defects": [given]})
    try:
        (defect,) = read_verdict(reply, case=case, dimension=dimension).defects
    except ValueError:
        raise _Fault("bad_place", number) from None
    kinds, start, end = taken(case, dimension), mark.text_start, mark.text_end
    if (start, end) != (None, None):
        length = (case.extent.characters or 0) if "text" in kinds else 0
        if start is None or end is None or not 0 <= start < end <= length:
            raise _Fault("bad_place", number)
        defect = replace(defect, text_start=start, text_end=end)
    if case.attribution and kinds and defect == Defect(defect.tag, defect.note):
        raise _Fault("needs_place", number)
    return defect


def _mark(defect: Defect) -> Mark:
    return Mark(**{name: value for name, value in asdict(defect).items() if value is not None})
