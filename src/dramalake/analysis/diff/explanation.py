"""The whole of a diff, in sections of flat rows."""

import json
from collections.abc import Sequence
from contextlib import suppress

from dramalake.analysis.diff.lines import NOTHING_SHARED, Change, matched, named
from dramalake.analysis.diff.sides import Sides
from dramalake.disk import read_sealed, write_sealed
from dramalake.hashing import digest
from dramalake.lake.query import literal
from dramalake.revisions import REVISIONS
from dramalake.rows import Row

SECTIONS = ("lines", "pins", "flips", "movers", "agreement", "runs", "notes")
Explanation = dict[str, list[Row]]


def explanation(sides: Sides, level: str) -> Explanation:
    """As `publish` stored it, as this machine last worked it out, or else worked out now."""
    if not sides.old or sides.forks:
        return explain(sides, level)
    if level == "overall":
        own = f"old = {literal(sides.old.version)} and new = {literal(sides.new.version)}"
        sides.reader.attach("diffs", own)
        if stored := sides.reader.rows("select content from diffs order by segment limit 1"):
            return json.loads(stored[0]["content"])
    name = digest([sides.old.segments, sides.new.segments, level, REVISIONS["publish"]])
    if found := read_sealed(path := sides.reader.lake.remembered / f"diff-{name}.json"):
        return found
    if is_worth_storing(found := explain(sides, level)):
        with suppress(OSError):  # A workspace that is read-only can still be compared.
            write_sealed(path, found)
    return found


def explain(sides: Sides, level: str) -> Explanation:
    changes = list(matched(*sides.boards(level)))
    rows = [each.row() for each in changes]
    found: Explanation = {name: [] for name in SECTIONS}
    if any(each.before and each.after and each.causes for each in changes):
        found |= _causes(sides, changes, rows)
    found["lines"] = [row for row in rows if row["cause"]]
    shared = [row for each, row in zip(changes, rows, strict=True) if each.before and each.after]
    neither_empty = any(each.before for each in changes) and any(each.after for each in changes)
    if neither_empty and all(row["note"] == NOTHING_SHARED for row in shared):
        found["notes"] = [
            {"note": "The versions have nothing in common: no fork has the same item scored in both."}
        ]
    return found


def is_worth_storing(found: Explanation) -> bool:
    """Whether it took a look at the scores, and no later run can add to it."""
    return any(row["delta"] is not None for row in found["lines"]) and not found["runs"]


def _causes(sides: Sides, changes: Sequence[Change], rows: Sequence[Row]) -> Explanation:
    """Fills in `rows`, and gives the other sections."""
    from dramalake.analysis.diff import evidence, order
    from dramalake.analysis.diff.attribution import Attribution
    from dramalake.analysis.diff.falls import falls
    from dramalake.analysis.diff.settings import settings

    numbers = [n for n, each in enumerate(changes) if each.before and each.after and each.causes]
    found = Attribution(sides, [changes[n] for n in numbers])
    for number, parts, fall in zip(numbers, found.split(), falls(found), strict=True):
        rows[number].update(parts | fall, cause=named(changes[number].causes, parts))
    order.leniency(changes, rows)
    order.overtaken(changes, rows)
    return {
        "pins": settings(sides, found.changes),
        "flips": list(order.flips(changes)),
        "movers": evidence.movers(sides.reader),
        "agreement": list(evidence.agreement(sides.reader)),
        "runs": list(evidence.runs(sides)) if any(row["unseparated_causes"] for row in rows) else [],
    }
