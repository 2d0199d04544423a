"""The files of `conf/`: judges and models composed by Hydra, and rubrics and premises read as they are."""

import re
from functools import lru_cache
from pathlib import Path
from typing import Any

from dramalake.errors import DramalakeError, unknown
from dramalake.intake.text import read_text
from dramalake.suites.rubric import Rubric
from dramalake.suites.suite import Suite, suite_of
from dramalake.workspace.layout import Layout
from dramalake.workspace.yaml_file import MAX_BYTES, explained, read_yaml


def files(layout: Layout, group: str) -> dict[str, Path]:
    return {path.stem: path for path in sorted((layout.conf / group).glob("[!.]*.yaml"))}


def file(layout: Layout, group: str, name: str) -> Path:
    if name not in (known := files(layout, group)):
        raise unknown(group, name, known)
    return known[name]


def compose(path: Path) -> dict[str, Any]:
    """A judge's or model's file, with its `defaults` merged in and its interpolations resolved."""
    from omegaconf import OmegaConf
    from omegaconf.errors import OmegaConfBaseException
    from yaml import YAMLError

    try:
        # Hydra takes longer to start than all else in `pin`, and reads a lone file with OmegaConf too.
        config = _merged_by_hydra(path) if _bases(path) else OmegaConf.create(read_text(path))
        if re.search(r"\$\{.*oc\.env", str(OmegaConf.to_container(config))):
            raise DramalakeError(
                f"{path} reads an environment variable, which would be stored in its pin. "
                "Name a key's variable with `key_env` instead."
            )
        resolved: Any = OmegaConf.to_container(config, resolve=True, throw_on_missing=True)
    except (OmegaConfBaseException, YAMLError, ValueError) as error:
        raise DramalakeError(f"{path} can't be composed: {error}") from error
    return {str(key): value for key, value in resolved.items() if key != "defaults"}


def _bases(path: Path) -> list[Path]:
    """The files beside it that its `defaults` name. Reading it refuses one that is too large."""
    names = read_yaml(path, comments=False).get("defaults", [])
    if not isinstance(names, list) or not all(isinstance(name, str) for name in names):
        raise DramalakeError(f"{path}: `defaults` is a list of the names of files beside it, and `_self_`.")
    return [path.parent / f"{name.removesuffix('.yaml')}.yaml" for name in names if name != "_self_"]


def _merged_by_hydra(path: Path) -> Any:
    import hydra
    from hydra.core.global_hydra import GlobalHydra
    from hydra.errors import HydraException

    used = [path]
    for each in used:
        used += {base.resolve() for base in _bases(each)} - set(used)
    # Hydra is one for the whole process, and a caller of the Python API may be a Hydra app.
    process = GlobalHydra.instance()
    callers, process.hydra = process.hydra, None
    try:
        with hydra.initialize_config_dir(str(path.parent.resolve()), version_base="1.3"):
            return hydra.compose(path.name)
    except RecursionError:
        raise ValueError("its `defaults` go in a circle.") from None
    except HydraException as error:
        raise ValueError(error) from error
    finally:
        GlobalHydra.instance().hydra = callers


def rubric(layout: Layout, suite: str) -> Rubric:
    return read_rubric(file(layout, "suite", suite))


def read_rubric(path: Path) -> Rubric:
    with explained(path):
        return Rubric.model_validate({**_read(path), "suite": path.stem})


def suite(layout: Layout, name: str) -> Suite:
    return suite_of(rubric(layout, name), layout.conf / "suite")


def premises(layout: Layout) -> dict[str, Any]:
    """The dramas of every file in `conf/corpus/`, by id."""
    found: dict[str, Any] = {}
    for path in files(layout, "corpus").values():
        dramas = _read(path).get("dramas")
        if not isinstance(dramas, dict) or not all(isinstance(each, dict) for each in dramas.values()):
            raise DramalakeError(f"{path} must have `dramas:`, and under it each drama's id and premise.")
        for drama, premise in dramas.items():
            if "/" in str(drama):
                raise DramalakeError(f"{path}: the id of the drama {drama} can't hold a `/`.")
            if found.setdefault(str(drama), premise) is not premise:
                raise DramalakeError(f"{path}: another file of conf/corpus/ has a drama called {drama}.")
    return found


def _read(path: Path) -> Any:
    """Not to be changed. One command may resolve several times, and a large rubric is slow to parse."""
    return _parsed(path, read_text(path, MAX_BYTES))


@lru_cache(maxsize=8)
def _parsed(path: Path, _text: str) -> Any:
    return read_yaml(path, comments=False)
