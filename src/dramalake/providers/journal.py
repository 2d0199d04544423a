"""The durable record of model calls, which keeps a paid reply from being paid for again."""

import uuid
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import UTC, datetime
from pathlib import Path
from typing import Any, Literal

from dramalake.providers.shelves import Entry, Shelves

SPENT = "spent this run"
"""The note in which the stages of a run keep their common count of dollars and calls."""


@dataclass(frozen=True, kw_only=True)
class Call:
    """One attempt, as a row of the `calls` table."""

    request: str
    """The hash of what was asked: model, settings, texts, media hashes and repeat number."""
    status: Literal["usable", "refused", "failed"]
    provider_model: str
    sent: str
    """JSON, with media by hash."""
    reply: str | None = None
    cause: str | None = None
    answered_by: str | None = None
    """The model id that the provider answered with."""
    input_tokens: int | None = None
    cached_tokens: int | None = None
    output_tokens: int | None = None
    cost_usd: float | None = None
    seconds: float | None = None
    fork: str | None = None
    model: str | None = None
    item: str | None = None
    dimension: str | None = None
    conversation: str | None = None
    """The `request` of the first round. Left out, the call stands alone."""
    round: int | None = None
    tools: list[str] | None = None
    call: str = field(default_factory=lambda: uuid.uuid4().hex)
    time: str = field(default_factory=lambda: datetime.now(UTC).isoformat(timespec="milliseconds"))


@dataclass(frozen=True)
class Settled:
    """The last word on a request: a usable reply, or the cause of the provider's refusal."""

    text: str
    refused: bool = False


class Journal:
    """Each write is on disk when it returns. Threads and processes may share it."""

    def __init__(self, path: Path) -> None:
        self.path, self._shelves = path, Shelves(path)

    def close(self) -> None:
        self._shelves.close()

    def start_run(self) -> None:
        """Gives the stages that follow a whole budget to share."""
        if self.note(SPENT):
            self.keep_note(SPENT, None)

    def settled(self, request: str) -> Settled | None:
        found = self._shelves.get("replies", request)
        return Settled(*found) if found else None

    def record(self, *calls: Call) -> None:
        rows = [vars(call) | {"conversation": call.conversation or call.request} for call in calls]
        self._shelves.put([*(("pending", row["call"], row) for row in rows), *_replies(rows)])

    def learn(self, rows: Iterable[dict[str, Any]]) -> None:
        """Takes in rows of the `calls` table, so that what a colleague paid for is a hit here.

        A reply that is already here stays: scores, ratings and later stages may rest on it.
        """
        self._shelves.put(reversed(list(_replies(rows))), replace=False)

    def pending(self, limit: int = -1) -> list[dict[str, Any]]:
        """The calls that are not yet in the lake, oldest first."""
        return self._shelves.values("pending", limit)

    def mark_published(self, calls: Iterable[str]) -> None:
        self._shelves.drop("pending", calls)

    def note(self, key: str) -> Any:
        """A JSON value kept under `key` (a job id, a run's spending, a measurement), or None."""
        return self._shelves.get("notes", key)

    def keep_note(self, key: str, value: object) -> None:
        self._shelves.put([("notes", key, value)])


def _replies(calls: Iterable[dict[str, Any]]) -> Iterable[Entry]:
    for call in calls:
        if call["status"] != "failed":
            reply = [call["cause"], True] if call["status"] == "refused" else [call["reply"]]
            yield "replies", call["request"], reply
