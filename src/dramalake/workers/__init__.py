"""Where the work on each item runs: in threads, in processes, or on a Dask cluster.

Only decoding, measuring and drawing leave the process. Keys, model calls, the journal and the budget stay
in it, so a worker that dies loses nothing that was paid for.
"""

import os
import threading
from collections.abc import Callable
from functools import cache, partial, wraps
from typing import TYPE_CHECKING, ParamSpec, TypeVar

from dramalake.workers.processes import Processes

if TYPE_CHECKING:
    from dramalake.workers.cluster import Cluster

P = ParamSpec("P")
T = TypeVar("T")

SCHEDULER = "DRAMALAKE_SCHEDULER"
"""The variable that holds the address of a Dask scheduler."""
# Each holds a clip's frames, and past this the driver can't keep up.
_MOST_CORES = 16

here = threading.local()
"""`here.on_worker` is set while a worker does a task, whose own calls then stay there."""
_clusters: dict[str, "Cluster"] = {}
_connecting = threading.Lock()


def per_item(function: Callable[P, T]) -> Callable[P, T]:
    """Marks a pure function of a module, which then runs on the cluster if one is set.

    Each Path in its arguments, however deep, is a file that is sent with it. Its result holds no path.
    """
    return _marked(function, in_processes=False)


def per_item_in_processes(function: Callable[P, T]) -> Callable[P, T]:
    """As `per_item`, where threads would wait on each other's Python. With no cluster it uses processes."""
    return _marked(function, in_processes=True)


def at_once() -> int:
    """How many threads it takes to keep the cores, or the cluster, busy with `per_item` functions."""
    cluster = _cluster()
    return cluster.slots() if cluster else cores()


@cache
def cores() -> int:
    """Those that this process may use, under a container's quota or `taskset`."""
    from loky import cpu_count

    return min(cpu_count(), _MOST_CORES)


def _marked(function: Callable[P, T], *, in_processes: bool) -> Callable[P, T]:
    @wraps(function)
    def anywhere(*arguments: P.args, **options: P.kwargs) -> T:
        if getattr(here, "on_worker", False):
            return function(*arguments, **options)
        if cluster := _cluster():
            return cluster.call(anywhere, arguments, options)
        if in_processes:
            return _processes().call(partial(_undivided, partial(anywhere, *arguments, **options)))
        return function(*arguments, **options)

    return anywhere


def _undivided(work: Callable[[], T]) -> T:
    here.on_worker = True
    try:
        return work()
    finally:
        here.on_worker = False


@cache
def _processes() -> Processes:
    return Processes(cores())


def _cluster() -> "Cluster | None":
    if not (address := os.environ.get(SCHEDULER)):
        return None
    with _connecting:
        if address not in _clusters:
            from dramalake.workers.cluster import Cluster

            _clusters[address] = Cluster(address)
        return _clusters[address]
