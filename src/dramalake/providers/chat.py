"""Asking a language or vision model, through the journal and within the budget."""

import asyncio
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import AbstractAsyncContextManager, nullcontext, suppress
from dataclasses import dataclass, replace
from itertools import count
from typing import TYPE_CHECKING, Any, Self, TypeVar

from dramalake.errors import BadMedia, DramalakeError
from dramalake.progress import say
from dramalake.providers import prices
from dramalake.providers.budget import Budget, Charge
from dramalake.providers.endpoint import Endpoint
from dramalake.providers.estimate import Estimate
from dramalake.providers.journal import Call, Journal
from dramalake.providers.json_reply import tool_calls
from dramalake.providers.request import REFUSED, Loaded, Outcome, Request, Response
from dramalake.providers.retry import Gate, backoff_s

if TYPE_CHECKING:
    from dramalake.providers.chat_models import ChatModel

T = TypeVar("T")
Parse = Callable[[str], T]
"""Reads a reply. For an unusable one it raises ValueError, whose message becomes the cause."""

# After this many requests in a row have used up their retries, the rest get none until one is answered.
_OUTAGE = 3


@dataclass(frozen=True)
class Repair:
    """One more call after a reply that can't be read.

    It is recorded under the key of the request that it mends. A mended reply is thus found again without
    the faulty one, and a request whose repair failed too is asked afresh by the next run.
    """

    request: Callable[[str, str], Request]
    """From the faulty reply and its cause."""
    parse: Parse[Any]
    """Takes nothing that the request's own would not."""


class Chat:
    """One run's calls to one model: `async with Chat(...) as chat: await chat.ask(...)`.

    Leaving the block, for any reason, waits until the calls in flight are in the journal.
    """

    def __init__(self, endpoint: Endpoint, journal: Journal, budget: Budget) -> None:
        self._endpoint, self._journal, self._budget = endpoint, journal, budget
        self._model: ChatModel | None = None
        self._gate = Gate()
        self._slots = asyncio.Semaphore(endpoint.concurrency)
        self._asked: dict[str, asyncio.Task[Response]] = {}
        self._unrecorded: list[Call] = []
        self._reached = False
        self._given_up_in_a_row = 0
        self._told: set[str | None] = set()

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        self._gate.stop(DramalakeError("The run has stopped."))
        await asyncio.gather(*self._asked.values(), return_exceptions=True)
        if self._model:
            await self._model.close()

    def estimate(self, questions: Iterable[tuple[Request, Parse[Any]]]) -> Estimate:
        """What asking these would take. Makes no call, loads no material and needs no key or `async with`."""
        unanswered: dict[str, float | None] = {}
        reused = 0
        for request, parse in questions:
            key = request.key(self._endpoint)
            if key in unanswered or self._settled(key, parse):
                reused += 1
            else:
                unanswered[key] = prices.likely(self._endpoint, request)
        return Estimate.of(unanswered, reused)

    def settled(self, request: Request, parse: Parse[T]) -> Outcome[T] | None:
        """What the journal has for a request."""
        return self._settled(request.key(self._endpoint), parse)

    async def ask(
        self, request: Request, parse: Parse[T], about: Mapping[str, str], repair: Repair | None = None
    ) -> Outcome[T]:
        """Sends a request at most once in a run, retries aside, and never if the journal has its answer.

        `about` gives the `fork`, `model`, `item`, `dimension` and `conversation` to record. Raises BadMedia
        where the material can't be loaded, and DramalakeError where the whole run should stop.
        """
        key = request.key(self._endpoint)
        if settled := self._settled(key, parse):
            return settled
        if key not in self._asked:
            self._asked[key] = asyncio.create_task(self._obtain(key, request, parse, about, repair))
        # A caller that is cancelled must not abandon a call that is being paid for.
        response = await asyncio.shield(self._asked[key])
        if settled := self._settled(key, parse):
            return replace(settled, reused=False)
        return Outcome(key, "failed", cause=response.cause or "the reply was not usable")

    def _settled(self, key: str, parse: Parse[T]) -> Outcome[T] | None:
        if settled := self._journal.settled(key):
            if settled.refused:
                return Outcome(key, "refused", cause=REFUSED, reused=True)
            with suppress(ValueError):
                return Outcome(key, "usable", parse(settled.text), reused=True)
        return None

    async def _obtain(
        self, key: str, request: Request, parse: Parse[Any], about: Mapping[str, str], repair: Repair | None
    ) -> Response:
        response = await self._send(key, request, parse, about)
        if repair and response.ending == "unusable":
            mending = repair.request(response.text or "", response.cause or "")
            response = await self._send(key, mending, repair.parse, about)
        return replace(response, text=None)

    async def _send(
        self, key: str, request: Request, parse: Parse[Any], about: Mapping[str, str]
    ) -> Response:
        try:
            await self._gate.wait()
            parts = await request.load()
            async with self._slots:
                for attempt in count():
                    response = await self._attempt(key, request, parts, parse, about)
                    if not self._is_worth_repeating(response, attempt):
                        break
                    await self._gate.wait(backoff_s(attempt))
        except BadMedia:
            raise
        except Exception as error:
            self._gate.stop(error)
            raise
        self._tell(response)
        return response

    async def _attempt(
        self, key: str, request: Request, parts: Loaded, parse: Parse[Any], about: Mapping[str, str]
    ) -> Response:
        await self._gate.wait()
        model = self._open()
        async with self._charge(request, parts) as charge:
            # The run may have been paused or stopped while this call waited for its share of the budget.
            bound, charge.usd = charge.usd, 0.0
            await self._gate.wait()
            charge.usd, started = bound, time.monotonic()
            response = self._checked(await model.send(request, parts), parse)
            tokens = response.tokens
            cost = prices.cost(self._endpoint, tokens) if tokens else None
            cost = 0.0 if response.unbilled or prices.is_free(self._endpoint) else cost
            charge.usd = bound if cost is None else cost
            await self._record(
                Call(
                    request=key,
                    status=response.status,
                    provider_model=self._endpoint.model,
                    sent=request.record(self._endpoint, parts),
                    reply=response.text,
                    cause=": ".join(filter(None, (response.cause, response.detail))) or None,
                    answered_by=response.answered_by,
                    input_tokens=tokens.input if tokens else None,
                    cached_tokens=tokens.cached if tokens else None,
                    output_tokens=tokens.output if tokens else None,
                    cost_usd=cost,
                    seconds=round(time.monotonic() - started, 3),
                    fork=about.get("fork"),
                    model=about.get("model"),
                    item=about.get("item"),
                    dimension=about.get("dimension"),
                    conversation=about.get("conversation"),
                    round=len(request.turns) + 1,
                    tools=self._tools_called(response),
                )
            )
        return response

    async def _record(self, call: Call) -> None:
        """Replies that come in one turn of the loop share one write, and one wait for the disk."""
        self._unrecorded.append(call)
        try:
            await asyncio.sleep(0)
        finally:
            if self._unrecorded:
                self._journal.record(*self._unrecorded)
                self._unrecorded.clear()

    def _open(self) -> "ChatModel":
        if self._model is None:
            key = self._endpoint.key()
            from dramalake.providers.chat_models import ChatModel

            self._model = ChatModel(self._endpoint, key)
        return self._model

    def _charge(self, request: Request, parts: Loaded) -> AbstractAsyncContextManager[Charge]:
        if prices.is_free(self._endpoint):
            return nullcontext(Charge(0.0))
        return self._budget.charge(self._endpoint.model, prices.at_most(self._endpoint, request, parts.parts))

    def _checked(self, response: Response, parse: Parse[Any]) -> Response:
        """The response as it may be stored, and `unusable` unless `parse` takes it."""
        response = replace(
            response, text=self._storable(response.text), detail=self._storable(response.detail)
        )
        if response.ending == "answered":
            try:
                parse(response.text or "")
            except ValueError as error:
                return replace(response, ending="unusable", cause=self._storable(str(error)))
        return response

    def _tools_called(self, response: Response) -> list[str] | None:
        calls = tool_calls(response.text or "")
        return [
            self._storable(str(each.get("tool"))) or "" for each in calls if isinstance(each, dict)
        ] or None

    def _storable(self, text: str | None) -> str | None:
        # JSON can carry half of a surrogate pair, and Parquet can't.
        return text and self._endpoint.redact(text).encode(errors="replace").decode()

    def _is_worth_repeating(self, response: Response, attempt: int) -> bool:
        """Raises where the run should stop."""
        if response.stop:
            raise response.stop
        if response.ending == "unreachable":
            # A server that has answered before may be restarting. Otherwise the address is likely wrong.
            if attempt < (self._endpoint.retries if self._reached else min(self._endpoint.retries, 1)):
                return True
            raise DramalakeError(
                f"{self._endpoint.url} can't be reached ({response.detail}). Check that the server is "
                "running and that base_url is right, then run again. Every reply is kept."
            )
        self._reached = True
        if response.ending not in ("busy", "broken"):
            self._given_up_in_a_row = 0
            return False
        self._gate.pause(response.retry_after_s or 0.0)
        if attempt < self._endpoint.retries and (
            response.ending == "busy" or self._given_up_in_a_row < _OUTAGE
        ):
            return True
        self._given_up_in_a_row += 1
        return False

    def _tell(self, response: Response) -> None:
        """Rows hold only the cause, so the server's own words are shown once for each."""
        if response.detail and response.cause not in self._told:
            self._told.add(response.cause)
            say(f"{self._endpoint.model}: {response.cause}: {response.detail}")
