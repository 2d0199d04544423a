"""Reads a version's leaderboard."""

from collections.abc import Sequence

from dramalake.errors import DramalakeError, unknown
from dramalake.lake.query import Reader, among, literal
from dramalake.lake.spill import run_within_memory
from dramalake.lake.versions import Entry
from dramalake.rows import Row

LEVELS = ("dimension", "axis")
SLICES = ("language", "style", "genre", "paradigm", "category", "sub_category")
BOARD = ("suite", "granularity", "upstream", "rater_kind", "judge", "pin")
"""The forks of one board share these."""
TRUST = ("trusted", "below", "not_validated", "invalid")
"""What is known of a judge on a dimension. A line counts its dimensions under each."""

GRANULARITIES = ["storyboard", "keyframe", "episode_keyframes", "shot_video", "episode_video", "drama"]
"""From the top of the chain down."""
ORDER = f"""suite, list_position({GRANULARITIES}, granularity), granularity, upstream,
    rater_kind, judge, pin, part, place, adjusted desc, score desc, fork"""
_LEADING = ("suite", "granularity", "fork", "model", "rater_kind", "judge", "pin")
_FIGURES = ("score", "low", "high", "n", "rank", "partial")


def stored_board(reader: Reader, entry: Entry, level: str) -> list[Row]:
    """The rows of `boards` that were worked out when the version was first published."""
    reader.attach("boards", entry.holds)
    return reader.rows(f"from boards where level = {literal(level)} order by {ORDER}")


def board_among(reader: Reader, entry: Entry, level: str, forks: Sequence[str]) -> list[Row]:
    """Such rows, as if only `forks` had been scored. Ranks, ties and adjusted scores tell of no other."""
    load(reader, entry, None)
    reader.attach("scores", f"{entry.holds} and {among('fork', forks)}")
    return _ranked(reader, level)


def board(
    reader: Reader, entry: Entry, *, suite: str | None, by: str | None, sample: Sequence[str] | None
) -> list[Row]:
    level = level_of(None if by in SLICES else by, LEVELS + SLICES)
    if by in SLICES:
        lines = _sliced(reader, entry, str(by), suite, sample)
    elif sample is None:
        lines = stored_board(reader, entry, level)
    else:
        load(reader, entry, suite, sample)
        lines = _ranked(reader, level)
    if suite and not (lines := [line for line in lines if line["suite"] == suite]):
        _check_suite(reader, entry, suite)
    return [_public(line, by) for line in lines]


def level_of(by: str | None, choices: Sequence[str] = LEVELS) -> str:
    if by and by not in choices:
        raise unknown("way to split the board called", by, choices)
    return by or "overall"


def part_of(line: Row) -> Row:
    """A line's axis or dimension, under that name. A suite with no composite has a line per dimension."""
    return {"axis" if line["level"] == "axis" else "dimension": line["part"]} if line["part"] else {}


def load(reader: Reader, entry: Entry, suite: str | None, sample: Sequence[str] | None = None) -> None:
    """Attaches what boards are worked out from."""
    if suite:
        _check_suite(reader, entry, suite)
    where = entry.holds
    if sample is not None:
        prefixes = "list_transform(split(item, '/'), lambda _, i: array_to_string(split(item, '/')[:i], '/'))"
        where += f" and len(list_filter({prefixes}, lambda prefix: {among('prefix', sample)})) > 0"
    reader.attach("scores", f"{where} and suite = {literal(suite)}" if suite else where)
    reader.attach("artifacts", where)
    for table in ("dimensions", "pins", "agreement"):
        reader.attach(table, entry.holds)


def _check_suite(reader: Reader, entry: Entry, suite: str) -> None:
    if suite not in (suites := {line["suite"] for line in stored_board(reader, entry, "overall")}):
        raise unknown("suite on this board called", suite, sorted(suites))


def _ranked(reader: Reader, level: str) -> list[Row]:
    from dramalake.analysis.ranking import rank

    agreement = reader.connection.sql("from agreement where level = 'dimension'").to_arrow_table()
    reader.connection.register("ranked", rank(reader.connection, agreement, level))
    return reader.rows(f"from ranked order by {ORDER}")


def _sliced(
    reader: Reader, entry: Entry, by: str, suite: str | None, sample: Sequence[str] | None
) -> list[Row]:
    load(reader, entry, suite, sample)
    # What one fork knows of an item holds for the others, such as those known only by their ratings.
    value = by if by == "paradigm" else f"coalesce({by}, max({by}) over (partition by kind, item))"
    run_within_memory(
        reader.connection,
        f"create temp table sliced as select *, {value} as slice from artifacts;"
        "create temp table loaded as select * exclude (reason) from scores;"
        "create or replace view scores as from loaded",
    )
    values = reader.rows("select distinct slice from sliced semi join scores using (artifact) order by 1")
    if not any(row["slice"] for row in values):
        source = "the prompts table of `add`" if by.endswith("category") else "the chain and its corpus"
        raise DramalakeError(f"No scored item of this version has a {by}. It comes from {source}.")
    boards: dict[tuple[object, ...], list[Row]] = {
        tuple(line[name] for name in BOARD): [] for line in stored_board(reader, entry, "overall")
    }
    for row in values:
        own = "null" if row["slice"] is None else literal(row["slice"])
        reader.connection.execute(
            f"create or replace view artifacts as from sliced where slice is not distinct from {own}"
        )
        for line in _ranked(reader, "overall"):
            boards[tuple(line[name] for name in BOARD)].append(line | {by: row["slice"]})
    return [line for lines in boards.values() if any(each[by] for each in lines) for line in lines]


def _public(line: Row, by: str | None) -> Row:
    first = {name: line[name] for name in _LEADING} | ({by: line[by]} if by in SLICES else {}) | part_of(line)
    rest = {
        name: value
        for name, value in line.items()
        if name not in ("segment", "level", "part", "beats")
        and not name.endswith("_hash")
        and (name != "trust" or "dimension" in first)
    }
    tied = {"tied_with": ", ".join(line["tied_with"]) or None}
    return first | {name: line[name] for name in _FIGURES} | rest | tied
