"""The nine quality rules and the spot check. `conf/quality.yaml` says what each rule finds."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from statistics import correlation, fmean, median

from dramalake.hashing import digest


@dataclass(frozen=True)
class Work:
    """What the rules look at in a sheet. Scores are shares of their scale, and None where not applicable."""

    sheet: str
    rater: str
    unit: str
    granularity: str
    seconds: float
    scores: Mapping[str, float | None]
    explained: frozenset[str] = frozenset()
    """The dimensions with a defect or a note."""
    one_place: int = 0
    """The most dimensions that one box or span of text stands behind."""
    watched: float | None = None

    @cached_property
    def scored(self) -> dict[str, float]:
        return {key: score for key, score in self.scores.items() if score is not None}


@dataclass(frozen=True)
class Record:
    """A rater's scores at one granularity, each beside the mean of the other raters'."""

    own: list[float] = field(default_factory=list)
    others: list[float] = field(default_factory=list)

    @cached_property
    def correlation(self) -> float | None:
        """0 for a rater who never varies where the others do, and None where they don't either."""
        if len(set(self.others)) < 2:
            return None
        return correlation(self.own, self.others) if len(set(self.own)) > 1 else 0.0

    @cached_property
    def lean(self) -> float:
        return fmean(self.own) - fmean(self.others)


@dataclass(frozen=True)
class Peers:
    """What a sheet is held against."""

    others: Sequence[Work] = ()
    """The other sheets on its unit."""
    record: Record = field(default_factory=Record)
    timed: int = 0
    """The number of sheets at its granularity."""
    median_s: float = 0.0


def too_fast(work: Work, peers: Peers, *, share: float, sheets: int) -> bool:
    return peers.timed >= sheets and work.seconds < share * peers.median_s


def unexplained(work: Work, peers: Peers, *, distance: float) -> bool:
    return any(1 - score >= distance and key not in work.explained for key, score in work.scored.items())


def no_consensus(work: Work, peers: Peers, *, correlation: float, scores: int) -> bool:
    record = peers.record
    return len(record.own) >= scores and record.correlation is not None and record.correlation <= correlation


def biased(work: Work, peers: Peers, *, distance: float, scores: int) -> bool:
    return len(peers.record.own) >= scores and abs(peers.record.lean) >= distance


def outlier(work: Work, peers: Peers, *, distance: float, others: int) -> bool:
    # The median is taken with the sheet's own score, or one careless rater would make outliers of the rest.
    gaps = [
        abs(own - median([own, *theirs]))
        for own, theirs in _beside(work, peers.others)
        if len(theirs) >= others
    ]
    return bool(gaps) and fmean(gaps) >= distance


def unwatched(work: Work, peers: Peers, *, share: float) -> bool:
    return work.watched is not None and work.watched < share


def straight_line(work: Work, peers: Peers, *, dimensions: int) -> bool:
    level = set(work.scored.values())
    straight = len(work.scored) >= dimensions and len(level) == 1
    return straight and all(set(other.scored.values()) != level for other in peers.others)


def lone_not_applicable(work: Work, peers: Peers, *, dimensions: int, others: int) -> bool:
    skipped = work.scores.keys() - work.scored.keys()
    lone = [key for key in skipped if all(key in other.scored for other in peers.others)]
    return len(peers.others) >= others and len(lone) >= dimensions


def one_place(work: Work, peers: Peers, *, dimensions: int) -> bool:
    return work.one_place >= dimensions


_ALL: tuple[Callable[..., bool], ...] = (
    too_fast, unexplained, no_consensus, biased, outlier, unwatched, straight_line, lone_not_applicable,
    one_place,
)  # fmt: skip
RULES = {rule.__name__: rule for rule in _ALL}


def flags(
    works: Sequence[Work], thresholds: Mapping[str, Mapping[str, float] | None]
) -> dict[str, list[str]]:
    """The rules that each sheet breaks, by its id. A rule without thresholds is off."""
    units, times = defaultdict(list), defaultdict(list)
    for work in works:
        units[work.unit].append(work)
        times[work.granularity].append(work.seconds)
    medians = {granularity: median(seconds) for granularity, seconds in times.items()}
    records: dict[tuple[str, str], Record] = defaultdict(Record)
    peers = {}
    for work in works:
        others = [each for each in units[work.unit] if each is not work]
        record = records[work.rater, work.granularity]
        for own, theirs in _beside(work, others):
            record.own.append(own)
            record.others.append(sum(theirs) / len(theirs))
        peers[work.sheet] = Peers(others, record, len(times[work.granularity]), medians[work.granularity])
    return {
        work.sheet: [
            name
            for name, rule in RULES.items()
            if (limits := thresholds[name]) and rule(work, peers[work.sheet], **limits)
        ]
        for work in works
    }


def spot_checked(rater: str, unit: str, *, share: float, seed: int) -> bool:
    """The same on every call, and nothing that a rater can foresee or steer."""
    return int(digest([seed, rater, unit], 8), 16) < share * 16**8


def _beside(work: Work, others: Sequence[Work]) -> Iterator[tuple[float, list[float]]]:
    for key, own in work.scored.items():
        if theirs := [other.scored[key] for other in others if key in other.scored]:
            yield own, theirs
