"""Keeps the journal, the archive and the lake in step, so that no reply is paid for twice."""

from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from dramalake.errors import DramalakeError
from dramalake.pipeline.replies import LEARNED, learn_replies, note_paid_for
from dramalake.progress import say
from dramalake.providers.journal import Journal
from dramalake.providers.shelves import mend
from dramalake.workspace.layout import Layout
from dramalake.workspace.versioning import absent_packs, dvc, track_packs

if TYPE_CHECKING:
    from dramalake.lake.segment import Segment

SENT_TO = "packs sent to "
_CALLS_PER_SEGMENT = 5000


def fetch_packs(layout: Layout) -> None:
    """Pulls what git names and this machine lacks, or stops."""
    if not absent_packs(layout):
        return
    say("Fetching the inputs and history that this clone lacks.")
    cause = "DVC's cache and remote don't have them"
    try:
        dvc(layout, "pull")
    except DramalakeError as error:
        cause = str(error)
    if absent := absent_packs(layout):
        names = ", ".join(layout.shown(path) for path in absent[:3]) + (", …" if len(absent) > 3 else "")
        raise DramalakeError(
            f"This clone can't fetch {len(absent)} packs of inputs and history ({names}), which may hold "
            f"replies that were paid for, so nothing was run. {cause}. Run `dvc push` where they were made, "
            "then `dvc pull` here. To go on without them, delete their .dvc files and data/latest.json."
        )


def mend_journal(layout: Layout) -> None:
    """Keeps what is whole of a torn journal. `sync` then restores what the archive has."""
    mend(layout.journal, without=LEARNED)
    with closing(Journal(layout.journal)) as journal:
        journal.learn(journal.pending())
    say("The journal was damaged, and is mended. Replies that it alone had, and lost, are asked again.")


def share(layout: Layout, journal: Journal, *, take: bool = False) -> None:
    """Sends new packs to the team's lake, if there is one. With `take`, each side gets all that it lacks."""
    if shared := layout.shared:
        note = SENT_TO + shared.url
        with layout.archive.locked():
            sent = set(journal.note(note) or ())
            packs = [pack for pack in layout.packs() if pack.path.name not in sent]
            shared.send_media(path for pack in packs for path in pack.media)
            if take:
                shared.trade(layout.archive)
            else:
                shared.send([path for pack in packs for path in pack.segments()])
            sent.update(pack.path.name for pack in (*packs, *layout.archive.packs()))
            journal.keep_note(note, sorted(sent))
        track_packs(layout)


def sync(layout: Layout, journal: Journal) -> None:
    """Makes every reply in the workspace's history a hit in the journal."""
    fetch_packs(layout)
    share(layout, journal, take=True)
    layout.archive.catch_up()
    packs = layout.archive.packs()
    entry = layout.latest_entry()
    archived = not entry or any((pack.path / f"versions-{entry}.parquet").exists() for pack in packs)
    if not archived and entry not in layout.lake.segment_ids("versions"):
        raise DramalakeError(
            "data/latest.json names a version that is not in data/archive/, so replies that were paid for "
            "may be missing, and nothing was run. Commit and push data/archive/*.dvc where it was made. "
            "To go on without that history, delete data/latest.json."
        )
    learn_replies(layout, journal)


def publish_with_calls(
    layout: Layout, journal: Journal, segments: Sequence["Segment | Path"], media: list[Path]
) -> None:
    """Adds `segments` and the journal's new calls to the archive and the lake. The caller holds the lock."""
    from dramalake.lake.segment import Segment

    made = list((layout.journal.parent / "media").glob("[!.]*"))
    published = set(layout.lake.column("calls", "call")) if journal.pending(1) else set()
    while pending := journal.pending(_CALLS_PER_SEGMENT):
        if calls := [call for call in pending if call["call"] not in published]:
            last = len(pending) < _CALLS_PER_SEGMENT
            together = [*(segments if last else ()), Segment.of("calls", calls)]
            if pack := layout.archive.add(together, [*media, *made]):
                note_paid_for(journal, pack)
        journal.mark_published(call["call"] for call in pending)
    layout.archive.add(segments, media)
    archived = layout.archive.files()
    for path in made:
        if path.name in archived:
            path.unlink()
    share(layout, journal)


def save_calls(layout: Layout, journal: Journal) -> None:
    """Puts the calls of a run that stopped short of publishing where `dvc push` takes them."""
    if journal.pending(1):
        with layout.archive.locked():
            publish_with_calls(layout, journal, [], [])
    track_packs(layout)


@contextmanager
def journal_of(layout: Layout) -> Iterator[Journal]:
    """The journal, for a stage. If the stage stops with an error, its calls are saved all the same."""
    with closing(Journal(layout.journal)) as journal:
        try:
            yield journal
        except DramalakeError:
            # What stopped the stage may stop this too. The calls then wait in the journal.
            with suppress(DramalakeError, OSError):
                save_calls(layout, journal)
            raise
