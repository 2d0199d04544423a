import multiprocessing
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import psutil
import pytest
from media_files import counting, write

from dramalake.errors import BadMedia, DramalakeError
from dramalake.judging.measurements.scan import scan
from dramalake.workers import processes
from dramalake.workers.processes import Processes

UNGUARDED = """
import os, time
from concurrent.futures import ThreadPoolExecutor
from dramalake.workers import processes
print("started", flush=True)
processes._WORTH_S = 0
pool = processes.Processes(2)
ThreadPoolExecutor(1).submit(pool.call, lambda: time.sleep(60))
time.sleep(0.3)
print(pool.call(os.getpid), flush=True)
"""


@contextmanager
def occupied(count):
    """Processes whose own turn is taken."""
    pool, began, done = Processes(count), threading.Event(), threading.Event()
    with ThreadPoolExecutor(1) as thread:
        thread.submit(pool.call, lambda: (began.set(), done.wait()))
        began.wait()
        try:
            yield pool
        finally:
            done.set()


@pytest.fixture
def long_work(monkeypatch):
    monkeypatch.setattr(processes, "_WORTH_S", 0)


def test_short_work_starts_no_process():
    with occupied(2) as pool:
        assert pool.call(os.getpid) == os.getpid()


def test_one_call_at_a_time_or_one_core_starts_no_process(long_work):
    assert Processes(2).call(os.getpid) == os.getpid()
    with occupied(1) as pool:
        assert pool.call(os.getpid) == os.getpid()


def test_another_process_gives_the_same_measurements_and_errors(long_work, tmp_path):
    clip, broken = write(tmp_path / "a.mp4", counting(12)), tmp_path / "b.mp4"
    broken.write_bytes(clip.read_bytes()[:300])
    with occupied(2) as pool:
        assert pool.call(os.getpid) != os.getpid()
        assert pool.call(partial(scan, clip)) == scan(clip)
        with pytest.raises(BadMedia, match="cut off"):
            pool.call(partial(scan, broken))


def test_a_relative_path_means_the_callers_file_after_a_change_of_folder(long_work, tmp_path, monkeypatch):
    with occupied(2) as pool:
        for name in "ab":
            (tmp_path / name).mkdir()
            (tmp_path / name / "clip").write_text(name)
            monkeypatch.chdir(tmp_path / name)
            assert pool.call(Path("clip").read_text) == name


def test_a_worker_of_the_callers_own_pool_does_the_work_itself(long_work, monkeypatch):
    monkeypatch.setattr(multiprocessing.current_process(), "daemon", True)
    with occupied(2) as pool:
        assert pool.call(os.getpid) == os.getpid()


def test_a_killed_worker_is_named_and_replaced(long_work):
    with occupied(2) as pool:
        with pytest.raises(DramalakeError, match="run again"):
            pool.call(partial(signal.raise_signal, signal.SIGKILL))
        assert pool.call(os.getpid) != os.getpid()


def test_a_worker_does_not_run_the_users_script_and_ends_with_it(tmp_path):
    (script := tmp_path / "script.py").write_text(UNGUARDED)
    with subprocess.Popen([sys.executable, script], stdout=subprocess.PIPE, stderr=subprocess.DEVNULL) as run:
        assert run.stdout.readline() == b"started\n"
        worker = psutil.Process(int(run.stdout.readline()))
        assert worker.pid != run.pid
        run.kill()
        # The pipe closes only when all who share it have ended.
        assert run.communicate(timeout=8)[0] == b""
