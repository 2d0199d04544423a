"""Where the scores came from: the tree of forks, the pins and the rubrics."""

import json
from collections.abc import Iterator

from dramalake.report.boards import Board
from dramalake.report.catalogue import Catalogue
from dramalake.report.context import Report
from dramalake.report.graph import graph_of


def write_provenance(report: Report, boards: list[Board], catalogue: Catalogue) -> None:
    names = report.names
    models = {(row["pin"], row["model"]) for row in catalogue.shown}
    judges = {(board.pin, board.fullest["judge"]): board for board in boards}
    pins = [
        {
            "pin": row["pin"],
            "kind": row["kind"],
            "name": names.text(row["name"]),
            "of": judges[row["pin"], row["name"]].title if row["kind"] == "judge" else "",
            "config": [
                (names.text(setting), names.text(str(value)))
                for setting, value in _settings(json.loads(row["config"]))
                if is_shown(report, row["kind"], setting)
            ],
        }
        for row in report.reader.rows(
            "select distinct pin, kind, name, config from pins order by kind, name, pin"
        )
        if (row["pin"], row["name"]) in {*judges, *models} and is_shown(report, row["kind"])
    ]
    rubrics: dict[tuple[str, str], dict[str, object]] = {}
    for board in boards:
        leaves = rubrics.setdefault((report.rubrics.titles[board.suite], board.title), {})
        leaves |= {leaf.key: leaf for leaf in board.leaves.values()}
    graph = graph_of(report, catalogue, catalogue.shown, marked=False)
    report.write("lineage.html", "lineage", graph=graph, pins=pins, rubrics=rubrics)


def is_shown(report: Report, kind: str, setting: str = "") -> bool:
    """A model's pin could be worked out from its config file, and a server's address is the team's own."""
    return not (kind == "model" and report.names.hidden) and "server" not in setting.split(".")


def _settings(config: object, path: str = "") -> Iterator[tuple[str, object]]:
    if not isinstance(config, dict):
        yield path, config
        return
    for name, value in config.items():
        if name != "rubric":
            yield from _settings(value, f"{path}.{name}".removeprefix(".").removeprefix("judge."))
