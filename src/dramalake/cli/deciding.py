"""The commands that help to choose between forks."""

from collections.abc import Callable, Sequence
from typing import Any

import click

from dramalake.api import Workspace
from dramalake.api.base import Rows
from dramalake.cli.board_view import title
from dramalake.cli.options import at_option, level_option, suite_option
from dramalake.cli.output import dollars, interval, json_option, show, tables
from dramalake.cli.plan_view import bill
from dramalake.rows import Row

_SEPARATED = {True: "yes", False: "no: tied", None: "too few to test"}
_PAIR = ("axis", "dimension", "fork", "other", "difference", "95% interval")
_NO_PAIRS = "No board has two forks."


@click.command()
@suite_option
@level_option
@at_option
@json_option
def pairs(as_json: bool, **options: Any) -> None:
    """Show the paired test of each two forks on a board."""
    columns = [*_PAIR, "n", "p", "p corrected", "separated"]
    show(Workspace().pairs(**options), as_json, _tables(_pair, columns, _NO_PAIRS))


@click.command()
@click.argument("fork", required=False)
@click.argument("other", required=False)
@suite_option
@click.option("--difference", type=float, help="The gap to detect, if not the one seen so far.")
@json_option
def power(as_json: bool, **options: Any) -> None:
    """Show how much more it takes to separate two forks, or all neighbours, and what that costs."""

    def line(row: Row) -> Row:
        more = row["more_clusters"]
        needs = f"{more:,} more ({row['more_items'] or 0:,} items)" if more else "no more" * (more == 0)
        return (
            _pair(row)
            | {"has": f"{row['clusters']:,} {row['unit']}", "needs": needs, "calls": None}
            | (bill(row) if more and row["calls"] is not None else {})
        )

    columns = [*_PAIR, "p corrected", "separated", "has", "needs", "calls", "cost", "note"]
    show(Workspace().power(**options), as_json, _tables(line, columns, _NO_PAIRS))


@click.command()
@suite_option
@click.option(
    "--price",
    "prices",
    multiple=True,
    metavar="FORK=USD",
    help="What a fork cost: 3/minute, 0.05/second, 0.40/item, or 120 for all of it.",
)
@click.option("--usable", type=float, help="The score from which an item is usable, if not the suite's.")
@at_option
@json_option
def value(as_json: bool, prices: Sequence[str], **options: Any) -> None:
    """Show each fork's share of usable output, and its cost per usable minute."""
    if bare := [each for each in prices if "=" not in each]:
        raise click.BadParameter(f"{bare[0]!r} names no fork. Write FORK={bare[0]}.", param_hint="--price")
    costs = {
        "cost": "usd",
        "per usable minute": "usd_per_usable_minute",
        "per usable item": "usd_per_usable_item",
    }

    def line(row: Row) -> Row:
        share = row["usable_share"]
        return (
            row
            | {"usable": None if share is None else f"{share:.0%} at {row['usable']:g} or more"}
            | {"not made": row["not_made"] or None, "retakes": row["retakes"] or None}
            | {"usable minutes": row["usable_minutes"]}
            | {label: None if row[name] is None else dollars(row[name]) for label, name in costs.items()}
        )

    counts = ["items", "not made", "retakes"]
    columns = ["dimension", "fork", "score", *counts, "usable", "usable minutes", *costs, "note"]
    rows = Workspace().value(prices=dict(each.rsplit("=", 1) for each in prices), **options)
    show(rows, as_json, _tables(line, columns, "The board is empty."))


def _pair(row: Row) -> Row:
    return row | {
        "95% interval": interval(row["low"], row["high"], 3),
        "p corrected": row["p_adjusted"],
        "separated": _SEPARATED[row["separated"]],
    }


def _tables(line: Callable[[Row], Row], columns: Sequence[str], empty: str) -> Callable[[Rows], str]:
    """One for each board."""
    return lambda rows: tables(map(line, rows), title, columns) or empty


COMMANDS = [pairs, power, value]
