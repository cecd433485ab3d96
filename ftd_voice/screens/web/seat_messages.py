"""What a phone can send about its own seat."""

from ftd_voice.game.names import find_name
from ftd_voice.game.view import View
from ftd_voice.language.intents import Intent, Kind
from ftd_voice.screens.screen import SeatTaken
from ftd_voice.screens.web.entries import Declined, read_name, read_newcomer
from ftd_voice.screens.web.messages import Context, Message
from ftd_voice.screens.web.seating import Seat


class TakeSeat(Message, tag="seat"):
    """A phone picks a name, tells it again after a restart, or gives it up. Nobody joins a game by it."""

    name: str | None

    def act(self, table: Context) -> None:
        if self.name is None:
            table.seating.seat(table.phone, Seat())
        else:
            _take(table, read_name(self.name))


class GiveName(Message, tag="name"):
    """A guest types their name. On a seated phone it corrects the name that they have."""

    name: str

    def act(self, table: Context) -> None:
        name, view, owner = read_name(self.name), table.view, table.owner
        others = [other for other in (view.players if view else table.form.lineup.names) if other != owner]
        # A name without a phone is the guest's own. One that has a phone is a namesake's.
        if namesake := find_name(name, set(table.seating.held(view)) - {owner}):
            raise Declined("name_twice", name=namesake)
        if find_name(name, others):
            if view and owner and table.seating.of(table.phone).added and not _has_played(owner, view):
                table.request(Intent(Kind.LEAVE, name=owner))
            _take(table, name)
        elif owner:
            _respell(table, owner, name)
        elif view:
            table.request(Intent(Kind.JOIN, name=read_newcomer(name, others)))
            table.seating.seat(table.phone, Seat(player=name, added=True))
        else:
            _take(table, name)


class HoldPeek(Message, tag="peek"):
    """Sent when the dealer's button goes down, every second while it is `held`, and when it comes up."""

    held: bool

    def act(self, table: Context) -> None:
        if not self.held:
            table.peeks.release(table.phone)
        elif table.game.rules.peek and table.owner == table.game.dealer:
            table.peeks.hold(table.phone, table.game.dealer)
        else:
            raise Declined("too_late")


def _take(table: Context, name: str) -> None:
    if name == table.owner:
        return
    if table.view:
        seat = Seat(player=name)
    elif row := table.form.lineup.find(name):
        seat = Seat(row)
    else:
        seat = Seat(table.form.lineup.add(name), added=True)
    table.seating.seat(table.phone, seat)
    if table.view and table.view.rules.peek and table.owner:
        table.send(SeatTaken(table.owner))


def _respell(table: Context, owner: str, name: str) -> None:
    if row := table.seating.of(table.phone).row:
        table.form.lineup.write(row, name)
    else:
        table.rename(owner, name)


def _has_played(player: str, view: View) -> bool:
    return any(player in (turn.player, turn.dealer) for turn in view.turns)


SeatMessage = TakeSeat | GiveName | HoldPeek
