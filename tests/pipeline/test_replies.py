import json
import shutil
from contextlib import closing

import pytest

from dramalake.pipeline.replies import learn_replies, order_of_replies
from dramalake.pipeline.sync import publish_with_calls
from dramalake.providers.journal import Call, Journal
from dramalake.workspace.layout import Layout


def paid(folder, reply):
    """A workspace that has published this reply to the request that all of them make."""
    layout = Layout(folder / reply)
    with closing(Journal(layout.journal)) as journal, layout.archive.locked():
        journal.record(Call(request="same", status="usable", provider_model="m", sent="{}", reply=reply))
        publish_with_calls(layout, journal, [], [])
    return layout


def reply_after_a_run(layout):
    with closing(Journal(layout.journal)) as journal:
        learn_replies(layout, journal)
        layout.latest.write_text(json.dumps({"entry": "e", "replies": order_of_replies(layout, journal)}))
        return journal.settled("same").text


@pytest.mark.parametrize("pick", [min, max])
def test_a_clone_uses_its_authors_reply_where_two_workspaces_paid(tmp_path, pick):
    both = [paid(tmp_path, reply) for reply in ("one", "two")]
    author = pick(both, key=lambda layout: layout.archive.packs()[0].path.name)
    (other,) = (each for each in both if each != author)
    shutil.copytree(other.archive.root, author.archive.root, dirs_exist_ok=True)
    assert reply_after_a_run(author) == author.root.name
    layout = author
    for name in ("clone", "clone of the clone"):
        left_behind = shutil.ignore_patterns("journal", "lake")
        layout = Layout(shutil.copytree(layout.root, tmp_path / name, ignore=left_behind))
        assert reply_after_a_run(layout) == author.root.name
