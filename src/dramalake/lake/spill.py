"""Keeps large queries within a fixed amount of memory."""

import fcntl
import os
import shutil
import weakref
from contextlib import suppress
from pathlib import Path

import duckdb

from dramalake.errors import DramalakeError
from dramalake.lake.query import MEMORY, fetch, literal, plain_errors

_PREFIX = "dramalake-spill-"


def within_memory(connection: duckdb.DuckDBPyConnection) -> duckdb.DuckDBPyConnection:
    """Lets tables, sorts and joins go on in a temporary folder, which goes with the connection."""
    if not fetch(connection, "select current_setting('temp_directory') as folder")[0]["folder"]:
        connection.execute(f"set temp_directory = {literal(_folder_for(connection))}")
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


def _folder_for(connection: duckdb.DuckDBPyConnection) -> str:
    """It stays locked while it is in use, so that what a killed process spilled can be told and removed."""
    from tempfile import mkdtemp

    folder = mkdtemp(prefix=_PREFIX)
    fcntl.flock(lock := os.open(folder, os.O_RDONLY), fcntl.LOCK_SH)
    weakref.finalize(connection, os.close, lock)
    weakref.finalize(connection, shutil.rmtree, folder, ignore_errors=True)
    for other in Path(folder).parent.glob(f"{_PREFIX}*/"):
        with suppress(OSError):  # It is in use, or another user's.
            _remove_if_abandoned(other)
    return folder


def _remove_if_abandoned(folder: Path) -> None:
    # An empty one may be about to be locked.
    if any(folder.iterdir()):
        lock = os.open(folder, os.O_RDONLY)
        try:
            fcntl.flock(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)
            shutil.rmtree(folder)
        finally:
            os.close(lock)
