"""Samples: named sets of items, the same for every fork."""

from collections import defaultdict
from collections.abc import Container, Mapping
from itertools import accumulate

from dramalake.errors import DramalakeError
from dramalake.hashing import digest


def prefixes(item: str) -> list[str]:
    """The item and all that it lies under: `d01`, `d01/e1` and `d01/e1/s02`."""
    return list(accumulate(item.split("/"), "{}/{}".format))


def covers(sample: Container[str] | None, item: str) -> bool:
    """Whether `item` is listed, or lies under something listed. None lists everything."""
    return sample is None or any(each in sample for each in prefixes(item))


def draw(strata: Mapping[str, str], size: int, seed: int) -> list[str]:
    """`size` of the items, from each stratum in proportion to its size. `strata` gives each item's.

    With the same seed, a larger sample holds the smaller one, so growing it wastes nothing.
    """
    if not 0 < size <= len(strata):
        raise DramalakeError(
            f"A sample must have between 1 and {len(strata)} items, and {size} were asked for."
        )
    groups = defaultdict(list)
    for item in sorted(strata, key=lambda item: digest([seed, item])):
        groups[strata[item]].append(item)
    spread = sorted(
        ((place + 0.5) / len(group), digest([seed, item]), item)
        for group in groups.values()
        for place, item in enumerate(group)
    )
    return sorted(item for *_, item in spread[:size])
