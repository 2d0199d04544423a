"""Imported ratings, kept as packs in `data/ratings/`. A correction is a new row that names the old one."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

import duckdb
import pyarrow as pa
import pyarrow.parquet as pq

from dramalake.errors import DramalakeError
from dramalake.hashing import digest, file_sha256
from dramalake.lake.pack import Pack
from dramalake.lake.query import connect, literal, read_parquet
from dramalake.lake.spill import within_memory
from dramalake.workspace.layout import Layout

KEY = ("fork", "item", "suite", "dimension", "rater_kind", "rater")
"""One rater has one standing score for each of these."""

_FILE = "ratings.parquet"
_IDENTITY = (*KEY, "status", "score", "defects", "sheet", "rubric", "sha256", "supersedes")
_TEXTS = ("rating", *KEY, "granularity", "rubric", "sha256", "prompt", "reason", "source", "imported")
_DEFECT = pa.struct(
    [
        *((name, pa.string()) for name in ("tag", "note")),
        *((name, pa.float64()) for name in ("start_s", "end_s", "x0", "y0", "x1", "y1")),
        *((name, pa.int64()) for name in ("first_shot", "last_shot", "text_start", "text_end")),
    ]
)
SCHEMA = pa.schema(
    [
        *((name, pa.string()) for name in (*_TEXTS, "status", "sheet", "rated_as")),
        ("score", pa.float64()),
        ("seconds", pa.float64()),
        ("lowest", pa.int64()),
        ("highest", pa.int64()),
        ("defects", pa.list_(_DEFECT)),
        ("supersedes", pa.list_(pa.string())),
    ]
)
"""`sha256` is the rated file, where the fork had one. `rubric` and the scale are those of that day.

`rated_as` is the artifact, and so the prompt and attachments, beside which a clip or document was shown.

`status` is `scored`, `not_applicable`, or `withdrawn` for a row that only takes back those it `supersedes`.
`defects` have the fields of `judging.case.Defect`. `seconds` is the time spent on the whole `sheet`.
"""


def opened(layout: Layout) -> duckdb.DuckDBPyConnection:
    """With the view `stored`: every rating, and whether it is `superseded`.

    One that two git branches imported is there twice.
    """
    paths = []
    for pack in layout.rating_packs():
        paths.append(path := pack.path / _FILE)
        if not path.exists() or file_sha256(path) != pack.files[_FILE]:
            raise DramalakeError(
                f"{layout.shown(path)} is missing or altered. `dvc pull --force` restores it."
            )
    connection = within_memory(connect())
    if not paths:
        connection.register("nothing", SCHEMA.empty_table())
    rows = read_parquet(paths) if paths else "nothing"
    connection.execute(
        f"create table replaced as select unnest(supersedes) as rating from {rows};"
        f"create view stored as select *, rating in (from replaced) as superseded from {rows}"
    )
    return connection


def stored(layout: Layout, columns: str = "*", where: str = "true") -> pa.Table:
    """Of the view that `opened` gives. The arguments are SQL."""
    return opened(layout).sql(f"select {columns} from stored where {where}").to_arrow_table()


def standing(layout: Layout, columns: str = "* exclude (superseded)", where: str = "true") -> pa.Table:
    """The rows that nothing supersedes, `withdrawn` ones among them."""
    return stored(layout, columns, f"not superseded and ({where})")


def standing_for(layout: Layout, rows: Sequence[Mapping[str, Any]]) -> pa.Table:
    """The standing ratings that share their KEY with one of `rows`."""
    connection = opened(layout)
    connection.register("given", pa.Table.from_pylist(rows, pa.schema(map(SCHEMA.field, KEY))))
    same = (
        f"from stored semi join given using ({', '.join(KEY)}) where not superseded order by imported, rating"
    )
    return connection.sql(same).to_arrow_table()


def rating_id(row: Mapping[str, Any]) -> str:
    """The `rating` that `add` gives this row. A row that is added twice counts once."""
    row = _complete(row)
    return digest([row[name] for name in _IDENTITY])


def _complete(row: Mapping[str, Any]) -> dict[str, Any]:
    return dict.fromkeys(SCHEMA.names) | {
        **row,
        "status": row.get("status") or "scored",
        "defects": [
            {name: value for name, value in defect.items() if value is not None}
            for defect in row.get("defects") or ()
        ],
        "supersedes": list(row.get("supersedes") or ()),
    }


def add(layout: Layout, rows: Sequence[Mapping[str, Any]]) -> None:
    """Stores rows of SCHEMA, all or none. What is left out is empty, and `status` is then `scored`.

    No row can block `publish`: one that doesn't fit that day's rubric and files stays off the board.
    """
    now = datetime.now(UTC).isoformat()
    stamped = [_complete(row) | {"rating": rating_id(row), "imported": now} for row in rows]
    buffer = pa.BufferOutputStream()
    pq.write_table(pa.Table.from_pylist(stamped, SCHEMA), buffer, compression="zstd")
    about = {f"{name}s": sorted({row[name] for row in rows}) for name in ("fork", "suite")}
    Pack.make(layout.ratings, {_FILE: buffer.getvalue().to_pybytes()}, (), **about).new_mark.touch()


def bind(layout: Layout, fork: str, media: Mapping[tuple[str, str], str | None]) -> None:
    """Ties the ratings that came before a fork's files to those files, by item and granularity.

    Call it before the files are replaced, or their successors would inherit the ratings.
    """
    rows = standing(layout, where=f"fork = {literal(fork)} and sha256 is null").to_pylist()
    bound = [
        row | {"sha256": sha256, "supersedes": [row["rating"]]}
        for row in rows
        if row["status"] != "withdrawn" and (sha256 := media.get((row["item"], row["granularity"])))
    ]
    if bound:
        add(layout, bound)
