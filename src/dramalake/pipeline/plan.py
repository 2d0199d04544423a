"""What the next run would do, and what its calls would cost."""

from collections.abc import Iterator
from contextlib import closing
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

from dramalake.chain.artifact import Artifact
from dramalake.chain.family import Family
from dramalake.chain.forecast import forecast
from dramalake.chain.rehearsal import Bound, scratch
from dramalake.pipeline.generate import chain_order, clips
from dramalake.pipeline.job import ForkJob, read_artifacts
from dramalake.pipeline.judge import sections
from dramalake.pipeline.orders import Receipt, Resolved, is_current, settled
from dramalake.pipeline.resolve import resolve
from dramalake.pipeline.sync import sync
from dramalake.providers.estimate import Estimate
from dramalake.providers.journal import Journal
from dramalake.rows import Row
from dramalake.workspace.layout import Layout
from dramalake.workspace.params import Params


@dataclass(frozen=True)
class _Step:
    about: Row
    estimate: Estimate


def plan(layout: Layout, params: Params | None = None, *, afresh: bool = False) -> list[Row]:
    """A row per stage that would run. `calls` and `usd` are exact, or the least of a range up to `…_most`.

    `afresh` is for every stage, as if nothing had ever been made or asked.
    """
    resolved = resolve(layout, params or Params.read(layout))
    with (
        TemporaryDirectory() as empty,
        closing(Journal(Path(empty, "journal") if afresh else layout.journal)) as journal,
    ):
        if not afresh:
            sync(layout, journal)
        least = list(_steps(layout, resolved, journal, 0, afresh))
        unwritten = any(each.about["makes"] in ("script", "storyboard") for each in least)
        most = list(_steps(layout, resolved, journal, 1, afresh)) if unwritten else least
    rows = [
        low.about
        | {
            "calls": low.estimate.calls,
            "calls_most": high.estimate.most().calls,
            "reused": low.estimate.reused,
        }
        | {"usd": _rounded(low.estimate.usd), "usd_most": _rounded(high.estimate.most().usd)}
        for low, high in zip(least, most, strict=True)
    ]
    return sorted(rows, key=lambda row: row["stage"])


def _steps(
    layout: Layout, resolved: Resolved, journal: Journal, bound: Bound, afresh: bool
) -> Iterator[_Step]:
    coming: dict[str, list[Artifact]] = {}
    asked: set[str] = set()

    def artifacts_of(key: str) -> list[Artifact]:
        return coming[key] if key in coming else read_artifacts(layout, key)

    def step(job: ForkJob, stage: str, by: str, estimate: Estimate) -> _Step:
        why = "upstream"
        if not Receipt.read(layout, stage, job.key):
            why = "new"
        elif not is_current(layout, resolved, stage, job.key):
            why = "changed"
        elif not settled(layout, resolved, stage, job.key):
            why = "retry"
        makes = job.fork["generate"]["stage"] if stage == "generate" else None
        # What two forks ask alike is paid for by the first.
        own = estimate.less(asked)
        asked.update(estimate.requests)
        return _Step({"stage": stage, "fork": job.fork["name"], "makes": makes, "by": by, "why": why}, own)

    with scratch(layout.media()) as store:
        for key, fork in resolved["forks"].items():
            job = ForkJob(layout, resolved, key, journal, store)
            remade = (
                afresh
                or not settled(layout, resolved, "generate", key)
                or any(each in coming for each in fork["ancestors"])
            )
            if not remade and settled(layout, resolved, "judge", key):
                continue
            upstream = [artifact for each in fork["ancestors"] for artifact in artifacts_of(each)]
            if remade and fork["generate"]["stage"]:
                found = forecast(chain_order(job), Family(upstream, store), journal, bound)
                coming[key] = found.artifacts
                yield step(job, "generate", job.model, found.estimate)
            elif remade:
                coming[key] = clips(job)
                yield step(job, "generate", job.model, Estimate())
            if parts := list(sections(job, artifacts_of(key), upstream)):
                estimate = sum((each.judge.estimate(list(each.cases.values())) for each in parts), Estimate())
                yield step(
                    job, "judge", ", ".join(dict.fromkeys(each.order["judge"] for each in parts)), estimate
                )


def _rounded(usd: float | None) -> float | None:
    return None if usd is None else round(usd, 6)
