"""The three kinds of model behind one interface: the sketch studio, writers, and image or video models."""

import asyncio
from collections.abc import Sequence
from contextlib import AbstractAsyncContextManager, nullcontext
from pathlib import Path
from typing import Any, Protocol

from dramalake.chain.bench import Bench
from dramalake.chain.models import ModelConfig
from dramalake.chain.sketch.studio import sketch
from dramalake.chain.task import Outcome, Task
from dramalake.chain.writer import Writer
from dramalake.errors import BadMedia
from dramalake.providers.budget import Budget
from dramalake.providers.estimate import Estimate
from dramalake.providers.generators.job import GeneratorConfig, Job, Medium
from dramalake.providers.generators.request import Request
from dramalake.providers.generators.runner import Generator
from dramalake.revisions import REVISIONS


class Maker(Protocol):
    @property
    def session(self) -> AbstractAsyncContextManager[Any]:
        """To hold around `make`. Leaving it waits until every answer on its way is in the journal."""

    async def make(self, task: Task) -> Outcome: ...

    def recall(self, task: Task) -> Outcome | None:
        """What `make` would give, where that is known without a call."""

    def estimate(self, tasks: Sequence[Task]) -> tuple[Estimate, Estimate]:
        """The fewest and the most calls that making these would take."""


def makers_for(bench: Bench, budget: Budget, root: Path) -> dict[Medium, Maker]:
    """The fork's models by what they make."""
    order = bench.order
    return {model.makes: _maker(model, bench, budget, root) for model in (order.model, order.sheets) if model}


def _maker(model: ModelConfig, bench: Bench, budget: Budget, root: Path) -> Maker:
    reached = model.reached
    if reached is None:
        return _Sketcher(model.variant, bench)
    if model.makes == "text":
        return Writer(reached, bench, budget, root)
    assert isinstance(reached, GeneratorConfig)
    return _Painter(Generator(reached, bench.journal, budget, bench.store, root), bench)


class _Sketcher:
    def __init__(self, variant: str, bench: Bench) -> None:
        self._variant, self._bench = variant, bench
        self.session = nullcontext()

    async def make(self, task: Task) -> Outcome:
        return await asyncio.to_thread(self.recall, task)

    def recall(self, task: Task) -> Outcome:
        if task.medium == "text":
            return Outcome("made", self._bench.store.put(self._sketch(task), ".json"))
        media = self._bench.recalled(self._recipe(task))
        return Outcome("made", media) if media else self._drawn(task)

    def estimate(self, tasks: Sequence[Task]) -> tuple[Estimate, Estimate]:
        return Estimate(), Estimate()

    def _drawn(self, task: Task) -> Outcome:
        try:
            return Outcome("made", self._bench.kept(self._recipe(task), task, lambda: self._sketch(task)))
        except BadMedia as error:
            return Outcome("failed", cause=str(error))

    def _sketch(self, task: Task) -> bytes:
        return sketch(task, self._variant, lambda image: self._bench.store.get(image.sha256 or ""))

    def _recipe(self, task: Task) -> object:
        images = [image.sha256 for _, image in task.images]
        # With no sheet of a place, the studio draws one for each scene, and no prompt holds that number.
        scenes = [shot.scene for shot in task.shots]
        return [REVISIONS["sketch"], self._variant, task.prompt, images, scenes, task.take]


class _Painter:
    def __init__(self, generator: Generator, bench: Bench) -> None:
        self.session, self._config, self._bench = generator, generator.config, bench

    async def make(self, task: Task) -> Outcome:
        asked_s = task.duration_s and self._config.duration_for(task.duration_s)
        check = (lambda media: self._bench.length_problem(media, asked_s)) if asked_s else None
        made = await self.session.make(self._job(task), check)
        return Outcome(made.status, made.media, made.cause, made.request)

    def recall(self, task: Task) -> Outcome | None:
        key = Request(self._config, self._job(task)).key
        if not (settled := self._bench.journal.settled(key)):
            return None
        if settled.refused:
            return Outcome("refused", cause=settled.text, request=key)
        return Outcome("made", self._bench.store.get(settled.text), request=key)

    def estimate(self, tasks: Sequence[Task]) -> tuple[Estimate, Estimate]:
        exact = self.session.estimate(map(self._job, tasks))
        return exact, exact

    def _job(self, task: Task) -> Job:
        """With as many references as the model takes."""
        frames = [pair for pair in task.images if pair[0] != "reference"]
        images = frames or task.images[: self._config.takes.references]
        order = self._bench.order
        return Job(
            kind=task.medium,
            prompt=task.prompt or "",
            images=tuple((role, self._bench.store.get(image.sha256 or "")) for role, image in images),
            duration_s=task.duration_s,
            take=task.take,
            about={"fork": order.fork, "model": order.model_name, "item": task.item},
        )
