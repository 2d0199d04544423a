"""Splits work that would not fit in memory at once."""

import duckdb

from dramalake.lake.query import among, fetch

ROWS_AT_ONCE = 400_000


def batches(connection: duckdb.DuckDBPyConnection, table: str, key: str, where: str = "true") -> list[str]:
    """SQL conditions that share out the table's rows. Rows with one value of the text `key` stay together."""
    query = f"""
        select list(key) as keys from (
          select {key} as key, sum(count(*)) over (order by {key}) // {ROWS_AT_ONCE} as batch
          from {table} where {where} group by {key}
        ) group by batch order by batch
    """
    return [among(key, row["keys"]) for row in fetch(connection, query)]
