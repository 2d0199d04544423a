"""Tries a judge on a sample. Its calls are kept, and nothing else is published."""

from collections.abc import Iterator, Sequence

import pyarrow as pa

from dramalake.analysis.history import History
from dramalake.analysis.lineage import conversations
from dramalake.analysis.trial import compare_trial, total
from dramalake.errors import DramalakeError
from dramalake.pipeline.job import ForkJob
from dramalake.pipeline.judge import Section
from dramalake.pipeline.plan import plan
from dramalake.pipeline.resolve import resolve
from dramalake.pipeline.standing import side_jobs, standing
from dramalake.pipeline.sync import journal_of, save_calls, sync
from dramalake.progress import progress
from dramalake.rows import Row
from dramalake.workspace.layout import Layout
from dramalake.workspace.params import Params
from dramalake.workspace.samples import covers

_TEXTS = ("artifact", "cluster", "suite", "dimension", "rubric", "rater", "status")
_TRIED = pa.schema(
    {**dict.fromkeys(_TEXTS, pa.string()), "score": pa.float64(), "requests": pa.list_(pa.string())}
)


def trial(layout: Layout, params: Params, name: str, sample: str, limits: Row) -> list[Row]:
    """A row for each dimension, and one for the whole. `params` are as they would be with `name` adopted."""
    items, resolved = params.sample(sample), resolve(layout, params)
    with journal_of(layout) as journal:
        sync(layout, journal)
        save_calls(layout, journal)
        with side_jobs(layout, resolved, journal, limits) as jobs:
            tried = [
                row
                for job, section in standing(jobs.values())
                if params.judge_for(job.fork["judge"]["suite"], section.order["granularity"]) == name
                for row in _tried(job, section, items)
            ]
        made = [call["cost_usd"] for call in journal.pending()]
        save_calls(layout, journal)
    if not tried:
        raise DramalakeError(f"The sample {sample} holds no finished output that {name} would judge.")
    history = History(layout)
    entry = history.find(None) if layout.latest_entry() else None
    *rows, whole = compare_trial(history.reader, entry, pa.Table.from_pylist(tried, _TRIED))
    rest = [step for step in plan(layout, params) if step["stage"] == "judge"]
    adopting = {
        f"adopt_{figure}": total([step[figure] for step in rest])
        for figure in ("calls", "calls_most", "usd", "usd_most")
    }
    return [*rows, whole | {"judge": name, "new_calls": len(made), "new_usd": total(made)} | adopting]


def _tried(job: ForkJob, section: Section, items: Sequence[str]) -> Iterator[Row]:
    cases = {artifact: case for artifact, case in section.cases.items() if covers(items, artifact.item)}
    if not cases:
        return
    with progress(f"Trying {section.order['judge']} on {job.fork['name']}", len(cases)) as advance:
        assessments = section.judge.assess(list(cases.values()), advance)
    for artifact, found in zip(cases, assessments, strict=True):
        asked = [each for one in (found, *found.members.values()) for each in one.verdicts]
        for verdict in found.verdicts:
            own = (each for each in asked if each.dimension == verdict.dimension)
            yield vars(verdict) | {
                "artifact": artifact.id,
                "cluster": artifact.cluster,
                "suite": job.fork["judge"]["suite"],
                "rubric": section.order["config"]["rubric"][verdict.dimension],
                "rater": section.order["judge"],
                "requests": [key for each in own for key in conversations(each.request, each.details)],
            }
