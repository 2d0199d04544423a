"""The tests between a board's forks, and how much more it takes to separate two of them."""

import math
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator, Sequence

import numpy as np
from scipy.special import nctdtr, stdtrit

from dramalake.analysis.board import BOARD, level_of, load, part_of, stored_board
from dramalake.analysis.estimate import ALPHA, FEWEST_CLUSTERS
from dramalake.analysis.grid import grids
from dramalake.analysis.pairs import pairs_of
from dramalake.analysis.ranking import unit_of
from dramalake.analysis.rows import without
from dramalake.errors import DramalakeError, unknown
from dramalake.lake.query import Reader
from dramalake.lake.versions import Entry
from dramalake.rows import Row

POWER = 0.8
MOST_CLUSTERS = 100_000
_FOR_POWER = ("error", "freedom", "tests", "neighbours")


def pairs(reader: Reader, entry: Entry, *, suite: str | None, by: str | None) -> list[Row]:
    """A row for each two forks of a board, in the board's order."""
    return [without(row, *_FOR_POWER) for row in _tests(reader, entry, suite, level_of(by))]


def power(
    reader: Reader, entry: Entry, forks: Sequence[str], *, suite: str | None, difference: float | None
) -> list[Row]:
    """For two forks on each board that they share, for one with all others, or for all neighbours."""
    if difference is not None and not 0 < difference < math.inf:
        raise DramalakeError("The difference to detect must be a number above 0.")
    names = [unicodedata.normalize("NFC", each) for each in forks]
    known = sorted({line["fork"] for line in stored_board(reader, entry, "overall")})
    for name in set(names).difference(known):
        raise unknown("fork on the board called", name, known)
    if len(set(names)) < len(names):
        raise DramalakeError("Name two different forks.")
    rows = [
        without(row, *_FOR_POWER) | _more(row, difference)
        for row in _tests(reader, entry, suite, "overall")
        if ({row["fork"], row["other"]}.issuperset(names) if names else row["neighbours"])
    ]
    if names and not rows:
        whom = " and ".join(names) + (" share no board" if names[1:] else " is alone on its boards")
        raise DramalakeError(f"{whom}. A board holds the forks of one suite, parent and judge.")
    return rows


def items_by_cluster(reader: Reader) -> dict[str, dict[str, list[str]]]:
    """By fork, with the clusters in a fixed order that favours none."""
    found: dict[str, dict[str, list[str]]] = {}
    query = "select fork, cluster, list(item) as items from artifacts group by 1, 2 order by md5(cluster)"
    for row in reader.rows(query):
        found.setdefault(row["fork"], {})[row["cluster"]] = row["items"]
    return found


def clusters_needed(gap: float, error: float, freedom: float, clusters: int, alpha: float) -> int | None:
    """The fewest with which a true `gap` is shown four times in five, if they vary as these `clusters` do."""

    def enough(count: int) -> bool:
        degrees = max((freedom + 1) * count / clusters - 1, 1)
        bar, expected = stdtrit(degrees, 1 - alpha / 2), gap / error * math.sqrt(count / clusters)
        missed = nctdtr(degrees, expected, bar)
        return bool(expected > bar if np.isnan(missed) else missed <= 1 - POWER)

    count = bisect_left(range(MOST_CLUSTERS + 1), True, FEWEST_CLUSTERS, key=enough)
    return count if count <= MOST_CLUSTERS else None


def _tests(reader: Reader, entry: Entry, suite: str | None, level: str) -> Iterator[Row]:
    lines = stored_board(reader, entry, level)
    place = {(*(line[name] for name in (*BOARD, "part")), line["fork"]): n for n, line in enumerate(lines)}
    load(reader, entry, suite)
    found = []
    for grid in grids(reader.connection):
        parts = [part for part in grid.parts if part.level == level]
        for part, tests in zip(parts, pairs_of(grid, parts), strict=True):
            about = grid.board | part_of({"level": level, "part": part.name})
            about |= {"unit": f"{unit_of(grid.board['granularity'])}s"}
            key, gaps = (*(grid.board[name] for name in BOARD), part.name), tests.difference
            count = int(np.count_nonzero(~np.isnan(gaps.p)))
            for row, error, freedom in zip(tests.rows(), gaps.error, gaps.freedom, strict=True):
                places = sorted(place.get((*key, row[name]), -1) for name in ("fork", "other"))
                if places[0] >= 0:
                    extra = zip(_FOR_POWER, (error, freedom, count, places[1] - places[0] == 1), strict=True)
                    found.append((places, about | row | dict(extra)))
    return (row for _, row in sorted(found, key=lambda each: each[0]))


def _more(row: Row, difference: float | None) -> Row:
    clusters, gap, note = row["clusters"], difference or row["difference"], None
    if row["separated"] is None:
        needed: int | None = FEWEST_CLUSTERS
        note = f"a lower bound: it takes {FEWEST_CLUSTERS} shared {row['unit']} to see how much they vary"
    elif row["separated"] and not difference:
        needed = clusters
    else:
        needed = clusters_needed(gap, row["error"], row["freedom"], clusters, ALPHA / row["tests"])
        if needed is None:
            note = (
                f"over {MOST_CLUSTERS:,} {row['unit']}: name the smallest gap that matters with --difference"
            )
        elif not difference:
            needed = max(needed, clusters + 1)
    more = None if needed is None else max(needed - clusters, 0)
    items = None if more is None or not clusters else math.ceil(more * row["n"] / clusters)
    return {"more_clusters": more, "more_items": items, "note": note}
