import subprocess
import sys

KILLED_WHILE_WRITING = """
import os, pathlib, sys
from dramalake.disk import write_durably
os.fsync = lambda _: os._exit(9)
write_durably(pathlib.Path(sys.argv[1]), "new")
"""


def test_a_kill_keeps_the_old_file_and_leaves_no_other_of_its_kind(tmp_path):
    (target := tmp_path / "pack.dvc").write_text("old")
    assert subprocess.run([sys.executable, "-c", KILLED_WHILE_WRITING, target]).returncode == 9
    assert len(list(tmp_path.iterdir())) == 2
    assert list(tmp_path.glob("*.dvc")) == [target] and target.read_text() == "old"
