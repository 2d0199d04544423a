"""The verbs that read the lake."""

from dramalake.api.base import Rows, Verbs


class Reading(Verbs):
    def board(
        self,
        *,
        suite: str | None = None,
        by: str | None = None,
        sample: str | None = None,
        at: str | None = None,
    ) -> Rows:
        from dramalake.analysis.board import board

        items = None
        if sample:
            from dramalake.workspace.params import Params

            items = Params.read(self._layout).sample(sample)
        history = self._history()
        return board(history.reader, history.find(at), suite=suite, by=by, sample=items)

    def log(self) -> Rows:
        """Versions, newest first."""
        return self._history().log()

    def diff(self, old: str | None = None, new: str | None = None, *, by: str | None = None) -> Rows:
        """The lines of the board that changed and what each cause added, by default in the last version."""
        return self.explain(old, new, by=by)["lines"]

    def explain(
        self, old: str | None = None, new: str | None = None, *, by: str | None = None
    ) -> dict[str, Rows]:
        """A diff's `lines`, `pins`, `flips`, `movers`, `agreement`, `runs` and `notes`."""
        from dramalake.analysis.board import level_of
        from dramalake.analysis.diff.explanation import explanation
        from dramalake.analysis.diff.sides import Sides

        history = self._history()
        after = history.find(new)
        before = history.find(old) if old else history.before(after)
        return explanation(Sides(history.reader, before, after), level_of(by))

    def lineage(self, fork: str, item: str, *, dimension: str | None = None, at: str | None = None) -> Rows:
        """The tree behind an item's scores, in reading order, each row with its `depth`."""
        from dramalake.analysis.lineage import lineage

        history = self._history()
        return lineage(self._layout, history.reader, history.find(at), fork, item, dimension)

    def sql(self, query: str, *, at: str | None = None) -> Rows:
        from dramalake.analysis.sql import run_query

        history = self._history()
        entry = history.find(at)
        return run_query(history.reader, entry, query, until=self._calls_until(entry))

    def verify(self) -> Rows:
        """What was altered or is missing. Empty where the lake and the media are whole."""
        from dramalake.pipeline.verify import verify

        return verify(self._layout)
