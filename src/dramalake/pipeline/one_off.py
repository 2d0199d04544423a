"""`score`: a suite's verdicts on some files, with no workspace."""

import os
import tempfile
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from statistics import fmean, median
from typing import Any

from dramalake.errors import DramalakeError
from dramalake.intake.text import some_of
from dramalake.judging.case import Judge, Verdict
from dramalake.judging.examiner import unscored
from dramalake.judging.item_cases import dimensions_for, item_artifacts, item_case
from dramalake.judging.kinds import JudgeSetup, set_up
from dramalake.media.store import InPlace
from dramalake.progress import progress, say
from dramalake.providers.budget import Budget
from dramalake.providers.journal import Journal
from dramalake.rows import Row
from dramalake.shipped import TEMPLATE
from dramalake.suites.item import Item
from dramalake.suites.maker import without_maker
from dramalake.suites.rubric import Dimension
from dramalake.suites.suite import Suite, suite_of
from dramalake.workspace import conf, inputs
from dramalake.workspace.judges import Judges, change_model
from dramalake.workspace.layout import Layout
from dramalake.workspace.yaml_file import explained

Verdicts = dict[str, tuple[Verdict, ...]]
"""By item."""


def named_suite(name: str, settings: Mapping[str, Any]) -> Suite:
    """A suite that ships, or the one in a YAML file."""
    if _is_yaml(name):
        rubric, folder = conf.read_rubric(Path(name)), Path(name).parent
    else:
        rubric, folder = conf.rubric(Layout(TEMPLATE), name), TEMPLATE / "conf" / "suite"
    return suite_of(rubric.model_copy(update={"settings": {**rubric.settings, **settings}}), folder)


def named_judge(name: str | None, connection: Mapping[str, str | None]) -> JudgeSetup:
    """A judge that ships or lies in a YAML file, with the fields of `connection` that are given."""
    given = {field: value for field, value in connection.items() if value}
    config: dict[str, Any] = {}
    if name or not given:
        name, files = name or "signal", conf.files(Layout(TEMPLATE), "judge")
        if _is_yaml(name):
            files = {each.stem: each for each in Path(name).parent.glob("*.yaml")} | {name: Path(name)}
        judges = Judges(files)
        config = judges.config(judges.at(name, "clip"))
        if given:
            change_model(name, config, given.get("model"), given.get("base_url"))
    if given.get("base_url") not in (None, config.get("base_url")):
        # The file's label and key are those of its own server.
        config = {field: value for field, value in config.items() if field not in ("server", "key_env")}
    with explained(f"The judge {name}" if name else "The judge"):
        return set_up(config | given)


def default_journal() -> Path:
    return Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "dramalake" / "journal.sqlite"


def score(
    suite: Suite,
    sources: Sequence[Path],
    setup: JudgeSetup,
    *,
    prompts: Path | None,
    only: Sequence[str],
    min_score: float | None,
    limits: Mapping[str, Any],
    journal_file: Path,
) -> list[Row]:
    """The suite's rows for each item. With `min_score`, each says whether its item `passed`."""
    name, dimensions = suite.rubric.suite, suite.rubric.at(suite.kind, only)
    if not dimensions:
        raise DramalakeError(f"{name} scores no single clip or document, so it needs a workspace.")
    if min_score is not None:
        _check_pass_line(suite, dimensions, min_score)
    suite.pinned()
    rows: list[Row] = []
    with tempfile.TemporaryDirectory() as scratch, closing(Journal(journal_file)) as journal:
        forks = _forks(suite, sources, prompts, Path(scratch))
        journal.start_run()
        # One budget for all forks: another run on this journal may reset the count that is kept there.
        judge = setup.make(journal, Budget(journal, **limits))
        for fork, items in forks.items():
            found = _judged(suite, fork, items, dimensions, judge)
            _sum_up(suite, fork, found)
            for item, verdicts in found.items():
                total = suite.total({each.dimension: each.score for each in _counted(verdicts)})
                mark = {} if min_score is None else {"passed": total is not None and total >= min_score}
                rows += [{"model": fork, "item": item} | row | mark for row in suite.rows(verdicts)]
    if not rows:
        raise DramalakeError("None of the items counts for the dimensions that were chosen.")
    return rows


def _check_pass_line(suite: Suite, dimensions: Sequence[Dimension], line: float) -> None:
    """Refuses, before anything is paid for, a line that no item could reach."""
    name = suite.rubric.suite
    if suite.rubric.aggregate == "none" and len(dimensions) > 1:
        raise DramalakeError(f"{name} has no overall score, so --min-score needs one --dimension.")
    if (best := suite.total({each.key: each.scale[1] for each in dimensions})) is None:
        raise DramalakeError(f"--min-score needs the overall score of {name}. Leave --dimension out.")
    if not line <= best:
        raise DramalakeError(f"--min-score is {line:g}, and the overall score of {name} is at most {best:g}.")


def _is_yaml(name: str) -> bool:
    return name.lower().endswith((".yaml", ".yml"))


def _forks(
    suite: Suite, sources: Sequence[Path], prompts: Path | None, scratch: Path
) -> dict[str | None, list[Item]]:
    """Each folder is a fork, or holds one for each model. Loose files together are one, with no name."""
    if not sources:
        raise DramalakeError("Give at least one file or folder to score.")
    found: dict[tuple[str | None, Path | None], list[tuple[Path, Item]]] = defaultdict(list)
    for number, source in enumerate({each.resolve(): each for each in sources}.values()):
        if not source.exists():
            raise DramalakeError(f"{source} does not exist.")
        (downloads := scratch / str(number)).mkdir()
        folder = source if source.is_dir() else None
        for item in suite.items(source, prompts, downloads):
            found[item.model or (folder.resolve().name if folder else None), folder].append((source, item))
    for (name, _), listed in found.items() if prompts is None else ():
        files, items = zip(*listed, strict=True)
        listed[:] = zip(files, without_maker(items, name or "", strict=False), strict=True)
    names = Counter(name for name, _ in found)
    return {
        str(folder / (items[0][1].model or "")) if folder and names[name] > 1 else name: _told_apart(items)
        for (name, folder), items in found.items()
    }


def _told_apart(items: list[tuple[Path, Item]]) -> list[Item]:
    uses = Counter(item.name for _, item in items)
    return [
        replace(item, name=str(source) if item.name == source.stem else f"{source}/{item.name}")
        if uses[item.name] > 1
        else item
        for source, item in items
    ]


def _judged(
    suite: Suite, fork: str | None, items: list[Item], dimensions: Sequence[Dimension], judge: Judge
) -> Verdicts:
    brought = inputs.describe(items, suite.kind)
    find = {sha256: InPlace(path, sha256) for sha256, path in brought.files.items()}.__getitem__
    artifacts = [
        each for each in item_artifacts(fork or "", brought.items, find) if dimensions_for(each, dimensions)
    ]
    made = [each for each in artifacts if each.status == "made"]
    cases = [
        item_case(each, dimensions, suite, find, {"fork": each.fork, "item": each.item}) for each in made
    ]
    with progress(f"Judging {fork or ''}", len(cases)) as advance:
        assessments = judge.assess(suite.survey(cases), advance)
    given = {artifact.item: each.verdicts for artifact, each in zip(made, assessments, strict=True)}
    return {
        each.item: given.get(each.item)
        or unscored(dimensions_for(each, dimensions), "bad_input", each.cause or "")
        for each in artifacts
    }


def _counted(verdicts: Sequence[Verdict]) -> list[Verdict]:
    return [each for each in verdicts if each.status not in ("not_applicable", "unsupported")]


def _sum_up(suite: Suite, fork: str | None, found: Verdicts) -> None:
    scores: dict[str, list[float]] = {key: [] for key in suite.rubric.dimensions}
    for verdicts in found.values():
        for each in verdicts:
            scores[each.dimension] += [] if each.score is None else [each.score]
    means = {key: fmean(each) for key, each in scores.items() if each}
    lines = [
        f"{key}: mean {mean:.3f}"
        + (f", median {median(scores[key]):.3f}" if suite.rubric.dimensions[key].measured else "")
        + f" of {len(scores[key]):,}"
        for key, mean in means.items()
    ]
    if suite.rubric.aggregate != "none" and len(means) > 1 and (total := suite.total(means)) is not None:
        lines.append(f"all together: {total:.3f}")
    if faulty := [item for item, each in found.items() if any(one.score is None for one in _counted(each))]:
        lines.append(f"left unscored, in whole or in part: {some_of(faulty)}")
    if lines:
        say("\n  ".join([f"{fork or suite.rubric.suite}:", *lines]))
