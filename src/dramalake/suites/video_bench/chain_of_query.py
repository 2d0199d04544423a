"""A model describes a clip without its prompt, questions that description, and looks again."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from dramalake.judging.case import Case, Exhibit, Extent
from dramalake.judging.examiner import Answer, Examiner
from dramalake.judging.reply import closed_object
from dramalake.providers.json_reply import json_object
from dramalake.suites.rubric import Dimension

TEMPLATES = {
    "describe": (
        "Describe the clip for someone who can't see it: the people, animals and objects, with their number "
        "and colours; what they do, in order; the place; the style and the camera; and whatever changes or "
        'is malformed. Say only what you see. Answer with a JSON object that has "observed", one paragraph.'
    ),
    "question": (
        "The description was written by a viewer who did not know the prompt. The clip is scored on this: "
        "{dimension}\nFind the gaps between the prompt and the description that bear on it, and write "
        "questions that a second look at the clip could settle. Write at most two from each angle:\n"
        '- "missing": the prompt asks for something, and the description leaves it out or is vague on it.\n'
        '- "conflicting": the description tells of something that differs from the prompt or adds to it.\n'
        'Answer with a JSON object that has "reason" (a sentence on the gaps) and, for each angle that has a '
        "gap, a list of questions under its name."
    ),
    "answer": (
        "Look at the clip again, and answer each of these questions from what you see. Say so where it can't "
        "be told. A question may presume what is not there.\n{questions}\n"
        'Answer with a JSON object that has "observed", one paragraph with the answers in order.'
    ),
    "description": "A description of the output, by a viewer who did not know the prompt",
    "questions": "The questions",
    "answers": "The answers, from a second look at the output",
}
_ANGLES = ("missing", "conflicting")
_MOST_QUESTIONS = 2
_TEXT = {"type": "string"}
_TEXTS = {"type": "array", "items": _TEXT, "maxItems": _MOST_QUESTIONS}
# Both looks have one schema, so that the second finds the frames in the provider's cache.
_OBSERVED = closed_object(observed=_TEXT)
_QUESTIONS = closed_object(reason=_TEXT, **dict.fromkeys(_ANGLES, _TEXTS))
# Of a usual length, for `plan`.
_LIKELY = "A sentence about what is seen in the clip. " * 12


class Notes(NamedTuple):
    exhibits: tuple[Exhibit, ...]
    requests: tuple[str, ...]


async def describe(case: Case, examiner: Examiner) -> Answer[str]:
    blind = replace(case, context=())
    return await examiner.ask(
        blind, TEMPLATES["describe"], read_observed, likely=_LIKELY, schema=_OBSERVED, step="description"
    )


async def notes(case: Case, dimension: Dimension, description: Answer[str], examiner: Examiner) -> Notes:
    """What the judge reads before it scores: the description, and any questions with their answers."""
    described = Exhibit(TEMPLATES["description"], description.value)
    asked = await examiner.ask(
        replace(case, output=(), context=(*case.context, described), extent=Extent()),
        TEMPLATES["question"].format(dimension=(dimension.question or dimension.name).en),
        read_questions,
        likely=[f"What does the clip show of {dimension.key}?"],
        schema=_QUESTIONS,
        step=dimension.key,
    )
    if not asked.value:
        return Notes((described,), (description.request, asked.request))
    questions = "\n".join(f"{number}. {each}" for number, each in enumerate(asked.value, 1))
    answers = await examiner.ask(
        replace(case, context=()),
        TEMPLATES["answer"].format(questions=questions),
        read_observed,
        likely=_LIKELY,
        schema=_OBSERVED,
        step=dimension.key,
        only_if=asked,
    )
    shown = (
        described,
        Exhibit(TEMPLATES["questions"], questions),
        Exhibit(TEMPLATES["answers"], answers.value),
    )
    return Notes(shown, (description.request, asked.request, answers.request))


def read_observed(reply: str) -> str:
    """Takes every text of the object, since models that follow no schema split a description up."""
    if not (texts := list(_texts(json_object(reply)))):
        raise ValueError("the reply says nothing of the clip")
    return " ".join(texts)


def read_questions(reply: str) -> list[str]:
    fields = json_object(reply)
    if not fields.keys() & set(_ANGLES) and (not any(_texts(fields.get("reason"))) or "questions" in fields):
        raise ValueError('the reply lists no questions under "missing" or "conflicting"')
    each_angle = (list(_texts(fields.get(angle)))[:_MOST_QUESTIONS] for angle in _ANGLES)
    return list(dict.fromkeys(question for questions in each_angle for question in questions))


def _texts(value: object, depth: int = 4) -> Iterator[str]:
    if isinstance(value, str):
        # JSON can carry half of a surrogate pair, and a request can't.
        if text := " ".join(value.encode(errors="replace").decode().split()):
            yield text
    elif depth and isinstance(value, list | dict):
        for each in value.values() if isinstance(value, dict) else value:
            yield from _texts(each, depth - 1)
