"""What more dramas or prompts would cost, by `plan`'s estimate for some that the forks have."""

from collections import Counter
from collections.abc import Mapping, Sequence

from dramalake.pipeline.plan import plan
from dramalake.rows import Row
from dramalake.workspace.layout import NO_PARENT, Layout
from dramalake.workspace.params import Params
from dramalake.workspace.samples import covers

_FIGURES = ("calls", "calls_most", "usd", "usd_most")
_DRAMAS, _PROMPTS = 2, 20
"""How many are planned."""

Clusters = Mapping[str, Mapping[str, list[str]]]
"""Items, by fork's name and by cluster."""


def priced(layout: Layout, rows: Sequence[Row], clusters: Clusters) -> list[Row]:
    """Adds the cost of making and judging `more_clusters` in both forks of a row, and in all above them."""
    params = Params.read(layout)

    def involved(row: Row) -> set[str]:
        keys = [params.find(row[name]) for name in ("fork", "other")]
        lines = [(key, *params.ancestors(key)) for key in keys if key]
        return set() if None in keys else {key for line in lines for key in line}

    needed = sorted({key for row in rows if row["more_clusters"] for key in involved(row)})
    few, planned = _cut_down(params, needed, clusters)
    steps = plan(layout, few, afresh=True) if needed else []

    def cost(row: Row, figure: str) -> float | None:
        more, names = row["more_clusters"], {params.forks[key].name for key in involved(row)}
        own = [(step[figure], planned[step["fork"]]) for step in steps if step["fork"] in names]
        if more == 0:
            return 0
        if more is None or not names or any(amount is None or not count for amount, count in own):
            return None
        total = more * sum(amount / count for amount, count in own)
        return round(total, 6) if figure.startswith("usd") else round(total)

    def note(row: Row) -> str | None:
        unpriced = {
            "the files that you bring": any(params.forks[key].input for key in involved(row)),
            "the ratings": row["rater_kind"] != "judge",
        }
        left_out = " and ".join(name for name, holds in unpriced.items() if holds)
        if not (row["more_clusters"] and left_out) or cost(row, "calls") is None:
            return row["note"]
        return "; ".join(filter(None, [row["note"], f"the cost leaves out {left_out}"]))

    return [row | {"note": note(row)} | {figure: cost(row, figure) for figure in _FIGURES} for row in rows]


def _cut_down(params: Params, keys: Sequence[str], clusters: Clusters) -> tuple[Params, dict[str, int]]:
    """Only these forks, on the few clusters that most of them have; and how many of those each one has."""
    forks, samples = {key: params.forks[key] for key in keys}, dict(params.samples)
    planned: dict[str, int] = {}
    for key in (key for key in keys if forks[key].parent == NO_PARENT):
        root = forks[key]
        family = [forks[each].name for each in keys if key in (each, *params.ancestors(each))]
        counts = Counter(cluster for name in family for cluster in clusters.get(name, ()))
        chosen = [cluster for cluster, _ in counts.most_common(_DRAMAS if root.stage else _PROMPTS)]
        planned |= {name: len(clusters.get(name, {}).keys() & chosen) for name in family}
        own = clusters.get(root.name, {})
        # No sample of the user's can have this name.
        name = f" {key}"
        listed = [item for each in chosen for item in own.get(each, ())]
        if root.stage:
            listed = [item for item in samples.get(root.sample or "", chosen) if covers(chosen, item)]
        samples[name] = listed
        forks[key] = root.model_copy(update={"sample": name})
    return params.model_copy(update={"forks": forks, "samples": samples}), planned
