"""The expectations that rows must meet before they reach the lake."""

import os
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, TypeAlias

import duckdb
import pyarrow as pa
import yaml

from dramalake.errors import DramalakeError
from dramalake.lake.query import connect, plain_errors
from dramalake.lake.spill import within_memory

Rows: TypeAlias = pa.Table | str
"""A table, or a query in brackets."""
_SHOWN = 5
_VECTORS_AT_ONCE = 50
"""Of 2,048 rows each."""


class RuleBroken(DramalakeError):
    """Rows break an expectation. Nothing was written."""


def check(folder: Path, new: Mapping[str, Rows], known: Mapping[str, Rows]) -> None:
    """Raises RuleBroken, naming file, row and rule, unless the `new` rows of each table pass its suite.

    `folder` holds a suite per table. Its `batch` query sees the rows as `new`, and the tables of `known`
    under their own names. Each new row has a `source` that says where it stands.
    """
    broken = []
    with plain_errors(), within_memory(connect()) as connection:
        for name, rows in known.items():
            _attach(connection, name, rows)
        for table, rows in new.items():
            suite = _read_suite(folder / f"{table}.yaml")
            _attach(connection, "new", rows)
            broken += _validate(_frames(connection.execute(suite["batch"])), suite["expectations"], table)
    if broken:
        raise RuleBroken("\n".join(["These rows break the rules, so nothing was written:", *broken]))


def _attach(connection: duckdb.DuckDBPyConnection, name: str, rows: Rows) -> None:
    if isinstance(rows, str):
        connection.execute(f"create or replace view {name} as from {rows}")
    else:
        connection.register(name, rows)


def _frames(result: duckdb.DuckDBPyConnection) -> Iterator[Any]:
    while len(frame := result.fetch_df_chunk(_VECTORS_AT_ONCE)):
        yield frame


def _read_suite(path: Path) -> dict[str, Any]:
    try:
        suite = yaml.load(path.read_bytes(), yaml.CSafeLoader)
        return {"batch": suite["batch"], "expectations": suite["expectations"]}
    except (OSError, yaml.YAMLError, KeyError, TypeError) as error:
        raise DramalakeError(f"{path} must hold a `batch` and its `expectations`: {error}") from error


def _validate(frames: Iterable[Any], rules: list[dict[str, Any]], table: str) -> list[str]:
    shown: dict[str, list[str]] = defaultdict(list)
    counts: Counter[str] = Counter()
    for frame in frames:
        for rule, result in _failures(frame, rules, table):
            places = result.get("partial_unexpected_index_list", [])[: _SHOWN - len(shown[rule])]
            rows = [frame.loc[place].to_dict() for place in places]
            shown[rule] += [f"  {row['source']}: {rule.format_map(row)}" for row in rows]
            counts[rule] += result.get("unexpected_count", 0)
    lines = []
    for rule, own in shown.items():
        lines += own or [f"  {table}: {rule}"]
        if (more := counts[rule] - len(own)) > 0:
            lines.append(f"  and {more:,} more rows that break the same rule")
    return lines


def _failures(frame: Any, rules: list[dict[str, Any]], table: str) -> list[tuple[str, dict[str, Any]]]:
    """Each rule that the rows break, with Great Expectations' result."""
    os.environ["GX_ANALYTICS_ENABLED"] = "false"
    import great_expectations as gx
    from great_expectations.expectations.expectation_configuration import ExpectationConfiguration

    context = gx.get_context(mode="ephemeral")
    context.variables.progress_bars = {"globally": False}
    asset = context.data_sources.add_pandas("new").add_dataframe_asset(table)
    batch = asset.add_batch_definition_whole_dataframe("all").get_batch({"dataframe": frame})
    expectations = [
        ExpectationConfiguration(rule["type"], rule["kwargs"], meta={"rule": rule["rule"]}) for rule in rules
    ]
    outcomes = batch.validate(gx.ExpectationSuite(table, expectations), result_format="SUMMARY").results
    return [(each.expectation_config.meta["rule"], each.result) for each in outcomes if not each.success]
