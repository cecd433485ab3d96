"""The socket that the page is served on, and the limits on who may stay connected to it."""

import asyncio
import socket
import sys
from contextlib import suppress
from typing import Any

from ftd_voice.errors import UserError
from ftd_voice.translation import tr

LOOPBACK = "127.0.0.1"
PORTS_TRIED = 20
MAX_CONNECTIONS = 160  # leaves files for the saves under macOS's limit of 256
MAX_CONNECTIONS_PER_DEVICE = 48
REQUEST_SECONDS = 15.0

Peer = tuple[str, int]


class Listener(socket.socket):
    """Caps connections, and drops those that linger without becoming the page's WebSocket.

    Uvicorn waits for ever for a request to begin, and its own cap is shared by all devices, so one
    device without the secret could shut the table out. It needs a selector loop, which calls `accept`.
    """

    def __init__(self, listening: socket.socket) -> None:
        super().__init__(fileno=listening.detach())
        self._open: dict[Peer, tuple[socket.socket, asyncio.TimerHandle]] = {}

    def accept(self) -> tuple[socket.socket, Any]:
        try:
            connection, peer = super().accept()
        except ConnectionResetError:
            raise ConnectionAbortedError from None  # which the loop passes over in silence
        self._open = {known: held for known, held in self._open.items() if held[0].fileno() != -1}
        from_here = sum(address == peer[0] for address, _ in self._open)
        if len(self._open) >= MAX_CONNECTIONS or from_here >= MAX_CONNECTIONS_PER_DEVICE:
            connection.close()
            raise ConnectionAbortedError
        self._open[peer] = (
            connection,
            asyncio.get_running_loop().call_later(REQUEST_SECONDS, _drop, connection),
        )
        return connection, peer

    def keep(self, peer: Peer) -> None:
        """Let the connection from `peer` stay for as long as it likes."""
        if peer in self._open:
            self._open[peer][1].cancel()


def _drop(connection: socket.socket) -> None:
    with suppress(OSError):  # closed already
        connection.shutdown(socket.SHUT_RDWR)


def listen(first_port: int, *, lan: bool) -> Listener:
    """A listening socket on the first free port from `first_port` up, on loopback only unless `lan`."""
    for port in range(first_port, first_port + PORTS_TRIED):
        try:
            if lan and sys.platform != "linux":
                # These systems let a wildcard socket share its port with a loopback one, which then hides it.
                socket.create_server((LOOPBACK, port)).close()
            return Listener(socket.create_server(("" if lan else LOOPBACK, port)))
        except OSError as error:
            reason = error.strerror
    raise UserError(
        tr(
            "The table screen cannot open a port from {first} to {last}: {cause}. "
            "Close other games, or play without the screen.",
            first=first_port,
            last=port,
            cause=reason,
        )
    )
