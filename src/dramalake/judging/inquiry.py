"""The rounds in which a model judge looks at a case and gives its verdict on one dimension."""

from concurrent.futures import Executor
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Any

from dramalake.hashing import digest
from dramalake.judging import prompt, reply
from dramalake.judging.case import Case, Extent, Verdict
from dramalake.judging.exhibits import Exhibits, once
from dramalake.judging.measurements.catalogue import hinted
from dramalake.judging.model_config import ModelJudgeConfig
from dramalake.judging.tools import Toolbox
from dramalake.providers.chat import Repair
from dramalake.providers.journal import Journal
from dramalake.providers.json_reply import tool_calls
from dramalake.providers.request import Material, Part, Request, Turn
from dramalake.revisions import REVISIONS
from dramalake.suites.rubric import Dimension

if TYPE_CHECKING:
    from dramalake.judging.hints import Hints

_ASIDE_FRAMES = 4


@dataclass(frozen=True)
class Look:
    """A reply that calls tools."""

    reply: str
    calls: list[Any]


class Dossier:
    """What the dimensions of a case share. Nothing is decoded until a call needs it, and then once."""

    def __init__(
        self, case: Case, config: ModelJudgeConfig, journal: Journal, decoder: Executor | None = None
    ) -> None:
        self.case, self.config, self._journal, self._decoder = case, config, journal, decoder
        few = config.frames.model_copy(update={"at_most": min(config.frames.at_most, _ASIDE_FRAMES)})
        self._asides = {
            key: Exhibits(Case((), shown, Extent(), ()), few, (), 0, decoder).material()
            for key, shown in case.asides.items()
        }
        spare = reply.MOST_CALLS * (config.rounds - 1)
        spare += max((len(each.sizes) for each in self._asides.values()), default=0)
        self.exhibits = Exhibits(case, config.frames, config.media, spare, decoder)
        self.material, self.sound = self.exhibits.material(), self.exhibits.sound()
        self._toolbox = Toolbox(case, config.frames.max_edge, self.exhibits.heard_up_to_s)
        self.tools = self._toolbox.offered() if config.rounds > 1 else ()
        self.system = prompt.system_text(
            case, self.tools, config.rounds, as_json=config.form == "json", hints=config.hints
        )
        self._hinted = [
            each for each in case.dimensions if config.hints and hinted(each, case.routing.get(each.key, {}))
        ]
        self._measured = once(self._measure, decoder)

    def first_rounds(self) -> list["Round"]:
        """Those that show the sound come first, so that one reply puts all that is shared into the cache."""
        return [Round(self, each) for each in sorted(self.case.dimensions, key=lambda each: not each.sound)]

    def asides(self, dimension: Dimension) -> tuple[Material, ...]:
        shown = (
            self._asides.get(dimension.key),
            self._hints(dimension) if dimension in self._hinted else None,
        )
        return tuple(filter(None, shown))

    def results(self, look: Look) -> tuple[Material, ...]:
        # A result follows from the exhibits and the reply, which are in the request's key already.
        words = [prompt.TEMPLATES[name] for name in ("zoomed", "paired", "run", "tool_error")]
        size = self.config.frames.max_edge
        return tuple(
            Material(
                digest([self.sound.identity, words]),
                once(partial(self._toolbox.run, call, place), self._decoder),
                sizes=((size, size),),
            )
            for place, call in enumerate(look.calls)
        )

    async def measurements(self) -> dict[str, float]:
        return (await self._measured()).numbers if self._hinted else {}

    def _hints(self, dimension: Dimension) -> Material:
        async def load() -> list[Part]:
            text = (await self._measured()).texts[dimension.key]
            return [prompt.TEMPLATES["hints"].format(text)] if text else []

        # Not the text: another processor may measure another last digit, and the reply must still be found.
        # Nor the whole routing, most of which changes no hint.
        told = hinted(dimension, self.case.routing.get(dimension.key, {}))
        decided_by = [told, REVISIONS["signal"], prompt.TEMPLATES["hints"]]
        return Material(digest(decided_by), load, prompt.TEMPLATES["hints"])

    def _measure(self) -> "Hints":
        from dramalake.judging.hints import hints

        return hints(self.case, self._hinted, self._journal)


@dataclass(frozen=True)
class Round:
    """One request and how to read its reply. It follows from the earlier replies, so it can be replayed."""

    dossier: Dossier
    dimension: Dimension
    turns: tuple[Turn, ...] = ()
    verdict_due: bool = False

    @property
    def rounds_left(self) -> int:
        """After this one."""
        return self.dossier.config.rounds - len(self.turns) - 1

    @property
    def request(self) -> Request:
        dossier, case, config = self.dossier, self.dossier.case, self.dossier.config
        asked, actions = self.dimension, dossier.tools if config.form == "json" else ()
        if config.narrow_schema:
            asked = asked if case.attribution else asked.model_copy(update={"locations": ()})
            schema = reply.narrow_schema(case, asked, () if self.verdict_due else actions)
        else:
            schema = reply.schema(case, actions)
        return Request(
            system=dossier.system,
            material=dossier.material,
            common=dossier.sound if self.dimension.sound else None,
            asides=dossier.asides(self.dimension),
            question=prompt.rubric_text(case, asked),
            schema=schema,
            tools=dossier.tools if config.form == "native" else (),
            turns=self.turns,
        )

    @property
    def repair(self) -> Repair | None:
        def second_try(text: str, cause: str) -> Request:
            return self._then(Turn(text, (), prompt.TEMPLATES["repair"].format(cause)), True).request

        if self.dossier.config.rounds == 1:
            return None
        return Repair(second_try, replace(self, verdict_due=True).read)

    def read(self, text: str) -> Verdict | Look:
        """Raises ValueError, naming the rule, for a reply that is neither."""
        if calls := tool_calls(text):
            if self.verdict_due or not self.dossier.tools:
                raise ValueError("the reply calls a tool where a verdict was due")
            return Look(text, calls)
        dossier = self.dossier
        return reply.read_verdict(
            text, case=dossier.case, dimension=self.dimension, text=dossier.exhibits.text
        )

    def after(self, look: Look) -> "Round":
        last = self.rounds_left == 1
        note = prompt.TEMPLATES["last_round" if last else "next_round"]
        return self._then(Turn(look.reply, self.dossier.results(look), note), last)

    def _then(self, turn: Turn, verdict_due: bool) -> "Round":
        return replace(self, turns=(*self.turns, turn), verdict_due=verdict_due)
