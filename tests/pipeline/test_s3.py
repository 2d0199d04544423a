"""A team's lake and DVC remote on S3, against moto's server."""

import logging
import shutil
from concurrent.futures import ThreadPoolExecutor

import boto3
import pytest
from deltalake import DeltaTable
from moto.server import ThreadedMotoServer
from s3fs import S3FileSystem
from studio import Studio

from dramalake import DramalakeError
from dramalake.lake.segment import Segment
from dramalake.lake.shared import SharedLake

LAKE = "s3://team/lake"


@pytest.fixture
def s3(monkeypatch):
    logging.getLogger("werkzeug").setLevel(logging.ERROR)
    (server := ThreadedMotoServer("127.0.0.1", 0, verbose=False)).start()
    settings = {
        "ENDPOINT_URL": f"http://127.0.0.1:{server.get_host_and_port()[1]}",
        "ACCESS_KEY_ID": "test",
        "SECRET_ACCESS_KEY": "test",
        "REGION": "us-east-1",
        "ALLOW_HTTP": "true",
        "EC2_METADATA_DISABLED": "true",
    }
    for name, value in settings.items():
        monkeypatch.setenv(f"AWS_{name}", value)
    S3FileSystem.clear_instance_cache()
    (client := boto3.Session().client("s3")).create_bucket(Bucket="team")
    yield client
    boto3.Session().resource("s3").Bucket("team").objects.delete()
    server.stop()


def test_two_workspaces_publish_to_one_lake_at_once_and_pay_for_nothing_twice(s3, studio, server, tmp_path):
    studio.use_judge(server)
    other = Studio(shutil.copytree(studio.root, tmp_path / "other"))
    studio.add_clips("a", "cat", "dog")
    other.add_clips("b", "cat", "dog", seed=1)
    with pytest.raises(DramalakeError, match="no bucket absent"):
        studio.api.share("s3://absent/lake")
    with ThreadPoolExecutor() as pool:
        list(pool.map(lambda each: (each.rows("share", LAKE), each.rows("run")), (studio, other)))

    scores = DeltaTable(f"{LAKE}/scores").to_pyarrow_table().to_pylist()
    assert sorted(row["fork"] for row in scores) == ["a"] * 4 + ["b"] * 4
    assert DeltaTable(f"{LAKE}/dimensions").to_pyarrow_table().num_rows == 2

    studio.rows("share")
    assert studio.api.board(at=other.version) == other.api.board()
    clip = studio.root / studio.api.lineage("b", "cat", at=other.version)[0]["file"]
    assert clip.read_bytes() == (tmp_path / "clips/b/cat.mp4").read_bytes()
    studio.add_clips("b", "cat", "dog", seed=1)
    board = studio.api.run()
    assert len(board) == 2
    assert len(server.requests) == 8

    studio.call("dvc", "remote", "add", "-d", "team", "s3://team/dvc")
    studio.commit()
    studio.call("dvc", "push")
    clone = studio.clone()
    clone.call("dvc", "pull")
    assert clone.api.board() == board
    assert clone.api.verify() == studio.api.verify() == []

    media = boto3.Session().resource("s3").Bucket("team").objects.filter(Prefix="lake/media/")
    media.delete()
    studio.api.share()
    assert len(list(media)) == 4


def test_writers_that_race_append_each_segment_once(s3):
    pins = [
        Segment.of("pins", [{"pin": str(n), "kind": "judge", "name": "j", "config": "{}"}]) for n in range(5)
    ]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda n: SharedLake(LAKE)._append("pins", [pins[0], pins[n]]), range(1, 5)))
    assert sorted(DeltaTable(f"{LAKE}/pins").to_pyarrow_table()["pin"].to_pylist()) == list("01234")
