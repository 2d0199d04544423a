"""The page on the production chain: its course, the stages at fault, the cascade and the trade-offs."""

from collections import Counter
from collections.abc import Iterator

from dramalake.analysis.blame import shares
from dramalake.analysis.board import GRANULARITIES
from dramalake.analysis.chain import analyse
from dramalake.analysis.rows import grouped
from dramalake.report.blocks import Block, Cell, answer, change, interval, number
from dramalake.report.charts import Point, bars, courses, dots
from dramalake.report.context import Report
from dramalake.report.text import percent
from dramalake.rows import Row

_FORKS = ("fork", "against", "pipeline", "against_pipeline")
_STAGES = ("storyboard", "keyframe", "video", "drama", "upstream not judged")
_MOST_TRADE_OFFS = 12
_ORIGINS = """
insert into origins select own.artifact, own.suite, own.dimension, own.rater_kind, own.rater, own.pin,
  own.number, first.artifact
from blamed join found as own using (id) join found as first on first.id = origin where verdict = 'inherited'
"""


def chain_blocks(report: Report) -> Iterator[Block]:
    """Also fills the table `origins`, with the artifact that each inherited defect began in."""
    report.reader.connection.execute(
        "create table origins as select artifact, suite, dimension, rater_kind, rater, pin, number, "
        "artifact as origin from defects limit 0"
    )
    if not report.reader.rows(f"from dimensions where granularity in {tuple(GRANULARITIES)} limit 1"):
        return
    blamed = shares(report.reader, report.entry, also=_ORIGINS)
    for title, rows, make in (
        ("decay", None, _decay),
        ("blame", blamed, _blame),
        ("cascade", None, _cascade),
        ("paradigms", None, _paradigms),
        ("spread", None, _spread),
        ("trade-offs", None, _trade_offs),
        ("units", None, _units),
    ):
        rows = analyse(report.reader, report.entry, title) if rows is None else rows
        shown = (row for row in rows if all(row[name] in report.names for name in _FORKS if row.get(name)))
        for own in grouped(shown, "suite", "rater_kind"):
            chart, cells = make(report, own)
            if chart or cells:
                raters = report.words.term(own[0]["rater_kind"].replace("judge", "judges"))
                subtitle = f"{report.rubrics.titles[own[0]['suite']]} · {raters}"
                yield Block(report.words(title), subtitle, report.words(f"{title}_lead"), chart, cells)


Shown = tuple[str, list[dict[str, Cell]]]


def _decay(report: Report, rows: list[Row]) -> Shown:
    rows = [row for row in rows if row["pipeline"] or not report.names.only]
    steps = [each for each in GRANULARITIES if any(row["granularity"] == each for row in rows)]
    series = {}
    for own in grouped(report.names.in_order(rows, "pipeline"), "pipeline"):
        scores = {row["granularity"]: row["score"] for row in own}
        name = report.names.fork(own[0]["pipeline"]) if own[0]["pipeline"] else report.words("all_forks")
        series[name] = [scores.get(each) for each in steps]
    if len(steps) < 2:
        return "", []
    labels = list(map(report.words.term, steps))
    return courses(labels, series, report.words("score"), line=rows[0]["usable"]), []


def _blame(report: Report, rows: list[Row]) -> Shown:
    counts: dict[str, Counter[str]] = {}
    for row in report.names.in_order(rows, "fork"):
        counts.setdefault(report.names.fork(row["fork"]), Counter())[row["stage"]] += row["defects"]
    stages = [stage for stage in _STAGES if any(stage in each for each in counts.values())]
    series = {
        report.words(stage): [each[stage] / each.total() for each in counts.values()] for stage in stages
    }
    cells = [
        {"fork": Cell(label), "defects": number(each.total(), 0)}
        | {stage: Cell(percent(each[stage] / each.total()), "num") for stage in stages}
        for label, each in counts.items()
    ]
    return bars(list(counts), series, report.words("share_of_defects"), shares=True), cells


def _cascade(report: Report, rows: list[Row]) -> Shown:
    rows = report.names.in_order(rows, "pipeline", "against_pipeline")
    fork = report.names.fork
    return _contrasts(
        report, rows, [f"{fork(row['pipeline'])} − {fork(row['against_pipeline'])}" for row in rows]
    )


def _paradigms(report: Report, rows: list[Row]) -> Shown:
    rows = report.names.in_order((row for row in rows if not row["axis"]), "fork")
    labels = [
        f"{report.names.fork(row['fork'])}: {row['paradigm']} − {row['against_paradigm']}" for row in rows
    ]
    return _contrasts(report, rows, labels)


def _units(report: Report, rows: list[Row]) -> Shown:
    rows = report.names.in_order(rows, "fork")
    return _contrasts(report, rows, [report.names.fork(row["fork"]) for row in rows])


def _contrasts(report: Report, rows: list[Row], labels: list[str]) -> Shown:
    """A row of the chart for each label, with a dot for each granularity."""
    term, distinct = report.words.term, list(dict.fromkeys(labels))
    points = {
        (label, row["granularity"]): Point(row["delta"], row["low"], row["high"])
        for label, row in zip(labels, rows, strict=True)
    }
    series = {
        term(each): [points.get((label, each), Point(None)) for label in distinct]
        for each in GRANULARITIES
        if any(row["granularity"] == each for row in rows)
    }
    cells = [
        {
            "forks": Cell(label),
            "swapped": Cell(term(row.get("stage") or "")),
            "scored": Cell(term(row["granularity"])),
            "difference": change(row["delta"]),
            "interval": interval(row["low"], row["high"]),
            "items": number(row["n"], 0),
        }
        for label, row in zip(labels, rows, strict=True)
    ]
    return dots(distinct, series, report.words("difference_axis"), line=0) if rows else "", cells


def _spread(report: Report, rows: list[Row]) -> Shown:
    fork = report.names.fork
    return "", [
        {
            "scored": Cell(report.words.term(row["granularity"])),
            "axis": Cell(_axis(report, row, "axis")),
            "spread": number(row["spread"]),
            "best": Cell(fork(row["best"])),
            "worst": Cell(fork(row["worst"])),
        }
        for own in grouped(rows, "granularity")
        for row in sorted(own, key=lambda row: report.names.upstream(row["upstream"]))
        # Among equals, the best and the worst were picked by their names. And that two forks are the ends
        # of a board would tell where those lie that are left out.
        if row["spread"] and not report.names.only
    ]


def _trade_offs(report: Report, rows: list[Row]) -> Shown:
    def cells(row: Row) -> dict[str, Cell]:
        # Pairs come in the order of their names, which must not show.
        turned = report.names.numbers[row["fork"]] > report.names.numbers[row["against"]]
        one, other = ("against", "fork") if turned else ("fork", "against")
        ahead, behind = ("behind", "ahead") if turned else ("ahead", "behind")
        return {
            "scored": Cell(report.words.term(row["granularity"])),
            "forks": Cell(f"{report.names.fork(row[one])} − {report.names.fork(row[other])}"),
            "difference": change(-row["delta"] if turned else row["delta"]),
            "ahead_on": Cell(f"{_axis(report, row, f'{ahead}_on')} +{row[f'{ahead}_by']:.2f}"),
            "behind_on": Cell(f"{_axis(report, row, f'{behind}_on')} −{row[f'{behind}_by']:.2f}"),
            "significant": answer(report.words, row["clear"]),
        }

    return "", list(map(cells, rows[:_MOST_TRADE_OFFS]))


def _axis(report: Report, row: Row, column: str) -> str:
    return report.rubrics.axes[row["suite"], row[column]][1]
