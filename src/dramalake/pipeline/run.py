"""`dvc repro`, with this installation's interpreter and a budget for the run."""

import json
from collections.abc import Mapping

from filelock import FileLock, Timeout

from dramalake.pipeline.orders import BUDGET
from dramalake.progress import say
from dramalake.workspace.layout import Layout
from dramalake.workspace.versioning import dvc


def repro(layout: Layout, limits: Mapping[str, float]) -> None:
    lock = FileLock(layout.root / ".dvc" / "tmp" / "dramalake-run.lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        say("Waiting for another run in this workspace to end.")
        lock.acquire()
    try:
        dvc(layout, "repro", environment={BUDGET: json.dumps(limits)})
    finally:
        lock.release()
