"""The files of the Video-Bench project: people's ratings, its tool's results, and the scorecard."""

import json
from pathlib import Path

from dramalake.analysis.board import BOARD, stored_board
from dramalake.analysis.history import History
from dramalake.disk import write_durably
from dramalake.editing.ratings import import_ratings
from dramalake.errors import DramalakeError
from dramalake.ratings.video_bench import read_video_bench
from dramalake.ratings.video_bench_results import read_results, result_files
from dramalake.rows import Row
from dramalake.workspace.layout import Layout


def import_(layout: Layout, path: Path, *, suite: str = "video-bench", replace: bool = False) -> list[Row]:
    ratings = read_results(files) if (files := result_files(path)) else read_video_bench(path)
    return import_ratings(layout, ratings, suite=suite, replace=replace)


def export(
    layout: Layout, path: Path, *, suite: str = "video-bench", fork: str | None = None, at: str | None = None
) -> list[Row]:
    """Writes `scorecard.json`, an entry for each fork and rater. A lone entry is also at the top."""
    history = History(layout)
    entry = history.find(at)
    cards: dict[tuple[object, ...], Row] = {}
    for level in ("overall", "axis", "dimension"):
        for line in stored_board(history.reader, entry, level):
            if line["suite"] == suite and fork in (None, line["fork"]):
                cards.setdefault(tuple(line[name] for name in (*BOARD, "fork")), {}).update(_fields(line))
    if not (rows := list(cards.values())):
        raise DramalakeError(f"The board has no scores{f' of {fork}' if fork else ''} on {suite}.")
    scorecard = {
        "suite": suite,
        "version": entry.version,
        **(rows[0] if len(rows) == 1 else {}),
        "leaderboard": rows,
    }
    target = path if path.suffix.lower() == ".json" else path / "scorecard.json"
    write_durably(target, json.dumps(scorecard, indent=2, ensure_ascii=False) + "\n")
    return rows


def _fields(line: Row) -> Row:
    if line["level"] == "dimension":
        return {line["part"]: line["score"]}
    if line["level"] == "axis":
        return {f"{line['part']}_avg_rank": line["average_rank"]}
    about = {name: line[name] for name in ("fork", "model", "rater_kind", "judge", "pin", "n", "partial")}
    averages = dict.fromkeys(("videobench_average", "overall_average"), line["score"])
    return about | averages | {"overall_avg_rank": line["average_rank"]}
