"""Bad clips, and a lake that was altered or lost."""

import json
import random
import shutil

import pyarrow as pa
import pyarrow.parquet as pq
import pytest
from deltalake import DeltaTable
from studio import Studio, draw_clips

from dramalake.disk import read_sealed, write_sealed
from dramalake.pipeline import pin
from dramalake.workspace.layout import Layout


@pytest.fixture(scope="module")
def published(tmp_path_factory):
    studio = Studio.init(tmp_path_factory.mktemp("damage") / "work", "--empty")
    studio.add_clips("a", "cat", "dog")
    folder = draw_clips(studio.root.parent / "b", "cat", seed=1)
    (folder / "dog.MP4").write_text("<!DOCTYPE html><html>403 Forbidden</html>")
    studio.api.add("b", folder, suite="small")
    studio.told = studio.call("dramalake", "run").stderr
    return studio


@pytest.fixture
def copy(published, tmp_path):
    return Studio(shutil.copytree(published.root, tmp_path / "copy"))


def test_an_unreadable_clip_is_named_and_unscored_and_the_rest_is_published(published):
    cause = published.value("select cause from artifacts where status = 'bad_input'")
    assert f"dog: {cause}" in published.told
    assert published.api.sql(
        "select distinct status, score, reason from scores where (fork, item) = ('b', 'dog')"
    ) == [{"status": "bad_input", "score": None, "reason": cause}]
    assert [(row["fork"], row["n"], row["rank"], row["partial"]) for row in published.api.board()] == [
        ("a", 2, 1, False),
        ("b", 1, None, True),
    ]
    assert "partial, 1 unscored" in published.call("dramalake", "board").stdout


@pytest.mark.parametrize("folder", ["data/lake", "data/lake/scores"])
def test_deleted_tables_are_rebuilt_from_the_archive(published, copy, folder):
    shutil.rmtree(copy.root / folder)
    assert copy.api.board() == published.api.board()
    assert copy.value("select count(*) from scores") == 8
    assert copy.api.verify() == []


def test_verify_names_any_stored_file_with_a_flipped_byte(copy):
    chance = random.Random(0)
    folders = (
        "data/archive",
        "data/artifacts",
        "data/inputs",
        "data/journal/journal.facts",
        "data/lake",
        "data/verdicts",
        ".dvc/cache/files",
    )
    stored = [
        path for folder in folders for path in sorted((copy.root / folder).rglob("*")) if path.is_file()
    ]
    stored = [path for path in stored if path.suffix != ".dvc" and path.name not in (".lock", "_root")]
    assert len(stored) > 50
    for path in stored:
        whole = path.read_bytes()
        flipped = bytearray(whole)
        flipped[chance.randrange(len(whole))] ^= 1 << chance.randrange(8)
        path.chmod(0o644)
        path.write_bytes(flipped)
        assert ("altered", path) in [(row["problem"], copy.root / row["path"]) for row in copy.api.verify()]
        path.write_bytes(whole)
    assert copy.rows("verify") == []
    path.write_bytes(flipped)
    assert len(json.loads(copy.call("dramalake", "verify", "--json", ok=False).stdout)) == 1


def test_dvc_gc_keeps_old_boards_and_lineage_says_which_media_was_dropped(published, copy):
    def gc():
        copy.call("dvc", "gc", "--workspace", "--force")
        assert copy.api.board(at=published.version) == published.api.board()
        assert copy.api.verify() == []
        return copy.api.lineage("a", "dog", at=published.version)[0]["file"]

    copy.api.remove("a")
    copy.api.run()
    clip = copy.root / gc()
    assert clip.is_file()
    copy.call("dvc", "remove", "--outs", clip.parent.with_suffix(".dvc"))
    shutil.rmtree(copy.root / "data/lake")
    assert gc().startswith("gone")


def test_a_deleted_cache_is_filled_again_so_that_a_push_holds_the_history(copy, tmp_path):
    shutil.rmtree(copy.root / ".dvc/cache")
    pin.run(layout := Layout(copy.root))
    copy.push()
    sent = {path.read_bytes() for path in (tmp_path / "remote").rglob("*") if path.is_file()}
    assert {path.read_bytes() for pack in layout.packs() for path in pack.path.iterdir()} <= sent != set()


def test_verify_names_a_missing_clip_by_its_item(copy):
    (copy.root / copy.api.lineage("a", "dog")[0]["file"]).unlink()
    assert [(row["problem"], row["fork"], row["item"]) for row in copy.api.verify()] == [
        ("missing", "a", "dog")
    ]
    assert copy.api.lineage("a", "dog")[0]["file"].startswith("gone")


def test_verify_names_a_table_file_whose_scores_were_rewritten(copy):
    path = next(copy.root.glob("data/lake/scores/*.parquet"))
    rows = pq.read_table(path)
    pq.write_table(
        rows.set_column(rows.column_names.index("score"), "score", pa.array([5.0] * len(rows))), path
    )
    assert ("altered", path) in [(row["problem"], copy.root / row["path"]) for row in copy.api.verify()]


def test_tables_refuse_deletes_and_verify_notices_a_restore(copy):
    table = DeltaTable(copy.root / "data/lake/scores")
    with pytest.raises(Exception, match="append-only"):
        table.delete("fork = 'a'")
    copy.api.remove("b")
    copy.api.run()
    DeltaTable(copy.root / "data/lake/boards").restore(0)
    assert any("not an append" in row["detail"] for row in copy.api.verify())


def test_a_lake_of_a_later_format_is_refused(copy):
    marker = copy.root / "data/lake/loaded.json"
    write_sealed(marker, read_sealed(marker) | {"format": 2})
    assert "Upgrade dramalake" in copy.refusal("board")


def test_publish_is_gated_by_the_workspaces_expectations(copy):
    log = copy.api.log()
    copy.edit("expectations/scores.yaml", "unsupported, ", "")
    copy.add_clips("c", "cat", seed=2)
    assert "data/verdicts/c/scores-" in (message := copy.refusal("run"))
    assert "row 2: the status must be a known one" in message
    assert copy.api.log() == log
    assert DeltaTable(copy.root / "data/lake/scores").to_pyarrow_table().num_rows == 8


@pytest.mark.parametrize(
    ("command", "message"),
    [
        (["board", "--at", "nonsense"], "neither a version"),
        (["board", "--at=--output=x"], "neither a version"),
        (["board", "--at", "latest~5"], "first version is latest~0"),
        (["board", "--suite", "smal"], "Choose from: small"),
        (["lineage", "c", "cat"], "Choose from: a, b"),
        (["lineage", "a", "it's"], "Choose from: cat, dog"),
        (["lineage", "a", "cat", "--dimension", "x"], "Choose from: look, story"),
        (["sql", "select nothing from scores"], "nothing"),
    ],
)
def test_a_mistaken_query_gets_one_message(published, command, message):
    assert message in published.refusal(*command)


def test_json_is_strict_whatever_a_query_gives(published):
    (row,) = published.rows(
        "sql",
        "select 'nan'::double as a, 1.5 as b, date '2020-01-02' as c, 1 as c, count(*) as n from defects "
        "where false",
    )
    assert list(row.values()) == [None, 1.5, "2020-01-02", 1, 0]
