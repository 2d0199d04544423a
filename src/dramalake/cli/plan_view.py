"""Plans and trials as a person reads them."""

from dramalake.api.base import Rows
from dramalake.cli.output import dollars, table
from dramalake.rows import Row

_TRIAL = {
    **{name: name for name in ("suite", "dimension", "judge", "scored", "failed", "mean", "shift")},
    "plcc_current": "with current",
    "n_people": "rated",
    "plcc_people": "with people",
    "current_plcc_people": "current with people",
    "calls": "calls",
    "usd": "usd",
}


def bill(row: Row, prefix: str = "") -> Row:
    """`calls` and `cost`, each from the least to the most."""

    def span(least: str, most: str) -> str:
        return least if least == most else f"{least} to {most}"

    calls, usd = ((row[prefix + name], row[f"{prefix}{name}_most"]) for name in ("calls", "usd"))
    return {
        "calls": span(*(f"{each:,}" for each in calls)),
        "cost": dollars(None) if None in usd else span(*map(dollars, usd)),
    }


def plan(rows: Rows) -> str:
    if not rows:
        return "No fork needs generating or judging."
    total: Row = {"stage": "total"}
    for name in ("calls", "calls_most", "reused", "usd", "usd_most"):
        values = [row[name] for row in rows]
        total[name] = None if None in values else sum(values)
    lines = [row | bill(row) for row in (*rows, total)]
    return table(lines, ["stage", "fork", "by", "why", "calls", "reused", "cost"])


def trial(rows: Rows) -> str:
    *dimensions, whole = rows
    lines = [
        row | {"scored": f"{row['scored']} of {row['items']}", "failed": row["failed"] or None}
        for row in (*dimensions, whole | {"dimension": "all"})
    ]
    current = sorted({row["current_judge"] for row in dimensions} - {None})
    adopting = bill(whole, "adopt_")
    return (
        f"{table(lines, _TRIAL)}\n\n"
        f"Agreement is PLCC, and needs five pairs that vary. `shift` is the mean score less that of the "
        f"current judge ({', '.join(current) or 'none has scored these'}).\n"
        f"This trial made {whole['new_calls']:,} calls ({dollars(whole['new_usd'])}). "
        "The board is as it was.\n"
        f"To adopt {whole['judge']}, give the command without --trial and then `dramalake run`. That reuses "
        f"these calls and makes {adopting['calls']} more ({adopting['cost']})."
    )
