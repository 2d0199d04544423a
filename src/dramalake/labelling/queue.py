"""A rater's tasks: taking the next, drafting, passing and submitting."""

import json
import secrets
import time
from collections.abc import Sequence
from dataclasses import dataclass

from dramalake.hashing import digest
from dramalake.labelling.database import Database, Refusal, first, value, writing
from dramalake.labelling.settings import Timing
from dramalake.labelling.sheets import Sheet, checked
from dramalake.labelling.units import blind_view, case_of
from dramalake.rows import Row

FREED = "state = 'open', rater = null, task = null, attempt = null, taken = null, due = null, draft = null"

_FOR_RATER = """
not (select paused from units where units.id = seats.unit)
and not exists (select 1 from seats as theirs where theirs.unit = seats.unit and theirs.rater = ?1)
and not exists (select 1 from passes where passes.unit = seats.unit and passes.rater = ?1)
"""


def sheet_id(task: str, attempt: int) -> str:
    return digest([task, attempt])


@dataclass(frozen=True)
class Queue:
    """The queue as one rater reaches it. Another's task is answered as one that doesn't exist."""

    database: Database
    rater: str
    skills: Sequence[str]
    timing: Timing

    def next(self) -> Row:
        """The task in hand, else one that was sent back, else a new one. `task` is None if none is left."""
        with writing(self.database):
            seat = self._in_hand() or self._take()
        done = value(
            self.database, "select count(*) from seats where rater = ? and state = 'done'", self.rater
        )
        if not seat:
            return {"task": None, "done": done}
        earlier = sheet_id(seat["task"], seat["attempt"] - 1)
        return {
            "task": seat["task"],
            "done": done,
            "attempt": seat["attempt"],
            "draft": json.loads(seat["draft"] or "null"),
            "returned": value(self.database, "select note from sheets where id = ?", earlier),
            **blind_view(self.database, seat["unit"]),
        }

    def seat(self, task: str) -> Row:
        if not (
            seat := first(self.database, "select * from seats where task = ? and rater = ?", task, self.rater)
        ):
            raise Refusal(404, "not_yours")
        return seat

    def save(self, task: str, draft: Sheet) -> None:
        """Refuses a draft that comes late, or from a page that was left open while another went on."""
        with writing(self.database):
            seat = self._held(task, draft.attempt)
            if draft.edits < json.loads(seat["draft"] or '{"edits": 0}')["edits"]:
                raise Refusal(409, "newer_draft")
            self.database.execute(
                "update seats set draft = ?, due = ? where id = ?",
                (draft.model_dump_json(), time.time() + self.timing.idle_hours * 3600, seat["id"]),
            )

    def give_up(self, task: str, attempt: int, reason: str) -> None:
        """Leaves the unit to the other raters."""
        with writing(self.database):
            seat = self._held(task, attempt)
            self.database.execute("insert into passes values (?, ?, ?)", (self.rater, seat["unit"], reason))
            self.database.execute(f"update seats set {FREED} where id = ?", (seat["id"],))

    def submit(self, task: str, sheet: Sheet) -> str:
        """The sheet's id, once it is on disk. The same answers sent again give the same id."""
        name = sheet_id(task, sheet.attempt)
        with writing(self.database):
            seat = self.seat(task)
            sheet = checked(sheet, case_of(self.database, seat["unit"]))
            kept = value(self.database, "select content from sheets where id = ?", name)
            if kept and Sheet.model_validate_json(kept).answers == sheet.answers:
                return name
            self._held(task, sheet.attempt)
            self.database.execute(
                "insert into sheets (id, round, task, attempt, rater, unit, seconds, content) "
                "select ?, round, task, attempt, rater, unit, ?, ? from seats where id = ?",
                (
                    name,
                    round(min(sheet.seconds, max(time.time() - seat["taken"], 0)), 1),
                    sheet.model_dump_json(exclude_none=True),
                    seat["id"],
                ),
            )
            self.database.execute("update seats set state = 'done', draft = null where id = ?", (seat["id"],))
        return name

    def _held(self, task: str, attempt: int) -> Row:
        seat = self.seat(task)
        if (seat["state"], seat["attempt"]) != ("held", attempt):
            raise Refusal(409, "submitted_before")
        return seat

    def _in_hand(self) -> Row | None:
        return first(
            self.database,
            "select * from seats where rater = ? and state = 'held' order by attempt, id limit 1",
            self.rater,
        )

    def _take(self) -> Row | None:
        now = time.time()
        # An abandoned task changes hands only here, so its rater keeps it for as long as nobody needs it.
        wanted = ("state = 'held' and due < ?3 order by due", "state = 'open' and ?3 order by place")
        for condition in wanted:
            query = f"select id, place from seats where skill = ?2 and {_FOR_RATER} and {condition} limit 1"
            found = [
                seat for each in self.skills if (seat := first(self.database, query, self.rater, each, now))
            ]
            if found:
                self.database.execute(
                    "update seats set state = 'held', rater = ?, task = ?, attempt = 1, taken = ?, due = ?, "
                    "draft = null where id = ?",
                    (
                        self.rater,
                        secrets.token_hex(12),
                        now,
                        now + self.timing.unstarted_hours * 3600,
                        min(found, key=lambda seat: seat["place"])["id"],
                    ),
                )
                return self._in_hand()
        return None
