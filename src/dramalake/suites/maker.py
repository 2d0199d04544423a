"""Downloads are often named after their model, which no judge or rater may learn from their prompts."""

import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from itertools import takewhile

from dramalake.errors import DramalakeError
from dramalake.intake.prompts import prompt_in_name
from dramalake.intake.text import quoted, some_of
from dramalake.progress import say
from dramalake.suites.item import Item

# Only names that are no ordinary word. Others, such as Runway, are known by the fork's name.
_MODELS = (
    r"kling|hailuo|minimax|seedance|jimeng|hunyuan|cogvideox?|vidu|pixverse|veo|ltxv?"
    r"|(?<![^\W_])(?:可灵|即梦|混元)(?![^\W\d_])"
)
_VERSION = r"[ _-]?v?\d+\.[\d.]*\d|[ _-]?v\d+|\d+"
_MARKS = " _-"


def without_maker(items: Sequence[Item], fork: str, *, strict: bool) -> list[Item]:
    """Takes models' names out of the prompts that come from file names, and says what it did.

    The fork's name may also be a word of a prompt. If most prompts keep it, `strict` raises DramalakeError.
    """
    named = {each.name: text for each in items if (text := prompt_in_name(each.name)) and text == each.prompt}
    own, models = _spellings(fork), _word(_MODELS)
    prompts = _without_fork(own, named) if own else named
    prompts = {item: _without(models, prompt) for item, prompt in prompts.items()}
    if left := [item for item, prompt in prompts.items() if own and own.search(prompt)]:
        doubt = f"The name {quoted(fork)} is in {some_of(left)}, which judges are shown as prompts."
        if strict and 2 * len(left) > len(named):
            raise DramalakeError(f"{doubt} Give --prompts, or if it is only a word there, another name.")
        say(f"{doubt} If it names the model there, give --prompts.")
    if changed := [item for item in named if prompts[item] != named[item]]:
        first = f"{quoted(named[changed[0]])} is now {quoted(prompts[changed[0]])}"
        say(f"A model's name was taken out of {len(changed):,} prompts: {first}. --prompts gives others.")
    kept = {item: prompts[item] if any(map(str.isalpha, prompts[item])) else None for item in changed}
    return [replace(each, prompt=kept.get(each.name, each.prompt)) for each in items]


def _spellings(fork: str) -> re.Pattern[str] | None:
    """Files may leave out the version: those of `sora-2` may say `sora`. `a` or `v2` tells nothing."""
    parts = re.findall(r"[^\W\d_]+|\d+", fork)
    family = list(takewhile(str.isalpha, parts))
    names = ["[ ._-]?".join(each) for each in (parts, family) if len("".join(each).encode()) >= 3]
    return _word("|".join(names)) if family and names else None


def _without_fork(own: re.Pattern[str], prompts: dict[str, str]) -> dict[str, str]:
    """Its name is the model's where it has a version, is all there is, or begins or ends most of several."""

    def is_outer(found: re.Match[str]) -> bool:
        sides = (found.string[: found.start()], found.string[found.end() :])
        return not all(any(map(str.isalpha, side)) for side in sides)

    outer = sum(any(map(is_outer, own.finditer(prompt))) for prompt in prompts.values())
    is_habit = outer > max(1, len(prompts) / 2)

    def is_model(found: re.Match[str]) -> bool:
        return found[0] == found.string or any(map(str.isdigit, found[0])) or (is_habit and is_outer(found))

    return {item: _without(own, prompt, is_model) for item, prompt in prompts.items()}


def _word(names: str) -> re.Pattern[str]:
    """In any letter case, with any version and brackets. `KlingCat` has the word, and `sparkling` has not."""
    word = rf"(?<![A-Za-z])(?i:(?:{names})(?:{_VERSION})?)(?![a-z]|(?<=[A-Z])[A-Z])"
    return re.compile(rf"[(\[（【]{word}[)\]）】]|{word}")


def _without(name: re.Pattern[str], prompt: str, counts: Callable[[re.Match[str]], bool] = bool) -> str:
    for found in reversed(list(filter(counts, name.finditer(prompt)))):
        prompt = f"{prompt[: found.start()].rstrip(_MARKS)} {prompt[found.end() :].lstrip(_MARKS)}".strip()
    return prompt
