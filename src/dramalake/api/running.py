"""The verbs that run the pipeline."""

from dramalake.api.base import Rows, limits
from dramalake.api.reading import Reading


class Running(Reading):
    def plan(self) -> Rows:
        """The stages that a run would do, with their calls and cost. Makes no call."""
        from dramalake.pipeline.plan import plan

        return plan(self._layout)

    def run(self, *, budget: float | None = None, max_calls: int | None = None) -> Rows:
        """Runs the pipeline and gives the board. `budget` is in US dollars, for this run."""
        from dramalake.pipeline.run import repro

        repro(self._layout, limits(budget, max_calls))
        return self.board()

    def share(self, url: str | None = None, *, off: bool = False) -> Rows:
        """Trades rows and media with a team's lake on S3, now and in every run until `off`."""
        if off:
            self._layout.shared_address.unlink(missing_ok=True)
            return [{"lake": None}]
        from dramalake.editing.sharing import share

        return [{"lake": share(self._layout, url)}]
