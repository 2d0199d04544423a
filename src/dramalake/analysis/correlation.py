"""PLCC, SRCC and Kendall's tau, with intervals that treat whole clusters as the units."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike, NDArray
from scipy.special import stdtrit

from dramalake.analysis.estimate import FEWEST_CLUSTERS

NOT_ENOUGH = "not enough data"
FEWEST_POINTS = 5

Floats = NDArray[np.float64]
Levels = NDArray[np.intp]


@dataclass(frozen=True)
class Correlation:
    """`_low` and `_high` bound a 95% interval. They are None with fewer than three clusters."""

    n: int
    plcc: float | None = None
    plcc_low: float | None = None
    plcc_high: float | None = None
    srcc: float | None = None
    srcc_low: float | None = None
    srcc_high: float | None = None
    tau: float | None = None
    tau_low: float | None = None
    tau_high: float | None = None
    reason: str | None = None
    """Why there are no figures."""


def correlate(x: ArrayLike, y: ArrayLike, clusters: ArrayLike | None = None) -> Correlation:
    """Leaves out the pairs with a None, a NaN or an infinity. Points of one cluster are not independent.

    Fewer than five pairs or a constant column give no figures. Ranks are tied as in SciPy, and tau is
    tau-b. Nothing is random, and the time is O(n log² n).
    """
    first, second = np.asarray(x, float), np.asarray(y, float)
    kept = np.isfinite(first) & np.isfinite(second)
    first, second, n = first[kept], second[kept], int(kept.sum())
    if n < FEWEST_POINTS or _constant(first) or _constant(second):
        return Correlation(n, reason=NOT_ENOUGH)
    units = np.arange(n) if clusters is None else _levels(np.asarray(clusters)[kept].astype(str))
    across, down = _levels(first), _levels(second)
    # The variances are Fisher's and Fieller's for independent points. A perfect order may be luck, so its
    # interval is that of the order with one pair swapped.
    return Correlation(
        n,
        *_with_interval(*_pearson(first, second), units, 1 / (n - 3), 1 - 1e-12),
        *_with_interval(*_spearman(across, down), units, 1.06 / (n - 3), 1 - 12 / (n**3 - n)),
        *_with_interval(*_kendall(across, down), units, 0.437 / (n - 4), 1 - 4 / (n**2 - n)),
    )


def _constant(values: Floats) -> bool:
    """Equal means may differ in their last bits."""
    return bool(np.ptp(values) <= 1e-12 * np.abs(values).max())


def _levels(values: ArrayLike) -> Levels:
    return np.unique(values, return_inverse=True)[1]


def _standard(values: Floats) -> Floats:
    return (values - values.mean()) / values.std()


def _pearson(x: Floats, y: Floats) -> tuple[float, Floats]:
    """The coefficient, and each point's influence on it. So do `_spearman` and `_kendall`."""
    x, y = _standard(x), _standard(y)
    value = float(np.mean(x * y))
    return value, x * y - value / 2 * (x * x + y * y)


def _below(levels: Levels, weights: Floats) -> Floats:
    """For each point, the weight of the points under it and half that of its ties."""
    totals = np.bincount(levels, weights)
    return (totals.cumsum() - totals / 2)[levels]


def _spearman(x: Levels, y: Levels) -> tuple[float, Floats]:
    u, v = _below(x, np.ones(len(x))), _below(y, np.ones(len(y)))
    value, influence = _pearson(u, v)
    # A point also moves the ranks of all the points above it.
    for levels, own, other in ((x, u, v), (y, v, u)):
        influence -= _below(levels, _standard(other) - value * _standard(own)) / own.std()
    return value, influence


def _kendall(x: Levels, y: Levels) -> tuple[float, Floats]:
    if y.max() > x.max():
        x, y = y, x
    # Each pair is counted at the highest bit in which its two levels of y differ.
    concordance, width = np.zeros(len(x)), x.max() + 1
    for bit in range(int(y.max()).bit_length()):
        block = y >> bit
        keys, start = np.sort(block * width + x), (block ^ 1) * width
        under = keys.searchsorted(start + x) - keys.searchsorted(start)
        over = keys.searchsorted(start + width) - keys.searchsorted(start + x, "right")
        concordance += np.where(block & 1, under - over, over - under)
    untied_x, untied_y = (len(each) - np.bincount(each)[each] for each in (x, y))
    concordance /= np.sqrt(untied_x.mean() * untied_y.mean())
    value = float(concordance.mean())
    return value, 2 * concordance - value * (untied_x / untied_x.mean() + untied_y / untied_y.mean())


def _with_interval(
    value: float, influence: Floats, units: Levels, least_variance: float, strongest: float
) -> tuple[float, float | None, float | None]:
    """On Fisher's z scale, from each cluster's pull, and never narrower than for independent points."""
    value = round(value, 10)
    pulls = np.bincount(units, influence - influence.mean()) / len(units)
    if (count := len(pulls)) < FEWEST_CLUSTERS:
        return value, None, None
    centre = float(np.clip(value, -strongest, strongest))
    spread = np.sqrt(pulls @ pulls * count / (count - 1)) / (1 - centre**2)
    margin = max(stdtrit(count - 1, 0.975) * spread, 1.96 * np.sqrt(least_variance))
    low, high = np.tanh(np.arctanh(centre) + np.array([-margin, margin])).round(10).tolist()
    return value, min(low, value), max(high, value)
