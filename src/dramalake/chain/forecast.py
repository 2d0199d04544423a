"""What a fork would take and make, before it runs."""

from dataclasses import dataclass
from functools import partial
from pathlib import Path

from dramalake.chain.artifact import Artifact
from dramalake.chain.bench import Bench
from dramalake.chain.family import Family
from dramalake.chain.makers import Maker, makers_for
from dramalake.chain.order import Order
from dramalake.chain.rehearsal import Bound, is_imagined, rehearse
from dramalake.chain.task import Outcome, Task
from dramalake.providers.budget import Budget
from dramalake.providers.estimate import Estimate
from dramalake.providers.generators.job import Medium
from dramalake.providers.journal import Journal


@dataclass(frozen=True)
class Forecast:
    estimate: Estimate
    artifacts: list[Artifact]
    """Real as far as the journal and the user's files go, and imagined from there on."""


def forecast(order: Order, family: Family, journal: Journal, bound: Bound) -> Forecast:
    """The least (`bound` 0) or the most (1) that the fork takes. `family` is its upstream, in a `scratch`.

    The two ends differ only by scripts' rewrites, and where a storyboard is not written yet. They take it
    that calls succeed: a failure or a refusal blocks what is below it, which lowers both.
    """
    bench = Bench(order, family.store, journal)
    makers = makers_for(bench, Budget(journal), Path())
    with bench.facts:
        rehearsed = rehearse(order, family, partial(_known, bench, makers), bound)
    asked = [task for task, _ in rehearsed if bench.needs_model(task)]
    ranges = [
        maker.estimate([task for task in asked if task.medium == medium]) for medium, maker in makers.items()
    ]
    return Forecast(
        sum((each[bound] for each in ranges), Estimate()), [artifact for _, artifact in rehearsed]
    )


def _known(bench: Bench, makers: dict[Medium, Maker], task: Task) -> Artifact | None:
    imagined = any(is_imagined(parent.sha256) for parent in task.parents)
    outcome: Outcome | None = None
    if bench.needs_model(task):
        outcome = None if imagined else makers[task.medium].recall(task)
    elif task.derive and not bench.is_brought(task) and (imagined or task.medium == "video"):
        # An assembly can take minutes, and need not be done to be counted.
        outcome = Outcome("made", media) if (media := bench.recalled(bench.recipe(task))) else None
    else:
        outcome = bench.settle(task)
    return bench.record(task, outcome) if outcome else None
