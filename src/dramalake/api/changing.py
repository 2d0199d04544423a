"""The verbs that change a workspace."""

from collections.abc import Sequence
from pathlib import Path
from typing import Any

from dramalake.api.base import File, Rows, Verbs, listed, optional_path
from dramalake.errors import DramalakeError


class Changing(Verbs):
    def add(
        self,
        name: str,
        source: File | None = None,
        *,
        suite: str | None = None,
        prompts: File | None = None,
        stage: str | None = None,
        model: str | None = None,
        sheets: str | None = None,
        parent: str | None = None,
        paradigm: str | None = None,
        items: File | None = None,
        sample: str | None = None,
        approval: bool = False,
        replace: bool = False,
    ) -> Rows:
        """Adds a fork: a folder of clips on a `suite`, or a `stage` from a `model` or a folder."""
        if stage:
            from dramalake.editing.chain import add_stage

            if prompts or (source is None) == (model is None):
                raise DramalakeError("A fork of a stage takes either --model or --from, and no --prompts.")
            settings: dict[str, Any] = {
                "stage": stage,
                "suite": suite,
                "model": model,
                "sheets": sheets,
                "paradigm": paradigm,
                "sample": sample,
                "approved": [] if approval else None,
            }
            return add_stage(
                self._layout,
                name,
                settings,
                parent=parent,
                folder=optional_path(source),
                table=optional_path(items),
                replace=replace,
            )

        from dramalake.editing.forks import add_clips

        if model or sheets or parent or paradigm or items or approval:
            raise DramalakeError(
                "--model, --sheets, --parent, --paradigm, --items and --approval need --stage."
            )
        if source is None or not suite:
            raise DramalakeError(
                "Give --from DIR and --suite SUITE for a folder of clips, or --stage for a fork of the chain."
            )
        return add_clips(
            self._layout,
            name,
            Path(source),
            suite=suite,
            prompts=optional_path(prompts),
            sample=sample,
            replace=replace,
        )

    def remove(self, name: str) -> None:
        """Takes a fork and its ratings off the board. Old versions keep them."""
        from dramalake.editing.forks import remove

        remove(self._layout, name)

    def trunk(self, fork: str) -> None:
        """Makes `fork` the one that new forks of the next stage start from."""
        from dramalake.editing.chain import promote

        promote(self._layout, fork)

    def sample(
        self,
        name: str,
        items: Sequence[str] = (),
        *,
        draw: int | None = None,
        of: str | None = None,
        seed: int = 0,
    ) -> Rows:
        """Defines a sample: `items`, or `draw` of the corpus's dramas or of the items of the fork `of`."""
        from dramalake.editing.items import define_sample

        return define_sample(self._layout, name, listed(items), size=draw, fork=of, seed=seed)

    def retake(self, fork: str, item: str, source: File | None = None) -> None:
        """Has the next run make one item again, or take it from the file `source`."""
        from dramalake.editing.items import retake

        retake(self._layout, fork, item, optional_path(source))

    def approve(self, fork: str, items: Sequence[str] = ()) -> Rows:
        """Approves the scripts that a fork has now: those of `items`, or all."""
        from dramalake.editing.items import approve

        return approve(self._layout, fork, listed(items))

    def judge(
        self,
        name: str,
        *,
        model: str | None = None,
        base_url: str | None = None,
        key_env: str | None = None,
        suite: str | None = None,
        stage: str | None = None,
    ) -> None:
        """Selects a judge, for everything or for one suite or stage. With `model`, defines it first."""
        from dramalake.editing.judges import select

        select(self._layout, name, suite=suite, stage=stage, model=model, base_url=base_url, key_env=key_env)

    def limit(self, suite: str, dimensions: Sequence[str] = ()) -> None:
        """Has runs judge only these dimensions or axes of a suite. With none, all again."""
        from dramalake.editing.judges import limit

        limit(self._layout, suite, listed(dimensions))
