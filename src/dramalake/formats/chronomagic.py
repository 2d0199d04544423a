"""The file that ChronoMagic-Bench's leaderboard takes."""

import json
from pathlib import Path

from dramalake.analysis.board import board
from dramalake.analysis.history import History
from dramalake.disk import write_durably
from dramalake.errors import DramalakeError
from dramalake.progress import say
from dramalake.rows import Row
from dramalake.workspace.layout import Layout

_KEYS = {
    "mtscore": "Average_MTScore",
    "chscore": "Average_CHScore",
    "judged_mtscore": "Average_GPT4o-MTScore",
}
_NOT_COMPUTED = dict.fromkeys([*_KEYS.values(), "Average_UMT-FVD", "Average_UMTScore"], -1)


def export(
    layout: Layout, path: Path, *, suite: str = "chronomagic", fork: str | None = None, at: str | None = None
) -> list[Row]:
    """Each fork's means from its judge, with −1 for a metric that was not computed."""
    history = History(layout)
    forks: dict[str, Row] = {}
    for line in board(history.reader, history.find(at), suite=suite, by="dimension", sample=None):
        # Imported verdicts have no pin, and an ensemble's members are not on the board.
        if line["pin"] and line["rater_kind"] == "judge" and fork in (None, line["fork"]):
            means = forks.setdefault(line["fork"], dict(_NOT_COMPUTED))
            if line["score"] is not None and line["dimension"] in _KEYS:
                means[_KEYS[line["dimension"]]] = line["score"]
                if line["unscored"]:
                    say(
                        f"{line['fork']}: {line['dimension']} leaves out {line['unscored']:,} unscored items."
                    )
    if not forks:
        raise DramalakeError(f"The board has no judged scores{f' of {fork}' if fork else ''} on {suite}.")
    target = path if path.suffix.lower() == ".json" else path / "ChronoMagic-Bench-Input.json"
    write_durably(target, json.dumps(forks, indent=4, ensure_ascii=False) + "\n")
    return [{"fork": name, **means} for name, means in forks.items()]
