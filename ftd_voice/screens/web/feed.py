"""The newest state of the table, for pages that each read it at their own pace."""

import asyncio
import secrets
from contextlib import suppress
from typing import Any

import msgspec

HEARTBEAT_SECONDS = 1.0


class Feed:
    """Keeps one state and no backlog: a slow page skips to the newest. For the server's thread only."""

    def __init__(self) -> None:
        self._state = b""
        self._own: dict[str, Any] = {}
        self._replaced = asyncio.Event()
        self._version = ""

    def publish(self, state: dict[str, Any], own: dict[str, Any]) -> None:
        """`state` is for every page, and `own` has what each phone alone is told."""
        encoded = msgspec.json.encode(state)
        if (encoded, own) != (self._state, self._own):
            self._state, self._own = encoded, own
            self._version = secrets.token_hex(8)  # no count, which a restart would repeat
            self._replaced.set()
            self._replaced = asyncio.Event()

    async def after(self, version: str | None, phone: str) -> dict[str, Any]:
        """The state and its version, once that is another than `version`. Empty after a heartbeat."""
        if version == self._version:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._replaced.wait(), HEARTBEAT_SECONDS)
        if version == self._version:
            return {}
        return {"state": msgspec.Raw(self._state), "own": self._own.get(phone), "version": self._version}
