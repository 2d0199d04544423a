"""The slowest pages in Chromium, from the address to the last of the page, at paper scale and when small.

The rating app has a finished round: 17,355 sheets at paper scale, and 300 when small.
"""

import random
import shutil
import time
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

import paper_scale
from playwright.sync_api import Page, sync_playwright
from raters import filled_sheet, serving
from timing import cost, show

from dramalake.disk import link
from dramalake.labelling import planning, raters, rounds
from dramalake.labelling.database import opened, rows, writing
from dramalake.labelling.units import blind_view
from dramalake.workspace.layout import Layout

SMALL = 100
_SHEET = """insert into sheets (id, round, task, attempt, rater, unit, seconds, content)
    values (?1, 'all', ?1, 1, ?2, ?3, ?4, ?5)"""


def _finish(layout: Layout, plan: rounds.Plan) -> str:
    """Stores a sheet for each seat, as the queue would. Gives the lead's secret."""
    with opened(layout) as database:
        rounds.create(database, "all", plan, 3)
        for n in range(paper_scale.RATERS):
            raters.add(database, f"r{n}", (), lead=False)
        with writing(database):
            database.execute(f"update seats set state = 'done', task = id, rater = 'r' || (id % {n + 1})")
            views = {unit["form"]: unit["id"] for unit in plan.units}
            views = {form: blind_view(database, unit) for form, unit in views.items()}
            for seat in rows(
                database, "select task, rater, unit, form from seats join units on units.id = unit"
            ):
                form = seat.pop("form")
                database.execute(
                    _SHEET, (*seat.values(), random.uniform(600, 2000), filled_sheet(views[form]))
                )
        return raters.add(database, "lead", (), lead=True)


def _timed(page: Page, act: str | Path, ready: str) -> float:
    """`act` is an address, a file or something to click."""
    start = time.perf_counter()
    if isinstance(act, Path) or act.startswith("http"):
        page.goto(act.as_uri() if isinstance(act, Path) else act)
    else:
        page.locator(act).first.click()
    page.locator(ready).first.wait_for(timeout=120_000)
    page.evaluate("new Promise(done => requestAnimationFrame(() => setTimeout(done)))")
    return time.perf_counter() - start


def _lead(page: Page, layout: Layout, plan: rounds.Plan) -> Iterator[tuple[str, float]]:
    secret = _finish(layout, plan)
    with serving(layout) as address:
        yield "the lead's overview, at first", _timed(page, f"http://{address}/s/{secret}/", ".overview")
        yield "a sheet under review", _timed(page, ".review", ".bench")
        yield "the overview again", _timed(page, ".back", ".overview")
    yield "`label progress`", cost(layout.root, ["dramalake", "label", "progress"]).seconds


def _report(page: Page, folder: Path) -> Iterator[tuple[str, float]]:
    for name, pattern in (
        ("first page", "index.html"),
        ("largest list", "lists/*"),
        ("largest item", "items/*"),
    ):
        largest = max(folder.glob(pattern), key=lambda path: path.stat().st_size)
        yield f"the report's {name}", _timed(page, largest, "main")


def measure() -> list[dict]:
    with TemporaryDirectory() as name, sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
        times = []
        for size, workspace in (("small", paper_scale.cached(0.05)), ("large", paper_scale.cached())):
            layout, unrated = Layout(Path(name, size)), shutil.ignore_patterns("ratings")
            shutil.copytree(workspace.root, layout.root, ignore=unrated, copy_function=link)
            plan = planning.plan(layout, None, (), ())
            plan = replace(plan, units=plan.units[:SMALL]) if size == "small" else plan
            workspace.report(report := Path(name, f"{size}-report"))
            times.append(dict([*_lead(page, layout, plan), *_report(page, report)]))
    small, large = times
    return [
        {"figure": figure, "ours": large[figure], "floor": small[figure], "unit": "s", "target": None}
        for figure in large
    ]


if __name__ == "__main__":
    show(measure())
