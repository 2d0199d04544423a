"""Projects for Label Studio, and its JSON export."""

import math
from functools import cache, partial
from pathlib import Path

from dramalake.analysis.history import History
from dramalake.disk import staged
from dramalake.editing.ratings import store_new
from dramalake.editing.session import editing
from dramalake.errors import DramalakeError, unknown
from dramalake.labelling.planning import plan
from dramalake.labelling.studio.reading import read_export
from dramalake.labelling.studio.tasks import LOCAL_FILES, write_projects
from dramalake.labelling.units import output_id
from dramalake.rows import Row
from dramalake.suites.rubric import LANGUAGES
from dramalake.workspace import conf
from dramalake.workspace.layout import Layout
from dramalake.workspace.params import GRANULARITIES, JUDGED_STAGES, Params


def export(
    layout: Layout,
    folder: Path,
    *,
    suite: str | None = None,
    fork: str | None = None,
    stage: str | None = None,
    sample: str | None = None,
    url: str | None = None,
    language: str = "en",
) -> list[Row]:
    """`url` is where the folder's `files/` will be served, if not by Label Studio itself."""
    if language not in LANGUAGES:
        raise unknown("language", language, LANGUAGES)
    if stage and stage not in JUDGED_STAGES:
        raise unknown("rated stage", stage, JUDGED_STAGES)
    if folder.exists() and any(folder.iterdir()):
        raise DramalakeError(f"{folder} is not empty. Give a new folder.")
    every = Params.read(layout).forks.values()
    if suite and suite not in (suites := {each.suite for each in every}):
        raise unknown("suite with forks called", suite, sorted(suites))
    forks = [fork] if fork else [each.name for each in every if each.suite == suite]
    chosen = plan(layout, sample, forks, GRANULARITIES[stage] if stage else [])
    with staged(folder.resolve()) as draft:
        return write_projects(layout, chosen, draft, f"{url.rstrip('/')}/" if url else LOCAL_FILES, language)


def import_(layout: Layout, path: Path, *, fps: float | None = None, replace: bool = False) -> list[Row]:
    """`fps` is the project's frame rate, where its config was changed to have one."""
    if fps is not None and not 0 < fps < math.inf:
        raise DramalakeError("--fps must be a number above 0.")
    with editing(layout):
        history = History(layout)
        history.find(None)
        # Of all versions, since an output may have been replaced while it was being rated.
        history.reader.attach("artifacts", "status = 'made'")
        facts = "artifact, fork, item, kind, sha256, width, height, duration_s, shots, characters"
        outputs = {
            output_id(row): row for row in history.reader.rows(f"select distinct {facts} from artifacts")
        }
        rows = read_export(path, outputs, cache(partial(conf.rubric, layout)), fps)
        return store_new(layout, rows, replace=replace)
