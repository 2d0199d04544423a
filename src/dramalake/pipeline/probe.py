"""`probe`: shows a judge damaged copies of the workspace's own items, and keeps what it found."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, dataclass
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from dramalake.analysis.probes import summarize
from dramalake.chain.artifact import Artifact
from dramalake.errors import BadMedia, DramalakeError, unknown
from dramalake.hashing import canonical, digest
from dramalake.judging.probes.copies import copies
from dramalake.judging.probes.kinds import KINDS, dimensions_for
from dramalake.judging.probes.marking import mark
from dramalake.lake.segment import Segment
from dramalake.media.store import MediaStore
from dramalake.pipeline.job import ForkJob
from dramalake.pipeline.judge import Section, pin_segment
from dramalake.pipeline.resolve import resolve
from dramalake.pipeline.standing import side_jobs, standing
from dramalake.pipeline.sync import journal_of, publish_with_calls, sync
from dramalake.progress import progress, say
from dramalake.rows import Row
from dramalake.workers import at_once
from dramalake.workspace import conf
from dramalake.workspace.layout import Layout
from dramalake.workspace.params import Params
from dramalake.workspace.versioning import track_packs


@dataclass(frozen=True)
class _Item:
    job: ForkJob
    section: Section
    artifact: Artifact
    kinds: list[str]


def probe(
    layout: Layout,
    *,
    judge: str | None,
    forks: Sequence[str],
    suite: str | None,
    kinds: Sequence[str],
    items: int,
    seed: int,
    limits: dict[str, float | None],
) -> list[Row]:
    """A row for each dimension and kind of damage. No version and no board changes."""
    if items < 1:
        raise DramalakeError("A probe needs at least one item.")
    if strange := [name for name in kinds if name not in KINDS]:
        raise unknown("kind of damage", strange[0], KINDS)
    if suite:
        conf.rubric(layout, suite)
    params = Params.read(layout)
    if judge:
        params = params.model_copy(update={"judge": judge, "judges": {}})
    keys = [
        key
        for key in [*map(params.key_of, forks)] or params.forks
        if suite in (None, params.forks[key].suite)
    ]
    resolved, given = (
        resolve(layout, params),
        {name: each for name, each in limits.items() if each is not None},
    )
    with journal_of(layout) as journal, side_jobs(layout, resolved, journal, given) as jobs:
        sync(layout, journal)
        offered = standing(jobs[key] for key in keys)
        chosen = _drawn(offered, list(dict.fromkeys(kinds or KINDS)), items, seed)
        rows: list[Row] = []
        with progress("Probing", len(chosen)) as advance:
            for item in chosen:
                rows += _probed(item, seed)
                advance()
        if not rows:
            raise DramalakeError(
                "Nothing could be planted. A probe needs storyboards with lines or clips of 8 frames or more "
                "(with sound, for damage to sound), and a dimension with the damage's tag, such as `blur`."
            )
        name, time = digest(rows, 12), datetime.now(UTC).isoformat(timespec="milliseconds")
        segment = Segment.of("probes", [row | {"probe": name, "time": time} for row in rows])
        with layout.archive.locked():
            known = name in layout.lake.column("probes", "probe")
            publish_with_calls(layout, journal, [] if known else [segment, *_pins(chosen)], [])
        track_packs(layout)
    return summarize(segment.rows)


def _drawn(offered: Iterator[tuple[ForkJob, Section]], kinds: list[str], most: int, seed: int) -> list[_Item]:
    """Up to `most` different outputs of each suite and granularity. More items keep those of fewer."""
    groups: defaultdict[tuple[str, str], dict[str, _Item]] = defaultdict(dict)
    for job, section in offered:
        for artifact, case in section.cases.items():
            if taken := [name for name in kinds if dimensions_for(name, case.dimensions)]:
                group = groups[job.fork["judge"]["suite"], artifact.kind]
                group.setdefault(digest([seed, artifact.sha256]), _Item(job, section, artifact, taken))
    return [group[key] for _, group in sorted(groups.items()) for key in sorted(group)[:most]]


def _probed(item: _Item, seed: int) -> list[Row]:
    job, artifact, order = item.job, item.artifact, item.section.order
    with TemporaryDirectory() as folder, ThreadPoolExecutor(at_once()) as pool:
        try:
            twin, damaged = copies(
                item.section.cases[artifact], item.kinds, seed, MediaStore(Path(folder)), pool
            )
        except BadMedia as error:
            say(f"{artifact.fork}, {artifact.item} is left out: {error}")
            return []
        if not damaged:
            return []
        clean, *assessments = item.section.judge.assess(
            [twin, *(each.case for each in damaged)], lambda: None
        )
    about = {"suite": job.fork["judge"]["suite"], "judge": order["judge"], "pin": order["pin"], "seed": seed}
    about |= {"artifact": artifact.id, "fork": artifact.fork, "model": job.model, "item": artifact.item}
    twins, rows = {each.dimension: each for each in clean.verdicts}, []
    for copy, assessment in zip(damaged, assessments, strict=True):
        for verdict in assessment.verdicts:
            other = twins[verdict.dimension]
            row = about | vars(copy.truth) | vars(verdict) | {"kind": copy.kind, "strength": copy.strength}
            row |= {
                "defects": canonical([asdict(each) for each in verdict.defects]),
                "twin_score": other.score,
            }
            if verdict.status == "scored":
                row |= vars(mark(verdict.defects, copy.truth))
            if other.status == "scored":
                row["false_alarm"] = any(each.tag == copy.truth.tag for each in other.defects)
            rows.append(row)
    return rows


def _pins(items: list[_Item]) -> list[Segment]:
    orders = {each.section.order["pin"]: each.section.order for each in items}
    return [pin_segment(each) for each in orders.values()]
