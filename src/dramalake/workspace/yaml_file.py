"""The YAML files that people edit, with errors that name the file and the place."""

import io
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any

import yaml as pyyaml
from pydantic import ValidationError
from ruamel.yaml import YAML, YAMLError

from dramalake.disk import write_durably
from dramalake.errors import DramalakeError
from dramalake.intake.text import read_text
from dramalake.workspace.quick_yaml import Loader

MAX_BYTES, MAX_DEPTH, MAX_VALUES = 8 * 2**20, 32, 300_000


def read_yaml(path: Path, *, comments: bool = True) -> Any:
    """Reads YAML 1.2, as DVC does, so `no` stays text. A key that is given twice is an error.

    Without the `comments`, which `write_yaml` needs, it is much quicker.
    """
    try:
        text = read_text(path, MAX_BYTES)
        _check_extent(text, path)
        document = None
        if not comments:
            # ruamel takes a little more than libyaml does, and says better what is wrong.
            with suppress(pyyaml.YAMLError, ValueError):
                document = pyyaml.load(text, Loader)
        document = document or YAML().load(text)
    except (YAMLError, ValueError, RecursionError) as error:
        raise DramalakeError(f"{path} is not valid YAML: {error}") from error
    if not isinstance(document, dict):
        raise DramalakeError(f"{path} must hold `key: value` lines.")
    return document


def _check_extent(text: str, path: Path) -> None:
    """Refuses YAML that is too deep, or too large once its aliases are written out, without building it."""
    total, sizes = 0, {}
    opened: list[tuple[str | None, int]] = []
    # What is wrong with the syntax is for the real reader to say.
    with suppress(pyyaml.YAMLError):
        for event in pyyaml.parse(text, pyyaml.CSafeLoader):
            if isinstance(event, pyyaml.CollectionStartEvent):
                opened.append((event.anchor, total))
                # An alias to a collection that has not ended makes it endless.
                sizes[event.anchor] = MAX_VALUES
            elif isinstance(event, pyyaml.CollectionEndEvent):
                anchor, before = opened.pop()
                sizes[anchor] = total - before
            total += sizes.get(event.anchor, 1) if isinstance(event, pyyaml.AliasEvent) else 1
            if len(opened) > MAX_DEPTH or total > MAX_VALUES:
                raise DramalakeError(f"{path} has more than {MAX_DEPTH} levels or {MAX_VALUES:,} values.")


def write_yaml(path: Path, document: Any) -> None:
    """Keeps the comments of a document that `read_yaml` gave."""
    yaml, text = YAML(), io.StringIO()
    yaml.width = 1000
    yaml.dump(document, text)
    write_durably(path, text.getvalue())


@contextmanager
def explained(where: Path | str) -> Iterator[None]:
    """Turns a failed validation into a message about `where`."""
    try:
        yield
    except ValidationError as error:
        faults = [
            ": ".join(
                filter(None, [".".join(map(str, each["loc"])), each["msg"].removeprefix("Value error, ")])
            )
            for each in error.errors()[:5]
        ]
        raise DramalakeError(f"{where}: {'; '.join(faults)}") from error
