"""The verbs that test measurements and judges, and move no board."""

from collections.abc import Sequence

from dramalake.api.base import Rows, Verbs, limits, listed


class Auditing(Verbs):
    def audit(self, *, suite: str | None = None, write: bool = True) -> Rows:
        """Each measurement's SRCC with people on each dimension. Writes `conf/routing.yaml`."""
        from dramalake.pipeline.audit import audit

        return audit(self._layout, suite=suite, write=write)

    def probe(
        self,
        *,
        judge: str | None = None,
        forks: Sequence[str] = (),
        suite: str | None = None,
        kinds: Sequence[str] = (),
        items: int = 10,
        seed: int = 0,
        budget: float | None = None,
        max_calls: int | None = None,
    ) -> Rows:
        """What a judge finds of damage planted in the workspace's clips and storyboards. No board moves."""
        from dramalake.pipeline.probe import probe

        return probe(
            self._layout,
            judge=judge,
            forks=listed(forks),
            suite=suite,
            kinds=listed(kinds),
            items=items,
            seed=seed,
            limits=limits(budget, max_calls),
        )

    def trial(
        self,
        name: str,
        sample: str,
        *,
        model: str | None = None,
        base_url: str | None = None,
        key_env: str | None = None,
        suite: str | None = None,
        stage: str | None = None,
        budget: float | None = None,
        max_calls: int | None = None,
    ) -> Rows:
        """Judges a sample as `judge` with these arguments would, and selects and publishes nothing.

        Gives a row for each dimension, with the cost and the agreement with the current judge and with
        people, and a last row for the whole, with what adopting the judge would still cost.
        """
        from dramalake.editing import judges
        from dramalake.pipeline.trial import trial
        from dramalake.workspace.params import Params

        params = Params.read(self._layout)
        params.sample(sample)
        if model or base_url or key_env:
            judges.check_unused(self._layout, params, name)
            judges.define(self._layout, name, model=model, base_url=base_url, key_env=key_env)
        adopted = params.model_copy(update=judges.choice(params, name, suite=suite, stage=stage))
        return trial(self._layout, adopted, name, sample, limits(budget, max_calls))
