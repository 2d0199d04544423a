"""Keeps large queries within a fixed amount of memory."""

import os
import shutil
import weakref

import duckdb

from dramalake.errors import DramalakeError
from dramalake.lake.query import MEMORY, fetch, literal, plain_errors


def within_memory(connection: duckdb.DuckDBPyConnection) -> duckdb.DuckDBPyConnection:
    """Lets tables, sorts and joins go on in a temporary folder, which goes with the connection."""
    if not fetch(connection, "select current_setting('temp_directory') as folder")[0]["folder"]:
        from tempfile import mkdtemp

        folder = mkdtemp(prefix="dramalake-")
        weakref.finalize(connection, shutil.rmtree, folder, ignore_errors=True)
        connection.execute(f"set temp_directory = {literal(folder)}")
        try:
            connection.execute(f"set memory_limit = {literal(os.environ.get(MEMORY) or '700MB')}")
        except duckdb.Error as error:
            raise DramalakeError(f"{MEMORY} must be a size, such as 4GB.") from error
        # Each thread needs memory of its own that can't spill.
        connection.execute("set threads = 2")
    return connection


def run_within_memory(connection: duckdb.DuckDBPyConnection, statements: str) -> None:
    with plain_errors():
        within_memory(connection).execute(statements)
