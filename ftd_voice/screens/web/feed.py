"""The newest state of the table, for pages that each read it at their own pace."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import suppress

HEARTBEAT_SECONDS = 4.0  # static/connection.js gives up on a socket after three missing beats
HEARTBEAT = "{}"


class Feed:
    """Keeps one message and no backlog: a slow page skips to the newest. For the server's thread only."""

    def __init__(self, message: str) -> None:
        self._message = message
        self._replaced = asyncio.Event()

    def publish(self, message: str) -> None:
        if message != self._message:
            self._message = message
            self._replaced.set()
            self._replaced = asyncio.Event()

    async def follow(self) -> AsyncIterator[str]:
        """The present message, then each newer one, with heartbeats while nothing happens."""
        while True:
            replaced = self._replaced
            yield self._message
            while not replaced.is_set():
                with suppress(TimeoutError):
                    async with asyncio.timeout(HEARTBEAT_SECONDS):
                        await replaced.wait()
                        break
                yield HEARTBEAT
