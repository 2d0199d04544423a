"""The commands that change a workspace, and those that run it."""

from typing import Any

import click

from dramalake import api
from dramalake.api import Workspace
from dramalake.api.base import Rows
from dramalake.cli import plan_view
from dramalake.cli.options import (
    STAGES,
    base_url_option,
    budget_option,
    calls_option,
    key_env_option,
    paradigm_option,
    parent_option,
    sample_option,
)
from dramalake.cli.output import json_option, show, table
from dramalake.cli.reading import show_board

_NEXT = "`dramalake run` puts it on the board."


def _done(as_json: bool, message: str, **row: object) -> None:
    show([row], as_json, lambda _: message)


@click.command()
@click.argument("folder", metavar="DIR")
@click.option("--empty", is_flag=True, help="Leave out the demo.")
@json_option
def init(folder: str, empty: bool, as_json: bool) -> None:
    """Make a workspace, with git and DVC set up."""
    root = api.init(folder, empty=empty).root
    first = "`dramalake add` adds a fork" if empty else "`dramalake run` runs the demo"
    _done(as_json, f"Made the workspace {root}. In it, {first}.", workspace=str(root))


@click.command()
@click.argument("name")
@click.option("--from", "source", metavar="DIR", help="A folder of your own outputs.")
@click.option("--suite", help="The rubric to score on, by its file in conf/suite/.")
@click.option(
    "--prompts", metavar="FILE", help="An item,prompt table. Without it, file names are the prompts."
)
@click.option("--stage", type=STAGES, help="The stage of the chain that the fork fills.")
@click.option("--model", help="The model that makes it, by its file in conf/model/.")
@click.option("--sheets", metavar="MODEL", help="The image model that draws a script fork's sheets.")
@parent_option
@paradigm_option
@click.option(
    "--items", metavar="FILE", help="A file,item table, for files that aren't named by their items."
)
@sample_option
@click.option("--approval", is_flag=True, help="Hold each script until `dramalake approve`.")
@click.option("--replace", is_flag=True, help="Change a fork that exists. Without it, a fork may only grow.")
@json_option
def add(as_json: bool, **options: Any) -> None:
    """Add a fork: a folder of clips, or one stage of the chain."""

    def text(rows: Rows) -> str:
        files = sum(bool(row.get("sha256")) for row in rows)
        matches = f"{table(rows, ['item', 'file', 'match'])}\n" if "match" in rows[0] else ""
        return f"{matches}Added {options['name']}{f', with {files:,} files' if files else ''}. {_NEXT}"

    show(Workspace().add(**options), as_json, text)


@click.command()
@click.argument("name")
@json_option
def remove(name: str, as_json: bool) -> None:
    """Take a fork off the board. Its history stays."""
    Workspace().remove(name)
    _done(as_json, f"Removed {name}. `dramalake run` takes it off the board.", fork=name)


@click.command()
@click.argument("fork")
@json_option
def trunk(fork: str, as_json: bool) -> None:
    """Make a fork the one that new forks start from. Rebuilds nothing."""
    Workspace().trunk(fork)
    _done(as_json, f"{fork} is the trunk of its stage.", fork=fork)


@click.command()
@click.argument("name")
@click.argument("items", nargs=-1)
@click.option("--draw", type=int, metavar="N", help="Draw N dramas of the corpus, or N items of --of.")
@click.option("--of", metavar="FORK", help="The fork whose items are drawn from.")
@click.option("--seed", type=int, default=0, show_default=True)
@json_option
def sample(as_json: bool, **options: Any) -> None:
    """Define a set of items, listed or drawn, that is the same for every fork."""
    show(Workspace().sample(**options), as_json, table)


@click.command()
@click.argument("fork")
@click.argument("item")
@click.option("--from", "source", metavar="FILE", help="Take it from this file, not from the model.")
@json_option
def retake(fork: str, item: str, source: str | None, as_json: bool) -> None:
    """Make one item again. Old versions keep the old take."""
    Workspace().retake(fork, item, source)
    _done(as_json, f"{item} of {fork} has a new take. {_NEXT}", fork=fork, item=item)


@click.command()
@click.argument("fork")
@click.argument("items", nargs=-1)
@json_option
def approve(as_json: bool, **options: Any) -> None:
    """Approve a fork's scripts as they are now: those of ITEMS, or all."""
    show(Workspace().approve(**options), as_json, table)


@click.command()
@click.argument("name")
@click.option("--model", metavar="PROVIDER:ID", help="Write conf/judge/NAME.yaml for this model first.")
@base_url_option
@key_env_option
@click.option("--suite", help="Judge only this suite with it.")
@click.option("--stage", type=STAGES, help="Judge only this stage with it.")
@click.option("--trial", metavar="SAMPLE", help="Only try it on this sample, and leave the board alone.")
@budget_option
@calls_option
@json_option
def judge(as_json: bool, name: str, trial: str | None, **options: Any) -> None:
    """Select a judge, or try one."""
    if trial is not None:
        show(Workspace().trial(name, trial, **options), as_json, plan_view.trial)
        return
    if (options.pop("budget"), options.pop("max_calls")) != (None, None):
        raise click.UsageError("--budget and --max-calls are for --trial. A run takes its own.")
    Workspace().judge(name, **options)
    suite, stage = options["suite"], options["stage"]
    message = f"{name} now judges {stage or suite or 'everything'}. `dramalake plan` shows what that takes."
    _done(as_json, message, judge=name, suite=suite, stage=stage)


@click.command()
@json_option
def plan(as_json: bool) -> None:
    """Show what a run would do, and what its calls would cost."""
    show(Workspace().plan(), as_json, plan_view.plan)


@click.command()
@budget_option
@calls_option
@json_option
def run(as_json: bool, **options: Any) -> None:
    """Run `dvc repro`, then show the board."""
    workspace = Workspace()
    show_board(workspace, workspace.run(**options), as_json)


COMMANDS = [init, add, remove, trunk, sample, retake, approve, judge, plan, run]
