"""The hosts that a URL in a user's file may lead to.

What is downloaded goes on to a judge, so a stranger's file or a redirect must not reach a private network.
"""

import asyncio
import os
from collections.abc import Awaitable, Callable
from contextlib import suppress
from fnmatch import fnmatch
from ipaddress import ip_address
from typing import Any

from dramalake.errors import BadMedia

PRIVATE_HOSTS = "DRAMALAKE_PRIVATE_HOSTS"
"""The variable that lists, between commas, the hosts that may have a private address. `*` is a wildcard."""
THIS_MACHINE = ("localhost", "127.0.0.1", "::1")

Trace = Callable[[str, dict[str, Any]], Awaitable[None]]


async def admit(host: str, written: str) -> Trace | None:
    """Raises BadMedia for a private host. Gives httpx's `trace` for the request, which checks it again.

    `written` is the host in the file. One that names this machine is taken at its word, as a path is.
    """
    allowed = (each.strip() for each in os.environ.get(PRIVATE_HOSTS, "").lower().split(","))
    if {host, written} <= set(THIS_MACHINE) or any(fnmatch(host, each) for each in allowed):
        return None
    # Behind a proxy, only the proxy may be able to look it up.
    with suppress(OSError):
        for *_, address in await asyncio.get_running_loop().getaddrinfo(host, None):
            _check(host, str(address[0]))
    dialled = None

    async def trace(event: str, about: dict[str, Any]) -> None:
        """A name can stand for another address by the time it is dialled. A proxy's own may be private."""
        nonlocal dialled
        if event.endswith("connect_tcp.started"):
            dialled = about["host"]
        elif event.endswith("connect_tcp.complete") and dialled == host:
            try:
                _check(host, about["return_value"].get_extra_info("server_addr")[0])
            except BadMedia:
                await about["return_value"].aclose()
                raise

    return trace


def is_public(written: str) -> bool:
    address = ip_address(written)
    return (getattr(address, "ipv4_mapped", None) or address).is_global


def _check(host: str, address: str) -> None:
    if not is_public(address):
        raise BadMedia(f"{host} has a private address; to fetch from it, list it in {PRIVATE_HOSTS}")
