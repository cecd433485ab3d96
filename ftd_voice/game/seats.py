"""Who sits where."""

from collections.abc import Iterable

from ftd_voice.errors import UserError
from ftd_voice.game.names import clean_name, find_name
from ftd_voice.game.refusal import Reason, Refused
from ftd_voice.game.setup import MAX_PLAYERS


class Seats:
    """The circle of players. A seat is kept for one who leaves, so "left of" them still has a meaning."""

    def __init__(self, players: Iterable[str]) -> None:
        self._present = dict.fromkeys(players, True)

    @property
    def everyone(self) -> tuple[str, ...]:
        """All who have had a seat, clockwise."""
        return tuple(self._present)

    @property
    def players(self) -> tuple[str, ...]:
        """Those at the table now, clockwise."""
        return tuple(name for name, present in self._present.items() if present)

    def after(self, name: str) -> tuple[str, ...]:
        """The players clockwise, starting left of `name`."""
        circle = self.everyone
        start = circle.index(name) + 1
        return tuple(player for player in circle[start:] + circle[:start] if self._present[player])

    def find(self, name: str) -> str:
        """The player's name as the table spells it."""
        player = find_name(name, self.players)
        if player is None:
            raise Refused(Reason.UNKNOWN_PLAYER)
        return player

    def add(self, name: str) -> str:
        try:
            name = clean_name(name)
        except UserError:
            raise Refused(Reason.BAD_NAME) from None
        player = find_name(name, self.everyone) or name
        if player in self.players:
            raise Refused(Reason.NAME_TAKEN, name=player)
        if len(self.players) == MAX_PLAYERS:
            raise Refused(Reason.TABLE_FULL)
        self._present[player] = True
        return player

    def remove(self, name: str) -> str:
        player = self.find(name)
        if self.players == (player,):
            raise Refused(Reason.LAST_PLAYER, name=player)
        self._present[player] = False
        return player
