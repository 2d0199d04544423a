"""The commands that read the lake."""

import sys
from typing import Any

import click

from dramalake.api import Workspace
from dramalake.api.base import Rows
from dramalake.cli import board_view, diff_view, lineage_view
from dramalake.cli.options import at_option, level_option, sample_option, suite_option
from dramalake.cli.output import json_option, show, table


def show_board(workspace: Workspace, rows: Rows, as_json: bool, **options: Any) -> None:
    show(
        rows,
        as_json,
        lambda _: board_view.board(
            rows, [] if options.get("by") else workspace.board(**options | {"by": "axis"})
        ),
    )


@click.command()
@suite_option
@click.option("--by", type=click.Choice(board_view.SPLITS), help="A line for each of these.")
@sample_option
@at_option
@json_option
def board(as_json: bool, **options: Any) -> None:
    """Show the leaderboard."""
    workspace = Workspace()
    show_board(workspace, workspace.board(**options), as_json, **options)


@click.command()
@json_option
def log(as_json: bool) -> None:
    """List the versions, newest first."""

    def text(rows: Rows) -> str:
        lines = [
            row | {"time (UTC)": row["time"][:19].replace("T", " "), "": "latest" * row["latest"]}
            for row in rows
        ]
        return table(lines, ["version", "", "time (UTC)", "changes"]) if rows else "Nothing is published yet."

    show(Workspace().log(), as_json, text)


@click.command()
@click.argument("old", required=False)
@click.argument("new", required=False)
@level_option
@click.option(
    "--show",
    "section",
    type=click.Choice(["lines", "pins", "flips", "movers", "agreement", "runs"]),
    help="Only this section. --json gives the lines unless told otherwise.",
)
@click.option(
    "--format", "form", type=click.Choice(["text", "markdown"]), default="text", help="How to print it."
)
@click.option(
    "--fail-on",
    type=click.Choice(["regression", "drop"]),
    help="Exit with 1 if a fork got worse, or with `drop` also if a score fell for any other cause.",
)
@json_option
def diff(as_json: bool, section: str | None, form: str, fail_on: str | None, **options: Any) -> None:
    """Explain what changed between two versions, by default the last two."""
    found = Workspace().explain(**options)
    shown = {section: found[section]} if section else found
    view = diff_view.markdown if form == "markdown" else diff_view.text
    show(found[section or "lines"], as_json, lambda _: view(shown))
    for row in found["notes"] if as_json or section else ():
        click.echo(row["note"], err=True)
    if fail_on and (message := diff_view.failure(found["lines"], fail_on)):
        raise click.ClickException(message)


@click.command()
@click.argument("fork")
@click.argument("item")
@click.option("--dimension", help="Only the scores of this dimension.")
@at_option
@json_option
def lineage(as_json: bool, **options: Any) -> None:
    """Show where an item's scores came from."""
    show(Workspace().lineage(**options), as_json, lineage_view.lineage)


@click.command()
@click.argument("query")
@at_option
@json_option
def sql(as_json: bool, **options: Any) -> None:
    """Query the rows of one version with DuckDB."""
    show(Workspace().sql(**options), as_json, table)


@click.command()
@json_option
def verify(as_json: bool) -> None:
    """Re-hash the lake and the media. Exits with 1 if anything was altered or is missing."""
    problems = Workspace().verify()
    columns = ["problem", "path", "fork", "item", "detail"]
    show(
        problems, as_json, lambda rows: table(rows, columns) if rows else "The lake and the media are whole."
    )
    sys.exit(1 if problems else 0)


COMMANDS = [board, log, diff, lineage, sql, verify]
