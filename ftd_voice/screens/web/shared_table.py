"""The one table that all pages share: what they are told, and what becomes of their messages."""

import logging
import secrets
import time
from collections import Counter
from collections.abc import Sequence
from typing import Any

import msgspec

from ftd_voice.host.announcement import Announcement
from ftd_voice.screens.screen import NewGame, Scene, Send
from ftd_voice.screens.web.caption import Caption
from ftd_voice.screens.web.entries import Declined
from ftd_voice.screens.web.feed import Feed
from ftd_voice.screens.web.messages import Message, Seat
from ftd_voice.screens.web.seating import Seating
from ftd_voice.screens.web.state import page_state

# From the last heartbeat that the page got. static/connection.js reports a lost contact only after longer.
STALE_SECONDS = 4.0


class SharedTable:
    """Once the server runs, only its thread may call this."""

    def __init__(self, send: Send, scene: Scene, phone_link: str | None) -> None:
        self.phone_link = phone_link
        self._send = send
        self._scene = scene
        self._caption = Caption(scene.status)
        self._seating = Seating(scene.offer.players if scene.offer else ())
        self._announced: Counter[str] = Counter()
        self._run = _new_run()
        self.feed = Feed(self._state())

    def update(self, scene: Scene, announcements: Sequence[Announcement]) -> None:
        self._scene = scene
        self._announced.update(announcement.name for announcement in announcements)
        if scene.status:
            self._caption.follow(scene.status, announcements)
        self.feed.publish(self._state())

    def receive(self, text: str | bytes) -> dict[str, Any]:
        """Act on a page's message, and return the reply."""
        try:
            message: Message = msgspec.json.decode(text, type=Message)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            return {"id": None, "refusal": {"word": "not_understood", "slots": {}}}
        try:
            self._pass_on(message)
        except Declined as declined:
            return {"id": message.id, "refusal": {"word": declined.word, "slots": declined.slots}}
        except Exception:  # a fault of ours, which the silenced server would hide
            logging.getLogger(__name__).exception("The table screen failed on a message.")
            raise
        finally:
            self.feed.publish(self._state())
        return {"id": message.id, "refusal": None}

    def _pass_on(self, message: Message) -> None:
        held_up = message.clock is not None and time.time() - message.clock > STALE_SECONDS
        if (held_up or message.run != self._run) and not isinstance(message, Seat):
            raise Declined("too_late")
        status = self._scene.status
        meant = message.meaning(status.view if status else None, self._seating)
        if isinstance(meant, NewGame):
            self._run = _new_run()
        if meant:
            self._send(meant)

    def _state(self) -> dict[str, Any]:
        status = self._scene.status
        return {
            **page_state(self._scene),
            **self._caption.fields(),
            **self._seating.fields(status.view if status else None),
            "run": self._run,
            "prompt": status.prompt if status else 0,
            "link": self.phone_link,
            # A page may skip states, so it tells a new game or a new result by these counts.
            "starts": self._announced["start"],
            "reveals": self._announced["reveal"],
        }


def _new_run() -> str:
    """Prompt numbers start again with the program. This tells them apart, and drops a second New game."""
    return secrets.token_hex(8)
