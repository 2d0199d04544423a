"""Defines and selects judges, and limits what they judge."""

import re
from typing import Any

from dramalake.editing.session import editing
from dramalake.errors import DramalakeError
from dramalake.judging.kinds import set_up
from dramalake.pipeline.resolve import check_scope, resolve
from dramalake.progress import say
from dramalake.workspace import conf
from dramalake.workspace.judges import change_model
from dramalake.workspace.layout import Layout
from dramalake.workspace.params import CHAIN_SUITE, Params
from dramalake.workspace.yaml_file import explained, read_yaml, write_yaml


def select(layout: Layout, name: str, *, suite: str | None, stage: str | None, **model: str | None) -> None:
    """Makes `name` the judge of everything, of a suite, or of one stage. `model` is as for `define`."""
    with editing(layout) as edit:
        if any(model.values()):
            # A scope that is refused must not leave the judge rewritten, so it is tried first.
            check_scope(layout, suite or CHAIN_SUITE, stage)
            define(layout, name, **model)
        edit.document.update(choice(edit.before, name, suite=suite, stage=stage))


def limit(layout: Layout, suite: str, dimensions: list[str]) -> None:
    conf.file(layout, "suite", suite)
    with editing(layout) as edit:
        edit.section("dimensions")[suite] = dimensions
        if not dimensions:
            del edit.document["dimensions"][suite]


def choice(params: Params, name: str, *, suite: str | None, stage: str | None) -> dict[str, Any]:
    """The fields of params.yaml that `select` sets."""
    if not (scope := f"{suite or CHAIN_SUITE}/{stage}" if stage else suite):
        return {"judge": name, "judges": {}}
    kept = {other: judge for other, judge in params.judges.items() if not other.startswith(f"{scope}/")}
    return {"judges": kept | {scope: name}}


def check_unused(layout: Layout, params: Params, name: str) -> None:
    """A trial that rewrote a judge in use would move the board at the next run."""
    configs = resolve(layout, params)["configs"]
    if f"judge/{name}" in configs or any(name in each.get("members", ()) for each in configs.values()):
        raise DramalakeError(f"{name} is in use, so a trial can't change it. Try the model under a new name.")


def define(
    layout: Layout, name: str, *, model: str | None, base_url: str | None, key_env: str | None
) -> None:
    """Writes `conf/judge/NAME.yaml`. A file that is there keeps its other settings."""
    if not re.fullmatch(r"\w[\w.-]{0,63}", name):
        raise DramalakeError(
            f"{name!r} can't name a judge. Use letters, digits, dots, dashes and underscores."
        )
    path = layout.conf / "judge" / f"{name}.yaml"
    if not model and not path.exists():
        raise DramalakeError(f"There is no judge {name!r} yet. Give its model with --model PROVIDER:ID.")
    config: dict[str, Any] = read_yaml(path) if path.exists() else {"kind": "model"}
    if "defaults" in config:
        raise DramalakeError(f"{path} builds on other judges. Edit that file, or choose another name.")
    if any("${" in (value or "") for value in (model, base_url)):
        raise DramalakeError("A model or an address can't hold `${`.")
    change_model(name, config, model, base_url)
    if base_url and base_url != config.get("base_url"):
        _move(layout, name, config, base_url)
    if key_env:
        config["key_env"] = key_env
    with explained(f"The judge {name}"):
        set_up(dict(config))
    write_yaml(path, config)


def _move(layout: Layout, name: str, config: dict[str, Any], base_url: str) -> None:
    """Gives a judge its address, and the `server` label under which its replies are kept."""
    if config.get("base_url"):
        config.setdefault("server", config["base_url"])
        say(f"{name} keeps the replies from its old address. If another model answers here, use a new name.")
    else:
        others = (read_yaml(path) for path in conf.files(layout, "judge").values())
        there = (other.get("server") or base_url for other in others if other.get("base_url") == base_url)
        config["server"] = next(there, name)
    # A key is for the server that it was given for.
    config.pop("key_env", None)
    config["base_url"] = base_url
