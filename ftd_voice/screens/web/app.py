"""The page's files, and the two ways for the state to go out and taps to come in: a WebSocket, or polling."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress

import msgspec
from starlette.requests import HTTPConnection, Request
from starlette.responses import Response
from starlette.routing import Route, Router, WebSocketRoute
from starlette.status import WS_1008_POLICY_VIOLATION
from starlette.types import ASGIApp
from starlette.websockets import WebSocket, WebSocketDisconnect

from ftd_voice.screens.web.files import STATIC, file_response, qr_picture, static_files
from ftd_voice.screens.web.guards import (
    MAX_MESSAGE_BYTES,
    MESSAGE_BURST,
    MESSAGES_PER_SECOND,
    Gate,
    RateLimit,
)
from ftd_voice.screens.web.listener import Peer
from ftd_voice.screens.web.shared_table import SharedTable
from ftd_voice.screens.web.state import catalogue

_PHONE_ID_LENGTH = 32


class TableApp:
    """The server's routes. `keep` is told of each connection that has become a page's WebSocket."""

    def __init__(self, table: SharedTable, keep: Callable[[Peer], None]) -> None:
        self._table = table
        self._keep = keep
        self._rate = RateLimit(MESSAGE_BURST, MESSAGES_PER_SECOND)
        self._files = static_files(STATIC)
        if table.guests_link:
            self._files["qr.svg"] = qr_picture(table.guests_link)

    def behind(self, secret: str) -> ASGIApp:
        routes = [
            WebSocketRoute("/{secret}/live", self._live),
            Route("/{secret}/poll", self._poll),
            Route("/{secret}/send", self._posted, methods=["POST"]),
            Route("/{secret}/table-phone.svg", self._table_phone_code),
            Route("/{secret}/", self._file),
            Route("/{secret}/{name}", self._file),
        ]
        return Gate(Router(routes), secret, bodies={"send": MAX_MESSAGE_BYTES})

    async def _file(self, request: Request) -> Response:
        return file_response(self._files, request.path_params.get("name", "index.html"))

    async def _table_phone_code(self, request: Request) -> Response:
        """Its link may come about in the middle of a game."""
        phone = self._table.scene.phone
        return file_response({"qr.svg": qr_picture(phone.url)} if phone and phone.url else {}, "qr.svg")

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
                news = await self._table.feed.after(version, _phone(page))
                version = news.get("version", version)
                await page.send_text(_json(**news, clock=time.time()))

    async def _listen(self, page: WebSocket) -> None:
        while (received := await page.receive())["type"] == "websocket.receive":
            if not self._rate.allows(page):
                await page.close(WS_1008_POLICY_VIOLATION, "Too many messages")
                return
            await page.send_text(_json(**self._table.receive(received.get("text") or "", _phone(page))))

    async def _poll(self, request: Request) -> Response:
        version = request.query_params.get("after")
        first = {} if version else {"catalogue": catalogue()}
        news = await self._table.feed.after(version, _phone(request))
        return Response(_json(**first, **news, clock=time.time()), media_type="application/json")

    async def _posted(self, request: Request) -> Response:
        if not self._rate.allows(request):
            return Response("Too many messages.", 429)
        reply = self._table.receive(await request.body(), _phone(request))
        return Response(_json(**reply), media_type="application/json")


def _phone(connection: HTTPConnection) -> str:
    """The random id that the browser made for itself. Only it and the program know it."""
    return connection.query_params.get("phone", "")[:_PHONE_ID_LENGTH]


def _json(**fields: object) -> str:
    return msgspec.json.encode(fields).decode()
