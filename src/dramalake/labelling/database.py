"""The app's working state: one SQLite file, which neither git nor DVC sees."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from typing import Any

from dramalake.errors import DramalakeError
from dramalake.rows import Row
from dramalake.workspace.layout import Layout

Database = sqlite3.Connection

_SCHEMA = """
begin immediate;
-- `secret` is a hash, and null once revoked.
create table if not exists raters (name text primary key, secret text unique, skills text, lead integer);
create table if not exists rounds (number integer primary key, name text unique, sample text, version text);
-- A suite's dimensions at one granularity, and one output with its context, as they were when a round began.
create table if not exists forms (id text primary key, suite text, attribution integer, dimensions text);
-- A unit is `paused` while the version of the entry in `checked` lacks its `output`.
create table if not exists units (
  id text primary key, form text, output text, paused integer, fork text, item text, granularity text,
  sha256 text, rated_as text, shown text);
create index if not exists units_of_output on units (output);
create table if not exists checked (id integer primary key, entry text);
-- One rater's place at a unit: `open`, `held` or `done`. Each rater who takes it gets a new `task` id.
-- A seat with no round stands for ratings that were imported, or given on another machine.
create table if not exists seats (
  id integer primary key, round text, unit text, skill text, place real, state text default 'open',
  rater text, task text unique, attempt integer, taken real, due real, draft text);
create index if not exists open_seats on seats (skill, place, unit) where state = 'open';
create index if not exists held_seats on seats (due) where state = 'held';
create index if not exists seats_of_unit on seats (unit, rater);
create index if not exists seats_of_rater on seats (rater, state);
create table if not exists passes (rater text, unit text, reason text, primary key (unit, rater));
-- `state` is `new`, `accepted` or `returned`. Nothing else of a sheet but its review ever changes.
create table if not exists sheets (
  number integer primary key, id text unique, round text, task text, attempt integer, rater text, unit text,
  seconds real, state text default 'new', reviewer text, note text, content text);
create index if not exists sheets_by_state on sheets (state);
create index if not exists sheets_of_unit on sheets (unit);
-- How many sheets and returns `data/ratings/` had, in which packs, when that was last looked at.
create table if not exists handed (id integer primary key, events integer, packs text);
pragma user_version = 1;
commit;
"""


class Refusal(DramalakeError):
    """What the app answers a request with instead. The page has words for each `code`."""

    def __init__(self, status: int, code: str, **details: object) -> None:
        super().__init__(code)
        self.status, self.code, self.details = status, code, details


def state_file(layout: Layout) -> Path:
    return layout.data / "labelling" / "state.sqlite"


@contextmanager
def opened(layout: Layout) -> Iterator[Database]:
    """Every commit is on disk when it returns."""
    path = state_file(layout)
    path.parent.mkdir(parents=True, exist_ok=True)
    try:
        with closing(sqlite3.connect(path, timeout=30, isolation_level=None)) as database:
            database.row_factory = sqlite3.Row
            database.execute("pragma synchronous = full")
            if not value(database, "pragma user_version"):
                database.execute("pragma journal_mode = wal")
                database.executescript(_SCHEMA)
            yield database
    except sqlite3.DatabaseError as error:
        raise DramalakeError(f"{layout.shown(path)} can't be used: {error}.") from error


@contextmanager
def writing(database: Database) -> Iterator[None]:
    """One transaction, which no other writer can come between."""
    database.execute("begin immediate")
    with database:
        yield


def rows(database: Database, query: str, *parameters: object) -> list[Row]:
    return [dict(each) for each in database.execute(query, parameters)]


def first(database: Database, query: str, *parameters: object) -> Row | None:
    return next(iter(rows(database, query, *parameters)), None)


def value(database: Database, query: str, *parameters: object) -> Any:
    """The first cell, or None where there is no row."""
    return (database.execute(query, parameters).fetchone() or [None])[0]
