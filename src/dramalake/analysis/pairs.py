"""Paired tests between the forks of a board."""

from dataclasses import dataclass
from functools import cached_property
from itertools import combinations

import numpy as np

from dramalake.analysis.estimate import ALPHA, Estimate, figure, holm
from dramalake.analysis.grid import Grid
from dramalake.analysis.parts import Part
from dramalake.rows import Row


@dataclass(frozen=True)
class Pairs:
    """Each fork less each later one, in the order of `itertools.combinations`."""

    forks: list[str]
    difference: Estimate
    items: np.ndarray

    @cached_property
    def p_adjusted(self) -> np.ndarray:
        return holm(self.difference.p)

    def verdicts(self) -> np.ndarray:
        """Fork × fork: 1 where the first is shown to be better, −1 worse, 0 tied, and NaN untested."""
        signs = np.sign(self.difference.mean) * (self.p_adjusted <= ALPHA)
        first, second = np.triu_indices(len(self.forks), 1)
        verdicts = np.full((len(self.forks),) * 2, np.nan)
        verdicts[first, second] = np.where(np.isnan(self.p_adjusted), np.nan, signs)
        verdicts[second, first] = -verdicts[first, second]
        return verdicts

    def rows(self) -> list[Row]:
        """In the same order, each with the higher fork first."""
        found, rows = self.difference, []
        for names, mean, margin, p, corrected, items, clusters in zip(
            combinations(self.forks, 2),
            *(found.mean, found.margin, found.p, self.p_adjusted, self.items, found.clusters),
            strict=True,
        ):
            fork, other = names[::-1] if mean < 0 else names
            figures = {"difference": abs(mean), "low": abs(mean) - margin, "high": abs(mean) + margin}
            figures |= {"p": p, "p_adjusted": corrected}
            rows.append(
                {"fork": fork, "other": other}
                | {name: figure(value) for name, value in figures.items()}
                | {"separated": None if np.isnan(p) else bool(corrected <= ALPHA)}
                | {"n": int(items), "clusters": int(clusters)}
            )
        return rows


def pairs_of(grid: Grid, parts: list[Part]) -> list[Pairs]:
    """One for each part. Its tests are corrected for each other."""
    by_fork = [grid.differences(fork, parts) for fork in range(len(grid.forks))]
    found = []
    for each in zip(*by_fork, strict=True):
        columns = zip(*((e.mean, e.error, e.freedom, e.clusters, items) for e, items in each), strict=True)
        mean, error, freedom, clusters, items = map(np.concatenate, columns)
        found.append(Pairs(grid.forks, Estimate(mean, error, freedom, clusters), items))
    return found
