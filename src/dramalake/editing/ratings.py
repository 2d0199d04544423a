"""Imports ratings."""

import re
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from pathlib import PurePosixPath
from typing import Any

import pyarrow as pa

from dramalake.editing.forks import rated_forks
from dramalake.editing.session import Edit, editing
from dramalake.errors import DramalakeError
from dramalake.intake.text import some_of
from dramalake.lake import gate
from dramalake.lake.segment import conform, rows_of
from dramalake.media.store import IMAGE_EXTENSIONS, VIDEO_EXTENSIONS
from dramalake.progress import say
from dramalake.ratings import store
from dramalake.ratings.rating import Rating
from dramalake.rows import Row
from dramalake.suites.rubric import Rubric
from dramalake.suites.table import dimensions_segment
from dramalake.workspace import conf
from dramalake.workspace.layout import Layout


def import_ratings(
    layout: Layout, ratings: Sequence[Rating], *, suite: str | None, replace: bool
) -> list[Row]:
    """Stores the ratings that are new, or none at all if one breaks a rule. Gives counts per fork."""
    with editing(layout) as edit:
        rubric = conf.rubric(layout, suite) if suite else _likeliest_rubric(edit, ratings)
        rows = _rows(edit, rubric, ratings)
        _check(layout, rubric, rows)
        edit.set_removed(set(edit.before.removed) - {row["fork"] for row in rows})
        return store_new(layout, rows, replace=replace)


def store_new(layout: Layout, rows: Sequence[dict[str, Any]], *, replace: bool) -> list[Row]:
    """Stores those rows of `store.SCHEMA` that are new. The caller is inside `editing`."""
    new = _not_yet_stored(layout, rows, replace=replace)
    if new:
        store.add(layout, new)
    added, corrected = (
        Counter(row["fork"] for row in new if bool(row["supersedes"]) == each) for each in (False, True)
    )
    return [
        {
            "fork": fork,
            "suite": suite,
            "added": added[fork],
            "replaced": corrected[fork],
            "known": count - added[fork] - corrected[fork],
        }
        for (fork, suite), count in Counter((row["fork"], row["suite"]) for row in rows).items()
    ]


def _fold(name: str) -> str:
    return re.sub(r"[\s_-]+", "_", name.casefold())


def _spellings(rubric: Rubric) -> dict[str, str]:
    """Each dimension's key, by the ways that people write it."""
    dimensions = rubric.dimensions.values()
    names = [(_fold(name), each.key) for each in dimensions for name in {each.name.en, each.name.zh} if name]
    uses = Counter(name for name, _ in names)
    return {name: key for name, key in names if uses[name] == 1} | {
        _fold(each.key): each.key for each in dimensions
    }


def _likeliest_rubric(edit: Edit, ratings: Sequence[Rating]) -> Rubric:
    """The one with most of the dimensions. Between equals, the one that the rated forks are judged on."""
    typed = {_fold(each.dimension) for each in ratings}
    models = {each.model.casefold() for each in ratings}
    judged = {fork.suite for fork in edit.before.forks.values() if fork.name.casefold() in models}
    rubrics = [conf.rubric(edit.layout, suite) for suite in conf.files(edit.layout, "suite")]
    fit = {each.suite: (len(typed & _spellings(each).keys()), each.suite in judged) for each in rubrics}
    best = [each for each in rubrics if fit[each.suite] == max(fit.values())]
    if len(best) == 1:
        return best[0]
    first = ratings[0]
    if not any(count for count, _ in fit.values()):
        raise DramalakeError(
            f"{first.file}, {first.row}: the dimension must be in a rubric, and no file of conf/suite/ has "
            f"{first.dimension!r}."
        )
    raise DramalakeError(
        f"{first.file} fits the suites {some_of([each.suite for each in best])}. Choose with --suite."
    )


def _rows(edit: Edit, rubric: Rubric, ratings: Sequence[Rating]) -> list[dict[str, Any]]:
    """The ratings as `store` keeps them, with a rating that is given twice alike taken once."""
    spellings = _spellings(rubric)
    forks = {
        name.casefold(): name
        for name in (*rated_forks(edit.layout), *(f.name for f in edit.before.forks.values()))
    }

    @cache
    def media_of(fork: str) -> Mapping[tuple[str, str], str | None]:
        return edit.media_of(key) if (key := edit.before.find(fork)) else {}

    @cache
    def leaf(typed: str) -> dict[str, Any]:
        if not (
            each := rubric.dimensions.get(typed) or rubric.dimensions.get(spellings.get(_fold(typed), ""))
        ):
            return {"dimension": typed, "granularity": "clip"}
        scale = dict(zip(("lowest", "highest"), each.scale, strict=True))
        return {"dimension": each.key, "granularity": each.granularity, "rubric": each.hash, **scale}

    rows: dict[tuple[object, ...], dict[str, Any]] = {}
    strays: dict[str, set[str]] = defaultdict(set)
    for each in ratings:
        fork, about = forks.setdefault(each.model.casefold(), each.model), leaf(each.dimension)
        media, item = media_of(fork), each.item
        if media and (item, about["granularity"]) not in media:
            file = PurePosixPath(item.replace("\\", "/"))
            bare = str(
                file.with_suffix("") if file.suffix.lower() in VIDEO_EXTENSIONS + IMAGE_EXTENSIONS else file
            )
            if (bare, about["granularity"]) in media:
                item = bare
            else:
                strays[fork].add(item)
        row = about | {
            "fork": fork,
            "item": item,
            "suite": rubric.suite,
            "rater_kind": each.rater_kind,
            "rater": each.rater,
            "status": "scored",
            "score": each.score,
            "reason": each.reason,
            "prompt": each.prompt,
            "sha256": media.get((item, about["granularity"])),
            "source": f"{each.file}, {each.row}",
        }
        rows.setdefault((*_key(row), each.score), row)
    for fork, items in strays.items():
        say(
            f"{fork} has no file for {some_of(sorted(items))}. Check how they are written: their ratings "
            "have no media."
        )
    return list(rows.values())


def _key(row: Mapping[str, Any]) -> tuple[str, ...]:
    return tuple(row[name] for name in store.KEY)


def _check(layout: Layout, rubric: Rubric, rows: Sequence[dict[str, Any]]) -> None:
    scores = pa.Table.from_pylist(rows, store.SCHEMA)
    # `publish` ties each rating to its artifact. Until then, its item stands for one.
    scores = conform("scores", scores.append_column("artifact", scores["item"]))
    artifacts = scores.group_by(["artifact", "fork", "item"]).aggregate([])
    dimensions = rows_of("dimensions", [dimensions_segment(rubric)])
    gate.check(layout.expectations, {"scores": scores}, {"artifacts": artifacts, "dimensions": dimensions})


def _not_yet_stored(layout: Layout, rows: Sequence[dict[str, Any]], *, replace: bool) -> list[dict[str, Any]]:
    stored = defaultdict(list)
    for row in store.standing_for(layout, rows).to_pylist():
        stored[_key(row)].append(row)
    new, conflicts = [], []
    for row in rows:
        earlier = stored.get(_key(row), [])
        clashes = [clash for each in earlier if (clash := _clash(each, row))]
        conflicts += clashes[:1]
        if not earlier or clashes or (replace and any(each["rubric"] != row["rubric"] for each in earlier)):
            new.append(row | {"supersedes": sorted({each["rating"] for each in earlier})})
    if conflicts and not replace:
        more = [f"and {len(conflicts) - 5:,} more"] if len(conflicts) > 5 else []
        raise DramalakeError(
            "\n  ".join(
                ["These rows contradict earlier ratings, so nothing was imported:", *conflicts[:5], *more]
            )
            + "\nAdd --replace if they are to supersede those."
        )
    return new


def _clash(earlier: Mapping[str, Any], row: Mapping[str, Any]) -> str | None:
    if earlier["status"] != row["status"]:
        difference = f"is {earlier['status']}, and this is {row['status']}"
    elif earlier["score"] != row["score"]:
        difference = f"gave {earlier['score']:g}, and this gives {row['score']:g}"
    elif earlier["sha256"] and row["sha256"] and earlier["sha256"] != row["sha256"]:
        difference = "rated the file that the fork had before"
    elif earlier["rated_as"] and row.get("rated_as") not in (None, earlier["rated_as"]):
        difference = "rated it beside another prompt or other attachments"
    elif (earlier["lowest"], earlier["highest"]) != (row["lowest"], row["highest"]):
        difference = "was on another scale"
    elif "defects" in row and _places(earlier) != _places(row):
        difference = "marked other defects"
    else:
        return None
    return f"{row['source']}: {earlier['source']} {difference}"


def _places(row: Mapping[str, Any]) -> set[frozenset[tuple[str, Any]]]:
    return {frozenset(field for field in each.items() if field[1] is not None) for each in row["defects"]}
