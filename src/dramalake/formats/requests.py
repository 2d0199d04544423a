"""The prompts and files that a model of some stage must answer."""

import json
import shutil
from pathlib import Path

from dramalake.editing.requests import parent_for, requests_of, settle_paradigm
from dramalake.editing.session import editing
from dramalake.errors import DramalakeError
from dramalake.rows import Row
from dramalake.workspace.layout import Layout


def export(
    layout: Layout,
    folder: Path,
    *,
    stage: str,
    parent: str | None = None,
    paradigm: str | None = None,
    sample: str | None = None,
) -> list[Row]:
    """Writes `requests.jsonl`, and the files that it names."""
    if folder.exists() and any(folder.iterdir()):
        raise DramalakeError(f"{folder} is not empty. Give a new folder.")
    with editing(layout) as edit:
        settings = {
            "stage": stage,
            "parent": parent_for(edit.before, stage, parent),
            "paradigm": paradigm,
            "sample": sample,
        }
        settle_paradigm(edit, settings)
        asked = requests_of(edit, settings)
    (folder / "files").mkdir(parents=True)
    for media in {media for each in asked for media in each.files.values()}:
        shutil.copyfile(media.path, folder / "files" / media.path.name)
    rows = [
        {
            "item": each.item,
            "answer": each.item + each.extension,
            "prompt": each.prompt,
            "duration_s": each.duration_s,
        }
        | ({"reference_1": each.after + each.extension} if each.after else {})
        | {role: f"files/{media.path.name}" for role, media in each.files.items()}
        for each in asked
    ]
    (folder / "requests.jsonl").write_text(
        "".join(json.dumps(row, ensure_ascii=False) + "\n" for row in rows), "utf-8"
    )
    return rows
