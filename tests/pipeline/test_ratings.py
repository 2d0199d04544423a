import pytest

from dramalake import DramalakeError
from dramalake.pipeline import pin
from dramalake.workspace.layout import Layout

HEADER = "model,item,dimension,rater,score\n"


@pytest.fixture
def rate(studio, tmp_path):
    def import_rows(rows, header=HEADER, **options):
        (tmp_path / "sheet.csv").write_text(header + rows)
        return studio.api.import_("ratings", tmp_path / "sheet.csv", **options)

    return import_rows


@pytest.mark.parametrize(
    ("row", "rule"),
    [
        ("a,dog,look,r1,6", "scale of look, 1 to 5, and is 6"),
        ("a,dog,look,r1,0", "scale of look, 1 to 5, and is 0"),
        ("a,dog,look,r1,3.5", "whole number"),
        ("a,dog,smell,r1,3", "small has no 'smell'"),
        ("a,cat,look,r1,2", "one score per item"),
    ],
)
def test_a_rating_that_breaks_the_rubric_is_refused_with_file_row_and_rule(studio, rate, row, rule):
    with pytest.raises(DramalakeError, match=rf"sheet\.csv, row 3: .*{rule}"):
        rate(f"a,cat,look,r1,4\n{row}\n")
    assert not list(studio.root.glob("data/ratings/*"))


def test_ratings_join_their_fork_and_a_correction_supersedes(studio, rate):
    studio.add_clips("Kling 2.1", "cat", "007")
    rate(
        "kling 2.1,cat.mp4,Look,r1,4\nKling 2.1,007,look,r1,2\nKling 2.1,007,look,r2,3\nother,cat,look,r1,5\n"
    )
    rate("Kling 2.1,cat,look,1.5\n", header="model,item,dimension,mos\n")
    board = {
        (row["rater_kind"], row["fork"]): (row["score"], row["partial"])
        for row in studio.api.run()
        if not row["judge"]
    }
    assert board == {
        ("human", "Kling 2.1"): (3.25, False),
        ("human", "other"): (5, True),
        ("panel", "Kling 2.1"): (1.5, False),
    }
    assert studio.value("select count(sha256) from annotations join artifacts using (artifact)") == 4

    assert rate("Kling 2.1,cat,look,r1,4.0\n")[0]["added"] == 0
    with pytest.raises(DramalakeError, match=r"row 2 gave 4, and this gives 1\n.*--replace"):
        rate("Kling 2.1,cat,look,r1,1\n")
    assert rate("Kling 2.1,cat,look,r1,1\n", replace=True)[0]["replaced"] == 1
    studio.api.remove("other")
    studio.api.run()
    assert [(row["fork"], row["old"], row["new"], row["cause"]) for row in studio.api.diff()] == [
        ("Kling 2.1", 3.25, 1.75, "ratings"),
        ("other", 5, None, "fork removed"),
    ]
    corrected = "from annotations where (fork, item, rater) = ('Kling 2.1', 'cat', 'r1')"
    (old,), (new,) = studio.api.sql(corrected, at="latest~1"), studio.api.sql(corrected)
    assert new["supersedes"] == [old["rating"]]


def test_a_new_clip_or_a_new_scale_does_not_inherit_old_ratings(studio, rate):
    rate("a,cat,look,r1,5\na,dog,look,r1,3\na,dog,story,r1,1\n")
    studio.add_clips("a", "dog", "cat")
    studio.add_clips("a", "dog", "owl", "cat", replace=True)
    studio.edit("conf/suite/small.yaml", "story:\n    scale: [1, 5]", "story:\n    scale: [1, 10]")
    studio.edit("conf/suite/small.yaml", "dimensions:", "aggregate: normalized_mean\ndimensions:")
    assert "off the board" in studio.call("dramalake", "run").stderr
    assert studio.api.sql("select item, dimension from annotations") == [{"item": "dog", "dimension": "look"}]


def test_ratings_under_two_wordings_are_not_averaged(studio, rate):
    rate("a,cat,look,r1,5\n")
    studio.edit("conf/suite/small.yaml", "How good does it look?", "How sharp is it?")
    rate("a,cat,look,r2,1\n")
    assert {(row["score"], row["pin"] is None) for row in studio.api.run()} == {(5, False), (1, True)}


def test_ratings_follow_the_git_branch_that_imported_them(studio, rate):
    def raters():
        studio.api.run()
        return studio.value("select list(rater order by rater) from annotations")

    rate("a,cat,look,both,4\n")
    studio.commit()
    studio.call("git", "switch", "-qc", "trial")
    rate("a,cat,look,trial,1\n")
    studio.commit()
    studio.call("git", "switch", "-q", "-")
    assert raters() == ["both"]
    studio.commit()
    studio.call("git", "merge", "--no-edit", "trial")
    assert raters() == ["both", "trial"]


def test_ratings_that_git_took_away_are_named_once_and_can_be_taken_back(studio, rate, capsys):
    layout = Layout(studio.root)
    studio.commit()
    rate("a,cat,look,r1,4\n")
    (pack,) = layout.rating_packs()
    pointer = pack.pointer.read_text()
    studio.call("git", "reset", "--hard")
    pin.run(layout)
    pin.run(layout)
    assert capsys.readouterr().err.count(f"`dvc add {layout.shown(pack.path)}`") == 1
    studio.call("dvc", "add", pack.path)
    assert layout.rating_packs() == [pack]
    assert pack.pointer.read_text() == pointer  # So a later merge of its own branch has no conflict.
