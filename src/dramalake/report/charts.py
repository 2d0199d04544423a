"""Charts, drawn by matplotlib as SVG. Their text stays text, so the reader's fonts show any language."""

import re
import warnings
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from io import StringIO
from typing import Any, NamedTuple

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure
from matplotlib.ticker import PercentFormatter

from dramalake.report.text import shorten, text_width

_COLOURS = ["#2f5fd0", "#e08a1e", "#1d9a7c", "#c2497d", "#7d62c9", "#3aa5d1", "#9a7b3c", "#8b94a3"]
_MARKERS = "osD^vP"
_INK, _GREY = "#1c2330", "#667085"
_STYLE: Any = {
    "svg.fonttype": "none",
    "svg.hashsalt": "dramalake",
    "text.parse_math": False,
    "font.size": 9.5,
    "text.color": _INK,
    "axes.labelcolor": _GREY,
    "axes.edgecolor": "#d5d9e2",
    "axes.axisbelow": True,
    "xtick.color": _GREY,
    "ytick.color": _INK,
    "grid.color": "#e9ecf2",
    "legend.frameon": False,
} | {f"axes.spines.{side}": False for side in ("top", "right", "left")}
_WIDTH, _LETTER, _LONGEST = 10.5, 0.075, 44
_FONTS = "system-ui, 'Segoe UI', 'PingFang SC', 'Noto Sans CJK SC', sans-serif"


class Point(NamedTuple):
    value: float | None
    low: float | None = None
    high: float | None = None


def dots(
    labels: Sequence[str], series: Mapping[str, Sequence[Point]], unit: str, *, line: float | None = None
) -> str:
    """A row for each label, with a dot and its interval from each series."""
    svg: list[str] = []
    with _chart(svg, labels, list(series), len(labels) * (0.2 + 0.07 * len(series)), unit) as axes:
        for index, points in enumerate(series.values()):
            value, low, high = np.array(points, float).reshape(-1, 3).T
            rows = np.arange(len(labels)) + (index - (len(series) - 1) / 2) * 0.6 / len(series)
            axes.hlines(rows, low, high, color=_colour(index), linewidth=2, alpha=0.45)
            axes.plot(value, rows, _MARKERS[index % len(_MARKERS)], color=_colour(index), markersize=5.5)
        if line is not None:
            axes.axvline(line, color=_GREY, linewidth=1, linestyle="--", label="_")
        _legend(axes, axes.lines, list(series))
    return svg[0]


def bars(
    labels: Sequence[str], series: Mapping[str, Sequence[float]], unit: str, *, shares: bool = False
) -> str:
    """A row for each label, with the series stacked outwards from zero."""
    svg: list[str] = []
    with _chart(svg, labels, list(series), len(labels) * 0.3, unit) as axes:
        right, left = np.zeros((2, len(labels)))
        for index, values in enumerate(map(np.array, series.values())):
            axes.barh(
                range(len(labels)), values, 0.62, np.where(values < 0, left, right), color=_colour(index)
            )
            right, left = right + values.clip(0), left + values.clip(None, 0)
        axes.axvline(0, color=_GREY, linewidth=1)
        if shares:
            axes.set_xlim(0, 1)
            axes.xaxis.set_major_formatter(PercentFormatter(1))
        _legend(axes, axes.containers, list(series))
    return svg[0]


def courses(
    steps: Sequence[str], series: Mapping[str, Sequence[float | None]], unit: str, *, line: float | None
) -> str:
    """A line for each series across the steps. The first is drawn boldest."""
    svg: list[str] = []
    with _chart(svg, None, list(series), max(2.8, 0.22 * len(series)), "") as axes:
        for index, values in enumerate(np.array(each, float) for each in series.values()):
            known = np.flatnonzero(~np.isnan(values))
            style = f"{_MARKERS[index // len(_COLOURS) % len(_MARKERS)]}-"
            colour, width = (_colour(index - 1), 1.2) if index else (_INK, 2.6)
            axes.plot(
                known,
                values[known],
                style,
                color=colour,
                linewidth=width,
                markersize=4,
                zorder=3 - bool(index),
            )
        if line is not None:
            axes.axhline(line, color="#c0392b", linewidth=1, linestyle="--")
        axes.set_xticks(range(len(steps)), list(map(_label, steps)))
        axes.set_ylabel(unit)
        axes.grid(axis="y")
        _legend(axes, axes.lines, list(series))
    return svg[0]


@contextmanager
def _chart(
    svg: list[str], rows: Sequence[str] | None, series: Sequence[str], height: float, unit: str
) -> Iterator[Axes]:
    """Appends the finished chart to `svg`. Margins come from counting letters: the fonts are the reader's."""

    def room(labels: Sequence[str]) -> float:
        return max((text_width(_label(each)) for each in labels), default=0) * _LETTER

    left, right = 0.7 if rows is None else room(rows) + 0.25, room(series) + 0.8 if len(series) > 1 else 0.3
    height = max(height, 0.24 * len(series), 0.7)
    with matplotlib.rc_context(), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing")
        matplotlib.rcdefaults()
        matplotlib.rcParams.update(_STYLE)
        figure = Figure((_WIDTH, height + 0.7))
        axes = figure.add_axes(
            (left / _WIDTH, 0.55 / (height + 0.7), 1 - (left + right) / _WIDTH, height / (height + 0.7))
        )
        axes.tick_params(length=0, pad=6)
        axes.set_xlabel(unit)
        yield axes
        if rows is not None:
            axes.set_yticks(range(len(rows)), list(map(_label, rows)))
            axes.set_ylim(len(rows) - 0.5, -0.5)
            axes.grid(axis="x")
        figure.savefig(
            text := StringIO(), format="svg", metadata=dict.fromkeys(("Date", "Creator", "Format", "Type"))
        )
    svg.append(re.sub(r"font-family: 'DejaVu Sans'[^;\"]*", f"font-family: {_FONTS}", text.getvalue()))


def _legend(axes: Axes, drawn: Sequence[Any], names: Sequence[str]) -> None:
    if len(names) > 1:
        axes.legend(
            list(drawn)[: len(names)], list(map(_label, names)), loc="upper left", bbox_to_anchor=(1.01, 1)
        )


def _label(text: str) -> str:
    """With nothing that XML can't hold."""
    return shorten("".join(letter if letter.isprintable() else " " for letter in text), _LONGEST)


def _colour(index: int) -> str:
    return _COLOURS[index % len(_COLOURS)]
