"""The phone's page, and the two ways for its messages: a WebSocket, or one request after another."""

from collections.abc import Callable
from contextlib import suppress
from pathlib import Path

import msgspec
from starlette.requests import ClientDisconnect, HTTPConnection, Request
from starlette.responses import JSONResponse, PlainTextResponse, Response
from starlette.routing import Route, Router, WebSocketRoute
from starlette.status import WS_1008_POLICY_VIOLATION
from starlette.types import ASGIApp
from starlette.websockets import WebSocket, WebSocketDisconnect

from ftd_voice.screens.phone.exchange import Exchange
from ftd_voice.screens.phone.messages import FRAMES_A_SECOND, MAX_MESSAGE_BYTES, Sent
from ftd_voice.screens.phone.state import catalogue
from ftd_voice.screens.web.files import STATIC, file_response, static_files
from ftd_voice.screens.web.guards import Gate, RateLimit
from ftd_voice.screens.web.listener import Peer

FRAME_BURST, FRAMES_ALLOWED_A_SECOND = 4 * FRAMES_A_SECOND, FRAMES_A_SECOND + 10
_BORROWED = ("base.css", "icon.svg", "dom.js", "fit.js", "storage.js")  # from the table screen


class _Refused(Exception):
    def __init__(self, status: int, reason: str) -> None:
        self.status = status
        self.reason = reason


class PhoneApp:
    """The server's routes. `keep` is told of each connection that carries a page's messages."""

    def __init__(self, exchange: Exchange, keep: Callable[[Peer], None]) -> None:
        self._exchange = exchange
        self._keep = keep
        self._rate = RateLimit(FRAME_BURST, FRAMES_ALLOWED_A_SECOND)
        self._files = {name: (STATIC / name).read_bytes() for name in _BORROWED}
        self._files |= static_files(Path(__file__).parent / "static")

    def behind(self, secret: str) -> ASGIApp:
        routes = [
            WebSocketRoute("/{secret}/live", self._live),
            Route("/{secret}/send", self._posted, methods=["POST"]),
            Route("/{secret}/words", self._words),
            Route("/{secret}/", self._file),
            Route("/{secret}/{name}", self._file),
        ]
        return Gate(Router(routes), secret, bodies={"send": MAX_MESSAGE_BYTES})

    async def _file(self, request: Request) -> Response:
        return file_response(self._files, request.path_params.get("name", "index.html"))

    async def _words(self, request: Request) -> Response:
        return JSONResponse(catalogue())

    async def _live(self, page: WebSocket) -> None:
        await page.accept()
        sent = None
        with suppress(WebSocketDisconnect):
            try:
                while (received := await page.receive())["type"] == "websocket.receive":
                    sent = self._read(page, received.get("text") or "")
                    await page.send_text(msgspec.json.encode(self._exchange.answer(sent)).decode())
            except _Refused as refused:
                await page.close(WS_1008_POLICY_VIOLATION, refused.reason)
        if sent:
            self._exchange.hung_up(sent)

    async def _posted(self, request: Request) -> Response:
        try:
            sent = self._read(request, await request.body())
        except _Refused as refused:
            return PlainTextResponse(refused.reason, refused.status)
        except ClientDisconnect:
            return Response(status_code=400)
        return Response(msgspec.json.encode(self._exchange.answer(sent)), media_type="application/json")

    def _read(self, connection: HTTPConnection, text: str | bytes) -> Sent:
        try:
            sent = msgspec.json.decode(text, type=Sent)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            raise _Refused(400, "This is not a message from the table phone's page.") from None
        if not all(self._rate.allows(connection) for _ in range(len(sent.frames) or 1)):
            raise _Refused(429, "Sound comes faster than it can be spoken.")
        self._keep(connection.scope["client"])
        return sent
