from score_sheets import lake, of, segments

from dramalake.analysis.board import board
from dramalake.cli import board_view


def test_an_axis_that_is_called_as_a_column_is_takes_nothing_of_that_column():
    leaves = {"look": {"axis": "score"}, "move": {"axis": "style"}}
    version = lake(segments(of("a", [2]) + of("a", [5], "move"), leaves=leaves))
    overall, axes = (board(*version, suite=None, by=by, sample=None) for by in (None, "axis"))
    _, headings, _, line, _ = board_view.board(overall, axes).splitlines()
    assert headings.split() == ["rank", "fork", "score", "n", "score", "style"]
    assert line.split() == ["1", "a", "3.500", "1", "2.000", "5.000"]
