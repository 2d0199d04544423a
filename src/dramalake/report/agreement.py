"""The page on how far judges and people agree."""

from collections.abc import Iterator

from dramalake.analysis.agreement import agreement
from dramalake.analysis.rows import grouped
from dramalake.report.blocks import Block, Cell, interval, number
from dramalake.report.boards import Board, rater_name
from dramalake.report.charts import Point, dots
from dramalake.report.context import Report
from dramalake.rows import Row


def agreement_blocks(report: Report, boards: list[Board]) -> Iterator[Block]:
    words = report.words
    shown = {(board.suite, name): board.fullest["granularity"] for board in boards for name in board.leaves}
    rows = [
        row | {"granularity": shown[row["suite"], row["dimension"]]}
        for row in agreement(report.reader, report.entry, suite=None, by="dimension")
        if (row["suite"], row["dimension"]) in shown
    ]
    order = list(shown.values())
    rows.sort(key=lambda row: (row["suite"], order.index(row["granularity"])))
    for own in grouped(rows, "suite", "granularity", "against", "judge", "pin"):
        first = own[0]
        labels = [report.rubrics.leaves[row["suite"], row["dimension"]].name for row in own]
        series = {words("baseline"): [_point(row, "baseline") for row in own]}
        if first["judge"]:
            series = {
                rater_name(report, "judge", first["judge"]): [_point(row, "plcc") for row in own]
            } | series
        series = {
            name: points for name, points in series.items() if any(each.value is not None for each in points)
        }
        against = words.term(first["against"])
        yield Block(
            words.term(first["granularity"]),
            " · ".join(
                [
                    report.rubrics.titles[first["suite"]],
                    words("against", one=report.names.text(first["judge"]), other=against)
                    if first["judge"]
                    else against,
                ]
            ),
            "" if series else words("no_correlation"),
            dots(labels, series, words("plcc_axis"), line=0) if series else "",
            [_cells(report, label, row) for label, row in zip(labels, own, strict=True)],
        )


def _point(row: Row, name: str) -> Point:
    return Point(row[name], row[f"{name}_low"], row[f"{name}_high"])


def _cells(report: Report, label: str, row: Row) -> dict[str, Cell]:
    return {
        "dimension": Cell(label),
        # It would tell how many other forks there are.
        "items": number(None if report.names.only else row["n"], 0),
        "plcc": number(row["plcc"]),
        "interval": interval(row["plcc_low"], row["plcc_high"]),
        "srcc": number(row["srcc"]),
        "baseline": number(row["baseline"]),
        "baseline_per_rater": number(row["baseline_per_rater"]),
        "ratio": number(row["ratio"]),
        "trust": Cell(report.words.term(row["trust"] or ""), row["trust"] or ""),
    }
