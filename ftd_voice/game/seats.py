"""Who sits where."""

from collections.abc import Iterable
from enum import Enum, auto

from ftd_voice.errors import UserError
from ftd_voice.game.moves import Place
from ftd_voice.game.names import clean_name, find_name
from ftd_voice.game.refusal import Reason, Refused
from ftd_voice.game.setup import MAX_PLAYERS


class _Seat(Enum):
    PLAYING = auto()
    AWAY = auto()
    LEFT = auto()


def checked_name(text: str) -> str:
    """Like `clean_name`, but raises Refused."""
    try:
        return clean_name(text)
    except UserError:
        raise Refused(Reason.BAD_NAME) from None


class Seats:
    """The circle of players. A seat is kept for one who leaves, so "left of" them still has a meaning."""

    def __init__(self, players: Iterable[str]) -> None:
        self._seats = dict.fromkeys(players, _Seat.PLAYING)

    @property
    def everyone(self) -> tuple[str, ...]:
        """All who have had a seat, clockwise."""
        return tuple(self._seats)

    @property
    def players(self) -> tuple[str, ...]:
        """Those in the game now, clockwise, with any who sit out."""
        return self._who(_Seat.PLAYING, _Seat.AWAY)

    @property
    def playing(self) -> tuple[str, ...]:
        """Those who get turns, clockwise."""
        return self._who(_Seat.PLAYING)

    @property
    def away(self) -> tuple[str, ...]:
        """Those who sit out, clockwise."""
        return self._who(_Seat.AWAY)

    def after(self, name: str, *, with_away: bool = False) -> tuple[str, ...]:
        """Those who get turns, clockwise, starting left of `name`."""
        circle, wanted = self.everyone, self.players if with_away else self.playing
        start = circle.index(name) + 1
        return tuple(player for player in circle[start:] + circle[:start] if player in wanted)

    def find(self, name: str) -> str:
        """The player's name as the table spells it."""
        player = find_name(name, self.players)
        if player is None:
            raise Refused(Reason.UNKNOWN_PLAYER)
        return player

    def find_playing(self, name: str) -> str:
        """Like `find`, but refuses one who sits out."""
        player = self.find(name)
        if player in self.away:
            raise Refused(Reason.SITS_OUT, name=player)
        return player

    def add(self, name: str) -> str:
        """Seat a newcomer, or one who left or sat out. Returns the table's spelling."""
        name = checked_name(name)
        player = find_name(name, self.everyone) or name
        if player in self.playing:
            raise Refused(Reason.NAME_TAKEN, name=player)
        if player not in self.away and len(self.players) == MAX_PLAYERS:
            raise Refused(Reason.TABLE_FULL)
        self._seats[player] = _Seat.PLAYING
        return player

    def rename(self, player: str, new_name: str) -> str:
        """Returns the new name as it is shown."""
        new_name = checked_name(new_name)
        holder = find_name(new_name, self.everyone)
        if holder not in (None, player):
            raise Refused(Reason.NAME_IN_USE, name=holder)
        self._seats = {new_name if name == player else name: seat for name, seat in self._seats.items()}
        return new_name

    def move(self, player: str, beside: str, place: Place) -> None:
        if player == beside:
            raise Refused(Reason.SAME_SEAT, name=player)
        if place is Place.SWAP:
            circle = [{player: beside, beside: player}.get(name, name) for name in self.everyone]
        else:
            circle = [name for name in self.everyone if name != player]
            circle.insert(circle.index(beside) + (place is Place.AFTER), player)
        self._seats = {name: self._seats[name] for name in circle}

    def remove(self, name: str) -> str:
        return self._get_up(self.find(name), _Seat.LEFT)

    def sit_out(self, name: str) -> str:
        return self._get_up(self.find_playing(name), _Seat.AWAY)

    def _get_up(self, player: str, seat: _Seat) -> str:
        if self.playing == (player,):  # someone must hold the deck
            raise Refused(Reason.LAST_PLAYER, name=player)
        self._seats[player] = seat
        return player

    def _who(self, *wanted: _Seat) -> tuple[str, ...]:
        return tuple(name for name, seat in self._seats.items() if seat in wanted)
