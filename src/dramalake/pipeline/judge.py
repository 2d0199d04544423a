"""The `judge` stage: one fork's verdicts."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Any

from dramalake.chain.artifact import Artifact
from dramalake.hashing import canonical
from dramalake.judging.case import Assessment, Case, Extent, Judge, Verdict
from dramalake.judging.examiner import unscored
from dramalake.judging.item_cases import dimensions_for, item_case
from dramalake.judging.kinds import set_up
from dramalake.lake.segment import Segment
from dramalake.pipeline.job import ForkJob, read_artifacts
from dramalake.pipeline.orders import output_of, read_resolved
from dramalake.pipeline.sync import journal_of
from dramalake.progress import progress
from dramalake.suites.rubric import Dimension, Rubric
from dramalake.suites.suite import suite_of
from dramalake.workspace.layout import Layout

Rows = dict[str, list[dict[str, Any]]]


@dataclass(frozen=True)
class Section:
    """A fork's artifacts of one granularity, with the judge that they go to."""

    order: dict[str, Any]
    judge: Judge
    dimensions: tuple[Dimension, ...]
    cases: dict[Artifact, Case]
    unmade: list[Artifact]


def run(layout: Layout, key: str) -> None:
    rows: Rows = {"scores": [], "members": [], "defects": [], "measurements": []}
    with journal_of(layout) as journal:
        job = ForkJob(layout, read_resolved(layout), key, journal, layout.media())
        for section in sections(job, read_artifacts(layout, key), job.upstream()):
            with progress(f"Judging {job.fork['name']}", len(section.cases)) as advance:
                assessments = section.judge.assess(list(section.cases.values()), advance)
            for artifact, assessment in zip(section.cases, assessments, strict=True):
                _add_rows(rows, job, section, artifact, assessment)
            for artifact in section.unmade:
                verdicts = unscored(
                    dimensions_for(artifact, section.dimensions), "bad_input", artifact.cause or ""
                )
                _add_rows(rows, job, section, artifact, Assessment(verdicts))
    counts = Counter(row["status"] for row in rows["scores"])
    job.finish(
        "judge",
        [
            *(Segment.of(table, each) for table, each in rows.items()),
            *map(pin_segment, job.fork["judge"]["sections"]),
        ],
        failed=counts["failed"],
        read=[path.name for path in sorted(output_of(layout, "generate", key).glob("*.parquet"))],
    )
    if counts:
        faults = (
            row
            for row in rows["scores"]
            if row["status"] in ("bad_input", "refused", "failed") and row["made"]
        )
        job.report(
            "verdicts: " + ", ".join(f"{count} {status}" for status, count in counts.most_common()),
            list(dict.fromkeys(f"{row['item']}: {row['reason']}" for row in faults)),
        )


def pin_segment(order: dict[str, Any]) -> Segment:
    """The row of `pins` for a section's judge."""
    row = {"pin": order["pin"], "kind": "judge", "name": order["judge"], "config": canonical(order["config"])}
    return Segment.of("pins", [row])


def sections(job: ForkJob, artifacts: Sequence[Artifact], upstream: Sequence[Artifact]) -> Iterator[Section]:
    order = job.fork["judge"]
    rubric = Rubric.model_validate(job.resolved["rubrics"][order["suite"]])
    for each in order["sections"]:
        dimensions = tuple(one for one in rubric.dimensions.values() if one.key in each["config"]["rubric"])
        own = [
            one for one in artifacts if one.kind == each["granularity"] and dimensions_for(one, dimensions)
        ]
        made = [artifact for artifact in own if artifact.status == "made"]
        cases = dict(zip(made, _cases(job, rubric, dimensions, made, [*upstream, *artifacts]), strict=True))
        if routing := each["config"]["judge"].get("routing"):
            cases = {artifact: replace(case, routing=routing) for artifact, case in cases.items()}
        judge = set_up(job.resolved["configs"][f"judge/{each['judge']}"]).make(job.journal, job.budget())
        yield Section(each, judge, dimensions, cases, [artifact for artifact in own if artifact not in cases])


def _cases(
    job: ForkJob,
    rubric: Rubric,
    dimensions: tuple[Dimension, ...],
    made: Sequence[Artifact],
    known: Sequence[Artifact],
) -> Sequence[Case]:
    def about(artifact: Artifact) -> dict[str, str]:
        return {"fork": artifact.fork, "model": job.model, "item": artifact.item}

    if not job.fork["generate"]["stage"]:
        suite = suite_of(rubric, job.layout.conf / "suite")
        return suite.survey([item_case(each, dimensions, suite, job.store.get, about(each)) for each in made])

    from dramalake.chain.family import Family
    from dramalake.judging.chain_cases import chain_case

    family = Family(known, job.store)
    return [
        Case(
            *chain_case(each, family),
            Extent(each.duration_s, each.shots, each.characters),
            dimensions,
            rubric.attribution,
            about(each),
        )
        for each in made
    ]


def _stored(verdict: Verdict) -> dict[str, Any]:
    return vars(verdict) | {"details": canonical(verdict.details) if verdict.details else None}


def _add_rows(rows: Rows, job: ForkJob, section: Section, artifact: Artifact, assessment: Assessment) -> None:
    about = {
        "artifact": artifact.id,
        "fork": artifact.fork,
        "model": job.model,
        "item": artifact.item,
        "suite": job.fork["judge"]["suite"],
        "granularity": artifact.kind,
        "rater": section.order["judge"],
        "rater_kind": "judge",
        "pin": section.order["pin"],
        "made": artifact.status == "made",
    }
    for verdict in assessment.verdicts:
        rows["scores"].append(
            about
            | _stored(verdict)
            | {"rubric": section.order["config"]["rubric"][verdict.dimension]}
            | {"mean_of": len(assessment.members) or None}
        )
        for number, defect in enumerate(verdict.defects, 1):
            rows["defects"].append(about | vars(defect) | {"dimension": verdict.dimension, "number": number})
    for name, own in assessment.members.items():
        rows["members"] += [about | _stored(verdict) | {"member": name} for verdict in own.verdicts]
    rows["measurements"] += [
        about | {"name": name, "value": value} for name, value in assessment.measurements.items()
    ]
