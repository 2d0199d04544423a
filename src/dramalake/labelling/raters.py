"""Raters and leads, and their secret links."""

import json
import secrets
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

from dramalake.errors import DramalakeError, unknown
from dramalake.hashing import digest
from dramalake.labelling.database import Database, Refusal, first, rows, writing
from dramalake.labelling.queue import FREED
from dramalake.rows import Row

SKILL_FOR = {
    "document": "script",
    "storyboard": "storyboard",
    "keyframe": "keyframe",
    "episode_keyframes": "keyframe",
    "clip": "video",
    "shot_video": "video",
    "episode_video": "video",
    "drama": "drama",
}
SKILLS = tuple(dict.fromkeys(SKILL_FOR.values()))


@dataclass(frozen=True)
class Person:
    name: str
    skills: list[str]
    lead: bool


def add(database: Database, name: str, skills: Sequence[str], *, lead: bool) -> str:
    """Gives the new person's secret, which can't be read back later."""
    name = unicodedata.normalize("NFC", name)
    if not 0 < len(name) <= 100 or not name.isprintable() or name != name.strip():
        raise DramalakeError(f"{name!r} can't be a rater's name: use up to 100 printable characters.")
    if lead and skills:
        raise DramalakeError("A lead sees everyone's sheets and so can't rate. Leave out the skills.")
    with writing(database):
        if taken := [each for each in _names(database) if each.casefold() == name.casefold()]:
            raise DramalakeError(
                f"There is a rater {taken[0]!r} already. `dramalake label raters link` makes a new link."
            )
        listed = json.dumps([] if lead else _checked(skills))
        database.execute("insert into raters values (?, null, ?, ?)", (name, listed, lead))
        return renew(database, name)


def set_skills(database: Database, name: str, skills: Sequence[str]) -> None:
    changed = database.execute(
        "update raters set skills = ? where name = ? and not lead",
        (json.dumps(_checked(skills)), _known(database, name)),
    )
    if not changed.rowcount:
        raise DramalakeError(f"{name} is a lead, who sees everyone's sheets and so can't rate.")


def renew(database: Database, name: str) -> str:
    """A new secret, which ends the one before and any revocation."""
    secret = secrets.token_hex(16)
    database.execute(
        "update raters set secret = ? where name = ?", (digest(secret, 64), _known(database, name))
    )
    return secret


def revoke(database: Database, name: str) -> None:
    """Their sheets stay, and their unfinished tasks go back to the queue."""
    with writing(database):
        name = _known(database, name)
        database.execute("update raters set secret = null where name = ?", (name,))
        database.execute(f"update seats set {FREED} where rater = ? and state = 'held'", (name,))


def holder_of(database: Database, secret: str) -> Person:
    if not (row := first(database, "select * from raters where secret = ?", digest(secret, 64))):
        raise Refusal(403, "bad_link")
    return Person(row["name"], json.loads(row["skills"]), bool(row["lead"]))


def listed(database: Database) -> list[Row]:
    found = rows(
        database,
        """
        select name as rater, iif(lead, 'lead', 'rater') as role, skills, secret is null as revoked,
          (select count(*) from seats where rater = name and state = 'done') as done,
          (select count(*) from seats where rater = name and state = 'held') as held,
          coalesce(returned, 0) as returned, (select count(*) from passes where rater = name) as passed,
          minutes
        from raters left join (
          select rater as name, sum(state = 'returned') as returned, avg(seconds) / 60 as minutes
          from sheets group by rater
        ) using (name) order by lead, name
        """,
    )
    return [
        row | {"skills": ", ".join(json.loads(row["skills"])), "revoked": bool(row["revoked"])}
        for row in found
    ]


def _checked(skills: Sequence[str]) -> list[str]:
    if strange := [each for each in skills if each not in SKILLS]:
        raise unknown("skill", strange[0], SKILLS)
    return [each for each in SKILLS if each in skills or not skills]


def _names(database: Database) -> list[str]:
    return [row["name"] for row in rows(database, "select name from raters order by name")]


def _known(database: Database, name: str) -> str:
    if (name := unicodedata.normalize("NFC", name)) not in (names := _names(database)):
        raise unknown("rater", name, names)
    return name
