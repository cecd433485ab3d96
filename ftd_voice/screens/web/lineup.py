"""The one list of players for the next game, which guests join and the host puts in order."""

from contextlib import suppress
from dataclasses import dataclass
from itertools import count
from typing import Any

from ftd_voice.game.names import find_name
from ftd_voice.game.setup import MAX_PLAYERS
from ftd_voice.game.view import View
from ftd_voice.screens.screen import NewGame
from ftd_voice.screens.web.entries import Declined, read_name, read_newcomer

_EMPTY_ROWS = 2  # so that the next one is on the page before Enter asks for it
_FEWEST_ROWS = 3


@dataclass(eq=False)
class Row:
    """One person, however their name is respelled."""

    id: int
    text: str = ""  # as it was typed
    dry: bool = False
    away: bool = False
    player: str | None = None  # their name in the game being played

    @property
    def empty(self) -> bool:
        return not self.text.strip()

    @property
    def name(self) -> str | None:
        with suppress(Declined):
            return read_name(self.text)
        return None


class Lineup:
    """While a game is played, what changes in it changes here too, and edits stay beside that."""

    def __init__(self, offer: NewGame | None) -> None:
        self._ids = count(1)
        self._followed: View | None = None
        self.rows = [self._row(name, name in offer.rules.dry) for name in offer.players] if offer else []
        self._pad()

    @property
    def names(self) -> list[str]:
        return [name for row in self.rows if (name := row.name)]

    def find(self, name: str) -> Row | None:
        return next((row for row in self.rows if find_name(name, [row.text])), None)

    def of_player(self, player: str | None) -> Row | None:
        return next((row for row in self.rows if player and row.player == player), None)

    def by_id(self, wanted: int) -> Row:
        row = next((row for row in self.rows if row.id == wanted), None)
        if row is None:
            raise Declined("too_late")
        return row

    def fields(self) -> list[dict[str, Any]]:
        return [{"id": row.id, "text": row.text, "dry": row.dry, "away": row.away} for row in self.rows]

    # Edits

    def add(self, text: str) -> Row:
        """In a new row, since the host may be about to type in an empty one."""
        row = self._row(read_newcomer(text, self.names))
        self.rows.insert(self._end, row)
        self._pad()
        return row

    def remove(self, row: Row) -> None:
        self.rows = [other for other in self.rows if other is not row]
        self._pad()

    def write(self, row: Row, text: str, *more: str) -> None:
        """Set a row's text, with `more` in new rows after it. An emptied row is nobody's any longer."""
        added = len(more) + (row.empty and bool(text.strip()))
        if added and added + sum(not other.empty for other in self.rows) > MAX_PLAYERS:
            raise Declined("too_many", n=MAX_PLAYERS)
        place = self.rows.index(row)
        written = row if text.strip() else Row(row.id)
        written.text = text
        self.rows[place : place + 1] = [written, *map(self._row, more)]
        self._pad()

    def move_up(self, row: Row) -> None:
        place = self.rows.index(row)
        self.rows.insert(max(place - 1, 0), self.rows.pop(place))
        self._pad()

    # Following the game

    def restart(self, view: View) -> None:
        """Hold the players of a game that has just begun, and nothing else."""
        self.rows, self._followed = [], None
        self.follow(view)

    def rename(self, former: str, player: str) -> None:
        if row := self.of_player(former):
            row.text = row.player = player

    def follow(self, view: View) -> None:
        before, self._followed = self._followed, view
        self.rows = [row for row in self.rows if row.player in (None, *view.players)]
        for player in view.players:
            is_new = before is None or player not in before.players
            row = self.of_player(player) or (self._admit(player) if is_new else None)
            dry, away = marks = _marks(view, player)
            if row and (before is None or is_new or marks != _marks(before, player)):
                row.dry, row.away = dry, away
        if before and before.players != view.players:
            self._order_as(view.players, before.players)
        self._pad()

    def _admit(self, player: str) -> Row:
        row = self.find(player)
        if row is None or row.player:
            row = self._row(player)
            self.rows.insert(self._end, row)
        row.player = player
        return row

    def _order_as(self, players: tuple[str, ...], former: tuple[str, ...]) -> None:
        """Follow a move in the circle. The host's own order outlasts people coming and going."""
        if [name for name in players if name in former] == [name for name in former if name in players]:
            return
        ordered = (row for player in players if (row := self.of_player(player)))
        self.rows = [next(ordered) if row.player else row for row in self.rows]

    @property
    def _end(self) -> int:
        """The place after the last name."""
        return max((place + 1 for place, row in enumerate(self.rows) if not row.empty), default=0)

    def _row(self, text: str = "", dry: bool = False) -> Row:
        return Row(next(self._ids), text, dry)

    def _pad(self) -> None:
        """Keep empty rows at the end, while the table has room."""
        for row in [row for row in self.rows if row.empty][::-1][: max(0, len(self.rows) - MAX_PLAYERS)]:
            self.rows.remove(row)
        wanted = min(MAX_PLAYERS, max(_FEWEST_ROWS, self._end + _EMPTY_ROWS))
        self.rows += [self._row() for _ in range(wanted - len(self.rows))]


def _marks(view: View, player: str) -> tuple[bool, bool]:
    return player in view.next_rules.dry, player in view.away
