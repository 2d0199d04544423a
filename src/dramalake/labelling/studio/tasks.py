"""Writes a round's outputs as Label Studio projects. Nothing in them names a fork, a model or an item."""

import json
import shutil
from collections import Counter
from html import escape
from operator import itemgetter
from pathlib import Path

from dramalake.labelling.copies import copy_of
from dramalake.labelling.rounds import Plan
from dramalake.labelling.studio.config import Medium, config
from dramalake.labelling.units import dimensions_in
from dramalake.media.probe import probe
from dramalake.media.store import Media
from dramalake.progress import progress
from dramalake.rows import Row
from dramalake.workspace.layout import Layout

LOCAL_FILES = "/data/local-files/?d=files/"
"""Where Label Studio serves `files/` when its document root is the exported folder."""


def write_projects(layout: Layout, plan: Plan, folder: Path, url: str, language: str) -> list[Row]:
    """A folder with `config.xml` and `tasks.json` for each form, beside one `files/`. Gives a row a task."""
    files, names, rows = _Files(layout, folder / "files", url), Counter[str](), []
    with progress("Writing tasks", len(plan.units)) as advance:
        for form in plan.forms:
            dimensions = dimensions_in(form["dimensions"])
            name = f"{form['suite']}-{dimensions[0].granularity}"
            names[name] += 1
            project = folder / (name if names[name] == 1 else f"{name}-{names[name]}")
            rubric = {each.key: [each.hash, *each.scale] for each in dimensions}
            tasks = []
            # Ids are hashes, so their order is a shuffle.
            own = (each for each in plan.units if each["form"] == form["id"])
            for unit in sorted(own, key=itemgetter("output")):
                medium, data = files.task(json.loads(unit["shown"]), unit["granularity"])
                about = {"output": unit["output"], "suite": form["suite"], "dimensions": rubric}
                tasks.append({"data": data | {"dramalake": about}})
                rows.append({"project": project.name} | {name: unit[name] for name in ("fork", "item")})
                advance()
            project.mkdir(parents=True)
            (project / "tasks.json").write_text(json.dumps(tasks, ensure_ascii=False, indent=1), "utf-8")
            text = config(dimensions, medium, attribution=form["attribution"], language=language)
            (project / "config.xml").write_text(text, "utf-8")
    return rows


class _Files:
    def __init__(self, layout: Layout, folder: Path, url: str) -> None:
        self._layout, self._folder, self._url = layout, folder, url
        folder.mkdir(parents=True, exist_ok=True)

    def task(self, shown: Row, granularity: str) -> tuple[Medium, Row]:
        output, data = shown["output"][0], {"context": "".join(map(self._html, shown["context"])) or "-"}
        if "text" in output:
            return "text", data | {"text": output["text"]}
        if granularity == "episode_keyframes":
            return "images", data | {"images": [self._link(each) for each in shown["output"]]}
        if (copy := self._copy(output)).suffix != ".mp4":
            return "image", data | {"image": self._link(output)}
        facts = probe(copy)
        fps = round(facts.frames / (facts.duration_s or 1), 3)
        return "video", data | {"video": self._link(output), "fps": fps}

    def _html(self, exhibit: Row) -> str:
        heading = f"<p><b>{escape(exhibit['label'])}</b></p>"
        if "text" in exhibit:
            return f'{heading}<pre style="white-space: pre-wrap">{escape(exhibit["text"])}</pre>'
        source = f'src="{escape(link := self._link(exhibit))}" style="max-height: 240px"'
        return heading + (
            f"<video {source} controls></video>" if link.endswith(".mp4") else f"<img {source}>"
        )

    def _copy(self, exhibit: Row) -> Path:
        return copy_of(self._layout, Media(Path(exhibit["file"])))

    def _link(self, exhibit: Row) -> str:
        copy = self._copy(exhibit)
        if not (self._folder / copy.name).exists():
            shutil.copyfile(copy, self._folder / copy.name)
        return self._url + copy.name
