"""Downloads what users' files point at: over http and https only, and within limits of size and time."""

import asyncio
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import httpx2

from dramalake.errors import BadMedia
from dramalake.hashing import digest
from dramalake.intake.hosts import THIS_MACHINE, admit

MAX_BYTES = 512 * 2**20
MAX_SECONDS = 120.0
"""For a whole download with its redirects, so that a server can't hold it open by sending slowly."""
QUIET_SECONDS = 20.0
MAX_REDIRECTS = 5
_AT_ONCE = 8


def fetch_all(urls: Iterable[str], folder: Path, advance: Callable[[], None]) -> dict[str, Path | BadMedia]:
    """Each URL's file in `folder`, or why there is none. A cause never repeats a URL, which may be signed."""
    waiting = iter(dict.fromkeys(urls))
    fetched: dict[str, Path | BadMedia] = {}

    async def work(client: httpx2.AsyncClient) -> None:
        for url in waiting:
            path = folder / digest(url, 32)
            try:
                await _fetch(client, url, path)
                fetched[url] = path
            except BadMedia as error:
                path.unlink(missing_ok=True)
                fetched[url] = error
            advance()

    async def work_through() -> None:
        # Unencoded, since a small compressed body can unpack to any size.
        headers = {"Accept-Encoding": "identity"}
        # With no proxy.
        mounts = dict.fromkeys(str(httpx2.URL(scheme="all", host=host)) for host in THIS_MACHINE)
        async with httpx2.AsyncClient(timeout=QUIET_SECONDS, headers=headers, mounts=mounts) as client:
            await asyncio.gather(*(work(client) for _ in range(_AT_ONCE)))

    # In a thread, since a notebook's already runs a loop.
    thread = ThreadPoolExecutor(1)
    loop = asyncio.new_event_loop()
    task = loop.create_task(work_through())
    try:
        thread.submit(loop.run_until_complete, task).result()
    finally:
        loop.call_soon_threadsafe(task.cancel)
        thread.shutdown()
        loop.close()
    return fetched


async def _fetch(client: httpx2.AsyncClient, url: str, path: Path) -> None:
    try:
        async with asyncio.timeout(MAX_SECONDS):
            await _follow(client, httpx2.URL(url), path)
    except TimeoutError:
        raise BadMedia(f"the download took more than {MAX_SECONDS:g} s") from None
    except httpx2.TimeoutException:
        raise BadMedia(f"the server sent nothing for {QUIET_SECONDS:g} s") from None
    except (httpx2.ConnectError, httpx2.ProxyError):
        raise BadMedia("the server can't be reached") from None
    except (httpx2.InvalidURL, ValueError):
        raise BadMedia("the URL is malformed") from None
    except httpx2.RequestError:
        raise BadMedia("the download broke off") from None


async def _follow(client: httpx2.AsyncClient, url: httpx2.URL, path: Path) -> None:
    """Follows redirects by hand: the client would read each one's body whole, however long."""
    written = url.host
    for hop in range(MAX_REDIRECTS + 1):
        if url.scheme not in ("http", "https"):
            raise BadMedia(f"the URL {'redirects to one that ' if hop else ''}is not http or https")
        if not url.host or not 0 <= (url.port or 0) < 2**16:
            raise httpx2.InvalidURL("no host, or no such port")
        trace = await admit(url.raw_host.decode(), written)
        async with client.stream("GET", url, extensions={"trace": trace}) as response:
            if not response.has_redirect_location:
                return await _save(response, path)
            url = url.join(response.headers["Location"])
    raise BadMedia(f"the URL redirects more than {MAX_REDIRECTS} times")


async def _save(response: httpx2.Response, path: Path) -> None:
    if response.status_code != 200:
        raise BadMedia(f"the server answered HTTP {response.status_code}")
    too_large = BadMedia(f"the download is larger than {MAX_BYTES >> 20} MiB")
    if int(response.headers.get("Content-Length", 0)) > MAX_BYTES:
        raise too_large
    with path.open("wb") as file:
        async for chunk in response.aiter_raw():
            if file.tell() + len(chunk) > MAX_BYTES:
                raise too_large
            file.write(chunk)
