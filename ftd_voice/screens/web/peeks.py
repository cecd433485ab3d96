"""The dealer's look at the hidden card, for as long as a button is held."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from ftd_voice.screens.screen import Peek, PeekEnded, Send

HELD_SECONDS = 3.0  # without a word from the phone, which says every second that the button is still held
SHOWN_SECONDS = 1.5  # that the table is still told of a look, so that none is too quick to be seen


@dataclass
class _Hold:
    timer: asyncio.TimerHandle
    card: int | None = None


class Peeks:
    """The card is kept by phone, and only until it lets go. For the server's thread only."""

    def __init__(self, send: Send, changed: Callable[[], None]) -> None:
        self._send = send
        self._changed = changed
        self._holds: dict[str, _Hold] = {}
        self._ending: asyncio.TimerHandle | None = None

    def card(self, phone: str) -> int | None:
        return self._holds[phone].card if phone in self._holds else None

    def hold(self, phone: str, dealer: str) -> None:
        """Only the first word of a hold asks for the card, so the next card needs a new press."""
        loop = asyncio.get_running_loop()
        timer = loop.call_later(HELD_SECONDS, self.release, phone)
        if hold := self._holds.get(phone):
            hold.timer.cancel()
            hold.timer = timer
            return
        self._holds[phone] = hold = _Hold(timer)
        if self._ending:
            self._ending.cancel()

        def show(card: int | None) -> None:  # called on the main loop's thread
            loop.call_soon_threadsafe(self._show, hold, card)

        self._send(Peek(dealer, show))

    def release(self, phone: str) -> None:
        if hold := self._holds.pop(phone, None):
            hold.timer.cancel()
            if not self._holds:
                self._ending = asyncio.get_running_loop().call_later(SHOWN_SECONDS, self._send, PeekEnded())
            self._changed()

    def hide(self) -> None:
        """The look is over, whatever is held."""
        for hold in self._holds.values():
            hold.card = None

    def _show(self, hold: _Hold, card: int | None) -> None:
        hold.card = card
        self._changed()
