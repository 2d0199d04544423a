"""50 raters at once, who never pause, on a half-done queue at paper scale and on a queue of 100 items."""

import json
import random
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from dataclasses import replace
from http.client import HTTPConnection
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np
import paper_scale
from timing import show

from dramalake.disk import link
from dramalake.labelling import planning, raters, rounds
from dramalake.labelling.database import opened
from dramalake.labelling.handover import hand_over
from dramalake.labelling.queue import Queue
from dramalake.labelling.settings import Settings
from dramalake.labelling.sheets import Sheet
from dramalake.ratings.store import stored
from dramalake.workspace.init import make_workspace
from dramalake.workspace.layout import Layout

RATERS, SHEETS_EACH, TURNS = 50, 6, 3
_PLACES = {
    "time": {"start_s": 0.0, "end_s": 0.5},
    "box": {"x0": 0.1, "y0": 0.1, "x1": 0.5, "y1": 0.5},
    "shots": {"first_shot": 1, "last_shot": 1},
    "text": {"text_start": 0, "text_end": 5},
}


def filled_sheet(task: dict) -> str:
    """A deduction, with its defect, on every dimension."""
    answers = {
        each["key"]: {
            "score": random.randint(1, 4),
            "defects": [{"tag": each["tags"][0][0], **_PLACES[each["locations"][0]]}],
        }
        for each in task["dimensions"]
    }
    return json.dumps({"attempt": 1, "answers": answers, "watched": list(range(100))})


def _queue(layout: Layout, plan: rounds.Plan, done: int = 0) -> list[str]:
    """Gives the raters' secrets."""
    timing = Settings.read(layout).queue
    with opened(layout) as database:
        database.execute("pragma synchronous = off")
        rounds.create(database, "all", plan, 3)
        secrets = [raters.add(database, f"r{n}", (), lead=False) for n in range(RATERS)]
        for n in range(done):
            queue = Queue(database, f"r{n % RATERS}", raters.SKILLS, timing)
            task = queue.next()
            queue.submit(task["task"], Sheet.model_validate_json(filled_sheet(task)))
    return secrets


@contextmanager
def serving(layout: Layout) -> Iterator[str]:
    """Gives the app's host and port once it answers. Ends with a kill."""
    command = [sys.executable, "-m", "dramalake", "label", "--port", "0"]
    with subprocess.Popen(command, cwd=layout.root, stderr=subprocess.PIPE, text=True) as app:
        try:
            address = re.search(r"[\d.]+:\d+", app.stderr.readline())[0]
            with closing(HTTPConnection(address)) as first:
                first.request("GET", "/")
                first.getresponse()
            yield address
        finally:
            app.kill()


def _rush(layout: Layout, secrets: list[str]) -> tuple[list[float], list[str]]:
    """The seconds that each next task took, and the sheets that were acknowledged."""
    waits, sheets = [], []

    def work(secret: str) -> None:
        def post(path: str, body: str) -> dict:
            connection.request("POST", f"/s/{secret}/{path}", body, {"content-type": "application/json"})
            response = connection.getresponse()
            assert response.status == 200, response.read()
            return json.load(response)

        with closing(HTTPConnection(address)) as connection:
            for _ in range(SHEETS_EACH):
                start = time.perf_counter()
                task = post("next", "{}")
                waits.append(time.perf_counter() - start)
                if task["task"]:
                    post(f"tasks/{task['task']}/draft", content := filled_sheet(task))
                    sheets.append(post(f"tasks/{task['task']}/sheet", content)["sheet"])

    with serving(layout) as address, ThreadPoolExecutor(RATERS) as pool:
        list(pool.map(work, secrets))
    return waits, sheets


def measure() -> list[dict]:
    with TemporaryDirectory() as name:
        big = Layout(Path(name, "big"))
        unrated = shutil.ignore_patterns("ratings")
        shutil.copytree(paper_scale.cached().root, big.root, ignore=unrated, copy_function=link)
        plan = planning.plan(big, None, (), ())
        secrets = _queue(big, plan, done=len(plan.units) * 3 // 2)
        large, small, acknowledged = [], [], []
        for turn in range(TURNS):
            few = make_workspace(Path(name, str(turn)), empty=True)
            small += _rush(few, _queue(few, replace(plan, units=random.sample(plan.units, 100))))[0]
            waits, sheets = _rush(big, secrets)
            large += waits
            acknowledged += sheets
        hand_over(big)
        lost = set(acknowledged) - set(stored(big)["sheet"].to_pylist())
    ours, floor = (np.percentile(each, 95) for each in (large, small))
    return [
        {
            "figure": f"next task's p95, {RATERS} raters on {len(plan.units):,} items and on 100",
            **{"ours": ours, "floor": floor, "unit": "s", "target": "2×"},
        },
        {
            "figure": f"lost of {len(acknowledged):,} acknowledged sheets, over {TURNS} kills",
            **{"ours": len(lost), "floor": None, "unit": "sheets", "target": "0"},
        },
    ]


if __name__ == "__main__":
    show(measure())
