"""The page on what changed since an earlier version, and why."""

from collections.abc import Iterator

from dramalake.analysis.diff.explanation import explanation
from dramalake.analysis.diff.lines import CAUSES, PARTS
from dramalake.analysis.diff.sides import Sides
from dramalake.analysis.rows import grouped
from dramalake.lake.versions import Entry
from dramalake.report.blocks import Block, Cell, answer, change, number
from dramalake.report.catalogue import Catalogue
from dramalake.report.charts import bars
from dramalake.report.context import Report
from dramalake.report.provenance import is_shown
from dramalake.report.text import figure, shorten
from dramalake.rows import Row

_MOST_ROWS, _MOST_MOVERS, _LONGEST = 60, 20, 600
Cells = dict[str, Cell]


def change_blocks(report: Report, catalogue: Catalogue, earlier: Entry | None) -> Iterator[Block]:
    if not earlier:
        return
    words, names = report.words, report.names
    found = explanation(Sides(report.reader, earlier, report.entry, names.only), "overall")
    yield Block(
        f"{earlier.version} → {report.entry.version}",
        f"{earlier.time[:10]} → {report.entry.time[:10]}",
        words("nothing_shared") if found["notes"] else "" if found["lines"] else words("nothing_changed"),
    )
    pins = [row for row in found["pins"] if is_shown(report, row["kind"], row["setting"])]
    links = {
        (row["fork"], row["kind"], row["item"]): catalogue.link(row["artifact"]) for row in catalogue.shown
    }
    flips = sorted(names.in_order(found["flips"], "fork", "other"), key=lambda row: not row["significant"])
    movers = sorted(names.in_order(found["movers"], "fork"), key=lambda row: -abs(row["new"] - row["old"]))
    yield from _table(report, "settings", [_setting(report, row) for row in pins])
    for alike in grouped(found["lines"], "suite", "granularity"):
        alike = sorted(names.in_order(alike, "fork"), key=lambda row: names.upstream(row["upstream"]))
        yield from (_lines(report, own) for own in grouped(alike, "upstream", "rater_kind"))
    yield from _table(report, "better_judge", [_judges(report, row) for row in found["agreement"]])
    yield from _table(report, "flips", [_flip(report, row) for row in flips])
    yield from _table(report, "movers", [_mover(report, row, links) for row in movers[:_MOST_MOVERS]])


def _table(report: Report, title: str, rows: list[Cells]) -> Iterator[Block]:
    if rows:
        subtitle = report.words("first_n", n=_MOST_ROWS, of=len(rows)) if len(rows) > _MOST_ROWS else ""
        yield Block(report.words(title), subtitle, rows=rows[:_MOST_ROWS])


def _from_to(old: str | None, new: str | None) -> str:
    return f"{old} → {new}" if old and new and old != new else new or old or ""


def _judge_names(report: Report, row: Row) -> str:
    return _from_to(*(report.names.text(row[name]) for name in ("old_judge", "new_judge")))


def _causes(report: Report, causes: str | None) -> str:
    return ", ".join(report.words.term(each) for each in (causes or "").split(", ") if each)


def _dimension(report: Report, row: Row) -> str:
    """One that the rubric has lost since goes by its key."""
    leaf = report.rubrics.leaves.get((row["suite"], row.get("dimension") or ""))
    return leaf.name if leaf else report.names.text(row.get("dimension"))


def _lines(report: Report, rows: list[Row]) -> Block:
    words, first = report.words, rows[0]
    cells = [
        {
            "fork": Cell(report.names.fork(row["fork"])),
            "dimension": Cell(_dimension(report, row)),
            "old": number(row["old"], 3),
            "new": number(row["new"], 3),
            "difference": change(row["delta"]),
            "leniency": change(row["leniency"]),
            "reordering": change(row["reordering"]),
            "significant": Cell("") if row["delta"] is None else answer(words, row["significant"]),
            "rank": Cell(_from_to(*(str(row[each] or "") for each in ("old_rank", "new_rank")))),
            "cause": Cell(_causes(report, row["cause"])),
            "mixed": Cell(_causes(report, row["unseparated_causes"])),
        }
        for row in rows
    ]
    moved = [(row, each) for row, each in zip(rows, cells, strict=True) if row["delta"] is not None]
    series = {
        words(cause): [row[part] or 0 for row, _ in moved]
        for cause, part in zip((*CAUSES, "mixed"), PARTS, strict=True)
        if any(row[part] for row, _ in moved)
    }
    labels = [f"{each['fork'].text} {each['dimension'].text}" for _, each in moved]
    unit = words("change_from", causes=", ".join(series))
    raters = ", ".join(dict.fromkeys(filter(None, (_judge_names(report, row) for row in rows))))
    rater = words("judged_by", name=raters) if raters else words.term(first["rater_kind"])
    upstream = first["upstream"] and words("made_from", name=report.names.upstream(first["upstream"]))
    suite = report.rubrics.titles.get(first["suite"]) or report.names.text(first["suite"])
    return Block(
        words.term(first["granularity"]),
        " · ".join(filter(None, (suite, upstream, rater))),
        words("leniency_lead") if any(row["leniency"] for row in rows) else "",
        bars(labels, series, unit) if series else "",
        cells,
    )


def _text(report: Report, text: str | None) -> Cell:
    return Cell(shorten(report.names.text(text), _LONGEST), "wrap")


def _setting(report: Report, row: Row) -> Cells:
    name = _from_to(*(report.names.text(row[each]) for each in ("old_name", "new_name")))
    return {
        "of": Cell(f"{report.words(row['kind'])} {name}"),
        "setting": _text(report, row["setting"]),
        "old": _text(report, row["old"]),
        "new": _text(report, row["new"]),
    }


def _judges(report: Report, row: Row) -> Cells:
    return {
        "scored": Cell(report.words.term(row["granularity"])),
        "judge_column": Cell(_judge_names(report, row)),
        "items": number(row["n"], 0),
        "plcc": Cell(f"{figure(row['old_plcc'])} → {figure(row['new_plcc'])}", "num"),
        "better": Cell(report.names.text(row[f"{row['better']}_judge"]) if row["better"] else "–"),
        "significant": answer(report.words, row["significant"]),
    }


def _flip(report: Report, row: Row) -> Cells:
    return {
        "scored": Cell(report.words.term(row["granularity"])),
        "dimension": Cell(_dimension(report, row)),
        "now_ahead": Cell(report.names.fork(row["fork"])),
        "overtaken": Cell(report.names.fork(row["other"])),
        "significant": answer(report.words, row["significant"]),
    }


def _mover(report: Report, row: Row, links: dict[tuple[str, str, str], str | None]) -> Cells:
    link = links[row["fork"], row["granularity"], row["item"]]
    leaf = report.rubrics.leaves[row["suite"], row["dimension"]]
    return {
        "fork": Cell(report.names.fork(row["fork"])),
        "item": Cell(shorten(report.names.text(row["item"]), 40), link=f"{link}-{leaf.key}"),
        "dimension": Cell(leaf.name),
        "score": Cell(f"{row['old']:.3g} → {row['new']:.3g}", "num"),
        "old_reason": _text(report, row["old_reason"]),
        "new_reason": _text(report, row["new_reason"]),
    }
