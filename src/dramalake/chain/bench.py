"""The part of a fork's work that needs no model: blocking, the user's files, deriving, and the record."""

from collections.abc import Callable
from typing import Any

from dramalake.chain import checks, reading
from dramalake.chain.artifact import Artifact
from dramalake.chain.items import drama_of
from dramalake.chain.order import Order
from dramalake.chain.task import EXTENSIONS, Outcome, Task
from dramalake.errors import BadMedia
from dramalake.hashing import digest
from dramalake.media.known_facts import KnownFacts
from dramalake.media.store import Media, MediaStore
from dramalake.providers.journal import Journal
from dramalake.revisions import REVISIONS

_OUTDATED = "what it is made from has changed since the file was brought; bring one with `retake --from`"


def blocked(task: Task) -> Outcome | None:
    """Names what first went wrong above the task, however far up."""
    causes = {
        parent.cause
        if parent.status == "blocked"
        else f"blocked by the {parent.kind} of {parent.item} ({parent.status})": None
        for parent in task.parents
        if parent.status != "made"
    }
    cause = task.held or next(iter(causes), None)
    return Outcome("blocked", cause=cause) if cause else None


def artifact_of(fork: str, task: Task, outcome: Outcome, **extent: Any) -> Artifact:
    return Artifact(
        fork=fork,
        item=task.item,
        kind=task.kind,
        status=outcome.status,
        cause=outcome.cause,
        sha256=outcome.media.sha256 if outcome.media else None,
        prompt=outcome.prompt or task.prompt,
        parents=tuple(parent.id for parent in task.parents),
        cluster=drama_of(task.item),
        take=task.take,
        request=outcome.request,
        **extent,
    )


class Bench:
    """Threads may share it. What it makes is noted in the journal, and not done again."""

    def __init__(self, order: Order, store: MediaStore, journal: Journal) -> None:
        self.order, self.store, self.journal = order, store, journal
        self.facts = KnownFacts(journal.path, order.fork)

    def is_brought(self, task: Task) -> bool:
        return task.item in self.order.brought and (not task.derive or task.kind == "keyframe")

    def needs_model(self, task: Task) -> bool:
        model = self.order.sheets if task.kind == "sheet" else self.order.model
        return bool(model) and not (task.derive or self.is_brought(task) or blocked(task))

    def settle(self, task: Task) -> Outcome:
        """The outcome of a task that needs no model."""
        if stopped := blocked(task):
            return stopped
        try:
            if self.is_brought(task):
                if self.order.bases.get(task.item) not in (None, task.basis(self.order.fork)):
                    return Outcome("bad_input", cause=_OUTDATED)
                return Outcome("made", self._accepted(task, self.store.get(self.order.brought[task.item])))
            if not task.derive:
                return Outcome("bad_input", cause="no file was brought for this item")
            if task.medium == "text":
                return Outcome("made", self.store.put(task.derive(), EXTENSIONS["text"]))
            recipe = self.recipe(task)
            return Outcome("made", self.recalled(recipe) or self.kept(recipe, task, task.derive))
        except (BadMedia, reading.Unreadable) as error:
            return Outcome("bad_input", cause=str(error))

    def recipe(self, task: Task) -> object:
        """All that a derived artifact depends on."""
        return [task.item, task.kind, [parent.sha256 for parent in task.parents]]

    def recalled(self, recipe: object) -> Media | None:
        """What `kept` stored for the same recipe, if the file is still there."""
        sha256 = self.journal.note(_note(recipe))
        return self.store.find(sha256) if sha256 else None

    def kept(self, recipe: object, task: Task, make: Callable[[], bytes]) -> Media:
        media = self.store.put(make(), EXTENSIONS[task.medium])
        self.journal.keep_note(_note(recipe), media.sha256)
        return media

    def length_problem(self, media: Media, asked_s: float) -> str | None:
        return checks.length_problem(self.facts.of(media)["duration_s"] or 0.0, asked_s)

    def record(self, task: Task, outcome: Outcome) -> Artifact:
        """The artifact, with its extent."""
        extent: dict[str, Any] = {}
        if outcome.media and task.medium != "text":
            extent = self.facts.of(outcome.media) | {"shots": task.parts}
        elif outcome.media and task.kind in ("premise", "script", "storyboard"):
            text = outcome.media.path.read_text(encoding="utf-8")
            shots = len(reading.read_storyboard(text).shots) if task.kind == "storyboard" else None
            extent = {"characters": len(text), "shots": shots}
        elif outcome.media:
            extent = {"shots": task.parts}
        return artifact_of(self.order.fork, task, outcome, **extent)

    def _accepted(self, task: Task, media: Media) -> Media:
        """Texts are stored again in our own form, so that whatever reads them needs to know only that."""
        if media.kind != task.medium:
            raise BadMedia(f"this item takes a file of {task.medium}, and the file brought is {media.kind}")
        if task.medium == "text":
            read = reading.read_script if task.kind == "script" else reading.read_storyboard
            return self.store.put(read(reading.text_of(media)).as_text().encode(), EXTENSIONS["text"])
        if (self.facts.of(media)["duration_s"] is None) != (task.medium == "image"):
            raise BadMedia(f"the file is named as {task.medium}, and holds no {task.medium}")
        asked_s = task.shots[0].duration_s if task.kind == "shot_video" else None
        if asked_s and (problem := self.length_problem(media, asked_s)):
            raise BadMedia(problem)
        return media


def _note(recipe: object) -> str:
    return f"chain made {digest([REVISIONS['chain'], recipe], 32)}"
