"""Whose phone is whose. A phone's id is its secret, so each is told of its own seat alone."""

from dataclasses import dataclass

from ftd_voice.game.names import find_name
from ftd_voice.game.setup import MAX_PLAYERS
from ftd_voice.game.view import View
from ftd_voice.screens.web.lineup import Lineup, Row

_PHONES_REMEMBERED = 4 * MAX_PLAYERS


@dataclass
class Seat:
    """Before the first game it is a `row`, which the host may respell. In a game it is a `player`."""

    row: Row | None = None
    player: str | None = None
    added: bool = False  # this phone brought the name to the table


class Seating:
    """A seat is a convenience and no right: a phone keeps its own, and tells it again after a restart."""

    def __init__(self, lineup: Lineup) -> None:
        self._lineup = lineup
        self._seats: dict[str, Seat] = {}  # by phone

    def of(self, phone: str) -> Seat:
        return self._seats.get(phone, Seat())

    def seat(self, phone: str, seat: Seat) -> None:
        """A row that only this phone stood for goes with it, so that a change of name leaves no ghost."""
        former, self._seats[phone] = self.of(phone), seat
        if former.row and former.added and all(other.row is not former.row for other in self._seats.values()):
            self._lineup.remove(former.row)
        if len(self._seats) > _PHONES_REMEMBERED:
            del self._seats[next(iter(self._seats))]

    def name(self, phone: str, view: View | None) -> str | None:
        """The phone's owner as the table spells it, or None if they are not at the table."""
        seat = self.of(phone)
        if view:
            return seat.player and find_name(seat.player, view.players)
        return seat.row.name if seat.row and seat.row in self._lineup.rows else None

    def held(self, view: View | None) -> list[str]:
        """The name of each seated phone."""
        return [name for name in self.owners(view).values() if name]

    def owners(self, view: View | None) -> dict[str, str | None]:
        """By phone, for every phone that is known."""
        return {phone: self.name(phone, view) for phone in self._seats}

    def rename(self, former: str, player: str) -> None:
        for seat in self._seats.values():
            if seat.player and find_name(seat.player, [former]):
                seat.player = player

    def carry_over(self, view: View) -> None:
        """Into a game that has just begun, under the name that the form gave each owner."""
        for phone, seat in self._seats.items():
            row = seat.row if seat.row in self._lineup.rows else self._lineup.of_player(seat.player)
            respelled = find_name(row.text, view.players) if row else None
            self._seats[phone] = Seat(player=respelled or seat.player)
