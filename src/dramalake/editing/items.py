"""Samples, retakes and approvals: the verbs that pick out items."""

import json
import unicodedata
from collections.abc import Sequence
from pathlib import Path

from dramalake.chain.artifact import Artifact
from dramalake.chain.family import grid_of
from dramalake.editing.forks import keep_ratings_with_their_files
from dramalake.editing.session import Edit, editing
from dramalake.errors import DramalakeError, unknown
from dramalake.pipeline.job import read_artifacts
from dramalake.pipeline.orders import Receipt
from dramalake.rows import Row
from dramalake.workspace import conf, inputs
from dramalake.workspace.layout import NO_PARENT, Layout
from dramalake.workspace.params import GRANULARITIES, Fork
from dramalake.workspace.samples import covers, draw, prefixes

# What a model or a person makes at each stage. The rest is cut or assembled from these.
_RETAKEN = {
    None: ("clip", "document"),
    "script": ("script", "sheet"),
    "storyboard": ("storyboard",),
    "keyframe": ("keyframe", "last_frame", "grid"),
    "video": ("shot_video",),
    "drama": ("episode_video",),
}


def define_sample(
    layout: Layout, name: str, items: Sequence[str], *, size: int | None, fork: str | None, seed: int
) -> list[Row]:
    if bool(items) == (size is not None) or (fork and items):
        raise DramalakeError(
            "Either list a sample's items, or draw them with --draw N and, if you like, --of FORK."
        )
    with editing(layout) as edit:
        if size is None:
            chosen = sorted({unicodedata.normalize("NFC", item).strip("/") for item in items})
            _check_known(edit, chosen)
        else:
            chosen = draw(_strata(edit, fork), size, seed)
        edit.section("samples")[unicodedata.normalize("NFC", name)] = chosen
    return [{"sample": name, "item": item} for item in chosen]


def retake(layout: Layout, fork: str, item: str, file: Path | None) -> None:
    item = unicodedata.normalize("NFC", item)
    with editing(layout) as edit:
        key = edit.before.key_of(fork)
        before = edit.before.forks[key]
        made = edit.media_of(key)
        known = [each for each, kind in made if kind in _RETAKEN[before.stage]]
        if item not in known:
            raise unknown(f"item of {fork} that can be retaken called", item, known)
        is_cell = before.paradigm == "grid2v" and (item, "keyframe") in made
        brought = {each for each, take in before.retakes.items() if take.input}
        last = before.retakes.get(item)
        entry: dict[str, object] = {"take": last.take + 1 if last else 2}
        if file:
            entry["input"] = _store_take(edit, before, item, file)
            if last and is_cell:
                entry["model_take"] = last.model_take if last.input else last.take
        elif not (before.sheets if item.count("/") == 2 and before.stage == "script" else before.model):
            raise DramalakeError(f"No model makes {item} of {fork}. Give the new take with --from FILE.")
        elif is_cell and item not in brought and grid_of(item) in brought:
            raise DramalakeError(
                f"{item} is cut from {grid_of(item)}, which came from a file. Retake that, or give --from."
            )
        keep_ratings_with_their_files(edit, key)
        edit.document["forks"][key].setdefault("retakes", {})[item] = entry


def _store_take(edit: Edit, fork: Fork, item: str, file: Path) -> str:
    from dramalake.chain.brought import EXTENSIONS
    from dramalake.editing.requests import answers, requests_of

    taken = EXTENSIONS[fork.stage] if fork.stage else conf.suite(edit.layout, fork.suite).extensions
    if not file.is_file() or file.suffix.lower() not in taken:
        raise DramalakeError(f"{file} is not a file that {fork.name} takes: {', '.join(taken)}.")
    asked = [] if fork.parent == NO_PARENT else requests_of(edit, fork.model_dump())
    new = inputs.describe(answers({item: file}, asked))
    if not fork.stage and (old := inputs.brought(edit.layout, fork.input).get(item)):
        # Only the suite knows which files go with a clip, such as its reference images or its tracks.
        if "cause" in old or "attachments" in json.loads(old.get("given", "{}")):
            raise DramalakeError(
                f"{item} of {fork.name} was missing, or came with other files. Put the new take where the "
                "fork was added from, and give its `add` again with --replace."
            )
        new.items[item] = old | {"sha256": new.items[item]["sha256"]}
    return inputs.store(edit.layout, new)


def approve(layout: Layout, fork: str, items: Sequence[str]) -> list[Row]:
    with editing(layout) as edit:
        key = edit.before.key_of(fork)
        if (approved := edit.before.forks[key].approved) is None:
            raise DramalakeError(f"{fork} was added without --approval, so nothing of it waits for one.")
        scripts = {
            each.item: each.sha256 for each in _made(edit, key) if each.kind == "script" and each.sha256
        }
        for item in items:
            if not any(covers([item], each) for each in scripts):
                raise unknown(f"script of {fork} called", item, scripts)
        chosen = {item: sha256 for item, sha256 in scripts.items() if covers(items or None, item)}
        edit.document["forks"][key]["approved"] = sorted({*approved, *chosen.values()})
    return [{"fork": fork, "item": item, "sha256": sha256} for item, sha256 in chosen.items()]


def _made(edit: Edit, key: str) -> list[Artifact]:
    if not Receipt.read(edit.layout, "generate", key):
        raise DramalakeError(f"{edit.before.forks[key].name} is not made yet. Do `dramalake run` first.")
    return read_artifacts(edit.layout, key)


def _strata(edit: Edit, fork: str | None) -> dict[str, str]:
    """Dramas by language and style, a chain fork's items by drama, and clips by their folder."""
    if not fork:
        return {
            drama: f"{each.get('language')} {each.get('style')}"
            for drama, each in conf.premises(edit.layout).items()
        }
    key = edit.before.key_of(fork)
    if not (stage := edit.before.forks[key].stage):
        return {item: item.rpartition("/")[0] for item, _ in edit.media_of(key)}
    kind = next(iter(GRANULARITIES[stage]), "script")
    return {each.item: each.cluster for each in _made(edit, key) if each.kind == kind}


def _check_known(edit: Edit, items: Sequence[str]) -> None:
    """A mistyped item would silently shrink a sample. Shots that are not written yet can't be checked."""
    from dramalake.ratings.store import standing

    known = {item for key in edit.before.forks for item, _ in edit.media_of(key)}
    known |= set(standing(edit.layout, "distinct item")["item"].to_pylist())
    dramas, reached = conf.premises(edit.layout).keys(), {each for item in known for each in prefixes(item)}
    for item in items:
        if item not in reached and item.partition("/")[0] not in dramas - reached:
            raise unknown("item", item, sorted({*known, *dramas}))
