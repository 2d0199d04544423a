"""The commands that test measurements and judges."""

from itertools import groupby
from typing import Any

import click

from dramalake.api import Workspace
from dramalake.api.base import Rows
from dramalake.cli.options import budget_option, calls_option, suite_option
from dramalake.cli.output import interval, json_option, show, tables
from dramalake.rows import Row

_ROUTES = {"kept": "kept", "too_few_ratings": "can't say", "dropped": "dropped"}
_SHARES = ("recall", "false_alarms", "temporal_iou", "box_iou", "falls_with_strength")


@click.command()
@suite_option
@click.option("--dry-run", is_flag=True, help="Leave conf/routing.yaml as it is.")
@json_option
def audit(as_json: bool, suite: str | None, dry_run: bool) -> None:
    """Test each measurement against people's ratings, and route those that track them to the judge."""
    show(Workspace().audit(suite=suite, write=not dry_run), as_json, _audited)


def _audited(rows: Rows) -> str:
    lines = [
        row
        | {"better": "higher" if row["sign"] > 0 else "lower", "route": _ROUTES[row["route"]]}
        | {"95% interval": interval(row["low"], row["high"])}
        for _, own in groupby(rows, _dimension)
        for row in sorted(own, key=lambda row: [*_ROUTES].index(row["route"]))
    ]
    columns = ["measurement", "better", "n", "srcc", "95% interval", "route", "reason"]
    return tables(lines, _dimension, columns) or "No rows."


def _dimension(row: Row) -> str:
    return f"{row['suite']} · {row['dimension']}"


@click.command()
@click.option("--judge", metavar="NAME", help="A file of conf/judge/, if not the current judge.")
@click.option("--fork", "forks", multiple=True, help="Only this fork's items. May be repeated.")
@suite_option
@click.option("--kind", "kinds", multiple=True, help="Only this damage, such as blur. May be repeated.")
@click.option("--items", type=click.IntRange(1), default=10, show_default=True, help="Of each granularity.")
@click.option("--seed", type=click.IntRange(0, 2**31), default=0, help="Draws other items, times and places.")
@budget_option
@calls_option
@json_option
def probe(as_json: bool, **options: Any) -> None:
    """Plant defects in your clips and storyboards, and show what a judge finds of them."""
    show(Workspace().probe(**options), as_json, _probed)


def _probed(rows: Rows) -> str:
    def line(row: Row) -> Row:
        scores = [row[f"score_{each}"] for each in ("clean", "mild", "strong")]
        shown = None if scores[0] is None else " ".join(f"{each:.1f}" for each in scores)
        return row | {"clean, mild, strong": shown, "unscored": row["unscored"] or None}

    columns = ["dimension", "kind", "n", "unscored", *_SHARES, "clean, mild, strong"]
    return tables(map(line, rows), "{0[suite]} · judge {0[judge]} · probe {0[probe]}".format, columns)


COMMANDS: list[click.Command] = [audit, probe]
