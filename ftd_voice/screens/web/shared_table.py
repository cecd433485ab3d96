"""The one table that all pages share: what they are told, and what becomes of their messages."""

import logging
import secrets
import time
from collections.abc import Sequence
from typing import Any

import msgspec

from ftd_voice.game import events
from ftd_voice.game.view import View
from ftd_voice.host.announcement import Announcement
from ftd_voice.language import replies
from ftd_voice.screens.screen import Scene, Send
from ftd_voice.screens.web.caption import Caption
from ftd_voice.screens.web.entries import Declined
from ftd_voice.screens.web.feed import Feed
from ftd_voice.screens.web.form import Form
from ftd_voice.screens.web.form_messages import FormMessage, Start
from ftd_voice.screens.web.messages import Context, GameMessage
from ftd_voice.screens.web.news import News
from ftd_voice.screens.web.peeks import Peeks
from ftd_voice.screens.web.seat_messages import SeatMessage, TakeSeat
from ftd_voice.screens.web.seating import Seating
from ftd_voice.screens.web.state import game_fields, scene_fields

# From the last heartbeat that the page got. static/connection.js reports a lost contact only after longer.
STALE_SECONDS = 4.0

_Message = GameMessage | FormMessage | SeatMessage


class SharedTable:
    """Once the server runs, only its thread may call this."""

    def __init__(self, send: Send, scene: Scene, guests_link: str | None) -> None:
        self.guests_link = guests_link
        self.scene = scene
        self.feed = Feed()
        self._send = send
        self._caption = Caption()
        self._news = News()
        self._form = Form(scene)
        self._seating = Seating(self._form.lineup)
        self._peeks = Peeks(send, self._publish)
        self._game: dict[str, Any] | None = None
        self._run = _new_run()
        self.update(scene, ())

    def update(self, scene: Scene, announcements: Sequence[Announcement]) -> None:
        if self._game is None or scene.status != self.scene.status:  # most updates are the microphone's level
            self._game = game_fields(scene.status) if scene.status else None
        self.scene = scene
        if not (scene.status and scene.status.peeking):
            self._peeks.hide()
        self._form.follow(scene)
        if scene.status:
            self._caption.follow(scene.status, announcements)
            self._news.follow(scene.status, announcements)
            self._follow_players(scene.status.view, announcements)
        self._publish()

    def receive(self, text: str | bytes, phone: str) -> dict[str, Any]:
        """Act on a page's message, and return the reply."""
        try:
            message: _Message = msgspec.json.decode(text, type=_Message)
        except (msgspec.DecodeError, UnicodeDecodeError, RecursionError):
            return {"id": None, "refusal": {"word": "not_understood", "slots": {}}}
        try:
            self._act(message, phone)
        except Declined as declined:
            return {"id": message.id, "refusal": {"word": declined.word, "slots": declined.slots}}
        except Exception:  # a fault of ours, which the silenced server would hide
            logging.getLogger(__name__).exception("The table screen failed on a message.")
            raise
        finally:
            self._publish()
        return {"id": message.id, "refusal": None}

    @property
    def _view(self) -> View | None:
        return self.scene.status.view if self.scene.status else None

    def _follow_players(self, view: View, announcements: Sequence[Announcement]) -> None:
        for line in announcements:
            match line.event:
                case replies.Start():
                    self._seating.carry_over(view)
                    self._form.lineup.restart(view)
                    self._form.forget_choices()
                case events.Renamed(player, former):
                    self._seating.rename(former, player)
                    self._form.lineup.rename(former, player)
        self._form.lineup.follow(view)

    def _act(self, message: _Message, phone: str) -> None:
        held_up = message.clock is not None and time.time() - message.clock > STALE_SECONDS
        if (held_up or message.run != self._run) and not isinstance(message, TakeSeat):
            raise Declined("too_late")
        message.act(Context(self._view, self._form, self._seating, self._peeks, phone, self._send))
        if isinstance(message, Start):
            self._run = _new_run()

    def _publish(self) -> None:
        status, view = self.scene.status, self._view
        names = dict.fromkeys([*view.totals, *view.players] if view else self._form.lineup.names)
        state = {
            **scene_fields(self.scene),
            "game": self._game,
            **self._caption.fields(),
            **self._news.fields(),
            "form": self._form.fields(),
            "names": list(names),  # with those who have left
            "seated": self._seating.held(view),  # one name for each phone
            "run": self._run,
            "prompt": status.prompt if status else 0,
            "link": self.guests_link,
        }
        own = {phone: self._own(phone, name) for phone, name in self._seating.owners(view).items()}
        self.feed.publish(state, own)

    def _own(self, phone: str, name: str | None) -> dict[str, Any]:
        """What one phone alone is told."""
        card = self._peeks.card(phone) if self._view and name == self._view.dealer else None
        return {"name": name, "card": card} if card else {"name": name}


def _new_run() -> str:
    """Prompt numbers start again with the program. This tells them apart, and drops a second New game."""
    return secrets.token_hex(8)
