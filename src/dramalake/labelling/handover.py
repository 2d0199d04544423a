"""Hands the app's sheets to `data/ratings/`, where DVC and `publish` find them."""

import json

from dramalake.labelling.database import first, opened, state_file
from dramalake.workspace.layout import Layout


def hand_over(layout: Layout) -> None:
    """Stores every sheet and withdrawal that `data/ratings/` lacks. Where there is none, it is quick."""
    if not state_file(layout).exists():
        return
    with opened(layout) as database:
        # Counted before the sheets are read, so that one which arrives in between is looked for next time.
        (events,) = database.execute("select count(*) + total(state = 'returned') from sheets").fetchone()
        last = first(database, "select * from handed") or {"events": 0, "packs": "[]"}
        # A switch of git branch can take packs away.
        if events == last["events"] and set(json.loads(last["packs"])) <= set(_packs(layout)):
            return
        from dramalake.labelling import ratings, review, settings

        ratings.store_missing(layout, database)
        database.execute("replace into handed values (1, ?, ?)", (events, json.dumps(_packs(layout))))
        review.say_awaited(database, settings.Settings.read(layout))


def _packs(layout: Layout) -> list[str]:
    return [pack.path.name for pack in layout.rating_packs()]
