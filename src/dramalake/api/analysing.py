"""The verbs that compare forks and raters, and look along the production chain."""

from collections.abc import Iterator, Mapping

from dramalake.api.base import Rows, Verbs
from dramalake.errors import unknown
from dramalake.rows import Row


class Analysing(Verbs):
    def agree(self, *, suite: str | None = None, by: str = "dimension", at: str | None = None) -> Rows:
        """How far people agree with each other, and each judge with them. Empty where nobody rated."""
        from dramalake.analysis.agreement import agreement

        history = self._history()
        return agreement(history.reader, history.find(at), suite=suite, by=by)

    def pairs(self, *, suite: str | None = None, by: str | None = None, at: str | None = None) -> Rows:
        """The paired test of each two forks on a board."""
        from dramalake.analysis.power import pairs

        history = self._history()
        return pairs(history.reader, history.find(at), suite=suite, by=by)

    def power(
        self,
        fork: str | None = None,
        other: str | None = None,
        *,
        suite: str | None = None,
        difference: float | None = None,
    ) -> Rows:
        """How many more dramas or prompts would separate two forks, or all neighbours, and their cost."""
        from dramalake.analysis.power import items_by_cluster, power
        from dramalake.pipeline.growth import priced

        history, forks = self._history(), [each for each in (fork, other) if each is not None]
        rows = power(history.reader, history.find(None), forks, suite=suite, difference=difference)
        return priced(self._layout, rows, items_by_cluster(history.reader))

    def value(
        self,
        *,
        suite: str | None = None,
        prices: Mapping[str, str | float] | None = None,
        usable: float | None = None,
        at: str | None = None,
    ) -> Rows:
        """Each fork's usable share and its cost. `prices` are by fork, such as "3/minute"."""
        from dramalake.analysis.board import load
        from dramalake.analysis.spending import Spending
        from dramalake.analysis.value import value
        from dramalake.workspace.params import Params

        history, params = self._history(), Params.read(self._layout)
        entry = history.find(at)
        load(history.reader, entry, suite)
        spending = Spending(history.reader, {**params.prices, **(prices or {})}, self._calls_until(entry))
        for fork in prices or ():
            spending.check(fork)
        return value(history.reader, entry, spending, usable)

    def blame(
        self,
        fork: str | None = None,
        item: str | None = None,
        *,
        by: str | None = None,
        at: str | None = None,
    ) -> Rows:
        """The stage that started each defect. `by` is `stage`, `tag`, or `defect`, as it is for an item."""
        return list(self.iter_blame(fork, item, by=by, at=at))

    def iter_blame(
        self,
        fork: str | None = None,
        item: str | None = None,
        *,
        by: str | None = None,
        at: str | None = None,
    ) -> Iterator[Row]:
        """The rows of `blame` one at a time, for when a row for each defect would not fit in memory."""
        from dramalake.analysis.blame import LEVELS, shares, traced

        if (by := by or ("defect" if item else "stage")) not in LEVELS:
            raise unknown("level", by, LEVELS)
        history = self._history()
        chosen = history.reader, history.find(at), fork, item
        return traced(*chosen) if by == "defect" else iter(shares(*chosen, by_tag=by == "tag"))

    def analyse(self, kind: str, *, at: str | None = None) -> Rows:
        """`kind` is `decay`, `spread`, `trade-offs`, `paradigms`, `cascade` or `units`."""
        from dramalake.analysis.chain import analyse

        history = self._history()
        return analyse(history.reader, history.find(at), kind)
