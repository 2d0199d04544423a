"""Reads Label Studio's JSON export as rows for the ratings store."""

from collections import Counter, defaultdict
from collections.abc import Callable, Mapping
from dataclasses import asdict
from pathlib import Path

from pydantic import ValidationError

from dramalake.errors import DramalakeError
from dramalake.hashing import digest
from dramalake.intake.text import is_text, parse_json, quoted, read_text, some_of, tidy
from dramalake.judging.case import PLACES, Defect, Extent
from dramalake.judging.reply import NOT_APPLICABLE
from dramalake.labelling.studio.results import Annotation, Canvas, Person, Task
from dramalake.labelling.units import rated_as
from dramalake.progress import say
from dramalake.rows import Row
from dramalake.suites.rubric import Dimension, Rubric

_SHOWN = 20


def read_export(
    path: Path, outputs: Mapping[str, Row], rubric_of: Callable[[str], Rubric], fps: float | None
) -> list[Row]:
    """`outputs` are rows of `artifacts`, by their `output_id`. Raises with every sheet that breaks a rule."""
    rows, faults, passed = [], [], Counter[str]()
    strangers: set[str] = set()
    for name, task, rater, annotation in _newest(_tasks(path), passed):
        source = f"{path.name}, task {name}, {rater}"
        if not (artifact := outputs.get(task.data.dramalake.output)):
            raise DramalakeError(
                f"{path.name}, task {name}: this workspace never published its output. Import it where the "
                "tasks were exported, or after `dvc pull`."
            )
        extent = Extent(artifact["duration_s"], artifact["shots"], artifact["characters"])
        aspect = (artifact["width"] or 1) / (artifact["height"] or 1)
        canvas = Canvas(extent, aspect, fps or task.data.fps, task.data.text)
        try:
            answers = _answers(task, annotation, canvas, rubric_of(task.data.dramalake.suite), strangers)
        except ValueError as fault:
            faults.append(f"{source}: {fault}")
            continue
        about = {name: artifact[name] for name in ("fork", "item", "sha256")}
        about |= {"granularity": artifact["kind"], "suite": task.data.dramalake.suite}
        about |= {"rater_kind": "human", "rater": rater, "rated_as": rated_as(artifact)}
        sheet = {"sheet": digest([about, answers]), "seconds": annotation.lead_time, "source": source}
        rows += [about | sheet | each for each in answers]
        passed["with no score"] += not answers
    if faults:
        more = [f"and {len(faults) - _SHOWN:,} more"] if len(faults) > _SHOWN else []
        heading = "These annotations break the rubric, so nothing was imported. Mend them in Label Studio:"
        raise DramalakeError("\n  ".join([heading, *faults[:_SHOWN], *more]))
    for cause, count in (+passed).items():
        say(f"{path.name}: left out {count:,} annotations {cause}.")
    if strangers:
        say(
            f"{path.name}: left out the controls {some_of(sorted(strangers))}, which the rubric doesn't have."
        )
    if not rows:
        raise DramalakeError(f"{path} holds no submitted score.")
    return rows


def _tasks(path: Path) -> list[Task]:
    found = parse_json(read_text(path), str(path))
    tasks = []
    for number, each in enumerate(found if isinstance(found, list) else [found], 1):
        if not isinstance(each, dict) or "annotations" not in each:
            raise DramalakeError(
                f"{path}, entry {number} has no `annotations`. In Label Studio, export the project as JSON, "
                "and not as JSON-MIN."
            )
        try:
            tasks.append(Task.model_validate({"id": number} | each))
        except ValidationError as error:
            first = error.errors()[0]
            place = ".".join(map(str, first["loc"]))
            ours = "the task is not from `dramalake export label-studio`" if "dramalake" in place else None
            raise DramalakeError(f"{path}, entry {number}: {ours or f'{place}: ' + first['msg']}.") from None
    return tasks


def _newest(tasks: list[Task], passed: Counter[str]) -> list[tuple[object, Task, str, Annotation]]:
    """Each person's last submitted word on each output, which may be in several tasks."""
    kept = {}
    given = ((task, each) for task in tasks for each in task.annotations)
    for task, each in sorted(given, key=lambda pair: pair[1].updated_at or ""):
        person = each.completed_by.id if isinstance(each.completed_by, Person) else each.completed_by
        key = task.data.dramalake.output, task.data.dramalake.suite, person
        if each.was_cancelled:
            passed["that were skipped"] += 1
        else:
            passed["whose rater has a later one of the same output"] += key in kept
            kept[key] = task.id, task, f"label-studio-{person}", each
    return list(kept.values())


def _answers(
    task: Task, annotation: Annotation, canvas: Canvas, rubric: Rubric, strangers: set[str]
) -> list[Row]:
    asked = {key: each for key, each in task.data.dramalake.dimensions.items() if key in rubric.dimensions}
    chosen: dict[str, list[str]] = defaultdict(list)
    notes: dict[str, list[str]] = defaultdict(list)
    defects: dict[str, list[Defect]] = defaultdict(list)
    for result in annotation.result:
        value, (key, _, role) = result.value, result.from_name.partition(":")
        labels = [*value.labels, *value.rectanglelabels, *value.timelinelabels]
        if result.type == "relation":
            continue
        if key not in (*asked, "shown"):
            strangers.add(key)
        elif not role:
            chosen[key] += value.choices
        elif role == "note":
            notes[key] += filter(is_text, [value.text] if isinstance(value.text, str) else value.text)
        else:
            for label in (*labels, *value.choices):
                owner, tag, *_ = (*label.split(":"), "")
                if owner not in task.data.dramalake.dimensions:
                    raise ValueError(f"the label {quoted(label)} is not in the rubric")
                if owner in asked:
                    dimension = rubric.dimensions[owner]
                    defects[owner] += (_defect(tag, each, dimension) for each in canvas.places(result))
    return [
        {"dimension": key, "rubric": wording, "lowest": low, "highest": high}
        | {"reason": tidy("\n".join(notes[key])) or None}
        | _answer(chosen[key], defects[key], rubric.dimensions[key], (low, high), rubric.attribution)
        for key, (wording, low, high) in sorted(asked.items())
        if chosen[key] or defects[key]
    ]


def _defect(tag: str, place: Defect, dimension: Dimension) -> Defect:
    if tag not in dimension.tags:
        raise ValueError(f"{dimension.key} has no tag {quoted(tag)}")
    return Defect(
        tag, **{name: getattr(place, name) for kind in dimension.locations for name in PLACES[kind]}
    )


def _answer(
    chosen: list[str], defects: list[Defect], dimension: Dimension, scale: tuple[int, int], attribution: bool
) -> Row:
    low, high = scale
    if chosen == [NOT_APPLICABLE] and dimension.not_applicable:
        return {"status": "not_applicable", "score": None, "defects": []}
    if not chosen:
        raise ValueError(f"{dimension.key} has a defect and no score")
    try:
        (score,) = map(int, set(chosen))
    except ValueError:
        score = low - 1
    if not low <= score <= high:
        raise ValueError(f"{dimension.key} takes one score from {low} to {high}, and has {some_of(chosen)}")
    located = [each for each in defects if each != Defect(each.tag)]
    if attribution and dimension.tags and score < high and not (located if dimension.locations else defects):
        raise ValueError(f"{dimension.key} has a score under {high}, and no defect with a tag and a place")
    kept = located + [each for each in defects if each.tag not in {one.tag for one in located}]
    return {
        "status": "scored",
        "score": float(score),
        "defects": [asdict(each) for each in dict.fromkeys(kept)],
    }
