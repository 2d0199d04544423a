"""The commands that read and write other tools' files."""

from typing import Any

import click

from dramalake.api import Workspace
from dramalake.cli.options import (
    LANGUAGES,
    STAGES,
    at_option,
    paradigm_option,
    parent_option,
    sample_option,
    suite_option,
)
from dramalake.cli.output import json_option, show, table


@click.command("import")
@click.argument("form", metavar="FORMAT")
@click.argument("path")
@click.option("--suite", help="The rubric that was rated on, where its dimensions don't tell.")
@click.option("--replace", is_flag=True, help="Supersede earlier ratings that these contradict.")
@click.option("--fps", type=float, help="The frame rate of a Label Studio project that sets its own.")
@json_option
def import_(as_json: bool, **given: Any) -> None:
    """Import ratings. FORMAT is one of:

    \b
    ratings       a table, as CSV or JSON Lines
    video-bench   Video-Bench's human ratings, or the results of its tool
    label-studio  the JSON export of a project from `export label-studio`
    """
    rows = Workspace().import_(**given)
    show(rows, as_json, lambda rows: f"{table(rows)}\n`dramalake run` publishes them.")


@click.command()
@click.argument("form", metavar="FORMAT")
@click.argument("path")
@click.option("--stage", type=STAGES, help="The stage that is to be answered.")
@parent_option
@paradigm_option
@sample_option
@click.option("--fork", help="Only this fork.")
@suite_option
@click.option("--by", metavar="PART", help="As on `board`: dimension, axis, language…")
@click.option("--language", type=LANGUAGES, help="Of a Label Studio project.")
@click.option("--url", help="Where the exported `files/` will be served, if not by Label Studio.")
@at_option
@json_option
def export(as_json: bool, **given: Any) -> None:
    """Write a file or a folder. FORMAT is one of:

    \b
    requests      the prompts and files that a model of --stage must answer
    board         the leaderboards, as a .csv or .parquet file
    scores        every score with its reason, likewise
    defects       the time-coded defects of --fork, likewise
    video-bench   scorecard.json, with average ranks
    chronomagic   the file that ChronoMagic-Bench's leaderboard takes
    label-studio  tasks, media and a labelling config for each granularity
    """
    rows = Workspace().export(**given)
    count = sum(row.get("rows", 1) for row in rows)
    show(rows, as_json, lambda _: f"Wrote {count:,} rows to {given['path']}.")


COMMANDS = [import_, export]
