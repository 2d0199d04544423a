"""What a model of some stage must answer."""

from collections.abc import Iterable, Mapping
from contextlib import closing
from pathlib import Path
from typing import Any, get_args

from dramalake.chain.produce import Request, requests
from dramalake.editing.session import Edit
from dramalake.errors import DramalakeError, unknown
from dramalake.pipeline.generate import chain_order
from dramalake.pipeline.job import ForkJob
from dramalake.pipeline.orders import is_current
from dramalake.pipeline.resolve import resolve
from dramalake.providers.journal import Journal
from dramalake.suites.item import Item
from dramalake.workspace.layout import NO_PARENT
from dramalake.workspace.params import DEFAULT_PARADIGM, PARENT_STAGE, Paradigm, Params, Stage

_ASKER = "dramalake-requests"


def parent_for(params: Params, stage: str, named: str | None, *, may_lack: bool = False) -> str:
    """The key of the fork that was named, or else of the trunk above `stage`."""
    if stage not in get_args(Stage):
        raise unknown("stage", stage, get_args(Stage))
    above, declined = PARENT_STAGE.get(stage), named == "none" and not params.find(named)
    if named and not declined and above and params.forks[key := params.key_of(named)].stage == above:
        return key
    if named and not (declined and (may_lack or not above)):
        start = f"a {above} fork" if above else "no other"
        raise DramalakeError(f"This {stage} fork starts from {start}, so --parent can't be {named}.")
    if not declined and (trunk := next((key for each, key in params.trunk.items() if each == above), None)):
        return trunk
    if above and not may_lack:
        raise DramalakeError(
            f"A {stage} fork starts from a {above} fork, and there is no {above} trunk. Add one first, or "
            "give --parent."
        )
    return NO_PARENT


def settle_paradigm(edit: Edit, settings: dict[str, Any]) -> None:
    """Only a keyframe fork holds a paradigm, and only one that is not the default."""
    if (asked := settings.pop("paradigm")) not in (None, *get_args(Paradigm)):
        raise unknown("paradigm", asked, get_args(Paradigm))
    if settings["stage"] == "keyframe":
        settings["paradigm"] = None if asked == DEFAULT_PARADIGM else asked
    elif asked and settings["stage"] != "video":
        raise DramalakeError("--paradigm is for the keyframe and video stages.")
    elif asked and asked != ((parent := edit.before.forks[settings["parent"]]).paradigm or DEFAULT_PARADIGM):
        drawn = parent.paradigm or DEFAULT_PARADIGM
        raise DramalakeError(
            f"A video fork inherits its paradigm, and {parent.name} draws for {drawn}. Add a keyframe fork "
            f"with --paradigm {asked}, and give it as --parent."
        )


def answers(files: Mapping[str, Path], asked: Iterable[Request]) -> list[Item]:
    """The files, each tied to what its item is made from today."""
    facts = {each.item: {"basis": each.basis} for each in asked}
    return [Item(item, file, facts=facts.get(item, {})) for item, file in files.items()]


def requests_of(edit: Edit, settings: Mapping[str, Any]) -> list[Request]:
    """The requests of a fork with this `stage`, `parent`, `paradigm` and `sample`, whatever its model."""
    asker = {name: settings[name] for name in ("stage", "parent", "paradigm", "sample") if settings.get(name)}
    forks = {**edit.section("forks"), _ASKER: {**asker, "input": _ASKER}}
    params = Params.parse({**edit.document, "forks": forks})
    resolved = resolve(edit.layout, params)
    for key in params.ancestors(_ASKER):
        if not is_current(edit.layout, resolved, "generate", key):
            raise DramalakeError(
                f"{params.forks[key].name} is not made yet, so its items aren't known. Do `dramalake run` "
                "first."
            )
    resolved["forks"][_ASKER]["generate"]["input"] = None
    with closing(Journal(edit.layout.journal)) as journal:
        job = ForkJob(edit.layout, resolved, _ASKER, journal, edit.layout.media())
        return requests(chain_order(job), job.upstream(), job.store)
