"""What a pipeline asks of the chain: make a fork, or list its requests."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import AsyncExitStack
from dataclasses import dataclass
from pathlib import Path

from dramalake.chain.artifact import Artifact
from dramalake.chain.bench import Bench
from dramalake.chain.family import Family
from dramalake.chain.makers import makers_for
from dramalake.chain.order import Order
from dramalake.chain.rehearsal import is_imagined, rehearse, scratch
from dramalake.chain.scope import Scope
from dramalake.chain.stages import steps_of
from dramalake.chain.task import EXTENSIONS, Task
from dramalake.media.store import Media, MediaStore
from dramalake.progress import progress
from dramalake.providers.budget import Budget
from dramalake.providers.journal import Journal
from dramalake.workers import at_once


@dataclass(frozen=True)
class Request:
    """What someone else's model must answer with a file named `item` + `extension`."""

    item: str
    prompt: str
    files: dict[str, Media]
    """By `first_frame`, `last_frame`, or `reference_1`, `reference_2`… in the order that the prompt lists."""
    duration_s: float | None
    extension: str
    basis: str
    after: str | None = None
    """For a last frame: the item whose answer is `reference_1`."""


def produce(
    order: Order,
    upstream: Sequence[Artifact],
    store: MediaStore,
    journal: Journal,
    budget: Budget,
    root: Path = Path(),
) -> list[Artifact]:
    """The fork's artifacts, made or not, in an order that does not depend on timing.

    `upstream` is every artifact of every ancestor. A local model runs in `root`. Raises DramalakeError only
    for what stops every item, such as a wrong key or a spent budget.
    """
    bench = Bench(order, store, journal)
    with bench.facts:
        return asyncio.run(_produce(bench, Family(upstream, store), budget, root))


def requests(order: Order, upstream: Sequence[Artifact], store: MediaStore) -> list[Request]:
    """All that a model at the order's stage is asked, less what is blocked. The same for every model."""
    unanswered = order.model_copy(update={"brought": {}})
    with scratch(store) as drafts:
        rehearsed = rehearse(unanswered, Family(upstream, drafts), lambda _: None)
    return [
        _request(task, order.fork, store)
        for task, made in rehearsed
        if made.sha256 and task.prompt and not task.derive
    ]


def _request(task: Task, fork: str, store: MediaStore) -> Request:
    files, after = {}, None
    for number, (role, image) in enumerate(task.images, 1):
        if is_imagined(image.sha256):
            after = image.item
        else:
            files[f"{role}_{number}" if role == "reference" else role] = store.get(image.sha256 or "")
    extension = EXTENSIONS[task.medium]
    return Request(task.item, task.prompt or "", files, task.duration_s, extension, task.basis(fork), after)


async def _produce(bench: Bench, family: Family, budget: Budget, root: Path) -> list[Artifact]:
    # Drawing and assembling hold whole files in memory, so only as many go on at once as there are cores.
    asyncio.get_running_loop().set_default_executor(ThreadPoolExecutor(at_once()))
    order, makers = bench.order, makers_for(bench, budget, root)

    async def make(task: Task, advance: Callable[[], None]) -> Artifact:
        if bench.needs_model(task):
            outcome = await makers[task.medium].make(task)
        else:
            outcome = await asyncio.to_thread(bench.settle, task)
        artifact = await asyncio.to_thread(bench.record, task, outcome)
        advance()
        return artifact

    artifacts: list[Artifact] = []
    async with AsyncExitStack() as sessions:
        for maker in makers.values():
            await sessions.enter_async_context(maker.session)
        for step in steps_of(order):
            if tasks := list(step(order, Scope(order), family)):
                with progress(f"{order.fork}: {tasks[0].kind}", len(tasks)) as advance:
                    made = await asyncio.gather(*(make(task, advance) for task in tasks))
                family.add(made)
                artifacts += made
    return artifacts
