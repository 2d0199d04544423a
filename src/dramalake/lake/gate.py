"""The expectations that rows must meet before they reach the lake."""

import os
import re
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
_ROW_BY_ROW = re.compile(
    r"expect_column_(pair_values_\w+|value_lengths_\w+"
    r"|values_to_(not_)?(be_(null|in_set|between)|match_regex(_list)?))"
)
"""The expectations that say the same of a row whichever rows are beside it, unless they have `mostly`."""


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
            rules = suite["expectations"]
            broken += _validate(_frames(connection.execute(suite["batch"]), rules), rules, table)
    if broken:
        raise RuleBroken("\n".join(["These rows break the rules, so nothing was written:", *broken]))


def _attach(connection: duckdb.DuckDBPyConnection, name: str, rows: Rows) -> None:
    if isinstance(rows, str):
        connection.execute(f"create or replace view {name} as from {rows}")
    else:
        connection.register(name, rows)


def _frames(result: duckdb.DuckDBPyConnection, rules: list[dict[str, Any]]) -> Iterator[Any]:
    """In slices, unless a rule could then miss what lies across two of them."""
    if not all(_ROW_BY_ROW.fullmatch(rule["type"]) and "mostly" not in rule["kwargs"] for rule in rules):
        yield result.df()
        return
    while len(frame := result.fetch_df_chunk(_VECTORS_AT_ONCE)):
        yield frame


def _read_suite(path: Path) -> dict[str, Any]:
    try:
        suite = yaml.load(path.read_bytes(), yaml.CSafeLoader)
        rules = [{name: rule[name] for name in ("rule", "type", "kwargs")} for rule in suite["expectations"]]
        return {"batch": suite["batch"], "expectations": rules}
    except (OSError, yaml.YAMLError, KeyError, TypeError) as error:
        raise DramalakeError(
            f"{path} must hold a `batch`, and `expectations` with a `rule`, `type` and `kwargs` each: {error}"
        ) from error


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
