"""Writes docs/commands.md from the commands' own help."""

from collections.abc import Iterator
from pathlib import Path

import click

from dramalake.cli.main import main

PAGE = Path(__file__).with_name("commands.md")
_HEAD = """\
# Commands

`docs/render_commands.py` writes this page from `--help`.

With `--json` a command prints one JSON array of flat rows on stdout. Progress and warnings go to stderr. A
mistake gets one message and a non-zero exit.

In Python, each command is a method of `Workspace` that returns those rows, and a mistake raises
`DramalakeError`. `--from` is `source`, and `import` is `import_`. `init` and `score` are functions. The
commands under `label` are `add_rater`, `raters`, `new_link`, `set_skills`, `revoke_rater`, `create_round`,
`close_round` and `label_progress`.

```python
import dramalake

workspace = dramalake.init("studio", empty=True)  # or dramalake.Workspace("studio")
workspace.add("kling", "clips/kling", suite="video-bench", prompts="prompts.csv")
for row in workspace.run(budget=5):
    print(row["fork"], row["score"])
```
"""


def _sections(group: click.Group, parent: click.Context) -> Iterator[str]:
    for name, command in group.commands.items():
        context = click.Context(command, parent, name, terminal_width=110, help_option_names=[])
        yield f"## {context.command_path}\n\n```\n{command.get_help(context)}\n```\n"
        if isinstance(command, click.Group):
            yield from _sections(command, context)


def render() -> str:
    return "\n".join([_HEAD, *_sections(main, click.Context(main, info_name="dramalake"))])


if __name__ == "__main__":
    PAGE.write_text(render(), "utf-8")
