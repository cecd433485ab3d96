"""Uvicorn on a thread of its own, for a socket that is already listening."""

import asyncio
import logging
import socket
import threading
from collections.abc import Callable
from pathlib import Path
from typing import TypeVarTuple

import uvicorn
from starlette.types import ASGIApp

from ftd_voice.screens.web.listener import MAX_CONNECTIONS_PER_DEVICE

_PING_SECONDS = 10.0  # a phone that misses a ping is dropped, and connects again when it wakes
_CLOSING_SECONDS = 1

_Arguments = TypeVarTuple("_Arguments")


class Server:
    """Serves `app` until it is closed. With `tls`, a certificate's file and its key's, it speaks HTTPS."""

    def __init__(
        self,
        app: ASGIApp,
        listener: socket.socket,
        *,
        name: str,
        max_message_bytes: int,
        tls: tuple[Path, Path] | None = None,
    ) -> None:
        # Uvicorn logs paths, which hold the secret, and would let a stranger write to the terminal.
        logging.getLogger("uvicorn").setLevel(logging.CRITICAL)
        certificate, key = tls or (None, None)
        self._uvicorn = uvicorn.Server(
            uvicorn.Config(
                app,
                http="h11",
                backlog=MAX_CONNECTIONS_PER_DEVICE,
                ws="websockets-sansio",
                ws_max_size=max_message_bytes,
                ws_per_message_deflate=False,
                ws_ping_interval=_PING_SECONDS,
                ws_ping_timeout=_PING_SECONDS,
                ssl_certfile=certificate,
                ssl_keyfile=key,
                lifespan="off",
                log_config=None,
                access_log=False,
                proxy_headers=False,
                server_header=False,
                timeout_graceful_shutdown=_CLOSING_SECONDS,
            )
        )
        self._uvicorn.config.load()  # reads the key now, since its file may be a temporary one
        # Windows' default loop closes the listener for good when a connection is reset before it is accepted.
        self._loop = asyncio.SelectorEventLoop()
        self._thread = threading.Thread(target=self._serve, args=[listener], name=name, daemon=True)
        self._thread.start()

    def call(self, function: Callable[[*_Arguments], object], *arguments: *_Arguments) -> None:
        """Run the function on the server's thread, without waiting for it."""
        self._loop.call_soon_threadsafe(function, *arguments)

    def close(self) -> None:
        self._uvicorn.should_exit = True
        self._thread.join(2 * _CLOSING_SECONDS)

    def _serve(self, listener: socket.socket) -> None:
        with asyncio.Runner(loop_factory=lambda: self._loop) as runner:
            runner.run(self._uvicorn.serve([listener]))
