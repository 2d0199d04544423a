"""The `generate` stage: one fork's artifacts, from the user's files or from a model."""

import json
from collections import Counter
from dataclasses import replace
from typing import TYPE_CHECKING, Any

from dramalake.chain.artifact import Artifact
from dramalake.hashing import canonical, digest
from dramalake.lake.segment import Segment
from dramalake.media.known_facts import KnownFacts
from dramalake.pipeline.job import ForkJob
from dramalake.pipeline.orders import read_resolved
from dramalake.pipeline.sync import journal_of
from dramalake.workspace.inputs import Brought, brought
from dramalake.workspace.layout import Layout
from dramalake.workspace.params import DEFAULT_PARADIGM
from dramalake.workspace.samples import covers

if TYPE_CHECKING:
    from dramalake.chain.order import Order


def run(layout: Layout, key: str) -> None:
    with journal_of(layout) as journal:
        job = ForkJob(layout, read_resolved(layout), key, journal, layout.media())
        if job.fork["generate"]["stage"]:
            from dramalake.chain.produce import produce

            artifacts = produce(
                chain_order(job), job.upstream(), job.store, journal, job.budget(), layout.root
            )
        else:
            artifacts = clips(job)
    files = (job.store.get(each.sha256).path for each in artifacts if each.sha256)
    inputs = {each["sha256"] for each in _brought(job).values()}
    counts = Counter(each.status for each in artifacts)
    job.finish(
        "generate",
        _segments(job, artifacts),
        failed=counts["failed"],
        media=(path for path in files if path.stem not in inputs),
    )
    job.report(
        "artifacts: " + (", ".join(f"{count} {status}" for status, count in counts.most_common()) or "none"),
        [f"{each.item}: {each.cause}" for each in artifacts if each.status not in ("made", "blocked")],
    )


def clips(job: ForkJob) -> list[Artifact]:
    """The artifacts of a fork that is a folder of clips or documents."""
    from dramalake.judging.item_cases import item_artifacts

    order = job.fork["generate"]
    sample = None if order["items"] is None else set(order["items"])
    items = {item: each for item, each in _brought(job).items() if covers(sample, item)}
    with KnownFacts(job.journal.path, order["fork"]) as facts:
        artifacts = item_artifacts(order["fork"], items, job.store.get, facts.of)
    return [replace(each, take=order["retakes"].get(each.item, {"take": 1})["take"]) for each in artifacts]


def chain_order(job: ForkJob) -> "Order":
    from dramalake.chain.order import Order

    order, files = job.fork["generate"], _brought(job)
    models = {
        role: job.resolved["configs"][f"model/{each['name']}"] for role, each in order["models"].items()
    }
    return Order.model_validate(
        {name: order[name] for name in ("fork", "stage", "paradigm", "premises", "items", "approved")}
        | models
        | {
            "model_name": job.model,
            "brought": {item: each["sha256"] for item, each in files.items()},
            "bases": {
                item: json.loads(each["given"])["facts"]["basis"]
                for item, each in files.items()
                if "given" in each
            },
            "takes": {item: each["take"] for item, each in order["retakes"].items()},
            "model_takes": {item: each["model_take"] for item, each in order["retakes"].items()},
        }
    )


def _brought(job: ForkJob) -> dict[str, Brought]:
    order = job.fork["generate"]
    return brought(job.layout, order["input"], *(each["input"] for each in order["retakes"].values()))


def _slices(job: ForkJob, artifacts: list[Artifact]) -> list[dict[str, str | None]]:
    """For each artifact, the columns that boards of the chain can be sliced by."""
    order = job.fork["generate"]
    if not order["stage"]:
        return [{}] * len(artifacts)
    from dramalake.chain.family import Family

    family = Family([*job.upstream(), *artifacts], job.store)
    paradigm = (order["paradigm"] or DEFAULT_PARADIGM) if order["stage"] in ("keyframe", "video") else None
    return [
        {name: getattr(premise, name) or None for name in ("language", "style", "genre")}
        | {"paradigm": paradigm}
        for premise in (family.premise(each.item) for each in artifacts)
    ]


def _segments(job: ForkJob, artifacts: list[Artifact]) -> list[Segment]:
    order = job.fork["generate"]
    pins: dict[str, Any] = {
        role: {
            "pin": digest(each["pinned"], 12),
            "kind": "model",
            "name": each["name"],
            "config": canonical(each["pinned"]),
        }
        for role, each in order.get("models", {}).items()
    }
    by_hand = _brought(job)

    def pin(artifact: Artifact) -> str | None:
        made_by = pins.get("sheets" if artifact.kind == "sheet" else "model")
        own = artifact.kind == "premise" or artifact.item in by_hand
        return made_by["pin"] if made_by and not own else None

    rows = [
        vars(each)
        | {
            "artifact": each.id,
            "model": job.model,
            "pin": pin(each),
            # Episodes and dramas are ranked across whole pipelines, vendors' included.
            "upstream": order.get(
                "pipelines_share" if each.kind in ("episode_video", "drama") else "siblings_share"
            ),
            "synthetic": order.get("synthetic", False),
        }
        | slices
        for each, slices in zip(artifacts, _slices(job, artifacts), strict=True)
    ]
    return [Segment.of("artifacts", rows), *(Segment.of("pins", [row]) for row in pins.values())]
