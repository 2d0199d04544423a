"""Adds forks to the production chain, and chooses its trunk."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from dramalake.chain.brought import EXTENSIONS, match
from dramalake.chain.items import drama_of
from dramalake.chain.models import ModelConfig
from dramalake.editing.forks import put_fork
from dramalake.editing.requests import answers, parent_for, requests_of, settle_paradigm
from dramalake.editing.session import Edit, editing
from dramalake.errors import DramalakeError
from dramalake.intake.folder import scan
from dramalake.intake.text import some_of
from dramalake.progress import say
from dramalake.rows import Row
from dramalake.suites.item import Item
from dramalake.workspace import conf
from dramalake.workspace.layout import NO_PARENT, Layout
from dramalake.workspace.params import key_for
from dramalake.workspace.yaml_file import explained

_SKETCH_SHEETS = "sketch-crisp"


def add_stage(
    layout: Layout,
    name: str,
    given: Mapping[str, Any],
    *,
    parent: str | None,
    folder: Path | None,
    table: Path | None,
    replace: bool,
) -> list[Row]:
    """`given` holds the fork's fields. With a `folder`, the rows say which file answers which item."""
    settings, stage = dict(given), given["stage"]
    if stage != "script" and (settings["sheets"] or settings["approved"] is not None):
        raise DramalakeError("--sheets and --approval are for the script stage.")
    if table and not folder:
        raise DramalakeError("--items goes with --from.")
    with editing(layout) as edit:
        existing = edit.before.find(name)
        old = edit.before.forks[existing] if existing else None
        if old and old.stage == stage and not parent:
            settings["parent"] = old.parent
        else:
            settings["parent"] = parent_for(
                edit.before, stage, parent, may_lack=stage == "storyboard" and not settings["model"]
            )
        model = _model(layout, settings["model"]) if settings["model"] else None
        if model:
            model.check_fits(stage, model.paradigms[0] if model.paradigms else None)
        if model and model.paid and not parent and not (old and old.model == settings["model"]):
            _refuse_a_sketch_parent(edit, settings)
        settle_paradigm(edit, settings)
        if stage == "script" and not settings["sheets"]:
            if model and model.synthetic:
                settings["sheets"] = _SKETCH_SHEETS
            elif model:
                say(
                    "No --sheets model was given, so characters, props and scenes are described but not "
                    "drawn."
                )
        files, rows = _answers(edit, settings, folder, table) if folder else ([], [])
        items = put_fork(edit, name, settings, files, replace=replace)
        key = existing or key_for(name)
        if items and stage == "script":
            premises = edit.resolved()["forks"][key]["generate"]["premises"]
            if known := sorted(premises.keys() & set(map(drama_of, items))):
                say(f"{some_of(known)} are taken as answers to the premises of those names in conf/corpus/.")
        hashes = {item: each["sha256"] for item, each in items.items()}
        if stage not in edit.before.trunk and stage not in ("video", "drama"):
            edit.section("trunk")[stage] = key
    return [{"fork": name, **row, "sha256": hashes.get(row["item"])} for row in rows] or [
        {
            "fork": name,
            "stage": stage,
            "model": settings["model"],
            "parent": None if settings["parent"] == NO_PARENT else edit.before.forks[settings["parent"]].name,
        }
    ]


def promote(layout: Layout, name: str) -> None:
    with editing(layout) as edit:
        key = edit.before.key_of(name)
        if not (stage := edit.before.forks[key].stage):
            raise DramalakeError(f"{name} is a folder of clips, which no fork starts from.")
        edit.section("trunk")[stage] = key


def _model(layout: Layout, name: str) -> ModelConfig:
    with explained(f"conf/model/{name}.yaml"):
        return ModelConfig.model_validate(conf.compose(conf.file(layout, "model", name)))


def _refuse_a_sketch_parent(edit: Edit, settings: Mapping[str, Any]) -> None:
    if (
        settings["parent"] != NO_PARENT
        and edit.resolved()["forks"][settings["parent"]]["generate"]["synthetic"]
    ):
        above = edit.before.forks[settings["parent"]]
        raise DramalakeError(
            f"{settings['model']} is paid for, and its parent, {above.name}, comes from the sketch studio. "
            f"Give a real {above.stage} fork as --parent, or say --parent {above.name} to pay for work on "
            "sketches."
        )


def _answers(
    edit: Edit, settings: Mapping[str, Any], folder: Path, table: Path | None
) -> tuple[list[Item], list[Row]]:
    stage = settings["stage"]
    files = scan(folder, EXTENSIONS[stage])
    asked = [] if settings["parent"] == NO_PARENT else requests_of(edit, settings)
    wanted = [each.item for each in asked]
    matched, missing, unmatched = match(files, table, stage, wanted)
    if not matched:
        advice = (
            " Storyboards with no scripts here take --parent none."
            if stage == "storyboard" and wanted
            else ""
        )
        raise DramalakeError(
            f"No file of {folder} is named as an item, such as {some_of(wanted[:2] or ['my-drama/e1'])}. "
            f"Rename them, or map them with --items and a file,item table.{advice}"
        )
    rows: list[Row] = [
        {"item": item, "file": str(path), "match": "matched"} for item, path in matched.items()
    ]
    rows += [{"item": item, "file": None, "match": "missing"} for item in missing]
    rows += [
        {"item": None, "file": str(files[name]), "match": "no such item: left out"} for name in unmatched
    ]
    return answers(matched, asked), rows
