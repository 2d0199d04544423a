"""Adds and removes forks."""

import tempfile
import unicodedata
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from dramalake.editing.session import Edit, editing
from dramalake.errors import DramalakeError, unknown
from dramalake.intake.text import some_of
from dramalake.progress import say
from dramalake.rows import Row
from dramalake.suites.item import Item
from dramalake.suites.maker import without_maker
from dramalake.workspace import conf, inputs
from dramalake.workspace.inputs import Brought
from dramalake.workspace.layout import NO_PARENT, Layout
from dramalake.workspace.params import Params, key_for

_UNSTORED = "unstored"


def add_clips(
    layout: Layout,
    name: str,
    folder: Path,
    *,
    suite: str,
    prompts: Path | None,
    sample: str | None,
    replace: bool,
) -> list[Row]:
    reader = conf.suite(layout, suite)
    with tempfile.TemporaryDirectory() as scratch:
        found = _of_model(reader.items(folder, prompts, Path(scratch)), name, folder)
        if not prompts:
            found = without_maker(found, name, strict=True)
        with editing(layout) as edit:
            settings = {"suite": suite, "parent": NO_PARENT, "sample": sample}
            items = put_fork(edit, name, settings, found, kind=reader.kind, replace=replace)
            _warn_of_prompts(edit, name, suite, items)
    if missing := [each for each in found if not each.file]:
        say(f"{some_of([each.name for each in missing])} will stay unscored. The first: {missing[0].cause}.")
    return [
        {"fork": name, "item": each.name, "file": each.file and str(each.file), **items[each.name]}
        for each in found
    ]


def _of_model(items: list[Item], name: str, source: Path) -> list[Item]:
    """Where the source holds several models' outputs, the fork's name picks one."""
    if len(models := {each.model or "" for each in items}) == 1:
        return items
    if own := [each for each in items if (each.model or "").casefold() == name.casefold()]:
        return own
    raise unknown(f"model in {source} called", name, sorted(models))


def put_fork(
    edit: Edit,
    name: str,
    settings: Mapping[str, Any],
    files: Sequence[Item],
    *,
    kind: str = "clip",
    replace: bool,
) -> dict[str, Brought]:
    """Writes a fork, and stores its files if it has any. Without `replace`, a fork may only grow."""
    name = unicodedata.normalize("NFC", name)
    existing = edit.before.find(name)
    key = existing or key_for(name)
    if not existing and key in edit.before.forks:
        raise DramalakeError(
            f"The fork {edit.before.forks[key].name} already has the key {key}. Choose another name."
        )
    fork = {"name": name if name != key else None, **settings, "input": _UNSTORED if files else None}
    edit.section("forks")[key] = fork = {field: value for field, value in fork.items() if value is not None}
    edit.resolved()
    consignment = inputs.describe(files, kind)
    if existing:
        if not replace:
            _check_only_grows(edit, key, consignment.items)
            fork |= edit.before.forks[key].model_dump(include={"retakes", "approved"}, exclude_defaults=True)
        keep_ratings_with_their_files(edit, key)
    if files:
        fork["input"] = inputs.store(edit.layout, consignment)
    edit.set_removed(set(edit.before.removed) - {name})
    return consignment.items


def remove(layout: Layout, name: str) -> None:
    name = unicodedata.normalize("NFC", name)
    with editing(layout) as edit:
        params, rated = edit.before, rated_forks(layout) - set(edit.before.removed)
        if key := params.find(name):
            if children := [fork.name for fork in params.forks.values() if fork.parent == key]:
                raise DramalakeError(f"{name} is the parent of {some_of(children)}. Remove those first.")
            keep_ratings_with_their_files(edit, key)
            del edit.document["forks"][key]
            if (stage := params.forks[key].stage) and params.trunk.get(stage) == key:
                del edit.document["trunk"][stage]
        elif name not in rated:
            raise unknown("fork", name, sorted({*(fork.name for fork in params.forks.values()), *rated}))
        if name in rated:
            edit.set_removed({*params.removed, name})


def rated_forks(layout: Layout) -> set[str]:
    return {fork for pack in layout.rating_packs() for fork in pack.manifest["forks"]}


def keep_ratings_with_their_files(edit: Edit, changed: str) -> None:
    """Call before the files of a fork, and so of those below it, may change."""
    for key in (changed, *(each for each in edit.before.forks if changed in edit.before.ancestors(each))):
        if (name := edit.before.forks[key].name) in rated_forks(edit.layout):
            from dramalake.ratings.store import bind

            bind(edit.layout, name, edit.media_of(key))


def _check_only_grows(edit: Edit, key: str, items: Mapping[str, Brought]) -> None:
    old, new = edit.before.forks[key], Params.parse(edit.document).forks[key]
    fields = [
        each
        for each in ("suite", "stage", "parent", "model", "sheets", "paradigm")
        if getattr(old, each) != getattr(new, each)
    ]
    had = inputs.brought(edit.layout, old.input)
    lost = [item for item, each in had.items() if each["sha256"] and items.get(item) != each]
    if fields or lost:
        change = (
            f"change its {fields[0]}" if fields else f"change or drop the file or prompt of {some_of(lost)}"
        )
        raise DramalakeError(
            f"There is a fork called {old.name}, and this would {change}. Choose another name, or add "
            "--replace. Old versions keep what they had."
        )


def _warn_of_prompts(edit: Edit, name: str, suite: str, items: Mapping[str, Brought]) -> None:
    if without := [item for item, each in items.items() if each["prompt"] is None and "kind" not in each]:
        say(
            f"The names of {some_of(without)} hold no prompt, so a judge will see none. --prompts gives them."
        )
    for other in edit.before.forks.values():
        if other.suite == suite and not other.stage and other.name != name:
            theirs = inputs.brought(edit.layout, other.input)
            if unlike := [
                item for item, each in items.items() if theirs.get(item, each)["prompt"] != each["prompt"]
            ]:
                say(
                    f"{other.name} has other prompts for {some_of(unlike)}, and will be ranked beside {name}."
                )
                return
