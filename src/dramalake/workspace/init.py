"""Makes a new workspace."""

import shutil
from pathlib import Path

from dramalake.errors import DramalakeError
from dramalake.shipped import TEMPLATE
from dramalake.workspace.layout import Layout
from dramalake.workspace.versioning import git
from dramalake.workspace.yaml_file import read_yaml, write_yaml

_FOLDERS = ("conf", "expectations", "schemas", "stages")
_FILES = ("dvc.yaml", ".dvcignore", ".dvc/.gitignore", "data/.gitignore")
# Not from the template, which in a checkout is a workspace in use, with its own budget, judge and remote.
_NEW = {name: Path(__file__).with_name("new") / Path(name).name for name in ("params.yaml", ".dvc/config")}


def make_workspace(folder: Path, *, empty: bool) -> Layout:
    """`folder` may exist, and may hold anything that a workspace doesn't."""
    layout = Layout(folder.resolve())
    if taken := [name for name in (*_FOLDERS, *_FILES, *_NEW) if (folder / name).exists()]:
        raise DramalakeError(f"{folder} already has {taken[0]}, so it can't become a new workspace.")
    folder.mkdir(parents=True, exist_ok=True)
    if git(folder, "init", "--quiet") is None:
        raise DramalakeError(f"`git init` failed in {folder}.")
    inside = (path for name in _FOLDERS for path in (TEMPLATE / name).rglob("*.*") if path.suffix != ".pyc")
    for source in (*inside, *(TEMPLATE / name for name in _FILES)):
        target = folder / source.relative_to(TEMPLATE)
        target.parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, target)
    for name, source in _NEW.items():
        shutil.copyfile(source, folder / name)
    if empty:
        params = read_yaml(layout.params)
        params["forks"] = {}
        params.pop("trunk", None)
        write_yaml(layout.params, params)
    return layout
