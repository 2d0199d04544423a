"""Reads a version's agreement."""

from dramalake.errors import unknown
from dramalake.lake.query import Reader, literal
from dramalake.lake.versions import Entry
from dramalake.rows import Row

LEVELS = ("dimension", "axis", "granularity", "modality", "axis-modality", "kind", "rater")
_OF_ONE_DIMENSION = "trust, raters, lenient_rater, harsh_rater"
_NEVER = "segment, level, suite, part, rater, leniency"


def agreement(reader: Reader, entry: Entry, *, suite: str | None, by: str) -> list[Row]:
    """The rows of `agreement` that were worked out when the version was first published."""
    if by not in LEVELS:
        raise unknown("level", by, LEVELS)
    reader.attach("agreement", entry.holds)
    columns = {
        "rater": "part as dimension, rater, n, plcc, leniency",
        "dimension": f"part as dimension, * exclude ({_NEVER}, dimensions)",
    }.get(by, f'part as "{by}", * exclude ({_NEVER}, {_OF_ONE_DIMENSION})')
    rows = reader.rows(
        f"select suite, {columns} from agreement where level = {literal(by)} "
        f"{f'and suite = {literal(suite)}' if suite else ''} order by suite, part, against, judge, pin, rater"
    )
    if suite and not rows:
        reader.attach("dimensions", entry.holds)
        suites = [row["suite"] for row in reader.rows("select distinct suite from dimensions order by 1")]
        if suite not in suites:
            raise unknown("suite in this version called", suite, suites)
    return rows
