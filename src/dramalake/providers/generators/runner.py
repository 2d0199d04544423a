"""Runs one model's jobs concurrently, under the budget, and pays for each result once."""

import asyncio
import math
import os
import time
from collections.abc import AsyncIterator, Iterable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, nullcontext
from dataclasses import dataclass
from pathlib import Path
from typing import Self

from dramalake.errors import DramalakeError
from dramalake.media.store import MediaStore
from dramalake.progress import say
from dramalake.providers.budget import Budget, Charge
from dramalake.providers.estimate import Estimate
from dramalake.providers.generators.job import Check, GeneratorConfig, Job, Made, Medium
from dramalake.providers.generators.provider import Failed, Maker, Output, Queue, Unfinished
from dramalake.providers.generators.request import Request
from dramalake.providers.journal import Call, Journal
from dramalake.providers.retry import Gate

_SHORTEST_POLL_S = 0.25


@dataclass
class _Bill:
    """What a job has cost that no row of `calls` shows yet. None where the price is not known."""

    usd: float | None = 0.0


class Generator:
    """Leaving the `async with` waits until every answer that is on its way is in the journal.

    `root` is where a local command runs and a Python model is imported from.
    """

    def __init__(
        self,
        config: GeneratorConfig,
        journal: Journal,
        budget: Budget,
        store: MediaStore,
        root: Path = Path(),
    ) -> None:
        self.config, self._journal, self._budget, self._store = config, journal, budget, store
        self._root = root.resolve()
        self._at_provider = asyncio.Semaphore(config.concurrency)
        # The next job starts while a result is checked, but results must not pile up in memory.
        self._in_hand = asyncio.Semaphore(2 * config.concurrency)
        # Checks decode video. More of them at once would only starve the loop that starts the next jobs.
        self._checking = asyncio.Semaphore(os.cpu_count() or 1)
        self._gate = Gate()
        self._closing = AsyncExitStack()
        self._providers: dict[Medium, Maker | Queue] = {}
        self._tasks: dict[str, asyncio.Task[Made]] = {}
        self._interruptible: set[asyncio.Task[Made]] = set()
        self._interrupted = False
        self._quickest_s: float | None = None
        self._causes_told: set[str | None] = set()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, _type: object, error: BaseException | None, _traceback: object) -> None:
        stop = self._gate.error
        self._gate.stop(asyncio.CancelledError())
        if error and not isinstance(error, Exception):
            self._interrupted = True
            for task in self._interruptible:
                task.cancel()
        async with self._closing:
            await asyncio.gather(*self._tasks.values(), return_exceptions=True)
        if stop and isinstance(error, ExceptionGroup):
            raise stop from None

    def estimate(self, jobs: Iterable[Job]) -> Estimate:
        """Needs no key and no network. A job that an earlier run submitted counts as reused."""
        requests = (Request(self.config, job) for job in jobs if not self.config.misfit(job))
        distinct = {request.key: request.job for request in requests}
        unanswered = {
            key: self.config.price_of(job.duration_s)
            for key, job in distinct.items()
            if not (self._journal.settled(key) or self._journal.note(_note(key)))
        }
        return Estimate.of(unanswered, len(distinct) - len(unanswered))

    async def make(self, job: Job, check: Check | None = None) -> Made:
        """Identical jobs share one attempt, under the first one's `check`. A failure waits for the next run.

        Raises DramalakeError for what no job would get past, such as a wrong key or a spent budget.
        """
        request = Request(self.config, job)
        if misfit := self.config.misfit(job):
            return Made(status="failed", request=request.key, cause=misfit)
        if request.key not in self._tasks:
            self._tasks[request.key] = asyncio.create_task(self._in_turn(request, check))
        # A caller that gives up must not drop an answer that is paid for.
        return await asyncio.shield(self._tasks[request.key])

    async def _in_turn(self, request: Request, check: Check | None) -> Made:
        try:
            if known := await self._known(request.key, check):
                return known
            async with self._in_hand:
                return await self._attempt(request, check)
        except Exception as error:
            self._gate.stop(error)
            raise

    async def _known(self, key: str, check: Check | None) -> Made | None:
        if not (settled := self._journal.settled(key)):
            return None
        if settled.refused:
            return Made(status="refused", request=key, cause=settled.text)
        media = self._store.get(settled.text)
        cause = await asyncio.to_thread(check, media) if check else None
        return None if cause else Made(status="made", request=key, media=media)

    async def _attempt(self, request: Request, check: Check | None) -> Made:
        from dramalake.providers.generators.result import keep

        provider, bill = self._provider(request.job.kind), _Bill()
        media, unfinished = None, False
        try:
            async with self._at_provider:
                began = time.monotonic()
                output = await self._output(provider, request, bill)
            async with self._checking:
                media = await asyncio.to_thread(keep, output.content, request.job.kind, check, self._store)
        except Failed as failure:
            unfinished = isinstance(failure, Unfinished)
            call = request.failed_call(failure, cost_usd=bill.usd, seconds=time.monotonic() - began)
            if call.reply and call.cause not in self._causes_told:
                self._causes_told.add(call.cause)
                say(f"{self.config.model}: {call.cause}: {call.reply}")
        else:
            call = request.call(
                status="usable",
                reply=media.sha256,
                answered_by=output.answered_by,
                cost_usd=bill.usd,
                seconds=time.monotonic() - began,
            )
        await asyncio.to_thread(self._record, call, unfinished)
        status = "made" if call.status == "usable" else call.status
        return Made(status=status, request=request.key, media=media, cause=call.cause)

    def _record(self, call: Call, unfinished: bool) -> None:
        self._journal.record(call)
        if noted := self._journal.note(_note(call.request)):
            self._journal.keep_note(_note(call.request), (noted[0], 0.0) if unfinished else None)

    async def _output(self, provider: Maker | Queue, request: Request, bill: _Bill) -> Output:
        if not isinstance(provider, Queue):
            async with self._paying(request.job, bill):
                with self._ends_on_interrupt(request.key) if self.config.is_local else nullcontext():
                    return await provider.make(request.job)
        if noted := self._journal.note(_note(request.key)):
            job_id, bill.usd = noted
        else:
            async with self._paying(request.job, bill):
                job_id = await provider.submit(request.job)
                self._journal.keep_note(_note(request.key), (job_id, bill.usd))
        with self._ends_on_interrupt(request.key):
            return await self._polled(provider, job_id)

    async def _polled(self, queue: Queue, job_id: str) -> Output:
        began = time.monotonic()
        while (waited_s := time.monotonic() - began) < self.config.job_timeout_s:
            # Pauses grow with the wait, so they add about a tenth to a job of any length. There is
            # little point in looking before the quickest job so far was done.
            pause_s = max(_SHORTEST_POLL_S, waited_s / 10, 0.9 * (self._quickest_s or 0) - waited_s)
            await asyncio.sleep(pause_s := min(pause_s, self.config.poll_s))
            if output := await queue.collect(job_id):
                self._quickest_s = min(self._quickest_s or math.inf, waited_s + pause_s)
                return output
        raise Unfinished("the job is not finished yet")

    @asynccontextmanager
    async def _paying(self, job: Job, bill: _Bill) -> AsyncIterator[None]:
        await self._gate.wait()
        bill.usd = self.config.price_of(job.duration_s)
        charging = (
            self._budget.charge(self.config.model, bill.usd) if self.config.paid else nullcontext(Charge(0))
        )
        async with charging as charge:
            try:
                yield
            except Failed as failure:
                if not failure.billed:
                    charge.usd = bill.usd = 0.0
                raise
            except DramalakeError:
                # A wrong key or address, or a stop during a pause: the provider took nothing.
                charge.usd = 0.0
                raise

    @contextmanager
    def _ends_on_interrupt(self, key: str) -> Iterator[None]:
        """Around work that Ctrl-C may cut short, because no paid answer is lost by that."""
        if self._interrupted:
            raise asyncio.CancelledError
        self._interruptible.add(self._tasks[key])
        try:
            yield
        finally:
            self._interruptible.remove(self._tasks[key])

    def _provider(self, kind: Medium) -> Maker | Queue:
        from dramalake.providers.generators.connect import connect

        if kind not in self._providers:
            self._providers[kind] = connect(self.config, kind, self._root, self._gate, self._closing)
        return self._providers[kind]


def _note(key: str) -> str:
    """Where the journal keeps a submitted job's id and its bill."""
    return f"job {key}"
