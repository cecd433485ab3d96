"""What has just happened. A page may skip states, so it cannot tell that from two that it has seen."""

from collections.abc import Sequence
from time import time
from typing import Any

from ftd_voice.game import events
from ftd_voice.host.announcement import Announcement
from ftd_voice.host.status import Status
from ftd_voice.language import replies


class News:
    def __init__(self) -> None:
        self._starts = 0
        self._prompt: int | None = None
        self._revealed_at: float | None = None  # until the game moves on
        self._new_dealer = False  # until a card of theirs is turned

    def follow(self, status: Status, announcements: Sequence[Announcement]) -> None:
        if status.prompt != self._prompt:
            self._prompt, self._revealed_at = status.prompt, None
        for line in announcements:
            match line.event:
                case replies.Start():
                    self._starts += 1
                    self._new_dealer = False
                case events.Revealed():
                    self._revealed_at, self._new_dealer = time(), False
                case events.DealerChanged():
                    self._new_dealer = True

    def fields(self) -> dict[str, Any]:
        return {"starts": self._starts, "revealed_at": self._revealed_at, "new_dealer": self._new_dealer}
