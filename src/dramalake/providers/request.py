"""What a language or vision model is asked, and what comes of it."""

import hashlib
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar, Generic, Literal, TypeVar

from dramalake.hashing import canonical, digest
from dramalake.providers.endpoint import Endpoint

T = TypeVar("T")
Status = Literal["usable", "refused", "failed"]

REFUSED = "the provider refused the request under its content policy"


@dataclass(frozen=True)
class Picture:
    data: bytes
    width: int
    height: int
    media_type: ClassVar = "image/jpeg"


@dataclass(frozen=True)
class Sound:
    data: bytes
    seconds: float
    media_type: ClassVar = "audio/mpeg"


@dataclass(frozen=True)
class Video:
    data: bytes
    width: int
    height: int
    seconds: float
    per_second: float
    media_type: ClassVar = "video/mp4"


Part = str | Picture | Sound | Video


@dataclass(frozen=True)
class Material:
    """What several requests show before their own question. It is loaded only for a call that is made."""

    identity: str
    """A hash of everything that decides the parts."""
    load: Callable[[], Awaitable[Sequence[Part]]]
    text: str = ""
    """For estimates: the text among the parts."""
    sizes: tuple[tuple[int, int], ...] = ()
    """For estimates: the likely width and height of each picture."""
    sound_s: float = 0.0
    """For estimates: the seconds of sound."""
    video_frames: int = 0
    """For estimates: the frames that are sent as video."""


@dataclass(frozen=True)
class Tool:
    name: str
    description: str
    schema: dict[str, Any]
    """JSON Schema of its arguments."""


@dataclass(frozen=True)
class Turn:
    """An earlier reply, and the answer to it: a result for each tool that it called, and then a note."""

    reply: str
    results: tuple[Material, ...]
    note: str


@dataclass(frozen=True, kw_only=True)
class Request:
    """Sent in the order that prompt caches need: schema, system text, material, cache point, the rest."""

    system: str
    question: str
    material: Material | None = None
    common: Material | None = None
    """What some of the requests with that material show next. A second cache point follows it."""
    asides: tuple[Material, ...] = ()
    """What only this request shows, between the cache points and the question."""
    schema: dict[str, Any] | None = None
    """JSON Schema of the reply. Not every server enforces it, so the texts must describe the reply too."""
    tools: tuple[Tool, ...] = ()
    """Offered through the protocol's own tool calls."""
    turns: tuple[Turn, ...] = ()
    """What has followed the question so far."""
    repeat: int = 0
    """Another number asks the same thing afresh."""

    @property
    def materials(self) -> tuple[Material, ...]:
        results = (each for turn in self.turns for each in turn.results)
        return (*filter(None, [self.material, self.common]), *self.asides, *results)

    @property
    def texts(self) -> list[Any]:
        """All that is sent besides the materials, as JSON values."""
        turns = [[turn.reply, turn.note] for turn in self.turns]
        return [self.system, self.schema, [vars(tool) for tool in self.tools], self.question, turns]

    def key(self, endpoint: Endpoint) -> str:
        shown = [each.identity for each in self.materials]
        return digest([endpoint.pinned(), self.texts, shown, self.repeat], 32)

    async def load(self) -> "Loaded":
        shared = [await each.load() for each in (self.material, self.common) if each]
        own = [part for aside in self.asides for part in await aside.load()]
        results = [[await each.load() for each in turn.results] for turn in self.turns]
        return Loaded(shared, [*own, self.question], results)

    def record(self, endpoint: Endpoint, loaded: "Loaded") -> str:
        """What was sent, as JSON with media by hash."""
        content = [_described(part) for part in loaded.opening]
        sent = {"system": self.system, "schema": self.schema, "content": content, "repeat": self.repeat}
        turns = [
            {
                "reply": turn.reply,
                "results": [list(map(_described, each)) for each in results],
                "note": turn.note,
            }
            for turn, results in zip(self.turns, loaded.results, strict=True)
        ]
        tools = [vars(tool) for tool in self.tools]
        return canonical({**sent, "tools": tools, "turns": turns, "settings": endpoint.pinned()["settings"]})


@dataclass(frozen=True)
class Loaded:
    """A request's parts, before and after its cache points."""

    shared: Sequence[Sequence[Part]]
    """Each ends at a cache point."""
    own: Sequence[Part]
    results: Sequence[Sequence[Sequence[Part]]]
    """For each turn, for each of its tool calls."""

    @property
    def opening(self) -> list[Part]:
        return [*(part for each in self.shared for part in each), *self.own]

    @property
    def parts(self) -> list[Part]:
        return [*self.opening, *(part for turn in self.results for each in turn for part in each)]


def _described(part: Part) -> object:
    if isinstance(part, str):
        return part
    facts = dict(vars(part))
    return {part.media_type.partition("/")[2]: hashlib.sha256(facts.pop("data")).hexdigest(), **facts}


@dataclass(frozen=True)
class Outcome(Generic[T]):
    """`value` if the reply is usable. If not, a `cause` that is the same on every run and machine."""

    request: str
    status: Status
    value: T | None = None
    cause: str | None = None
    reused: bool = False
    """Whether the journal had the answer."""


@dataclass(frozen=True)
class Tokens:
    input: int
    """Includes those read from and written to a prompt cache."""
    output: int
    cached: int = 0
    cache_written: int = 0
    audio: int = 0
    """The part of `input` that is sound, which has a price of its own."""
    cached_audio: int = 0


@dataclass(frozen=True)
class Response:
    """How one attempt ended."""

    ending: Literal["answered", "unusable", "refused", "failed", "busy", "broken", "unreachable"]
    """The last three are worth another attempt: a rate limit, a server's fault, no connection."""
    text: str | None = None
    cause: str | None = None
    """The same on every run and machine."""
    detail: str | None = None
    """What the server said about an error."""
    answered_by: str | None = None
    tokens: Tokens | None = None
    unbilled: bool = False
    """True where the provider surely charges nothing."""
    retry_after_s: float | None = None
    stop: Exception | None = None
    """Set where no other request would fare better."""

    @property
    def status(self) -> Status:
        if self.ending == "answered":
            return "usable"
        return "refused" if self.ending == "refused" else "failed"
