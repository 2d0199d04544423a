"""The outputs of the published version that a round would cover."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import fields
from functools import cache

from dramalake.analysis.history import History
from dramalake.chain.artifact import Artifact
from dramalake.chain.family import Family
from dramalake.errors import DramalakeError, unknown
from dramalake.intake.text import quoted
from dramalake.judging.case import Exhibit
from dramalake.judging.chain_cases import chain_case
from dramalake.judging.item_cases import dimensions_for, item_case
from dramalake.labelling.raters import SKILL_FOR
from dramalake.labelling.rounds import Plan
from dramalake.labelling.units import Form, freeze
from dramalake.lake.query import fetch
from dramalake.media.store import MediaStore
from dramalake.ratings.store import opened
from dramalake.rows import Row
from dramalake.suites.suite import Suite, suite_of
from dramalake.workspace import conf
from dramalake.workspace.layout import Layout
from dramalake.workspace.params import Params
from dramalake.workspace.samples import covers

Exhibits = tuple[Exhibit, ...]
_RATED = """
select fork, item, suite, sha256, rated_as, rater, list(distinct rubric) as wordings from stored
where rater_kind = 'human' and status != 'withdrawn' and not superseded group by all
"""


def plan(layout: Layout, sample: str | None, forks: Sequence[str], granularities: Sequence[str]) -> Plan:
    """Made outputs only. No `forks` stands for all, and so it is with `granularities` and `sample`."""
    if strange := [each for each in granularities if each not in SKILL_FOR]:
        raise unknown("granularity", strange[0], SKILL_FOR)
    params, store = Params.read(layout), layout.media()
    items = params.sample(sample) if sample else None
    version, published = _published(layout)
    rubric_of = cache(lambda suite: conf.rubric(layout, suite))
    forms: dict[tuple[str, ...], Form] = {}
    units = []
    for key in dict.fromkeys(params.key_of(name) for name in forks) or params.forks:
        fork, rubric = params.forks[key], rubric_of(params.forks[key].suite)
        own = published[fork.name]
        family = [*(each for up in params.ancestors(key) for each in published[params.forks[up].name]), *own]
        if not {parent for each in own for parent in each.parents} <= {each.id for each in family} or not own:
            raise DramalakeError(
                f"The published version doesn't hold {fork.name} as params.yaml has it now. "
                "`dramalake run` publishes it."
            )
        chosen = {}
        for each in own:
            wanted = each.kind in (granularities or SKILL_FOR) and covers(items, each.item)
            asked = tuple(one for one in dimensions_for(each, rubric.at(each.kind)) if not one.measured)
            if wanted and asked and each.status == "made":
                chosen[each] = forms.setdefault(
                    (fork.suite, *(one.key for one in asked)), Form(fork.suite, rubric.attribution, asked)
                )
        if not fork.stage:
            check_blind(fork.name, chosen, published)
        suite = None if fork.stage else suite_of(rubric, layout.conf / "suite")
        lengths = {each.sha256: each.duration_s for each in family}
        for each, exhibits in zip(chosen, _exhibits(list(chosen), family, store, suite), strict=True):
            units.append(freeze(each, chosen[each].row["id"], *exhibits, lengths))
    if not units:
        raise DramalakeError(
            "The published version has no output to rate in this choice of sample, forks and granularities."
        )
    rated = _rated(layout, units, {form.row["id"]: form for form in forms.values()})
    return Plan(version, sample, [form.row for form in forms.values()], units, rated)


def check_blind(fork: str, chosen: Iterable[Artifact], published: Mapping[str, Sequence[Artifact]]) -> None:
    """Prompts come from file names by default, and downloads are often named after their model."""
    theirs = {each.prompt for name, made in published.items() if name != fork for each in made}
    names = _words(fork) - {word for name in published if name != fork for word in _words(name)}
    for each in chosen if theirs else ():
        said = _words(each.prompt or "")
        if said & names and said <= _words(each.item) and each.prompt not in theirs:
            raise DramalakeError(
                f"The prompt {quoted(each.prompt or '')} would tell raters that its output is {fork}'s. "
                f"Give the real prompts with `dramalake add {fork} --from FOLDER --prompts FILE --replace`."
            )


def _words(text: str) -> set[str]:
    """Chinese has no spaces, so each two characters in a row count as one."""
    return {*re.findall(r"[a-z]{3,}", text.casefold()), *re.findall(r"(?=([\u3400-\u9fff]{2}))", text)}


def _exhibits(
    chosen: Sequence[Artifact], known: Sequence[Artifact], store: MediaStore, suite: Suite | None
) -> list[tuple[Exhibits, Exhibits]]:
    """Each one's output and context, as a judge is shown them. The chain has no `suite`."""
    if not suite:
        family = Family(known, store)
        return [chain_case(each, family) for each in chosen]
    cases = [item_case(each, suite.rubric.at(each.kind), suite, store.get, {}) for each in chosen]
    return [(case.output, case.context) for case in suite.survey(cases)]


def _rated(layout: Layout, units: Sequence[Row], forms: Mapping[str, Form]) -> dict[str, set[str]]:
    """By unit, the people whose stored ratings cover all of its dimensions as they are worded now."""
    asked = {name: {each.hash for each in form.dimensions} for name, form in forms.items()}
    sheets = defaultdict(list)
    for row in fetch(opened(layout), _RATED):
        sheets[row["fork"], row["item"], row["suite"]].append(row)
    return {
        unit["id"]: {
            row["rater"]
            for row in sheets[unit["fork"], unit["item"], forms[unit["form"]].suite]
            if all(row[name] in (None, unit[name]) for name in ("sha256", "rated_as"))
            and asked[unit["form"]] <= set(row["wordings"])
        }
        for unit in units
    }


def _published(layout: Layout) -> tuple[str, dict[str, list[Artifact]]]:
    history = History(layout)
    entry = history.find(None)
    history.reader.attach("artifacts", entry.holds)
    columns = ", ".join(f'"{each.name}"' for each in fields(Artifact))
    by_fork = defaultdict(list)
    for row in history.reader.rows(f"select {columns} from artifacts where status != 'no_media'"):
        by_fork[row["fork"]].append(Artifact(parents=tuple(row.pop("parents")), **row))
    return entry.version, by_fork
