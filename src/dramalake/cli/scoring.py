"""The commands that score with no workspace, and that limit what a workspace scores."""

import json
import sys
from contextlib import suppress
from typing import Any

import click

from dramalake import api
from dramalake.api.base import Rows
from dramalake.cli.options import base_url_option, budget_option, calls_option, key_env_option
from dramalake.cli.output import json_option, shortened, show, show_lines, table
from dramalake.progress import say

_UNDER_THE_LINE = 3
_LONGEST_CELL = 100


@click.command()
@click.argument("suite")
@click.argument("paths", metavar="PATH...", nargs=-1, required=True)
@click.option("--prompts", metavar="FILE", help="An item,prompt table, or the suite's own prompt list.")
@click.option(
    "--judge", metavar="NAME|FILE", help="A judge that ships, or a YAML file. The default is signal."
)
@click.option("--model", metavar="PROVIDER:ID", help="The model that judges.")
@base_url_option
@key_env_option
@click.option(
    "--dimension", "dimensions", multiple=True, help="Only this dimension or axis. May be repeated."
)
@click.option("--set", "settings", metavar="KEY=VALUE", multiple=True, help="One of the suite's settings.")
@click.option("--min-score", type=float, help="Exit with 3 unless every item scores at least this.")
@budget_option
@calls_option
@click.option("--journal", metavar="FILE", help="Where replies are kept, if not in ~/.cache/dramalake/.")
@json_option
@click.option("--jsonl", "as_lines", is_flag=True, help="Print one JSON row on each line.")
def score(
    suite: str,
    paths: tuple[str, ...],
    settings: tuple[str, ...],
    as_json: bool,
    as_lines: bool,
    **options: Any,
) -> None:
    """Score files or folders with no workspace. SUITE is one that ships, or a YAML file."""
    from dramalake.pipeline.one_off import named_suite

    chosen = dict(map(_setting, settings))
    rows = api.score(suite, *paths, settings=chosen, **options)
    if as_lines:
        show_lines(rows)
    else:
        show(rows, as_json, lambda rows: "\n\n".join(map(_text, named_suite(suite, chosen).tables(rows))))
    passed = {(row["model"], row["item"]): row["passed"] for row in rows if "passed" in row}
    if failed := list(passed.values()).count(False):
        say(f"{failed:,} of {len(passed):,} items score under {options['min_score']:g}, or have no score.")
        sys.exit(_UNDER_THE_LINE)


@click.command()
@click.argument("suite")
@click.argument("dimensions", metavar="[DIMENSION]...", nargs=-1)
@json_option
def limit(suite: str, dimensions: tuple[str, ...], as_json: bool) -> None:
    """Judge only these dimensions or axes of a suite. With none, all again."""
    api.Workspace().limit(suite, dimensions)
    rows = [{"suite": suite, "dimension": each} for each in dimensions]
    show(rows, as_json, lambda _: f"Runs now judge {', '.join(dimensions) or 'every dimension'} of {suite}.")


def _setting(written: str) -> tuple[str, Any]:
    key, equals, value = written.partition("=")
    if not equals:
        raise click.BadParameter(f"{written!r} is not KEY=VALUE.", param_hint="--set")
    with suppress(ValueError, RecursionError):
        return key, json.loads(value)
    return key, value


def _text(rows: Rows) -> str:
    """Lists are counted and objects give their score, to fit a line. `--json` has them whole."""

    def brief(value: object) -> object:
        if isinstance(value, list):
            return len(value)
        if isinstance(value, dict):
            return value.get("score")
        return shortened(value, _LONGEST_CELL) if isinstance(value, str) else value

    columns = list(dict.fromkeys(name for row in rows for name in row))
    return table([{name: brief(value) for name, value in row.items()} for row in rows], columns)


COMMANDS = [score, limit]
