"""The ASGI app. Everything but its static files lies under a secret link, `/s/SECRET/`."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import TypeVar

from pydantic import ValidationError
from starlette.applications import Starlette
from starlette.concurrency import run_in_threadpool
from starlette.datastructures import MutableHeaders
from starlette.middleware import Middleware
from starlette.requests import ClientDisconnect, Request
from starlette.responses import FileResponse, JSONResponse, Response
from starlette.routing import Mount, Route
from starlette.staticfiles import StaticFiles
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from dramalake.errors import DramalakeError
from dramalake.labelling import outdated, raters, review, rounds
from dramalake.labelling.copies import copy_of
from dramalake.labelling.database import Database, Refusal, opened
from dramalake.labelling.quality import Work
from dramalake.labelling.queue import Queue
from dramalake.labelling.settings import Settings
from dramalake.labelling.sheets import Note, Sent, Sheet
from dramalake.labelling.units import case_of
from dramalake.progress import say
from dramalake.rows import Row
from dramalake.workspace.layout import Layout

MOST_BYTES = 2**20
_STATIC = Path(__file__).parent / "static"
_HEADERS = {
    "Content-Security-Policy": "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self'; "
    "media-src 'self'; connect-src 'self'; base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    "Cross-Origin-Resource-Policy": "same-origin",
    "Referrer-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Cache-Control": "no-store",
}
S = TypeVar("S", bound=Sent)


class _Remark(Sent):
    note: Note = ""
    attempt: int = 1


class _Desk:
    """The routes. They share one connection on the event loop, so writers queue up and never back off."""

    database: Database

    def __init__(self, layout: Layout) -> None:
        self.layout = layout
        self.timing = Settings.read(layout).queue
        self.checking = asyncio.Lock()
        self.works: dict[str, Work] = {}

    @asynccontextmanager
    async def lifespan(self, _: Starlette) -> AsyncIterator[None]:
        with opened(self.layout) as self.database:
            yield

    def person(self, request: Request, *, lead: bool | None = None) -> raters.Person:
        person = raters.holder_of(self.database, request.path_params["secret"])
        if lead not in (None, person.lead):
            raise Refusal(403, "wrong_role")
        return person

    def queue(self, request: Request) -> Queue:
        person = self.person(request, lead=False)
        return Queue(self.database, person.name, person.skills, self.timing)

    async def follow_version(self) -> None:
        def pause() -> None:
            with opened(self.layout) as database:
                outdated.pause_outdated(self.layout, database)

        # People go on rating while the version can't be read, as between `git pull` and `dvc pull`.
        with suppress(DramalakeError):
            async with self.checking:
                if not outdated.is_checked(self.layout, self.database):
                    await run_in_threadpool(pause)

    async def me(self, request: Request) -> Row:
        person = self.person(request)
        return {"name": person.name, "lead": person.lead}

    async def next(self, request: Request) -> Row:
        self.person(request)
        await self.follow_version()
        return self.queue(request).next()

    async def draft(self, request: Request) -> Row:
        draft = await _sent(request, Sheet)
        self.queue(request).save(request.path_params["id"], draft)
        return {}

    async def submit(self, request: Request) -> Row:
        sheet = await _sent(request, Sheet)
        return {"sheet": self.queue(request).submit(request.path_params["id"], sheet)}

    async def give_up(self, request: Request) -> Row:
        remark = await _sent(request, _Remark)
        self.queue(request).give_up(request.path_params["id"], remark.attempt, remark.note)
        return {}

    async def overview(self, request: Request) -> Row:
        self.person(request, lead=True)
        await self.follow_version()

        def gather() -> Row:
            with opened(self.layout) as database:
                return {
                    "progress": rounds.progress(database),
                    "raters": raters.listed(database),
                    "passes": review.passes(database),
                    "sheets": review.standing(database, Settings.read(self.layout), self.works),
                }

        return await run_in_threadpool(gather)

    async def sheet(self, request: Request) -> Row:
        self.person(request, lead=True)
        return review.view(self.database, request.path_params["id"])

    async def accept(self, request: Request) -> Row:
        review.accept(self.database, request.path_params["id"], self.person(request, lead=True).name)
        return {}

    async def send_back(self, request: Request) -> Row:
        note = (await _sent(request, _Remark)).note
        lead = self.person(request, lead=True)
        review.send_back(self.database, request.path_params["id"], lead.name, note, self.timing)
        return {}

    async def media(self, request: Request) -> Response:
        """An exhibit of a rater's own task, or of a sheet for a lead."""
        owner, number = request.path_params["id"], request.path_params["number"]
        lead = self.person(request).lead
        unit = (review.find(self.database, owner) if lead else self.queue(request).seat(owner))["unit"]
        case = case_of(self.database, unit)
        media = {str(n): each.content for n, each in enumerate((*case.output, *case.context))}.get(number)
        timeline = request.url.path.endswith("/timeline")
        if media is None or isinstance(media, str) or (timeline and media.kind != "video"):
            raise Refusal(404, "no_media")
        path = await run_in_threadpool(copy_of, self.layout, media)
        return FileResponse(path.with_suffix(".json") if timeline else path)


def app(layout: Layout) -> Starlette:
    desk = _Desk(layout)
    linked = [
        Route("/", _page),
        Route("/me", _json(desk.me)),
        Route("/next", _json(desk.next), methods=["POST"]),
        Route("/tasks/{id}/draft", _json(desk.draft), methods=["POST"]),
        Route("/tasks/{id}/sheet", _json(desk.submit), methods=["POST"]),
        Route("/tasks/{id}/pass", _json(desk.give_up), methods=["POST"]),
        Route("/media/{id}/{number}", desk.media),
        Route("/media/{id}/{number}/timeline", desk.media),
        Route("/overview", _json(desk.overview)),
        Route("/sheets/{id}", _json(desk.sheet)),
        Route("/sheets/{id}/accept", _json(desk.accept), methods=["POST"]),
        Route("/sheets/{id}/return", _json(desk.send_back), methods=["POST"]),
    ]
    return Starlette(
        routes=[
            Route("/", _page),
            Mount("/static", StaticFiles(directory=_STATIC)),
            Mount("/s/{secret}", routes=linked),
        ],
        middleware=[Middleware(_Guard)],
        exception_handlers=dict.fromkeys((DramalakeError, OSError, sqlite3.Error), _refuse),
        lifespan=desk.lifespan,
    )


class _Guard:
    """Refuses what other sites post, and puts the protective headers on every response."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        async def guarded(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_HEADERS)
            await send(message)

        foreign = scope["type"] == "http" and scope["method"] == "POST" and not _from_our_page(Request(scope))
        await (JSONResponse({"code": "cross_site"}, 403) if foreign else self._app)(scope, receive, guarded)


def _from_our_page(request: Request) -> bool:
    headers = request.headers
    # No other site can send this type without asking first, and the app never agrees.
    if headers.get("content-type", "").partition(";")[0] != "application/json":
        return False
    if "sec-fetch-site" in headers:
        return headers["sec-fetch-site"] == "same-origin"
    return "origin" not in headers or headers["origin"].partition("://")[2] == headers.get("host")


async def _page(_: Request) -> Response:
    return FileResponse(_STATIC / "index.html")


def _json(route: Callable[[Request], Awaitable[Row]]) -> Callable[[Request], Awaitable[Response]]:
    async def endpoint(request: Request) -> Response:
        return JSONResponse(await route(request))

    return endpoint


async def _sent(request: Request, shape: type[S]) -> S:
    body = bytearray()
    try:
        async for chunk in request.stream():
            body += chunk
            if len(body) > MOST_BYTES:
                raise Refusal(413, "too_large")
        return shape.model_validate_json(body)
    except (ValidationError, ClientDisconnect):
        raise Refusal(400, "malformed") from None


async def _refuse(_: Request, error: Exception) -> Response:
    if isinstance(error, Refusal):
        return JSONResponse({"code": error.code, **error.details}, error.status)
    # The cause may name a file, so only the lead's terminal gets it.
    say(f"Error: {error}")
    return JSONResponse({"code": "server"}, 503)
