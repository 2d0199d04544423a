"""Joins a workspace to a team's lake, or takes it out."""

from contextlib import closing

from dramalake.disk import write_durably
from dramalake.errors import DramalakeError
from dramalake.lake.shared import SharedLake
from dramalake.pipeline.sync import SENT_TO, sync
from dramalake.providers.journal import Journal
from dramalake.workspace.layout import Layout
from dramalake.workspace.versioning import git


def share(layout: Layout, url: str | None) -> str:
    """Trades with the lake at `url`, which is then the workspace's own, or with the one that it has."""
    if url:
        lake = SharedLake(url.rstrip("/"))
        lake.check()
        write_durably(layout.shared_address, f"{lake.url}\n")
        git(layout.root, "add", "--", layout.shown(layout.shared_address))
    if not (shared := layout.shared):
        raise DramalakeError(
            "This workspace has no shared lake. Give one: `dramalake share s3://BUCKET/PREFIX`."
        )
    with closing(Journal(layout.journal)) as journal:
        # A run takes it that media once sent is still there. This looks again.
        journal.keep_note(SENT_TO + shared.url, None)
        sync(layout, journal)
    return shared.url
