"""Whose phone is whose, and who has gathered before the game starts."""

from collections.abc import Iterable
from typing import Any

from ftd_voice.game.names import find_name
from ftd_voice.game.setup import MAX_PLAYERS
from ftd_voice.game.view import View

_PHONES_REMEMBERED = 4 * MAX_PLAYERS


class Seating:
    """A seat is a convenience and no right: a phone keeps its own, and tells it again after a restart."""

    def __init__(self, listed: Iterable[str] = ()) -> None:
        self.listed = tuple(listed)  # the names in the host's form
        self._names: dict[str, str] = {}  # by phone

    def seat(self, phone: str, name: str | None) -> None:
        if name is None:
            self._names.pop(phone, None)
        else:
            self._names[phone] = name
        if len(self._names) > _PHONES_REMEMBERED:
            del self._names[next(iter(self._names))]

    def others(self, phone: str) -> list[str]:
        """The names that other phones have taken."""
        return [name for holder, name in self._names.items() if holder != phone]

    def names(self, view: View | None) -> tuple[str, ...]:
        """Those who can be seated: all who have been in the game, or without one, all who have gathered."""
        if view:
            return tuple(dict.fromkeys([*view.totals, *view.players]))
        gathered: tuple[str, ...] = ()
        for name in (*self.listed, *self._names.values()):
            if not find_name(name, gathered):
                gathered += (name,)
        return gathered[:MAX_PLAYERS]

    def fields(self, view: View | None) -> dict[str, Any]:
        """Each phone's name is spelled as the table spells it, and is null if it is not at this table."""
        names = self.names(view)
        seats = [{"phone": phone, "name": find_name(name, names)} for phone, name in self._names.items()]
        return {"names": names, "seats": seats}
