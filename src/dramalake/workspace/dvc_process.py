"""DVC's verbs in a process of their own, without its log: `python -m … VERB [TARGET…]`."""

import gc
import logging
import re
import sys
from contextlib import suppress
from itertools import groupby
from pathlib import Path

import psutil
from dvc.exceptions import DvcException
from dvc.repo import Repo
from dvc.stage import Stage
from dvc.utils.serialize import ParseError, dumps_yaml
from dvc.utils.strictyaml import YAMLSyntaxError, YAMLValidationError
from dvc_data.hashfile.build import build
from dvc_data.hashfile.transfer import transfer

from dramalake.disk import write_durably
from dramalake.workspace.versioning import stop_with, tracked_as


def main(verb: str, *targets: str) -> None:
    logging.disable(logging.WARNING)
    gc.set_threshold(100_000)  # The collector would go over DVC's parsed YAML again and again.
    with Repo() as repo:
        if verb == "repro":
            _reproduce(repo)
        elif verb == "add":
            for target in targets:
                _track(repo, Path(target).resolve())
        else:
            try:
                repo.fetch()
            finally:
                # The cache may hold what a missing remote can't give. The caller sees what came of it.
                with suppress(DvcException):
                    repo.checkout(allow_missing=True)


def _reproduce(repo: Repo) -> None:
    """DVC rewrites two files in place, so a kill can leave them unreadable. Neither is needed."""
    with repo.lock:
        claims = Path(repo.tmp_dir, "rwlock")
        if claims.exists() and not any(map(_is_alive, re.findall(rb'"pid": (\d+)', claims.read_bytes()))):
            claims.unlink()
    try:
        _run_stages(repo)
    except (ParseError, YAMLSyntaxError, YAMLValidationError) as error:
        if "dvc.lock" not in str(error):
            raise
        Path("dvc.lock").unlink()
        with Repo() as afresh:
            _run_stages(afresh)


def _run_stages(repo: Repo) -> None:
    """As `dvc repro`, which reads and writes all of dvc.lock after each stage. Here that is done once.

    After a kill, DVC's run cache has the stages that dvc.lock lacks.
    """
    ran: list[Stage] = []

    def run(stage: Stage, **options: object) -> Stage | None:
        if done := stage.reproduce(**options):
            ran.append(done)
        return done

    try:
        repo.reproduce(repro_fn=run)
    finally:
        with repo.lock, repo.scm_context():
            for _, (first, *others) in groupby(ran, lambda stage: stage.path):
                first.dvcfile.dump_stages([first, *others], update_pipeline=False)


def _is_alive(pid: bytes) -> bool:
    """DVC takes a zombie for alive, and in a container a killed run may stay one for good."""
    try:
        return psutil.Process(int(pid)).status() != psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return False


def _track(repo: Repo, pack: Path) -> None:
    """As `dvc add`, which a kill can catch with a file of the pack removed or its .dvc file half written."""
    cache, known = repo.cache.local, tracked_as(pack)
    # A cache that was moved with `dvc cache dir` is looked into only here.
    if known and cache.exists(known):
        return
    staging, facts, tree = build(cache, str(pack), cache.fs, "md5")
    if known not in (None, tree.oid):
        return  # It is damaged, and its .dvc file must go on naming what `dvc pull` can restore.
    linked = cache.cache_types[0] == "hardlink"
    if transfer(staging, cache, {tree.hash_info}, shallow=False, hardlink=linked).failed:
        raise OSError(f"{pack} can't be written to DVC's cache. Is the disk full?")
    out = {"md5": tree.oid, "size": facts.size, "nfiles": facts.nfiles, "hash": "md5", "path": pack.name}
    write_durably(pack.with_suffix(".dvc"), dumps_yaml({"outs": [out]}))


if __name__ == "__main__":
    try:
        main(*sys.argv[1:])
    except (DvcException, OSError) as error:
        stop_with(": ".join(str(each) for each in ("DVC", error, error.__cause__) if each))
    except KeyboardInterrupt:
        sys.exit(130)
