"""Agreement over groups of dimensions.

A group's figures are means over its dimensions. Pooling their scores instead would credit a judge with
knowing only which dimensions score high.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from statistics import fmean

from dramalake.analysis.correlation import NOT_ENOUGH, correlate
from dramalake.rows import Row

_MODALITIES = {"storyboard": "text", "document": "text", "keyframe": "image", "episode_keyframes": "image"}
_UNLABELLED = "unlabelled"


def groups(lines: Sequence[Row]) -> Iterator[Row]:
    """A row for each group and judge, from the `lines` of single dimensions. People's lines have no judge."""
    members = defaultdict(list)
    for line in lines:
        for level, part in _parts(line).items():
            members[level, part, line["suite"], line["against"], line["judge"]].append(line)
    for key, found in members.items():
        # The baseline beside a judge's figures is that of the same dimensions.
        used = [line for line in found if line.get("plcc") is not None] or found
        pins, figures = {line["pin"] for line in used}, _means(used)
        yield (
            figures
            | between_models(used)
            | dict(zip(("level", "part", "suite", "against", "judge"), key, strict=True))
            | {name: sum(line[name] for line in used) for name in ("n", "items", "ratings")}
            | {"pin": pins.pop() if len(pins) == 1 else None, "dimensions": len(used), "ratio": ratio(used)}
            | {"reason": None if ("baseline" if key[-1] is None else "plcc") in figures else NOT_ENOUGH}
        )


def ratio(lines: Sequence[Row]) -> float | None:
    both = _means([line for line in lines if None not in (line.get("plcc"), line.get("baseline"))])
    return both["plcc"] / both["baseline"] if both.get("baseline", 0) > 0 else None


def between_models(lines: Sequence[Row]) -> Row:
    """The judge's board against the people's, over the forks that have every dimension.

    Each granularity has forks of its own, and so a correlation of its own. This gives their mean.
    """
    boards = []
    for granularity in {line["granularity"] for line in lines}:
        own = [line for line in lines if line["granularity"] == granularity]
        by_fork = defaultdict(list)
        for fork in (fork for line in own for fork in line["forks"]):
            by_fork[fork["fork"]].append(fork)
        whole = [_means(each) for each in by_fork.values() if len(each) == len(own)]
        judge, people = ([round(each[side], 10) for each in whole] for side in ("by_judge", "by_people"))
        boards.append(vars(correlate(judge, people)))
    figures = {f"model_{name}": value for name, value in _means(boards).items()}
    return figures | {"models": max(each["n"] for each in boards) or None}


def _means(rows: Sequence[Row]) -> Row:
    """Of each column of floats, over the rows that have it."""
    columns = defaultdict(list)
    for row in rows:
        for name, value in row.items():
            if isinstance(value, float):
                columns[name].append(value)
    return {name: fmean(values) for name, values in columns.items()}


def _parts(line: Row) -> dict[str, str]:
    leaf, axis = line["leaf"], line["axis"] or _UNLABELLED
    modality = "sound" if leaf.get("sound") else _MODALITIES.get(line["granularity"], "video")
    kind = (name if leaf[name] else f"not {name}" for name in ("enumerable", "perceptual") if name in leaf)
    return {
        "axis": axis,
        "granularity": line["granularity"],
        "modality": modality,
        "axis-modality": f"{axis}, {modality}",
        "kind": ", ".join(kind) or _UNLABELLED,
    }
