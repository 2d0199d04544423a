"""What `signal` finds of the probes' damage in storyboards that are clean by construction."""

import sys
from itertools import product
from pathlib import Path

import numpy as np

from dramalake.chain.documents import Storyboard, is_chinese
from dramalake.chain.reading import read_script
from dramalake.judging.case import Case, Defect, Exhibit, Extent
from dramalake.judging.probes.kinds import KINDS, STRENGTHS
from dramalake.judging.probes.marking import mark
from dramalake.judging.probes.storyboards import planted
from dramalake.judging.signal import SignalJudge

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from faithful_boards import SCRIPTS, faithful
from signal_cases import dimension

LEAVES = tuple(dimension(each, locations=("shots",)) for each in ("dialogue", "line_timing"))


def _defects(board: Storyboard, script: str) -> list[Defect]:
    text, context = board.as_text(), (Exhibit("script", script, "script"),)
    case = Case((Exhibit("storyboard", text),), context, Extent(None, len(board.shots), len(text)), LEAVES)
    [found] = SignalJudge(journal=None).assess([case], lambda: None)
    return [defect for verdict in found.verdicts for defect in verdict.defects]


def rows(chinese: bool, seeds: range) -> list[dict]:
    scripts = [each for each in SCRIPTS if any(map(is_chinese, each)) == chinese]
    boards = [(faithful(script, seed), script) for script, seed in product(scripts, seeds)]
    alarms = [{each.tag for each in _defects(*pair)} for pair in boards]
    random, found = np.random.default_rng(seeds.start), []
    for name, kind in KINDS.items():
        if kind.medium == "text":
            marks = [
                mark(_defects(copy[0], script), copy[1])
                for (board, script), strength in product(boards, STRENGTHS.values())
                if (copy := planted(board, kind, strength, random, read_script(script).lines))
            ]
            figures = {
                "recall": np.mean([each.found for each in marks]),
                "false alarms": np.mean([kind.tag in tags for tags in alarms]),
                "IoU": np.mean([each.span_iou for each in marks if each.found]),
            }
            row = {"kind": name, "language": "zh" if chinese else "en", "n": len(marks)}
            found.append(row | {figure: round(float(value), 2) for figure, value in figures.items()})
    return found


if __name__ == "__main__":
    for row in (*rows(False, range(50)), *rows(True, range(50))):
        print(row)
