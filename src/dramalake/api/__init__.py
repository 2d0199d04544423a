"""The verbs of the command line, in Python.

Each gives the rows that its command prints with `--json`, and raises DramalakeError for a user's
mistake. Each imports what it needs when it is called, so that a query never pays for a judge.
"""

from pathlib import Path

from dramalake.api.analysing import Analysing
from dramalake.api.auditing import Auditing
from dramalake.api.base import File
from dramalake.api.changing import Changing
from dramalake.api.exchanging import Exchanging
from dramalake.api.labelling import Labelling
from dramalake.api.running import Running
from dramalake.api.scoring import score

__all__ = ["Workspace", "init", "score"]


class Workspace(Changing, Running, Analysing, Auditing, Exchanging, Labelling):
    """The workspace that `path` lies in."""


def init(folder: File, *, empty: bool = False) -> Workspace:
    """Makes a workspace with git and DVC set up. It holds the demo unless `empty`."""
    from dramalake.workspace.init import make_workspace

    return Workspace(make_workspace(Path(folder), empty=empty).root)
