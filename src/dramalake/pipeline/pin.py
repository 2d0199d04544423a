"""The `pin` stage. It runs every time, so where nothing changed it imports and writes next to nothing."""

import json
import os
import shutil
import uuid
from contextlib import closing
from pathlib import Path

import dramalake
from dramalake.disk import read_sealed, write_durably, write_sealed
from dramalake.hashing import digest, file_sha256
from dramalake.labelling.handover import hand_over
from dramalake.lake.pack import Pack
from dramalake.pipeline.orders import STAGES, Resolved, resolved_path, settled
from dramalake.pipeline.sync import mend_journal, save_calls, sync
from dramalake.progress import say
from dramalake.providers.journal import Journal
from dramalake.providers.shelves import Torn
from dramalake.workspace.layout import NO_PARENT, Layout

_LEFT_OUT = "ratings left out"


def run(layout: Layout) -> None:
    try:
        _catch_up(layout)
    except Torn:
        mend_journal(layout)
        _catch_up(layout)
    resolved = _resolve_if_changed(layout)
    orders: dict[Path, object] = {}
    for key, fork in resolved["forks"].items():
        for stage, order in zip(STAGES, (fork["generate"], fork["judge"]), strict=True):
            ticket = _ticket(layout, resolved, stage, key) if order["fallible"] else None
            orders[layout.order(stage, key)] = {**order, "ticket": ticket}
    orders[layout.pins / "publish.json"] = {
        "forks": sorted(resolved["forks"]),
        "ratings": [pack.path.name for pack in layout.rating_packs()],
        "removed": resolved["removed"],
        "rubrics": {path.stem: file_sha256(path) for path in layout.conf.glob("suite/*.yaml")},
    }
    for path, content in orders.items():
        text = json.dumps(content, indent=1, sort_keys=True, ensure_ascii=False).encode()
        if not path.exists() or path.read_bytes() != text:
            write_durably(path, text)
    _tidy(layout, resolved, {*orders, resolved_path(layout)})


def _catch_up(layout: Layout) -> None:
    with closing(Journal(layout.journal)) as journal:
        sync(layout, journal)
        hand_over(layout)
        save_calls(layout, journal)
        _say_left_out(layout, journal)
        journal.start_run()


def _say_left_out(layout: Layout, journal: Journal) -> None:
    """Once. `publish` can't: git takes dvc.lock back along with the ratings, so DVC skips it."""
    own = layout.rating_packs()
    others = [layout.shown(pack.path) for pack in Pack.all_in(layout.ratings) if pack not in own]
    if others != (journal.note(_LEFT_OUT) or []):
        if others:
            say(
                "Some ratings are left out, since git has taken their .dvc files away, as a switch of "
                "branch, a stash or a reset does. To take them in, merge that branch, pop that stash, or "
                f"`dvc add {' '.join(others)}`."
            )
        journal.keep_note(_LEFT_OUT, others)


def _ticket(layout: Layout, resolved: Resolved, stage: str, key: str) -> str | None:
    """A value that DVC has never seen, unless the stage's output is settled.

    DVC takes an output with failed rows for done, and would even restore one from its run cache.
    """
    receipt = settled(layout, resolved, stage, key)
    return receipt.ticket if receipt else uuid.uuid4().hex


def _resolve_if_changed(layout: Layout) -> Resolved:
    folders = os.walk(layout.conf, followlinks=True)
    files = (Path(folder, name) for folder, _, names in folders for name in names)
    sources = [layout.params, *filter(Path.is_file, files)]
    code = [path.stat().st_mtime_ns for path in sorted(Path(dramalake.__file__).parent.rglob("*.py"))]
    stamp = digest([{layout.shown(path): file_sha256(path) for path in sources}, code])
    path = resolved_path(layout)
    if (last := read_sealed(path)) and last["stamp"] == stamp:
        return last["resolved"]

    from dramalake.pipeline.resolve import resolve
    from dramalake.workspace.params import Params

    resolved = resolve(layout, Params.read(layout))
    # A protocol of the user's own lies outside all that the stamp covers.
    own_code = any("." in each.get("protocol", "") for each in resolved["rubrics"].values())
    write_sealed(path, {"stamp": None if own_code else stamp, "resolved": resolved})
    return resolved


def _tidy(layout: Layout, resolved: Resolved, orders: set[Path]) -> None:
    """Makes the paths that DVC expects, and clears away what belonged to removed forks."""
    for path in set(layout.pins.iterdir()) - orders:
        path.unlink()
    for stage in STAGES:
        layout.outputs(stage).mkdir(exist_ok=True)
        for folder in layout.outputs(stage).glob("*/"):
            if folder.name not in resolved["forks"]:
                shutil.rmtree(folder)
    if not (no_parent := layout.outputs("generate") / NO_PARENT).exists():
        no_parent.write_text("Stands for the parent of a fork that has none.\n")
