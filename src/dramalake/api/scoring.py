"""Scoring with no workspace."""

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from dramalake.api.base import File, Rows, limits, listed, optional_path


def score(
    suite: File,
    *paths: File,
    prompts: File | None = None,
    judge: File | None = None,
    model: str | None = None,
    base_url: str | None = None,
    key_env: str | None = None,
    dimensions: Sequence[str] = (),
    settings: Mapping[str, Any] | None = None,
    min_score: float | None = None,
    budget: float | None = None,
    max_calls: int | None = None,
    journal: File | None = None,
) -> Rows:
    """Scores files and folders with no workspace. `suite` and `judge` are names that ship, or YAML files."""
    from dramalake.pipeline import one_off

    connection = {"model": model, "base_url": base_url, "key_env": key_env}
    return one_off.score(
        one_off.named_suite(str(suite), settings or {}),
        [Path(each) for each in paths],
        one_off.named_judge(str(judge) if judge else None, connection),
        prompts=optional_path(prompts),
        only=listed(dimensions),
        min_score=min_score,
        limits=limits(budget, max_calls),
        journal_file=optional_path(journal) or one_off.default_journal(),
    )
