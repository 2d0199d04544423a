"""Teaches the journal the archive's replies.

Where several workspaces paid for one request, a journal keeps the reply that it had first. So that a clone
gets the same one, data/latest.json lists the packs of calls in the order in which they count.
"""

import json

from dramalake.lake.pack import Pack
from dramalake.providers.journal import Journal
from dramalake.workspace.layout import Layout

LEARNED = "packs learned"
_PAID_FOR = "packs paid for"


def learn_replies(layout: Layout, journal: Journal) -> None:
    learned, packs = journal.note(LEARNED) or [], _of_calls(layout)
    listed = json.loads(layout.latest.read_bytes()).get("replies", ()) if layout.latest_entry() else ()
    if new := [name for name in dict.fromkeys((*listed, *packs)) if name in packs and name not in learned]:
        from dramalake.lake.segment import Segment

        for path in (path for name in new for path in packs[name].segments("calls")):
            rows = Segment.read(path).rows.select(["request", "status", "reply", "cause"])
            journal.learn(rows.to_pylist())
        journal.keep_note(LEARNED, [*learned, *new])


def note_paid_for(journal: Journal, pack: Pack) -> None:
    """This workspace made the pack's calls, so its journal has their replies, whatever it learns later."""
    journal.keep_note(_PAID_FOR, [pack.path.name, *(journal.note(_PAID_FOR) or ())])


def order_of_replies(layout: Layout, journal: Journal) -> list[str]:
    """The packs of calls, in an order that gives an empty journal the replies of this one."""
    packs, known = _of_calls(layout), (*(journal.note(_PAID_FOR) or ()), *(journal.note(LEARNED) or ()))
    return [name for name in dict.fromkeys(known) if name in packs]


def _of_calls(layout: Layout) -> dict[str, Pack]:
    return {pack.path.name: pack for pack in layout.archive.packs() if pack.segments("calls")}
