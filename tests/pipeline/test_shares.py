from contextlib import closing

import pytest

from dramalake.errors import DramalakeError
from dramalake.lake.segment import Segment
from dramalake.pipeline.shares import Shares
from dramalake.providers.journal import Journal
from dramalake.workspace.layout import Layout

SEGMENT = Segment.of("scores", [{"fork": "a", "suite": "s", "granularity": "clip", "score": 1.0}])


@pytest.fixture
def shares(tmp_path):
    """Gives those of a new `publish` each time."""
    layout = Layout(tmp_path)
    with closing(Journal(layout.journal)) as journal, layout.archive.locked():
        yield lambda: Shares(layout.archive, journal, tmp_path)


def test_a_share_is_made_again_unless_its_basis_holds_and_the_archive_has_it(shares):
    made = []

    def get(basis):
        return shares().get(basis, lambda: made.append(basis) or [SEGMENT])

    get("same")
    (new,) = get("same")
    shares().archive.add([new.path])
    (archived,) = get("same")
    get("other")
    assert made == ["same", "same", "other"]
    assert (archived.read(), archived.facts) == (SEGMENT, new.facts)
    assert archived.path.is_relative_to(shares().archive.root)


def test_an_output_that_was_read_before_is_still_refused_once_altered(shares, tmp_path):
    (path := tmp_path / SEGMENT.file_name).write_bytes(SEGMENT.to_parquet())
    first = shares().outputs([path])
    assert shares().outputs([path]) == first
    assert (first[path].result, first[path].count) == (SEGMENT.result, 1)
    path.write_bytes(Segment.of("scores", [{"score": 5.0}]).to_parquet())
    with pytest.raises(DramalakeError, match="altered"):
        shares().outputs([path])
