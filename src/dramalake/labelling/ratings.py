"""Sheets as rows of the ratings store. They follow from the sheets alone, so one stored twice counts once."""

import json

from dramalake.analysis.rows import grouped
from dramalake.labelling.database import Database, first, rows
from dramalake.labelling.units import dimensions_of
from dramalake.progress import say
from dramalake.ratings import store
from dramalake.rows import Row
from dramalake.workspace.layout import Layout

_SHEETS = """
select sheets.id, round, task, rater, seconds, state, reviewer, note, content,
  fork, item, granularity, sha256, rated_as, suite, form
from sheets join units on units.id = unit join forms on forms.id = form
"""
_EARLIER = """
select earlier.id from sheets as this
join units on units.id = this.unit join forms on forms.id = units.form
join units as same on same.output = units.output
join forms as same_suite on same_suite.id = same.form and same_suite.suite = forms.suite
join sheets as earlier on earlier.unit = same.id and earlier.rater = this.rater
where this.id = ? and earlier.number < this.number order by earlier.number desc limit 1
"""
_LISTED = """
select id, state, round from sheets join rounds on name = round order by rounds.number, sheets.number
"""
_SHEETS_A_PACK = 4000
_COPIED = ("fork", "item", "granularity", "sha256", "rated_as", "suite", "rater", "seconds")
Wordings = dict[str, list[Row]]
"""By form, what a rating says of each of its dimensions."""


def store_missing(layout: Layout, database: Database) -> None:
    kept = store.stored(layout, "distinct sheet, status").to_pylist()
    rated = {row["sheet"] for row in kept if row["status"] != "withdrawn"}
    withdrawn = {row["sheet"] for row in kept if row["status"] == "withdrawn"}
    sheets = rows(database, _LISTED)
    new = {each["id"] for each in sheets} - rated
    back = {each["id"] for each in sheets if each["state"] == "returned"} - withdrawn
    wordings = {
        form: [
            {"dimension": each.key, "rubric": each.hash, "lowest": each.scale[0], "highest": each.scale[1]}
            for each in dimensions_of(database, form)
        ]
        for (form,) in database.execute("select id from forms").fetchall()
    }
    # Oldest round first: the store takes the wording of its newest rows for the current one.
    for own in grouped((each for each in sheets if each["id"] in new or each["id"] in back), "round"):
        for start in range(0, len(own), _SHEETS_A_PACK):
            pack = []
            for name in (each["id"] for each in own[start : start + _SHEETS_A_PACK]):
                sheet = _sheet(database, name)
                given = _ratings(database, sheet, wordings)
                pack += given if name in new else []
                pack += _withdrawals(sheet, given) if name in back else []
            store.add(layout, pack)
    if new or back:
        say(f"From the rating app: {len(new):,} new sheets, and {len(back):,} sent back.")


def _sheet(database: Database, name: str) -> Row:
    return rows(database, f"{_SHEETS} where sheets.id = ?", name)[0]


def _ratings(database: Database, sheet: Row, wordings: Wordings) -> list[Row]:
    replaced = []
    if found := first(database, _EARLIER, sheet["id"]):
        earlier = _sheet(database, found["id"])
        replaced = _ratings(database, earlier, wordings)
        replaced += _withdrawals(earlier, replaced) if earlier["task"] == sheet["task"] else []
    answers = json.loads(sheet["content"])["answers"]
    about = {name: sheet[name] for name in _COPIED}
    about |= {"sheet": sheet["id"], "rater_kind": "human", "source": f"round {sheet['round']}"}
    ratings = []
    for wording in wordings[sheet["form"]]:
        answer = answers[key := wording["dimension"]]
        scored = not isinstance(answer["score"], str)
        said = {
            "status": "scored" if scored else "not_applicable",
            "score": float(answer["score"]) if scored else None,
            "reason": answer.get("note"),
            "defects": answer["defects"],
            "supersedes": sorted(store.rating_id(row) for row in replaced if row["dimension"] == key),
        }
        ratings.append(about | wording | said)
    return ratings


def _withdrawals(sheet: Row, ratings: list[Row]) -> list[Row]:
    taken_back: Row = {"status": "withdrawn", "score": None, "defects": []}
    reason = f"Sent back by {sheet['reviewer']}: {sheet['note']}"
    return [row | taken_back | {"reason": reason, "supersedes": [store.rating_id(row)]} for row in ratings]
