"""Calls in other processes of this machine, for work that is too much Python for threads to share out."""

import os
import threading
import time
from collections.abc import Callable
from multiprocessing import current_process
from pathlib import Path
from signal import SIG_IGN, SIGINT, signal
from typing import TypeVar

from dramalake.errors import DramalakeError

T = TypeVar("T")

# Starting a process takes about half of this, so less work is done sooner without one.
_WORTH_S = 0.6


class Processes:
    """This process takes one call at a time, and others the rest, once the work has proved long enough."""

    def __init__(self, count: int) -> None:
        self._others, self._own_turn, self._began = count - 1, threading.Lock(), time.process_time()

    def call(self, work: Callable[[], T]) -> T:
        if self._own_turn.acquire(blocking=False):
            try:
                return work()
            finally:
                self._own_turn.release()
        # A worker of the caller's own pool may have no children.
        if not self._others or current_process().daemon or time.process_time() - self._began < _WORTH_S:
            return work()
        from loky import BrokenProcessPool, get_reusable_executor

        pool = get_reusable_executor(self._others, initializer=_serve, initargs=(os.getpid(),))
        try:
            return pool.submit(_within, Path.cwd(), work).result()
        except BrokenProcessPool as lost:
            raise DramalakeError(
                "A worker process was killed, perhaps for want of memory. All that was finished is kept: "
                "run again."
            ) from lost


def _within(folder: Path, work: Callable[[], T]) -> T:
    """The caller may have changed folder since the worker started, and its paths may be relative."""
    os.chdir(folder)
    return work()


def _serve(parent: int) -> None:
    """A worker leaves Ctrl-C to its parent, and ends with it however that ends."""

    def watch() -> None:
        while os.getppid() == parent:
            time.sleep(0.2)
        os._exit(1)

    signal(SIGINT, SIG_IGN)
    threading.Thread(target=watch, daemon=True).start()
