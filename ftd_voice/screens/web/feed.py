"""The newest state of the table, for pages that each read it at their own pace."""

import asyncio
import secrets
from contextlib import suppress
from typing import Any

import msgspec

HEARTBEAT_SECONDS = 1.0


class Feed:
    """Keeps one state and no backlog: a slow page skips to the newest. For the server's thread only."""

    def __init__(self, state: dict[str, Any]) -> None:
        self._state = msgspec.json.encode(state)
        self._replaced = asyncio.Event()
        self._version = secrets.token_hex(8)  # no count, which a restart would repeat

    def publish(self, state: dict[str, Any]) -> None:
        if (encoded := msgspec.json.encode(state)) != self._state:
            self._state = encoded
            self._version = secrets.token_hex(8)
            self._replaced.set()
            self._replaced = asyncio.Event()

    async def after(self, version: str | None) -> dict[str, Any]:
        """The state and its version, once that is another than `version`. Empty after a heartbeat."""
        if version == self._version:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._replaced.wait(), HEARTBEAT_SECONDS)
        if version == self._version:
            return {}
        return {"state": msgspec.Raw(self._state), "version": self._version}
