"""The parts that pages of findings are made of: a heading, a chart and a table."""

from dataclasses import dataclass, field

from dramalake.report.text import figure, signed
from dramalake.report.words import Words


@dataclass(frozen=True)
class Cell:
    text: str
    style: str = ""
    """`num`, `wrap`, `up`, `down` or a trust mark."""
    link: str | None = None


@dataclass(frozen=True)
class Block:
    title: str
    subtitle: str = ""
    lead: str = ""
    chart: str = ""
    """SVG."""
    rows: list[dict[str, Cell]] = field(default_factory=list)
    """Cells by the key of their heading in words.yaml. A column with no text is left out."""

    @property
    def columns(self) -> list[str]:
        return [name for name in self.rows[0] if any(row[name].text.strip("–") for row in self.rows)]


def number(value: float | None, places: int = 2) -> Cell:
    return Cell(figure(value, places), "num")


def change(value: float | None) -> Cell:
    shown = round(value or 0, 3)
    return Cell(signed(value), "num up" if shown > 0 else "num down" if shown else "num")


def interval(low: float | None, high: float | None) -> Cell:
    return Cell("–" if low is None else f"{figure(low)} … {figure(high)}".replace("-", "−"), "num")


def answer(words: Words, significant: bool | None) -> Cell:
    return Cell(words({True: "yes", False: "no", None: "untested"}[significant]))
