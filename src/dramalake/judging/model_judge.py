"""A judge that shows a case to a vision or language model, which may look closer before each verdict."""

import asyncio
from collections.abc import Awaitable, Callable, Coroutine, Sequence
from concurrent.futures import Executor, ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from typing import Any, TypeVar

from dramalake.errors import BadMedia
from dramalake.judging.case import Assessment, Case, Status, Verdict
from dramalake.judging.examiner import conducted
from dramalake.judging.exhibits import TooManyPictures
from dramalake.judging.inquiry import Dossier, Look, Round
from dramalake.judging.model_config import ModelJudgeConfig
from dramalake.judging.model_examiner import Asking, Counting
from dramalake.providers import prices
from dramalake.providers.budget import Budget
from dramalake.providers.chat import Chat
from dramalake.providers.endpoint import Endpoint
from dramalake.providers.estimate import Estimate
from dramalake.providers.journal import Journal
from dramalake.providers.request import Outcome
from dramalake.workers import at_once

T = TypeVar("T")
Answer = Outcome[Verdict | Look]
_LIKELY_LOOK = Look("", [None, None])


class ModelJudge:
    def __init__(self, config: ModelJudgeConfig, journal: Journal, budget: Budget) -> None:
        self._config = config
        # A request's key holds the texts and frames that it sends, and not the judge's pin: new frame
        # settings or a new sentence in a template then leave other requests as they were.
        self._endpoint = Endpoint(**config.model_dump(include=set(Endpoint.model_fields)))
        self._journal, self._budget = journal, budget

    def assess(self, cases: Sequence[Case], advance: Callable[[], None]) -> list[Assessment]:
        """Raises DramalakeError where the run must stop, once the calls in flight are in the journal."""
        return _run(self._assess_all(cases, advance))

    def estimate(self, cases: Sequence[Case]) -> Estimate:
        chat = Chat(self._endpoint, self._journal, self._budget)
        estimates: list[Estimate] = []

        async def count() -> None:
            for case in cases:
                judge = (self._config, self._endpoint, chat, self._journal)
                await conducted(case, Counting(*judge, partial(self._estimate, chat), estimates))

        _run(count())
        return Estimate.total(estimates)

    def _estimate(self, chat: Chat, case: Case, config: ModelJudgeConfig) -> Estimate:
        try:
            first_rounds = Dossier(case, config, self._journal).first_rounds()
        except (BadMedia, TooManyPictures):
            return Estimate()
        costs: dict[str, float | None] = {}
        further: dict[str, list[float | None]] = {}
        reused = 0
        for first in first_rounds:
            open_round, replayed = _replay(first, chat)
            reused += replayed
            if open_round and (key := open_round.request.key(self._endpoint)) in costs:
                reused += 1
            elif open_round:
                costs[key], *further[key] = self._likely_costs(open_round)
        return Estimate.of(costs, reused, further)

    def _likely_costs(self, at: Round) -> list[float | None]:
        """Of this round, of each that may follow, and of a repair."""
        cost = prices.likely(self._endpoint, at.request)
        if at.dossier.tools and at.rounds_left:
            return [cost, *self._likely_costs(at.after(_LIKELY_LOOK))]
        return [cost] * (2 if at.repair else 1)

    async def _assess_all(self, cases: Sequence[Case], advance: Callable[[], None]) -> list[Assessment]:
        waiting = enumerate(cases)
        done: dict[int, Assessment] = {}

        async def work() -> None:
            for index, case in waiting:
                done[index] = await conducted(case, examiner)
                advance()

        # Each worker holds the frames of one case, which bounds the memory.
        with ThreadPoolExecutor(at_once()) as decoder:
            async with Chat(self._endpoint, self._journal, self._budget) as chat:
                rated = partial(self._assess, chat, decoder)
                examiner = Asking(self._config, self._endpoint, chat, self._journal, decoder, rated)
                await asyncio.gather(*(work() for _ in range(self._config.concurrency)))
        return [done[index] for index in range(len(cases))]

    async def _assess(
        self, chat: Chat, decoder: Executor, case: Case, config: ModelJudgeConfig
    ) -> Assessment:
        try:
            dossier = Dossier(case, config, self._journal, decoder)
            measurements = await dossier.measurements()
        except (BadMedia, TooManyPictures) as error:
            status: Status = "bad_input" if isinstance(error, BadMedia) else "unsupported"
            return Assessment(tuple(Verdict(each.key, status, str(error)) for each in case.dimensions))
        ask = _WarmedFirst(chat).ask
        verdicts = await asyncio.gather(*(self._pursue(each, ask) for each in dossier.first_rounds()))
        by_key = {each.dimension: each for each in verdicts}
        return Assessment(tuple(by_key[each.key] for each in case.dimensions), measurements)

    async def _pursue(self, at: Round, ask: Callable[[Round, str], Awaitable[Answer]]) -> Verdict:
        dimension, conversation = at.dimension.key, at.request.key(self._endpoint)
        try:
            while isinstance((outcome := await ask(at, conversation)).value, Look):
                at = at.after(outcome.value)
        except BadMedia as error:
            return Verdict(dimension, "bad_input", str(error))
        if outcome.value:
            return replace(outcome.value, request=conversation)
        status: Status = "refused" if outcome.status == "refused" else "failed"
        return Verdict(dimension, status, outcome.cause or status, request=conversation)


def _run(work: Coroutine[Any, Any, T]) -> T:
    if asyncio._get_running_loop() is None:
        return asyncio.run(work)
    # A notebook's thread already runs a loop.
    with ThreadPoolExecutor(1) as thread:
        return thread.submit(asyncio.run, work).result()


class _WarmedFirst:
    """Holds a case's calls back until one reply has put its exhibits into the provider's prompt cache."""

    def __init__(self, chat: Chat) -> None:
        self._chat, self._turn, self._warm = chat, asyncio.Lock(), False

    async def ask(self, at: Round, conversation: str) -> Answer:
        about = {**at.dossier.case.about, "dimension": at.dimension.key, "conversation": conversation}
        ask = partial(self._chat.ask, at.request, at.read, about, at.repair)
        async with self._turn:
            if not self._warm:
                outcome = await ask()
                self._warm = not outcome.reused
                return outcome
        return await ask()


def _replay(at: Round, chat: Chat) -> tuple[Round | None, int]:
    """The first round that the journal can't answer, if any, and the number that it can."""
    replayed = 0
    while outcome := chat.settled(at.request, at.read):
        replayed += 1
        if not isinstance(outcome.value, Look):
            return None, replayed
        at = at.after(outcome.value)
    return at, replayed
