"""The formats of `import` and `export`. Each is a module here, under its name.

A module has `import_`, `export` or both. They take the layout, the path, and the options that they
accept as keywords, and give rows that say what was done.
"""

import inspect
import pkgutil
from collections.abc import Mapping
from importlib import import_module
from pathlib import Path
from typing import Any, Literal

from dramalake.errors import DramalakeError, unknown
from dramalake.rows import Row
from dramalake.workspace.layout import Layout


def exchange(
    verb: Literal["import_", "export"], form: str, layout: Layout, path: Path, options: Mapping[str, Any]
) -> list[Row]:
    """Options that are None or False count as not given."""
    modules = {
        each.name.replace("_", "-"): f"{__name__}.{each.name}" for each in pkgutil.iter_modules(__path__)
    }
    command = verb.rstrip("_")
    if form not in modules or not (function := getattr(import_module(modules[form]), verb, None)):
        known = [name for name, module in modules.items() if hasattr(import_module(module), verb)]
        raise unknown(f"format to {command} called", form, known)
    given = {name: value for name, value in options.items() if value is not None and value is not False}
    accepted = {
        name: each.default is each.empty
        for name, each in inspect.signature(function).parameters.items()
        if each.kind is each.KEYWORD_ONLY
    }
    for words, names in (
        ("takes no", [name for name in given if name not in accepted]),
        ("needs", [name for name, needed in accepted.items() if needed and name not in given]),
    ):
        if names:
            raise DramalakeError(f"`{command} {form}` {words} --{names[0].replace('_', '-')}.")
    try:
        return function(layout, path, **given)
    except OSError as error:
        raise DramalakeError(f"`{command} {form}` can't use {path}: {error.strerror or error}.") from error
