"""The lead's review: which sheets to look at, and accepting them or sending them back."""

import json
import time
from collections import Counter

from dramalake.labelling.database import Database, Refusal, first, rows, value, writing
from dramalake.labelling.quality import Work, flags, spot_checked
from dramalake.labelling.queue import FREED
from dramalake.labelling.settings import Settings, Timing
from dramalake.labelling.units import blind_view, dimensions_of
from dramalake.progress import say
from dramalake.rows import Row

_STANDING = """
select sheets.id, rater, unit, item, granularity, form, seconds, state, attempt,
  json_extract(shown, '$.extent.duration_s') as duration_s
from sheets join units on units.id = unit where state != 'returned' order by number
"""
_PLACE = ("x0", "y0", "x1", "y1", "text_start", "text_end")


def standing(database: Database, settings: Settings, read: dict[str, Work] | None = None) -> list[Row]:
    """Every sheet that was not sent back, oldest first, with the `reasons` for a lead to look at it.

    A caller that comes again keeps `read`, in which each sheet is then read only once.
    """
    scales = {
        form["id"]: {each.key: each.scale for each in dimensions_of(database, form["id"])}
        for form in rows(database, "select id from forms")
    }
    sheets, read = rows(database, _STANDING), {} if read is None else read
    for each in sheets:
        if each["id"] not in read:
            read[each["id"]] = _work(each | find(database, each["id"]), scales[each["form"]])
    broken = flags([read[each["id"]] for each in sheets], settings.rules.model_dump())
    spot = settings.spot_check.model_dump()
    return [
        {name: each[name] for name in ("id", "rater", "item", "granularity", "seconds", "state")}
        | {
            "reasons": broken[each["id"]]
            + ["rework"] * (each["attempt"] > 1)
            + ["spot_check"] * spot_checked(each["rater"], each["unit"], **spot)
        }
        for each in sheets
    ]


def say_awaited(database: Database, settings: Settings) -> None:
    """Flagged sheets stay on the board: leaving out those that disagree would inflate people's agreement."""
    if count := sum(
        each["state"] == "new" and bool(each["reasons"]) for each in standing(database, settings)
    ):
        say(f"{count:,} sheets await a lead's review. They count on the board unless they are sent back.")


def _work(sheet: Row, scales: dict[str, tuple[int, int]]) -> Work:
    content = json.loads(sheet["content"])
    answers = content["answers"]
    places = {
        (key, tuple(map(defect.get, _PLACE)))
        for key, each in answers.items()
        for defect in each["defects"]
        if "x0" in defect or "text_start" in defect
    }
    return Work(
        sheet=sheet["id"],
        **{name: sheet[name] for name in ("rater", "unit", "granularity", "seconds")},
        scores={
            key: None if isinstance(score := answers[key]["score"], str) else (score - low) / (high - low)
            for key, (low, high) in scales.items()
        },
        explained=frozenset(key for key, each in answers.items() if each["defects"] or each.get("note")),
        one_place=max(Counter(place for _, place in places).values(), default=0),
        watched=len(set(content["watched"])) / 100 if sheet["duration_s"] else None,
    )


def passes(database: Database) -> list[Row]:
    """The latest tasks that raters could not do."""
    return rows(
        database,
        "select rater, granularity, item, reason from passes join units on units.id = unit "
        "order by passes.rowid desc limit 50",
    )


def find(database: Database, sheet: str) -> Row:
    if not (found := first(database, "select * from sheets where id = ?", sheet)):
        raise Refusal(404, "no_sheet")
    return found


def view(database: Database, sheet: str) -> Row:
    """The sheet beside the other raters' scores. The lead is as blind to the model as they are."""
    found = find(database, sheet)
    others = rows(
        database,
        "select rater, content from sheets where unit = ? and id != ? and state != 'returned'",
        found["unit"],
        sheet,
    )
    return {
        "answers": json.loads(found["content"])["answers"],
        "others": [
            {"rater": each["rater"], "answers": json.loads(each["content"])["answers"]} for each in others
        ],
        **blind_view(database, found["unit"]),
    }


def accept(database: Database, sheet: str, lead: str) -> None:
    with writing(database):
        if find(database, sheet)["state"] == "returned":
            raise Refusal(409, "returned_before")
        database.execute("update sheets set state = 'accepted', reviewer = ? where id = ?", (lead, sheet))


def send_back(database: Database, sheet: str, lead: str, note: str, timing: Timing) -> None:
    """Its rater gets it again, filled in. If their link was revoked, another gets the task, blank."""
    if not note.strip():
        raise Refusal(422, "needs_note")
    with writing(database):
        found = find(database, sheet)
        if found["state"] == "returned":
            return
        database.execute(
            "update sheets set state = 'returned', reviewer = ?, note = ? where id = ?", (lead, note, sheet)
        )
        if not value(database, "select secret from raters where name = ?", found["rater"]):
            database.execute(f"update seats set {FREED} where task = ?", (found["task"],))
            return
        database.execute(
            "update seats set state = 'held', attempt = attempt + 1, due = ?, "
            "draft = json_set(?, '$.attempt', attempt + 1) where task = ?",
            (time.time() + timing.idle_hours * 3600, found["content"], found["task"]),
        )
