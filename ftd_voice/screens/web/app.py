"""The page's files, and the two ways for the state to go out and taps to come in: a WebSocket, or polling."""

import asyncio
import io
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec
import segno
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import Route, Router, WebSocketRoute
from starlette.status import WS_1008_POLICY_VIOLATION
from starlette.types import ASGIApp
from starlette.websockets import WebSocket, WebSocketDisconnect

from ftd_voice.screens.web.guards import MESSAGE_BURST, MESSAGES_PER_SECOND, Gate, RateLimit
from ftd_voice.screens.web.listener import Peer
from ftd_voice.screens.web.shared_table import SharedTable
from ftd_voice.screens.web.state import catalogue

# Named here because Windows' registry can call a script plain text, which browsers then refuse to run.
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class TableApp:
    """The server's routes. `keep` is told of each connection that has become a page's WebSocket."""

    def __init__(self, table: SharedTable, keep: Callable[[Peer], None]) -> None:
        self._table = table
        self._keep = keep
        self._rate = RateLimit(MESSAGE_BURST, MESSAGES_PER_SECOND)
        self._files = {
            file.name: (file.read_bytes(), _MEDIA_TYPES[file.suffix])
            for file in (Path(__file__).parent / "static").iterdir()
            if file.suffix in _MEDIA_TYPES
        }
        if table.phone_link:
            self._files["qr.svg"] = (_qr_picture(table.phone_link), _MEDIA_TYPES[".svg"])

    def behind(self, secret: str) -> ASGIApp:
        routes = [
            WebSocketRoute("/{secret}/live", self._live),
            Route("/{secret}/poll", self._poll),
            Route("/{secret}/send", self._posted, methods=["POST"]),
            Route("/{secret}/", self._file),
            Route("/{secret}/{name}", self._file),
        ]
        return Gate(Router(routes), secret)

    async def _file(self, request: Request) -> Response:
        name = request.path_params.get("name", "index.html")
        if name not in self._files:
            return Response(status_code=404)
        content, media_type = self._files[name]
        return Response(content, media_type=media_type)

    async def _live(self, page: WebSocket) -> None:
        await page.accept()
        self._keep(page.scope["client"])
        telling = asyncio.create_task(self._tell(page))
        try:
            with suppress(WebSocketDisconnect):
                await self._listen(page)
        finally:
            telling.cancel()

    async def _tell(self, page: WebSocket) -> None:
        with suppress(WebSocketDisconnect, RuntimeError):  # Starlette's error for a socket that we closed
            await page.send_text(_json(catalogue=catalogue()))
            version = None
            while True:
                news = await self._table.feed.after(version)
                version = news.get("version", version)
                await page.send_text(_json(**news, clock=time.time()))

    async def _listen(self, page: WebSocket) -> None:
        while (received := await page.receive())["type"] == "websocket.receive":
            if not self._rate.allows(page):
                await page.close(WS_1008_POLICY_VIOLATION, "Too many messages")
                return
            await page.send_text(_json(**self._table.receive(received.get("text") or "")))

    async def _poll(self, request: Request) -> Response:
        version = request.query_params.get("after")
        first = {} if version else {"catalogue": catalogue()}
        news = await self._table.feed.after(version)
        return Response(_json(**first, **news, clock=time.time()), media_type="application/json")

    async def _posted(self, request: Request) -> Response:
        if not self._rate.allows(request):
            return Response("Too many messages.", 429)
        return Response(_json(**self._table.receive(await request.body())), media_type="application/json")


def _json(**fields: object) -> str:
    return msgspec.json.encode(fields).decode()


def _qr_picture(link: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", light="#fff", border=3, omitsize=True)
    return picture.getvalue()
