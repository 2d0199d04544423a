"""The `dramalake` command."""

import io
import sys
from typing import Any

import click

from dramalake.cli import (
    agreement,
    auditing,
    changing,
    deciding,
    exchanging,
    labelling,
    reading,
    reporting,
    scoring,
    sharing,
    tracing,
)
from dramalake.errors import DramalakeError

_AREAS = (
    changing,
    reading,
    deciding,
    reporting,
    exchanging,
    auditing,
    labelling,
    agreement,
    scoring,
    tracing,
    sharing,
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(self.commands)

    def invoke(self, ctx: click.Context) -> Any:
        try:
            return super().invoke(ctx)
        except BrokenPipeError:
            raise
        except DramalakeError as error:
            raise click.ClickException(str(error)) from error
        except OSError as error:
            cause = f"{error.filename}: {error.strerror}." if error.filename else str(error)
            raise click.ClickException(cause) from error


@click.group(
    cls=_Commands,
    commands=[each for area in _AREAS for each in area.COMMANDS],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(package_name="dramalake")
def main() -> None:
    """Score AI-generated video with people and model judges, in a versioned Delta lake."""
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
