"""The table screen as the rest of the program sees it."""

import asyncio
import io
import logging
import socket
import threading
from collections.abc import Sequence

import segno
import uvicorn

from ftd_voice.host.announcement import Announcement
from ftd_voice.screens.screen import Scene, Send
from ftd_voice.screens.web.app import TableApp
from ftd_voice.screens.web.guards import MAX_MESSAGE_BYTES
from ftd_voice.screens.web.listener import LOOPBACK, MAX_CONNECTIONS_PER_DEVICE, listen
from ftd_voice.screens.web.network import lan_address
from ftd_voice.screens.web.shared_table import SharedTable

_PING_SECONDS = 10.0  # a phone that misses a ping is dropped, and connects again when it wakes
_CLOSING_SECONDS = 1


class WebScreen:
    """Serves the page from a thread of its own. `url` works as soon as the constructor returns.

    With the same `secret` and `port` as last time, pages that are still open find the program again.
    """

    def __init__(self, send: Send, scene: Scene, *, secret: str, port: int, lan: bool) -> None:
        listener = listen(port, lan=lan)
        address = lan_address() if lan else None
        self.reaches_phones = address is not None
        port = listener.getsockname()[1]
        self.url = f"http://{address or LOOPBACK}:{port}/{secret}/"
        self.local_url = f"http://localhost:{port}/{secret}/"  # only here may a browser keep its screen awake
        self._table = SharedTable(send, scene, self.url if self.reaches_phones else None)
        # Uvicorn logs paths, which hold the secret, and would let a stranger write to the terminal.
        logging.getLogger("uvicorn").setLevel(logging.CRITICAL)
        self._server = uvicorn.Server(
            uvicorn.Config(
                TableApp(self._table, listener.keep).behind(secret),
                http="h11",
                backlog=MAX_CONNECTIONS_PER_DEVICE,
                ws="websockets-sansio",
                ws_max_size=MAX_MESSAGE_BYTES,
                ws_per_message_deflate=False,
                ws_ping_interval=_PING_SECONDS,
                ws_ping_timeout=_PING_SECONDS,
                lifespan="off",
                log_config=None,
                access_log=False,
                proxy_headers=False,
                server_header=False,
                timeout_graceful_shutdown=_CLOSING_SECONDS,
            )
        )
        # Windows' default loop closes the listener for good when a connection is reset before it is accepted.
        self._loop = asyncio.SelectorEventLoop()
        self._thread = threading.Thread(target=self._serve, args=[listener], name="table screen", daemon=True)
        self._thread.start()

    def qr_text(self) -> str:
        """The link as a QR code in block characters, to be printed white on black."""
        text = io.StringIO()
        segno.make_qr(self.url).terminal(text, compact=True, border=2)
        return text.getvalue()

    def show(self, scene: Scene, announcements: Sequence[Announcement]) -> None:
        self._loop.call_soon_threadsafe(self._table.update, scene, announcements)

    def close(self) -> None:
        self._server.should_exit = True
        self._thread.join(2 * _CLOSING_SECONDS)

    def _serve(self, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._server.serve([listener]))
