"""The cases of a workspace as it stands, for verbs that judge or measure outside the pipeline."""

from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from dramalake.pipeline.generate import clips
from dramalake.pipeline.job import ForkJob, read_artifacts
from dramalake.pipeline.judge import Section, sections
from dramalake.pipeline.orders import Resolved, is_current
from dramalake.progress import say
from dramalake.providers.budget import Budget
from dramalake.providers.journal import Journal
from dramalake.rows import Row
from dramalake.workspace.layout import Layout


@dataclass(frozen=True)
class SideJob(ForkJob):
    """A job outside a run. Its forks' judges exist side by side, so they count against one budget."""

    shared: Budget

    def budget(self) -> Budget:
        return self.shared


@contextmanager
def side_jobs(
    layout: Layout, resolved: Resolved, journal: Journal, limits: Row
) -> Iterator[dict[str, ForkJob]]:
    """By key. They have a tally of their own, which neither uses nor resets that of a run."""
    with TemporaryDirectory() as folder, closing(Journal(Path(folder) / "spent.sqlite")) as tally:
        store, budget = layout.media(), Budget(tally, **resolved["budget"] | limits)
        yield {key: SideJob(layout, resolved, key, journal, store, budget) for key in resolved["forks"]}


def standing(jobs: Iterable[ForkJob]) -> Iterator[tuple[ForkJob, Section]]:
    """Generates nothing: a fork of the chain that has yet to run is named and left out."""
    for job in jobs:
        layout, resolved, key = job.layout, job.resolved, job.key
        if all(is_current(layout, resolved, "generate", each) for each in (key, *job.fork["ancestors"])):
            artifacts = read_artifacts(layout, key)
        elif job.fork["generate"]["stage"]:
            say(f"{job.fork['name']} is left out until `dramalake run` has made its outputs.")
            continue
        else:
            artifacts = clips(job)
        yield from ((job, each) for each in sections(job, artifacts, job.upstream()))
