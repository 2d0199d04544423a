import os
import subprocess
import sys

from dramalake.lake.query import connect, fetch
from dramalake.lake.spill import within_memory

SPILLING = """
import sys
from dramalake.lake.query import connect
from dramalake.lake.spill import within_memory
connection = within_memory(connect())
connection.execute("create table large as select md5(range::varchar) from range(1000000)")
print(flush=True)
sys.stdin.read()
"""


def test_what_a_killed_process_spilled_is_removed_and_what_a_live_one_did_is_not(tmp_path, monkeypatch):
    def query():
        assert fetch(within_memory(connect()), "select 1 as one") == [{"one": 1}]

    monkeypatch.setattr("tempfile.tempdir", str(tmp_path))
    environment = os.environ | {"TMPDIR": str(tmp_path), "DRAMALAKE_MEMORY": "20MB"}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([sys.executable, "-c", SPILLING], env=environment, **pipes) as other:
        other.stdout.readline()
        query()
        assert list(tmp_path.glob("*/*"))
        other.kill()
    query()
    assert not list(tmp_path.iterdir())
