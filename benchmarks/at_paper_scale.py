"""At paper scale: queries beside a bare DuckDB process, and adding a fork beside adding it to an empty lake.

The fork is three short clips under the `signal` judge, and its time is that of a whole `dramalake run`:
the median of three such forks, added to each workspace by turns.
"""

import shutil
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import numpy as np
import paper_scale
import pyarrow.parquet as pq
from queries import FLOOR
from timing import cost, medians, seconds, show

import dramalake
from dramalake.media.encode import encode_video

_OTHER, _FORGET = "dramalake diff latest latest~1", "rm -rf data/lake/.remembered"
QUERIES = {
    "`board`": ["dramalake", "board"],
    "`diff` across a change of judge": ["dramalake", "diff"],
    "`diff` of versions that did not follow each other, the first time": ["sh", "-c", f"{_FORGET}; {_OTHER}"],
    "the same again": _OTHER.split(),
    "`lineage`": ["dramalake", "lineage", "video-1", "d01/e1/s01"],
}


def _queries(root: Path, size: str) -> list[dict]:
    commands = [[sys.executable, "-c", FLOOR], *QUERIES.values()]
    floor, *times = medians([(root, command) for command in commands], 5)
    scores = sum(pq.read_metadata(path).num_rows for path in root.glob("data/lake/scores/*.parquet"))
    return [
        {
            "figure": f"{query}, {size} ({scores:,} scores)",
            "ours": time,
            "floor": floor,
            "unit": "s",
            "target": "2×",
        }
        for query, time in zip(QUERIES, times, strict=True)
    ]


def measure() -> list[dict]:
    root = paper_scale.cached().root
    rows = _queries(root, "paper scale") + _queries(paper_scale.cached(1.5).root, "1.5× that")
    with TemporaryDirectory() as name:
        folder = Path(name)
        full = dramalake.Workspace(shutil.copytree(root, folder / "full"))
        # Its stage outputs were written without DVC, which would otherwise make them all anew.
        seconds(full.root, ["dvc", "commit", "--force"])
        rounds = []
        for number in range(3):
            empty = dramalake.init(folder / f"empty-{number}", empty=True)
            empty.run()
            clips = _clips(folder / f"new-{number}", number)
            rounds.append([_adding(each, clips) for each in (full, empty)])
        ours, beside = map(median, zip(*rounds, strict=True))
    figure = "adding a fork at paper scale, beside an empty lake"
    return [*rows, {"figure": figure, "ours": ours, "floor": beside, "unit": "CPU s", "target": "1.5×"}]


def _clips(folder: Path, seed: int) -> Path:
    folder.mkdir()
    for number, name in enumerate(("a cat", "a dog", "a fox")):
        picture = np.random.default_rng([seed, number]).integers(0, 255, (64, 64, 3), np.uint8)
        (folder / f"{name}.mp4").write_bytes(encode_video((np.roll(picture, n, 1) for n in range(8)), 8))
    return folder


def _adding(workspace: dramalake.Workspace, clips: Path) -> float:
    workspace.judge("signal", suite="video-bench")
    workspace.add(clips.name, clips, suite="video-bench")
    return cost(workspace.root, ["dramalake", "run"]).cpu_s


if __name__ == "__main__":
    show(measure())
