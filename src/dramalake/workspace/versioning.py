"""Git and DVC, as a workspace uses them."""

import os
import re
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Mapping
from contextlib import suppress
from pathlib import Path
from typing import NoReturn

from dramalake.disk import write_durably
from dramalake.errors import DramalakeError
from dramalake.workspace.layout import Layout

ERROR_FILE = "DRAMALAKE_ERROR_FILE"
"""The variable that names where a child process leaves the message that it stopped with."""


def stop_with(message: str) -> NoReturn:
    """Ends a child process. The first message goes to the `dvc` call that started it, if there is room."""
    with suppress(KeyError, OSError):
        if not (note := Path(os.environ[ERROR_FILE])).exists():
            write_durably(note, message)
        sys.exit(1)
    sys.exit(f"Error: {message}")


def git(folder: Path, *arguments: str) -> bytes | None:
    """What git printed, or None if it failed."""
    try:
        done = subprocess.run(["git", *arguments], cwd=folder, capture_output=True, check=False)
    except FileNotFoundError as error:
        raise DramalakeError("dramalake needs git, which is not on the PATH.") from error
    return None if done.returncode else done.stdout


def dvc(layout: Layout, *arguments: str, environment: Mapping[str, str] | None = None) -> None:
    """Runs a verb of `dvc_process`, with this interpreter as `python`. Raises what it stops with."""
    scratch = layout.root / ".dvc" / "tmp"
    scratch.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=scratch) as folder:
        python, error = Path(folder, "python"), Path(folder, "error")
        python.write_text(f'#!/bin/sh\nexec {shlex.quote(sys.executable)} "$@"\n')
        python.chmod(0o700)
        path = os.pathsep.join([folder, str(Path(sys.executable).parent), os.environ.get("PATH", "")])
        done = subprocess.run(
            [sys.executable, "-P", "-m", "dramalake.workspace.dvc_process", *arguments],
            cwd=layout.root,
            env={**os.environ, **(environment or {}), "PATH": path, ERROR_FILE: str(error)},
            stdout=2,
            check=False,
        )
        if done.returncode:
            raise DramalakeError(error.read_text("utf-8") if error.exists() else "DVC was stopped.")


def track_packs(layout: Layout) -> None:
    """Puts packs into DVC's cache, and stages their `.dvc` files so that `git commit -a` can't miss them."""
    packs = layout.packs()
    if new := [layout.shown(pack.path) for pack in packs if not _is_cached(layout, pack.path)]:
        dvc(layout, "add", *new)
        git(layout.root, "add", "--", *(f"{path}.dvc" for path in new))
    for pack in packs:
        pack.new_mark.unlink(missing_ok=True)


def tracked_as(pack: Path) -> str | None:
    """DVC's name for the pack, if it has a `.dvc` file."""
    pointer = pack.with_suffix(".dvc")
    found = re.search(rb"md5: (\w+\.dir)", pointer.read_bytes()) if pointer.exists() else None
    return found[1].decode() if found else None


def _is_cached(layout: Layout, pack: Path) -> bool:
    """`dvc push` sends only what the cache holds, and people delete that to free space."""
    name = tracked_as(pack)
    return name is not None and (layout.root / ".dvc/cache/files/md5" / name[:2] / name[2:]).exists()


def absent_packs(layout: Layout) -> list[Path]:
    """The `.dvc` files whose packs are not here."""
    pointers = (path for folder in layout.pack_folders for path in sorted(folder.glob("*.dvc")))
    return [path for path in pointers if not path.with_suffix("").is_dir()]
