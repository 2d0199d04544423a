"""The artifacts and cases of files that a user brought from outside the chain."""

import json
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import replace
from typing import Any

from dramalake.chain.artifact import Artifact
from dramalake.errors import BadMedia, DramalakeError
from dramalake.intake.text import read_text
from dramalake.judging.case import Case, Exhibit, Extent
from dramalake.media.known_facts import facts_of
from dramalake.media.store import Media
from dramalake.progress import progress
from dramalake.suites.rubric import Dimension
from dramalake.suites.suite import Suite
from dramalake.workers import at_once
from dramalake.workspace.inputs import Brought

Find = Callable[[str], Media]
"""From a file's hash."""
Probe = Callable[[Media], dict[str, Any]]


def item_artifacts(
    fork: str, items: Mapping[str, Brought], find: Find, probe: Probe = facts_of
) -> list[Artifact]:
    artifacts = []
    with ThreadPoolExecutor(at_once()) as pool, progress(f"Reading {fork}", len(items)) as advance:
        for artifact in pool.map(lambda item: _artifact(fork, item, items[item], find, probe), items):
            artifacts.append(artifact)
            advance()
    return artifacts


def _artifact(fork: str, item: str, brought: Brought, find: Find, probe: Probe) -> Artifact:
    fields: dict[str, Any] = {"kind": "clip", **brought}
    artifact = Artifact(fork=fork, item=item, cluster=brought["prompt"] or item, **fields)
    if not artifact.sha256:
        return replace(artifact, status="bad_input", sha256=None)
    media = find(artifact.sha256)
    if artifact.kind == "document":
        # What a broken document scores is for its suite to say.
        with suppress(DramalakeError):
            return replace(artifact, characters=len(read_text(media.path)))
        return artifact
    try:
        return replace(artifact, **probe(media))
    except BadMedia as error:
        return replace(artifact, status="bad_input", cause=str(error))


def dimensions_for(artifact: Artifact, dimensions: Sequence[Dimension]) -> tuple[Dimension, ...]:
    """Those of `dimensions` that it counts for."""
    keys = _given(artifact).get("dimensions")
    return tuple(each for each in dimensions if keys is None or each.key in keys)


def item_case(
    artifact: Artifact, dimensions: Sequence[Dimension], suite: Suite, find: Find, about: Mapping[str, str]
) -> Case:
    given, kind = _given(artifact), artifact.kind
    prompt = Exhibit(f"The prompt that the {kind} was made from", artifact.prompt or "", "prompt")
    attached = (Exhibit(label, find(sha256), role) for sha256, label, role in given.get("attachments", ()))
    return Case(
        (Exhibit(f"The {kind}", find(artifact.sha256 or "")),),
        (prompt, *attached) if artifact.prompt else tuple(attached),
        Extent(artifact.duration_s, artifact.shots, artifact.characters),
        dimensions_for(artifact, dimensions),
        suite.rubric.attribution,
        about,
        suite=suite if suite.rubric.protocol else None,
        facts=given.get("facts", {}),
    )


def _given(artifact: Artifact) -> dict[str, Any]:
    return json.loads(artifact.given) if artifact.given else {}
