"""The analyses of the production chain, each as flat rows."""

from collections.abc import Callable
from statistics import fmean

from dramalake.analysis.board import GRANULARITIES, stored_board
from dramalake.analysis.contrasts import cascade, paradigms, trade_offs, units
from dramalake.analysis.rows import grouped
from dramalake.analysis.tree import attach_chain
from dramalake.errors import unknown
from dramalake.lake.query import Reader
from dramalake.lake.versions import Entry
from dramalake.rows import Row

_RATER = ("suite", "rater_kind", "judge", "pin")


def analyse(reader: Reader, entry: Entry, kind: str) -> list[Row]:
    """Empty where the version has nothing to compare in that way."""
    if kind not in ANALYSES:
        raise unknown("analysis", kind, ANALYSES)
    return ANALYSES[kind](reader, entry)


def decay(reader: Reader, entry: Entry) -> list[Row]:
    """The board's scores down each pipeline, named by its last fork. First, the mean of all forks."""
    lines = _chain_lines(reader, entry, "overall")
    attach_chain(reader, entry)
    pipelines = reader.rows(
        "select fork, list(above) as forks from line where fork not in (select above from line where "
        "above != fork) group by fork having count(*) > 1 order by fork"
    )
    rows = [
        _row(None, own[0] | dict.fromkeys(("fork", "low", "high", "partial")) | _pooled(own))
        for own in grouped(lines, *_RATER, "granularity")
    ]
    for each in pipelines:
        own = [_row(each["fork"], line) for line in lines if line["fork"] in each["forks"]]
        # A fork that nothing was built on, and that has one score, shows no course.
        rows += own if len({row["granularity"] for row in own}) > 1 else []
    return [row for own in grouped(rows, "pipeline", "suite", "rater_kind") for row in own]


def spread(reader: Reader, entry: Entry) -> list[Row]:
    """How far the best sibling lies from the worst on each axis, with item effects removed."""
    lines = [line for line in _chain_lines(reader, entry, "axis") if line["adjusted"] is not None]
    rows = []
    for own in grouped(lines, *_RATER, "granularity", "upstream", "part"):
        if len(own) > 1:
            best, *_, worst = sorted(own, key=lambda line: -line["adjusted"])
            rows.append(
                {name: best[name] for name in (*_RATER, "granularity", "upstream")}
                | {"axis": best["part"], "forks": len(own), "best": best["fork"], "worst": worst["fork"]}
                | {"highest": best["adjusted"], "lowest": worst["adjusted"]}
                | {"spread": round(best["adjusted"] - worst["adjusted"], 10)}
            )
    return rows


def _chain_lines(reader: Reader, entry: Entry, level: str) -> list[Row]:
    lines = stored_board(reader, entry, level)
    return [line for line in lines if line["granularity"] in GRANULARITIES and line["score"] is not None]


def _pooled(lines: list[Row]) -> Row:
    return {"score": round(fmean(line["score"] for line in lines), 10), "n": sum(line["n"] for line in lines)}


def _row(pipeline: str | None, line: Row) -> Row:
    names = (
        *_RATER,
        "granularity",
        "fork",
        "score",
        "low",
        "high",
        "n",
        "dimensions",
        "of_dimensions",
        "partial",
        "usable",
    )
    return {"pipeline": pipeline} | {name: line[name] for name in names}


ANALYSES: dict[str, Callable[[Reader, Entry], list[Row]]] = {
    "decay": decay,
    "spread": spread,
    "trade-offs": trade_offs,
    "paradigms": paradigms,
    "cascade": cascade,
    "units": units,
}
