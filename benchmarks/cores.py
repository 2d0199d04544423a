"""Decoding and measuring clips on two cores beside one, with no setting changed.

The time is that of a whole `judge` stage under `signal`, with its start-up.
"""

import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from timing import SHARED, medians, show

import dramalake

JOBS = {"MP4s": ("*.mp4", 6), "small GIFs": ("*.gif", 10)}
"""Each is timed on the shared clips once, and on this many copies of them."""
# Without the journal, each clip is measured again.
AGAIN = ["sh", "-c", 'rm -r data/journal data/verdicts/real; "$0" stages/judge.py real', sys.executable]


def _row(kind: str, pattern: str, copies: int) -> dict:
    with TemporaryDirectory() as name:
        (folder := Path(name, "clips")).mkdir()
        for number, clip in enumerate(clips := sorted((SHARED / "clips").rglob(pattern)) * copies):
            # A file is measured once however often it is brought, so each copy gets a trailer of its own.
            (folder / f"shot {number}{clip.suffix}").write_bytes(clip.read_bytes() + b"%04d" % number)
        workspace = dramalake.init(Path(name, "workspace"), empty=True)
        workspace.add("real", folder, suite="video-bench")
        workspace.run()
        one, two = medians([(workspace.root, ["taskset", "-c", each, *AGAIN]) for each in ("0", "0,1")], 2)
    figure = f"judging {len(clips)} {kind}: one core beside two"
    return {"figure": figure, "ours": one, "floor": two, "unit": "s", "target": "1.7× or more"}


def measure() -> list[dict]:
    jobs = JOBS.items() if SHARED.is_dir() else ()
    return [_row(kind, pattern, copies) for kind, (pattern, most) in jobs for copies in (most, 1)]


if __name__ == "__main__":
    show(measure())
