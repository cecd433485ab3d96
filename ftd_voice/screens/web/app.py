"""The page's files, and the WebSocket that carries the state out and taps in."""

import asyncio
import io
import logging
import secrets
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

from ftd_voice.screens.screen import NewGame, Scene, Send
from ftd_voice.screens.web.feed import Feed
from ftd_voice.screens.web.guards import MESSAGE_BURST, MESSAGES_PER_SECOND, Gate, RateLimit
from ftd_voice.screens.web.listener import Peer
from ftd_voice.screens.web.messages import Declined, Message
from ftd_voice.screens.web.state import catalogue, page_state

# Named here because Windows' registry can call a script plain text, which browsers then refuse to run.
_MEDIA_TYPES = {".html": "text/html", ".css": "text/css", ".js": "text/javascript", ".svg": "image/svg+xml"}


class TableApp:
    """The server's side of the page. Once it serves, only the server's thread may call it."""

    def __init__(
        self, send: Send, scene: Scene, phone_link: str | None, keep: Callable[[Peer], None]
    ) -> None:
        self._keep = keep
        self._send = send
        self._scene = scene
        self._phone_link = phone_link
        self._lines = 0
        self._run = _new_run()
        self._feed = Feed(self._state())
        self._rate = RateLimit(MESSAGE_BURST, MESSAGES_PER_SECOND)
        self._files = {
            file.name: (file.read_bytes(), _MEDIA_TYPES[file.suffix])
            for file in (Path(__file__).parent / "static").iterdir()
            if file.suffix in _MEDIA_TYPES
        }
        if phone_link:
            self._files["qr.svg"] = (_qr_picture(phone_link), _MEDIA_TYPES[".svg"])

    def behind(self, secret: str) -> ASGIApp:
        routes = [
            WebSocketRoute("/{secret}/live", self._live),
            Route("/{secret}/", self._file),
            Route("/{secret}/{name}", self._file),
        ]
        return Gate(Router(routes), secret)

    def update(self, scene: Scene, spoke: bool) -> None:
        self._scene = scene
        self._lines += spoke
        self._feed.publish(self._state())

    def _state(self) -> str:
        status = self._scene.status
        own = {
            "run": self._run,
            "prompt": status.prompt if status else 0,
            "lines": self._lines,
            "link": self._phone_link,
        }
        return _json(state=page_state(self._scene) | own)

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
            async for message in self._feed.follow():
                await page.send_text(message)

    async def _listen(self, page: WebSocket) -> None:
        while (received := await page.receive())["type"] == "websocket.receive":
            if not self._rate.allows(page):
                await page.close(WS_1008_POLICY_VIOLATION, "Too many messages")
                return
            await page.send_text(self._reply(received.get("text") or ""))

    def _reply(self, text: str) -> str:
        try:
            message: Message = msgspec.json.decode(text, type=Message)
        except (msgspec.DecodeError, RecursionError):
            return _json(id=None, refusal={"word": "not_understood", "slots": {}})
        try:
            self._pass_on(message)
        except Declined as declined:
            return _json(id=message.id, refusal={"word": declined.word, "slots": declined.slots})
        except Exception:  # a fault of ours, which the silenced server would hide
            logging.getLogger(__name__).exception("The table screen failed on a message.")
            raise
        return _json(id=message.id, refusal=None)

    def _pass_on(self, message: Message) -> None:
        if message.run != self._run:
            raise Declined("too_late")
        status = self._scene.status
        meant = message.meaning(status.view if status else None)
        if isinstance(meant, NewGame):
            self._run = _new_run()
            self._feed.publish(self._state())
        if meant:
            self._send(meant)


def _new_run() -> str:
    """Prompt numbers start again with the program. This tells them apart, and drops a second New game."""
    return secrets.token_hex(8)


def _json(**fields: object) -> str:
    return msgspec.json.encode(fields).decode()


def _qr_picture(link: str) -> bytes:
    picture = io.BytesIO()
    segno.make_qr(link).save(picture, kind="svg", light="#fff", border=3, omitsize=True)
    return picture.getvalue()
