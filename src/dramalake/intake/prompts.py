"""The prompt of each clip: from a table, or else from the clip's name."""

import re
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from functools import lru_cache
from itertools import chain
from pathlib import Path

from dramalake.errors import DramalakeError
from dramalake.intake.folder import VIDEO_LIKE
from dramalake.intake.table import Row, read_table
from dramalake.intake.text import MAX_BYTES, quoted, some_of, tidy

# The last form spares "F-16", "COVID-19" and "1990-2000".
_SAMPLE_NUMBER = re.compile(r"(_\d+|-0*\d|(?<![A-Z\d])-\d+)$")
_SEED = re.compile(r"(^|[ _-]+)seed=?\d+(?=$|[ _-])", re.IGNORECASE)
_SUFFIXES = VIDEO_LIKE | {".json"}


def prompts_for(items: Iterable[str], table: Path | None) -> dict[str, str | None]:
    """Each item's prompt. A table must give one for every item; a name with no letters gives None."""
    if table is None:
        return {item: prompt_in_name(item) for item in items}

    rows = rows_for(items, table)
    if empty := [item for item, row in rows.items() if not row.cells["prompt"]]:
        raise rows[empty[0]].error(f"the prompt is empty. Write one for {some_of(empty)}.")
    return {item: row.cells["prompt"] for item, row in rows.items()}


def rows_for(
    items: Iterable[str], table: Path, *, any_of: Sequence[str] = ("prompt",), optional: Sequence[str] = ()
) -> dict[str, Row]:
    """Each item's row in a table with the column `item` and at least one of `any_of`."""
    keys = {item: _key(item) for item in items}
    known = set(keys.values())
    groups = _grouped(table, _stamp(table), tuple(any_of), tuple(optional))
    wanted = dict.fromkeys(map(_group, keys.values()))
    rows = _rows_by_key((row for group in wanted for row in groups.get(group, ())), known)
    if missing := [item for item, key in keys.items() if key not in rows]:
        unused = sorted(_rows_by_key(chain.from_iterable(groups.values()), known).keys() - known)
        raise DramalakeError(f"{table} has no row for {some_of(missing)}. {_hint(missing, unused)}")
    return {item: rows[key] for item, key in keys.items()}


# Loose files are looked up one at a time, and must not each cost a reading of the whole table.
@lru_cache(maxsize=1)
def _grouped(table: Path, _: object, any_of: Sequence[str], optional: Sequence[str]) -> dict[str, list[Row]]:
    groups: dict[str, list[Row]] = {}
    for row in read_table(table, *(("item", column) for column in any_of), optional=optional):
        groups.setdefault(_group(_key(row.cells["item"])), []).append(row)
    return groups


def _stamp(table: Path) -> object:
    """Changes with the file's content. Where it can't be read, `read_table` says why."""
    with suppress(OSError):
        if table.is_file() and table.stat().st_size <= MAX_BYTES:
            return hash(table.read_bytes())
    return None


def _group(key: str) -> str:
    """The same with and without an extension."""
    return key.partition(".")[0].strip()


def prompt_in_name(item: str) -> str | None:
    name = _SAMPLE_NUMBER.sub("", _SEED.sub("", item.rpartition("/")[2]).strip(" _"))
    if " " not in name:
        name = name.replace("_", " ")
    return name.strip() if any(character.isalpha() for character in name) else None


def _key(item: str) -> str:
    return tidy(item).replace("\\", "/").removeprefix("./")


def _rows_by_key(listed: Iterable[Row], known: Collection[str]) -> dict[str, Row]:
    rows: dict[str, Row] = {}
    for row in listed:
        key = _key(row.cells["item"])
        stem, dot, extension = key.rpartition(".")
        # Data frames write the id 17 as 17.0.
        suffixed = dot + extension.lower() in _SUFFIXES or (stem.isdecimal() and extension == "0")
        if suffixed and key not in known:
            key = stem.strip()
        if not key:
            continue
        earlier = rows.get(key)
        if earlier is None or not _given(earlier):
            rows[key] = row
        elif unlike := [column for column, cell in _given(row).items() if cell != earlier.cells[column]]:
            raise row.error(f"the item {quoted(key)} has another {unlike[0]} in {earlier.place}. Keep one.")
    return rows


def _given(row: Row) -> dict[str, str]:
    return {column: cell for column, cell in row.cells.items() if cell and column != "item"}


def _hint(missing: list[str], unused: list[str]) -> str:
    """Names a row that differs from a clip's item only in zeros, spaces, letter case or folders."""
    near = {_roughly(key): key for key in unused}
    for item in missing:
        if key := near.get(_roughly(item)):
            cause = (
                "Spreadsheets turn 007 into 7 unless the column is formatted as text."
                if key.isdecimal() and item.isdecimal()
                else "An item is the clip's path inside the folder, written exactly as it is there."
            )
            return f"It has {quoted(key)} where the clip is {quoted(item)}. {cause}"
    return "Every clip needs a row whose item is its path inside the folder."


def _roughly(item: str) -> str:
    return re.sub(r"(?<!\d)0+(?=\d)|\s", "", item.rpartition("/")[2].casefold())
