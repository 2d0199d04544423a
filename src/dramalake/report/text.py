"""Numbers and names as a page prints them."""

import math
from functools import lru_cache
from unicodedata import east_asian_width


def figure(value: float | None, places: int = 2) -> str:
    return "–" if value is None or math.isnan(value) else f"{value:,.{places}f}"


def signed(value: float | None, places: int = 3) -> str:
    return "–" if value is None else f"{round(value, places) + 0:+.{places}f}".replace("-", "−")


def percent(share: float | None) -> str:
    return "–" if share is None else f"{share:.0%}"


@lru_cache(2**16)
def clock(seconds: float) -> str:
    minutes, rest = divmod(round(seconds, 2), 60)
    return f"{minutes:.0f}:{rest:05.2f}"


def shade(share: float | None) -> str:
    """The class that colours a score by its share of the scale."""
    return "" if share is None else f"s{min(max(round(share * 8), 0), 8)}"


def text_width(text: str) -> int:
    """In Latin letters."""
    return sum(2 if east_asian_width(letter) in "WF" else 1 for letter in text)


def shorten(text: str, width: int) -> str:
    """Cuts out the middle, since versions of one model differ at the end of their names."""
    if text_width(text := " ".join(text.split())) <= width:
        return text
    keep = width // 2
    while text_width(short := f"{text[:keep]}…{text[-keep:]}") > width:
        keep -= 1
    return short
