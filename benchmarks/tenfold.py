"""Each command on a lake of ten times the paper's scale, beside the same command at that scale.

python benchmarks/tenfold.py [SCALE]     # the smaller lake's, 1 unless given
"""

import shlex
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import paper_scale
from timing import Cost, cost, seconds, show

from dramalake.workspace import conf
from dramalake.workspace.layout import Layout

COMMANDS = """\
run
plan
board --by dimension
board --by language
sample pilot --draw 5
board --sample pilot
diff
diff latest latest~1
diff --by dimension
log
lineage video-1 d01
sql 'select fork, avg(score) from scores group by fork'
agree
pairs
power video-1 video-2
value
blame
blame video-1 d01
blame --by defect --json
analyse decay
analyse spread
analyse trade-offs
analyse paradigms
analyse cascade
analyse units
export board board.csv
export scores scores.parquet
export scores scores.csv
export defects defects.csv --fork video-1
export requests requests --stage video
report
verify
label raters add rater-01
label rounds create all --yes --raters 4
label progress
import ratings ratings.csv
remove video-on-2
run --json
""".splitlines()
"""In this order: the first `run` and `plan` have nothing to do. The last `run` joins all ratings again."""


def costs(scale: float) -> dict[str, Cost]:
    published = []

    def publish(layout):
        published.append(cost(layout.root, [sys.executable, "stages/publish.py"]))

    with TemporaryDirectory() as name, patch.object(paper_scale.publish, "run", publish):
        root = paper_scale.build(Path(name), scale).root
        # Its stage outputs were written without DVC, which would otherwise make them all anew.
        seconds(root, ["dvc", "commit", "--force"])
        (root / "ratings.csv").write_text(
            f"model,item,dimension,rater,score\nboard-1,d01/e1,{_a_dimension(root)},newcomer,3\n"
        )
        found = {"`publish` of everything at once": published[0], "`publish` of another judge": published[1]}
        for each in COMMANDS:
            found[f"`{each}`"] = cost(root, ["dramalake", *shlex.split(each)])
            print(f"{scale:g}× {each}: {found[f'`{each}`']}", file=sys.stderr)
        return found


def _a_dimension(root: Path) -> str:
    return conf.rubric(Layout(root), "dramachain").at("storyboard")[0].key


def measure(scale: float = 1) -> list[dict]:
    small, large = costs(scale), costs(10 * scale)
    return [
        {
            "figure": f"{name} at {10 * scale:g}× paper scale ({each.peak_mb:,.0f} MB), beside {scale:g}×",
            "ours": each.cpu_s,
            "floor": small[name].cpu_s,
            "unit": "CPU s",
            "target": "12×, 2,000 MB",
        }
        for name, each in large.items()
    ]


if __name__ == "__main__":
    show(measure(*map(float, sys.argv[1:])))
