"""Rounds: which outputs are rated, what that costs, and how far it has come."""

import random
from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence, Set
from dataclasses import dataclass, field
from statistics import median

from dramalake.errors import DramalakeError, unknown
from dramalake.labelling.database import Database, rows, value, writing
from dramalake.labelling.raters import SKILL_FOR
from dramalake.labelling.settings import Timing
from dramalake.rows import Row

MOST_RATERS = 100
_ITEMS_A_BLOCK = 8
_SHEETS_FOR_A_MEDIAN = 10


@dataclass(frozen=True)
class Plan:
    """Rows of `forms` and `units`, and where they came from."""

    version: str
    sample: str | None
    forms: list[Row]
    units: list[Row]
    rated: Mapping[str, Set[str]] = field(default_factory=dict)
    """By unit, the people whose ratings of it are in `data/ratings/`."""


def cost(database: Database, plan: Plan, raters: int, timing: Timing) -> list[Row]:
    """A row for each granularity. `qualified` counts the raters who have its skill."""
    groups = defaultdict(list)
    for unit, missing in _missing_seats(database, plan, raters):
        groups[unit["granularity"]].append((unit["fork"], missing))
    priced = []
    for granularity in (each for each in SKILL_FOR if each in groups):
        forks, seats = zip(*groups[granularity], strict=True)
        minutes = _minutes(database, granularity) or timing.minutes_a_sheet
        priced.append(
            {
                "granularity": granularity,
                "forks": len(set(forks)),
                "outputs": len(forks),
                "sheets": sum(seats),
                "minutes_a_sheet": round(minutes, 1),
                "hours": round(sum(seats) * minutes / 60, 2),
                "qualified": value(
                    database,
                    "select count(*) from raters, json_each(skills) where secret not null and value = ?",
                    SKILL_FOR[granularity],
                ),
            }
        )
    return priced


def check_name(database: Database, name: str) -> None:
    if not name.strip() or not name.isprintable():
        raise DramalakeError(f"{name!r} can't be a round's name: use printable characters.")
    if name in _names(database):
        raise DramalakeError(f"There is a round {name!r} already. Choose another name.")


def create(database: Database, name: str, plan: Plan, raters: int) -> None:
    with writing(database):
        check_name(database, name)
        wanted = _missing_seats(database, plan, raters)
        number = database.execute(
            "insert into rounds values (null, ?, ?, ?)", (name, plan.sample, plan.version)
        ).lastrowid
        database.executemany(
            "insert or ignore into forms values (:id, :suite, :attribution, :dimensions)", plan.forms
        )
        database.executemany(
            "insert or ignore into units "
            "values (:id, :form, :output, false, :fork, :item, :granularity, :sha256, :rated_as, :shown)",
            [unit for unit, _ in wanted],
        )
        database.execute("delete from checked")
        database.executemany(
            "insert into seats (unit, rater, state) values (?, ?, 'done')", _rated_elsewhere(database, plan)
        )
        blocks = _blocks([unit for unit, _ in wanted])
        database.executemany(
            "insert into seats (round, unit, skill, place) values (?, ?, ?, ?)",
            (
                (
                    name,
                    unit["id"],
                    SKILL_FOR[unit["granularity"]],
                    (number or 0) * 10**6 + blocks[unit["granularity"], unit["item"]] + random.random(),
                )
                for unit, missing in wanted
                for _ in range(missing)
            ),
        )


def _blocks(units: Sequence[Row]) -> dict[tuple[str, str], int]:
    """The place in the queue of each item's block, inside which all seats are shuffled.

    A block has a few items of one granularity from every fork. So each rater meets them in an order of their
    own, keeps one rubric in mind for a while, and a round that stops early has covered all forks alike.
    """
    items = defaultdict(list)
    for granularity, item in {(unit["granularity"], unit["item"]) for unit in units}:
        items[granularity].append((granularity, item))
    blocks = []
    for listed in items.values():
        random.shuffle(listed)
        blocks += [listed[at : at + _ITEMS_A_BLOCK] for at in range(0, len(listed), _ITEMS_A_BLOCK)]
    random.shuffle(blocks)
    return {key: place for place, block in enumerate(blocks) for key in block}


def _missing_seats(database: Database, plan: Plan, raters: int) -> list[tuple[Row, int]]:
    """Seats of earlier rounds count, and so do stored ratings, so that no output is paid for twice."""
    if not 1 <= raters <= MOST_RATERS:
        raise DramalakeError(
            f"An output can have from 1 to {MOST_RATERS} raters, and {raters} were asked for."
        )
    seats = Counter(unit for (unit,) in database.execute("select unit from seats"))
    seats.update(unit for unit, _ in _rated_elsewhere(database, plan))
    wanted = [(unit, missing) for unit in plan.units if (missing := raters - seats[unit["id"]]) > 0]
    if not wanted:
        raise DramalakeError(
            f"Earlier rounds and ratings already give each of these outputs {raters} raters or more. "
            "A higher --raters adds to them."
        )
    return wanted


def _rated_elsewhere(database: Database, plan: Plan) -> list[tuple[str, str]]:
    here = set(
        map(tuple, database.execute("select unit, rater from seats union select unit, rater from sheets"))
    )
    return [
        (unit, rater) for unit, raters in plan.rated.items() for rater in raters if (unit, rater) not in here
    ]


def _minutes(database: Database, granularity: str) -> float | None:
    timed = rows(
        database,
        "select seconds from sheets join units on units.id = unit "
        "where granularity = ? and state != 'returned'",
        granularity,
    )
    return median(row["seconds"] for row in timed) / 60 if len(timed) >= _SHEETS_FOR_A_MEDIAN else None


def close(database: Database, name: str) -> int:
    """Takes the tasks that nobody has begun out of the queue, and gives their number."""
    if name not in (names := _names(database)):
        raise unknown("round", name, names)
    return database.execute(
        "delete from seats where round = ? and state != 'done' and draft is null", (name,)
    ).rowcount


def progress(database: Database) -> list[Row]:
    """A row for each round and granularity. `stuck` seats are open, with too few raters left to take them.

    `paused` ones wait for an output that was replaced or removed.
    """
    return rows(
        database,
        """
        with each_unit as (
          select round, unit, skill, count(*) as sheets, sum(state = 'done') as done,
            sum(state = 'held' and attempt = 1) as held, sum(state = 'held' and attempt > 1) as rework,
            sum(state = 'open') as open
          from seats group by round, unit
        ), skilled as materialized (
          select name, value as skill from raters, json_each(skills) where secret not null
        ), able as materialized (select skill, count(*) as raters from skilled group by skill)
        select round, granularity, sum(sheets) as sheets, sum(done) as done, sum(held) as held,
          sum(rework) as rework, sum(open * (not paused)) as open, sum(open * paused) as paused,
          sum(iif(open and not paused, max(0, open - coalesce(raters, 0) + (
            select count(*) from skilled where skilled.skill = each_unit.skill and name in (
              select rater from seats where unit = units.id union all
              select rater from passes where unit = units.id)
          )), 0)) as stuck
        from each_unit join units on units.id = unit join rounds on rounds.name = round
        left join able using (skill)
        group by round, granularity order by rounds.number, granularity
        """,
    )


def _names(database: Database) -> list[str]:
    return [row["name"] for row in rows(database, "select name from rounds")]
