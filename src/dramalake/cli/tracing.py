"""The commands that look along the production chain."""

from collections.abc import Iterable
from typing import Any

import click

from dramalake.api import Workspace
from dramalake.api.base import Rows
from dramalake.cli.options import at_option
from dramalake.cli.output import RATERS, interval, json_option, show, tables
from dramalake.rows import Row

_LEADS = ("ahead_on", "ahead_by", "behind_on", "behind_by")
_BLAME = (
    "item",
    "rater",
    "defect",
    "verdict",
    "started by",
    "at_fault",
    "evidence",
    "tag",
    "defects",
    "share",
)
_DELTA = ("delta", "95% interval", "n")
_ANALYSES = {
    "decay": (
        ("pipeline", "granularity", "fork", "score", "95% interval", "n", "dimensions", "note"),
        "No fork of the chain has scores.",
    ),
    "spread": (
        ("granularity", "upstream", "axis", "forks", "spread", "best", "highest", "worst", "lowest"),
        "It takes two scored forks under one parent.",
    ),
    "trade-offs": (
        ("granularity", "fork", "against", "delta", *_LEADS, "clear", "n"),
        "No two siblings each lead on an axis by more than their scores differ.",
    ),
    "paradigms": (
        ("model", "paradigm", "against_paradigm", "fork", "granularity", "axis", "score", *_DELTA),
        "It takes one video model under two keyframe forks of one storyboard, each with its own --paradigm.",
    ),
    "cascade": (
        ("stage", "model", "instead_of", "pipeline", "granularity", "score", *_DELTA),
        "It takes two pipelines that differ in one upstream model. Add the same video model under a second "
        "keyframe fork: `dramalake add NAME --stage video --model MODEL --parent FORK`.",
    ),
    "units": (
        ("fork", "granularity", "per shot", "per episode", *_DELTA, "shots_usable", "episode_unusable"),
        "It takes a fork with scores for both its shots and its episodes.",
    ),
}


@click.command()
@click.argument("fork", required=False)
@click.argument("item", required=False)
@click.option(
    "--by",
    type=click.Choice(["stage", "tag", "defect"]),
    help="A line for each of these. By default stage, or with an ITEM defect.",
)
@at_option
@json_option
def blame(as_json: bool, **given: Any) -> None:
    """Show which stage started the defects of delivered video, or of a shot, episode or drama."""
    show(Workspace().iter_blame(**given), as_json, _blame)


@click.command()
@click.argument("kind", metavar="KIND", type=click.Choice(list(_ANALYSES)))
@at_option
@json_option
def analyse(as_json: bool, kind: str, at: str | None) -> None:
    """Compare along the production chain. KIND is one of:

    \b
    decay        scores from the storyboard down to the drama
    spread       how far siblings lie apart on each axis
    trade-offs   siblings with close scores and opposite strengths
    paradigms    one video model, driven in different ways
    cascade      what swapping one upstream model does further down
    units        the same output scored per shot and per episode
    """
    columns, lacking = _ANALYSES[kind]

    def text(rows: Rows) -> str:
        rows = sorted(map(_analysed, rows), key=lambda row: row["heading"])
        shown = tables(rows, lambda row: row["heading"], ["judge", *columns])
        if any("delta" in row and row["low"] is None for row in rows):
            shown += "\nNo interval where the two sides share fewer than 3 dramas."
        return shown or f"Nothing to show. {lacking}"

    show(Workspace().analyse(kind, at=at), as_json, text)


def _analysed(row: Row) -> Row:
    notes = {
        "below the usable line": row.get("usable") is not None and row["score"] < row["usable"],
        "partial": row.get("partial"),
    }
    return row | {
        "heading": f"{row['suite']} · {RATERS[row['rater_kind']]}",
        "pipeline": row.get("pipeline") or "all forks",
        "95% interval": interval(row.get("low"), row.get("high")),
        "clear": "yes" if row.get("clear") else "no",
        "per shot": row.get("against_score"),
        "per episode": row.get("score"),
        "note": ", ".join(note for note, holds in notes.items() if holds),
    }


def _blame(rows: Iterable[Row]) -> str:
    shown = tables(map(_blamed, rows), lambda row: row["heading"], _BLAME)
    return (
        shown
        or "No defect to trace. `blame` reads the defects found in the chain's shots, episodes and dramas."
    )


def _blamed(row: Row) -> Row:
    heading = {"heading": f"{row['fork']} · found by {RATERS[row['rater_kind']]}"}
    if "share" in row:
        return row | heading | {"started by": row["stage"], "share": f"{row['share']:.0%}"}
    rater = None if row["rater_kind"] == "judge" else row["rater"]
    return (
        row | heading | {"rater": rater, "tag": None, "defect": _defect(row, ""), "evidence": _evidence(row)}
    )


def _defect(row: Row, prefix: str) -> str:
    tag, start_s, end_s, first, last = (
        row[prefix + name] for name in ("tag", "start_s", "end_s", "first_shot", "last_shot")
    )
    if start_s is not None:
        return f"{tag}, {start_s:.2f} to {end_s:.2f} s"
    return tag if first is None else f"{tag}, shot {first}" + f" to {last}" * (last != first)


def _evidence(row: Row) -> str:
    parts = [row["not_judged"] and f"the {row['not_judged']} stage was not judged for it"]
    if row["origin_tag"]:
        note = f" ({row['origin_note'][:80]})" if row["origin_note"] else ""
        parts.insert(0, f"{row['origin_granularity']} {row['origin_item']}: {_defect(row, 'origin_')}{note}")
    return "; ".join(filter(None, parts))


COMMANDS: list[click.Command] = [blame, analyse]
