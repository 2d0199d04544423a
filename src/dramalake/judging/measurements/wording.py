"""Lines and names as they are spoken, however they were typed."""

import re
import unicodedata
from collections.abc import Collection, Iterable

from dramalake.chain.documents import Line, is_chinese

_DIRECTION = re.compile(r"[(（][^)）]{0,200}[)）]|[\[【][^\]】]{0,200}[\]】]")
_OFF_SCREEN = re.compile(
    r"(?<=.)(?<![a-z])(?:v\.?o|o\.?[sc]|cont['’]?d)\.?$|(?<=.)(?:画外音?|旁白|内心独白|独白)$", re.I
)
_NUMBER = re.compile(r"(?<![0-9])(?:[1-9][0-9]{0,2}(?:,[0-9]{3}){1,3}|[1-9][0-9]{0,11}|0)(?![0-9])")
_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen "
    "seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
_ENGLISH_UNITS = {10**9: "billion", 10**6: "million", 1000: "thousand", 100: "hundred"}
_CHINESE_UNITS = {10**8: "亿", 10**4: "万", 1000: "千", 100: "百", 10: "十"}
_SAID_ALIKE = {"ok": "okay", "mr": "mister", "dr": "doctor", "两": "二"}


def spoken_part(text: str) -> str:
    """Less the directions in brackets."""
    return _DIRECTION.sub(" ", text)


def words_of(text: str) -> list[str]:
    """The words and Chinese characters that are spoken, less case and punctuation, with numbers spelled."""
    text = re.sub("['’]", "", unicodedata.normalize("NFKC", spoken_part(text)).casefold())
    spell = _in_chinese if any(map(is_chinese, text)) else _in_english
    text = _NUMBER.sub(lambda digits: f" {spell(int(digits[0].replace(',', '')))} ", text)
    letters = (f" {each} " if is_chinese(each) else each if each.isalnum() else " " for each in text)
    return [_SAID_ALIKE.get(word, word) for word in "".join(letters).split()]


def seconds_of(lines: Iterable[Line]) -> float:
    return sum(line.model_copy(update={"text": spoken_part(line.text)}).seconds for line in lines)


def sentences_of(text: str) -> list[str]:
    parts = re.split(r"(?<=[.!?…])\s+|(?<=[。！？])", spoken_part(text))
    return [each.strip() for each in parts if words_of(each)]


def starts(stream: list[str], words: list[str]) -> list[int]:
    """Where the words stand together in the stream."""
    return [
        at for at, word in enumerate(stream) if word == words[0] and stream[at : at + len(words)] == words
    ]


def name_of(speaker: str) -> str:
    """The same for `Mei`, `MEI (whispering)` and `Mei V.O.`."""
    return " ".join(words_of(_OFF_SCREEN.sub("", spoken_part(speaker).strip()))) or speaker


def meant(speaker: str, cast: Collection[str]) -> str:
    """The one name of the cast that is a longer or shorter form of the speaker's, or else their own."""
    name = name_of(speaker)
    if any(map(is_chinese, name)):
        # A surname may be left off. What follows a name makes another person of it, such as her mother.
        fitting = [each for each in cast if each.endswith(f" {name}")]
    else:
        shorter = (*name.split(" ", 1), *name.rsplit(" ", 1))
        fitting = [each for each in cast if f" {name} " in f" {each} " or each in shorter]
    return fitting[0] if len(fitting) == 1 and name not in cast else name


def _in_english(number: int) -> str:
    if number < 20:
        return _SMALL.split()[number]
    unit = next((each for each in _ENGLISH_UNITS if number >= each), 10)
    count, rest = divmod(number, unit)
    head = _TENS.split()[count - 2] if unit == 10 else f"{_in_english(count)} {_ENGLISH_UNITS[unit]}"
    return f"{head} {_in_english(rest)}" if rest else head


def _in_chinese(number: int) -> str:
    if number < 10:
        return "零一二三四五六七八九"[number]
    unit = next(each for each in _CHINESE_UNITS if number >= each)
    count, rest = divmod(number, unit)
    head = ("" if number < 20 else _in_chinese(count)) + _CHINESE_UNITS[unit]
    return head + ("零" if rest < unit // 10 else "") + _in_chinese(rest) if rest else head
