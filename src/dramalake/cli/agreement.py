"""The commands that compare raters."""

from itertools import groupby
from typing import Any

import click

from dramalake.api import Workspace
from dramalake.api.base import Rows
from dramalake.cli.options import at_option, suite_option
from dramalake.cli.output import cell, interval, json_option, show, table
from dramalake.rows import Row

_LEVELS = ("dimension", "axis", "granularity", "modality", "axis-modality", "kind", "rater")
_SAME_DEFECT = ("tag_precision", "tag_recall", "time_overlap", "box_overlap", "shots_overlap", "text_overlap")
_FEW_MODELS = "not enough data: it takes 5 forks that differ"
_PEOPLE = ("items", "ratings", "baseline", "baseline_per_rater", "alpha", "lenient_rater", "harsh_rater")


@click.command()
@suite_option
@click.option("--by", type=click.Choice(_LEVELS), default="dimension", help="A line for each of these.")
@at_option
@json_option
def agree(as_json: bool, **options: Any) -> None:
    """Show how far people agree with each other, and each judge with them."""
    show(Workspace().agree(**options), as_json, lambda rows: as_text(rows, options["by"]))


def as_text(rows: Rows, by: str) -> str:
    if not rows:
        return "Nothing to compare: no published item was rated by people. `dramalake import` brings ratings."
    if by == "rater":
        lines = [row | {"note": "not enough data" * (row["plcc"] is None)} for row in rows]
        return table(lines, list(lines[0]))
    return "\n\n".join(
        f"{cell(suite)} · {title}\n{table(lines, [by, *columns])}"
        for suite, group in groupby(rows, lambda row: row["suite"])
        for title, lines, columns in _sections([_line(row) for row in group], by)
        if lines
    )


def _sections(rows: Rows, by: str) -> list[tuple[str, Rows, list[str]]]:
    judged = [row for row in rows if row["judge"]]
    people = {
        row[by]: row | {"note": "not enough data" if row["baseline"] is None else row["invalid"]}
        for row in rows
        if row["against"] == "human"
    }
    compared = {row[by] for row in judged if row["against"] == "panel"}
    panels = [row for row in rows if row["against"] == "panel" and row[by] not in compared]
    tagged = [row for row in rows if any(row[name] for name in _SAME_DEFECT)]
    # A group's baseline is that of the dimensions that its judge scored, so it stays on the judge's line.
    apart = by == "dimension"
    unjudged = [row for row in rows if not row["judge"] and row["against"] == "human"]
    alone = list(people.values()) if apart else unjudged
    baselines = ["higher baseline"] if apart else ["baseline", "baseline_per_rater"]
    return [
        ("people with each other", alone, ["dimensions", *_PEOPLE, "note" if apart else "reason"]),
        ("panel means, with no judge to compare", panels, ["n"]),
        (
            "judges with people, over items",
            judged,
            ["judge", "dimensions", "n", *baselines, "PLCC (95%)", "srcc", "tau", "ratio", "trust", "reason"],
        ),
        (
            "judges with people, over models",
            [row | {"note": _FEW_MODELS * (row["model_plcc"] is None)} for row in judged],
            ["judge", "models", "model PLCC (95%)", "model_srcc", "model_tau", "note"],
        ),
        (
            "the same defect: a judge with a person (and a person with another)",
            [row for row in tagged if row["judge"] or row[by] not in {each[by] for each in judged}],
            ["judge", *_SAME_DEFECT],
        ),
    ]


def _line(row: Row) -> Row:
    def with_interval(name: str) -> str:
        ends = interval(row[f"{name}_low"], row[f"{name}_high"])
        return cell(row[name]) + (f" ({ends})" if ends else "")

    def beside_people(name: str) -> str:
        people = cell(row[f"people_{name}"])
        return f"{cell(row[name])} ({people})".strip() if people else cell(row[name])

    baselines = [row[name] for name in ("baseline", "baseline_per_rater") if row[name] is not None]
    return (
        row
        | {"higher baseline": max(baselines, default=None)}
        | {name: beside_people(name) for name in _SAME_DEFECT}
        | {"PLCC (95%)": with_interval("plcc"), "model PLCC (95%)": with_interval("model_plcc")}
        | {"invalid": "invalid" if row.get("trust") == "invalid" else None}
        | {"judge": row["judge"] and row["judge"] + " (on panel means)" * (row["against"] == "panel")}
    )


COMMANDS: list[click.Command] = [agree]
