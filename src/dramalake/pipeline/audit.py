"""`audit`: measures what people rated, and writes which measurements a judge is told of."""

from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor

from dramalake.analysis.audit import rated, routed
from dramalake.analysis.history import History
from dramalake.errors import DramalakeError
from dramalake.judging.case import Case
from dramalake.judging.measurements.catalogue import MEASURES, reading_of
from dramalake.judging.measurements.meter import numbers_of, take_readings
from dramalake.judging.measurements.models import Models
from dramalake.judging.routing import ROUTING_FILE, Audited, Routing, read_routing
from dramalake.pipeline.resolve import resolve
from dramalake.pipeline.standing import side_jobs, standing
from dramalake.pipeline.sync import journal_of, sync
from dramalake.progress import progress, say
from dramalake.providers.journal import Journal
from dramalake.rows import Row
from dramalake.workers import at_once
from dramalake.workspace import conf
from dramalake.workspace.layout import Layout
from dramalake.workspace.params import Params
from dramalake.workspace.yaml_file import write_yaml


def audit(layout: Layout, *, suite: str | None, write: bool) -> list[Row]:
    """A row for each rated dimension of the current version and each measurement of its items."""
    if suite:
        conf.rubric(layout, suite)
    params = Params.read(layout)
    with journal_of(layout) as journal, side_jobs(layout, resolve(layout, params), journal, {}) as jobs:
        sync(layout, journal)
        history = History(layout)
        dimensions = [
            each for each in rated(history.reader, history.find(None)) if suite in (None, each["suite"])
        ]
        wanted = {artifact for each in dimensions for artifact in each["artifacts"]}
        keys = [
            key
            for key, fork in params.forks.items()
            if any(fork.suite == each["suite"] for each in dimensions)
        ]
        cases, clusters = {}, {}
        for _, section in standing(jobs[key] for key in keys):
            models = Models(**section.order["config"]["judge"].get("models", {}))
            for artifact in (each for each in section.cases if each.id in wanted):
                cases[artifact.id], clusters[artifact.id] = (
                    (section.cases[artifact], models),
                    artifact.cluster,
                )
        if not cases:
            raise DramalakeError(
                "There is nothing to audit: no published item has both a file and a rating. Bring ratings "
                "with `dramalake import` or `dramalake label`, then publish them with `dramalake run`."
            )
        numbers = dict(zip(cases, _measured(list(cases.values()), journal), strict=True))
    rows = []
    for each in dimensions:
        means = dict(zip(each["artifacts"], each["means"], strict=True))
        for name, measure in MEASURES.items():
            own = [
                (numbers[at][name], mean, clusters[at])
                for at, mean in means.items()
                if name in numbers.get(at, ())
            ]
            if own:
                about = {key: each[key] for key in ("suite", "dimension", "against")}
                values, ratings, units = zip(*own, strict=True)
                rows.append(
                    about
                    | {"measurement": name, "sign": measure.sign}
                    | routed(values, ratings, units, measure.sign)
                )
    if write:
        _write(layout, rows)
    return rows


def _measured(cases: list[tuple[Case, Models]], journal: Journal) -> Iterable[dict[str, float]]:
    names = set(map(reading_of, MEASURES))
    with progress("Measuring", len(cases)) as advance, ThreadPoolExecutor(at_once()) as pool:
        for readings in pool.map(lambda each: take_readings(each[0], names, journal, each[1]), cases):
            advance()
            yield numbers_of(readings)


def _write(layout: Layout, rows: list[Row]) -> None:
    """Suites that were not audited keep their routes."""
    old = read_routing(layout.conf)
    suites = {**old.suites, **{row["suite"]: {} for row in rows}}
    for row in rows:
        audited = Audited(**{name: row[name] for name in Audited.model_fields})
        suites[row["suite"]].setdefault(row["dimension"], {})[row["measurement"]] = audited
    new = Routing(suites=suites)
    write_yaml(layout.conf / ROUTING_FILE, new.model_dump(exclude_none=True))
    leaves = {(suite, key) for each in (old, new) for suite, keys in each.suites.items() for key in keys}
    changed = sum(old.of(*leaf) != new.of(*leaf) for leaf in leaves)
    again = f" Routes changed for {changed} dimensions. `dramalake plan` shows what new hints would cost."
    say(f"Wrote conf/{ROUTING_FILE}.{again if changed else ' No route changed.'}")
