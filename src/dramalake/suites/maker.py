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
    r"kling|hailuo|minimax|seedance|jimeng|hunyuan|cogvideox?|vidu|pixverse|veo(?:[ _-][23](?![.\d]))?|ltxv?"
    r"|(?<![^\W_])(?:可灵|即梦|混元)(?![^\W\d_])"
)
_VERSION = r"[ _-]?v?\d+\.[\d.]*\d|[ _-]?v\d+|\d+"
_MARKS = " _-"


def without_maker(items: Sequence[Item], fork: str, *, strict: bool) -> list[Item]:
    """Takes models' names out of the prompts that come from file names, and says what it did.

    The fork's name may also be a word of a prompt. If that is in doubt for most, `strict` raises an error.
    """
    named = {each.name: text for each in items if (text := prompt_in_name(each.name)) and text == each.prompt}
    own, models = _spellings(fork), _word(_MODELS)
    prompts = _without_fork(own, named) if own else named
    prompts = {item: _without(models, prompt) for item, prompt in prompts.items()}
    if left := {item: found for item, prompt in prompts.items() if own and (found := own.search(prompt))}:
        doubt = f"The name {quoted(fork)} is in {some_of(list(left))}, which judges are shown as prompts."
        doubtful = sum(_is_outer(found) or not _is_prose(item, found) for item, found in left.items())
        if strict and 2 * doubtful > len(named):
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
    telling = [each for each in (parts, family) if len(name := "".join(each)) >= (3 if name.isascii() else 2)]
    names = ["[ ._-]?".join(each) for each in telling]
    return _word("|".join(names)) if family and names else None


def _without_fork(own: re.Pattern[str], prompts: dict[str, str]) -> dict[str, str]:
    """Its name is the model's where it has a version, is all there is, or is added to most of several."""

    def is_added(item: str, found: re.Match[str]) -> bool:
        return _is_outer(found) and not _is_prose(item, found)

    added = sum(any(is_added(item, found) for found in own.finditer(text)) for item, text in prompts.items())
    is_habit = added > max(1, len(prompts) / 2)

    def is_model(found: re.Match[str]) -> bool:
        return found[0] == found.string or any(map(str.isdigit, found[0])) or (is_habit and _is_outer(found))

    return {item: _without(own, prompt, is_model) for item, prompt in prompts.items()}


def _is_outer(found: re.Match[str]) -> bool:
    sides = (found.string[: found.start()], found.string[found.end() :])
    return not all(any(map(str.isalpha, side)) for side in sides)


def _is_prose(item: str, found: re.Match[str]) -> bool:
    """It reads as a word of the name: `anime girl`, and not `anime_girl`, `anime a girl` or `girl Anime`."""
    before, after = found.string[: found.start()], found.string[found.end() :]
    return bool(
        " " in item.rpartition("/")[2]
        and found[0].isalpha()
        and (not before or (found[0].islower() and re.search(r"\w,? $", before)))
        and re.match(r"$|,? [a-z]" if before else r" (?!(?:an?|the) )[a-z]", after)
    )


def _word(names: str) -> re.Pattern[str]:
    """In any letter case, with any version and brackets. `KlingCat` has the word, and `sparkling` has not."""
    word = rf"(?<![A-Za-z])(?i:(?:{names})(?:{_VERSION})?)(?![a-z]|(?<=[A-Z])[A-Z])"
    return re.compile(rf"[(\[（【]{word}[)\]）】]|{word}")


def _without(name: re.Pattern[str], prompt: str, counts: Callable[[re.Match[str]], bool] = bool) -> str:
    for found in reversed(list(filter(counts, name.finditer(prompt)))):
        prompt = f"{prompt[: found.start()].rstrip(_MARKS)} {prompt[found.end() :].lstrip(_MARKS)}".strip()
    return prompt
