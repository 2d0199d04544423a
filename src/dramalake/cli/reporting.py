"""The command that writes the static site."""

from typing import Any

import click

from dramalake.api import Workspace
from dramalake.api.base import Rows
from dramalake.cli.options import LANGUAGES, at_option
from dramalake.cli.output import json_option, show, table


@click.command()
@click.argument("path", required=False)
@click.option("--language", "--lang", type=LANGUAGES, default="en", help="English or Chinese.")
@click.option("--fork", "forks", metavar="FORK", multiple=True, help="Show only this fork. Can be repeated.")
@click.option("--hide-names", is_flag=True, help="Call the forks Model A, Model B… and print which is which.")
@click.option("--hide", metavar="WORD", multiple=True, help="Take this out of all text. Can be repeated.")
@click.option("--no-media", is_flag=True, help="Leave out clips, pictures and documents.")
@at_option
@click.option("--since", metavar="VERSION", help="What to show the changes from, if not the version before.")
@json_option
def report(as_json: bool, no_media: bool, **given: Any) -> None:
    """Write a site that opens from disk. PATH is a folder (report/ by default) or a .zip file."""

    def text(rows: Rows) -> str:
        key = f"{table(rows, ['shown_as', 'fork'])}\nThis key is not in the report.\n"
        return f"{key * given['hide_names']}Wrote {rows[0]['path']}"

    show(Workspace().report(**given, media=not no_media), as_json, text)


COMMANDS = [report]
