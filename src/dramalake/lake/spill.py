"""Keeps large queries within a fixed amount of memory."""

import os
import shutil
import weakref
from tempfile import mkdtemp

import duckdb

from dramalake.lake.query import fetch, literal


def within_memory(connection: duckdb.DuckDBPyConnection) -> duckdb.DuckDBPyConnection:
    """Lets tables, sorts and joins go on in a temporary folder, which goes with the connection."""
    if not fetch(connection, "select current_setting('temp_directory') as folder")[0]["folder"]:
        folder = mkdtemp(prefix="dramalake-")
        weakref.finalize(connection, shutil.rmtree, folder, ignore_errors=True)
        connection.execute(f"set temp_directory = {literal(folder)}; set memory_limit = '700MB'")
        # Each thread needs memory of its own that can't spill.
        connection.execute(f"set threads = {min(os.cpu_count() or 1, 4)}")
    return connection
