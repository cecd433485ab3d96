"""What a page can send about the game being played, and what each message means to the host."""

from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta, Struct

from ftd_voice.game.cards import ACE, KING
from ftd_voice.game.manner import Pace, Style
from ftd_voice.game.names import find_name
from ftd_voice.game.view import View
from ftd_voice.host.request import Request, Source
from ftd_voice.language.intents import Detail, Intent, Kind
from ftd_voice.screens.screen import Send, UsePhone
from ftd_voice.screens.web.entries import Declined, read_figure, read_name, read_newcomer
from ftd_voice.screens.web.form import Form
from ftd_voice.screens.web.peeks import Peeks
from ftd_voice.screens.web.seating import Seating

_PLAIN = {Kind.UNDO, Kind.REPEAT, Kind.ADVICE, Kind.PAUSE, Kind.RESUME, Kind.REMATCH, Kind.QUIT}
_ANSWERS = {Kind.YES, Kind.NO, Kind.HIGHER, Kind.LOWER, Kind.RIGHT, Kind.WRONG}
_WITHOUT_NAME = {(kind, None) for kind in {Kind.GUESS} | _PLAIN | _ANSWERS} | {
    (Kind.UNDO, Detail.ANSWER),
    *((Kind.VARIANT, Detail(choice)) for choice in (*Style, *Pace)),
}
_WITH_NAME = {
    *((kind, None) for kind in (Kind.LEAVE, Kind.SKIP, Kind.HAND_DECK, Kind.WARM_UP)),
    (Kind.SKIP, Detail.AWAY),
}


@dataclass(frozen=True)
class Context:
    """The table as a message finds it, and the phone that it came from."""

    view: View | None
    form: Form
    seating: Seating
    peeks: Peeks
    phone: str
    send: Send

    @property
    def game(self) -> View:
        if self.view is None:
            raise Declined("too_late")
        return self.view

    @property
    def owner(self) -> str | None:
        """Whose phone it is."""
        return self.seating.name(self.phone, self.view)

    def check_players(self, *names: str | None) -> None:
        if not set(names) <= {None, *self.game.players}:
            raise Declined("too_late")

    def request(self, intent: Intent, prompt: int | None = None) -> None:
        self.send(Request(intent, Source.TAPPED, prompt=prompt))

    def rename(self, player: str, text: str) -> None:
        name = read_name(text)
        if namesake := find_name(name, {*self.game.totals, *self.game.players} - {player}):
            raise Declined("name_taken", name=namesake)
        if name != player:
            self.request(Intent(Kind.RENAME, name=player, other=name))


class Message(Struct, forbid_unknown_fields=True, kw_only=True):
    id: int  # comes back in the reply
    run: str  # with `prompt`, what the page was showing
    prompt: int
    clock: float | None = None  # the last that the program had sent to the page


class Tap(Message, tag="tap"):
    kind: Kind
    rank: Annotated[int, Meta(ge=ACE, le=KING)] | None = None
    name: str | None = None
    detail: Detail | None = None

    def act(self, table: Context) -> None:
        offered = _WITHOUT_NAME if self.name is None else _WITH_NAME
        if (self.kind, self.detail) not in offered or (self.kind is Kind.GUESS) != (self.rank is not None):
            raise Declined("not_understood")
        table.check_players(self.name)
        table.request(Intent(self.kind, self.rank, self.name, detail=self.detail), self.prompt)


class Join(Message, tag="join"):
    name: str

    def act(self, table: Context) -> None:
        if away := find_name(read_name(self.name), table.game.away):
            table.request(Intent(Kind.JOIN, name=away, detail=Detail.BACK))
        else:
            table.request(Intent(Kind.JOIN, name=read_newcomer(self.name, table.game.players)))


class Dry(Message, tag="dry"):
    name: str
    dry: bool

    def act(self, table: Context) -> None:
        table.check_players(self.name)
        table.request(Intent(Kind.VARIANT, name=self.name, amount=None if self.dry else 0, detail=Detail.DRY))


class Pronounce(Message, tag="pronounce"):
    name: str
    spoken_as: str

    def act(self, table: Context) -> None:
        table.check_players(self.name)
        table.request(Intent(Kind.PRONOUNCE, name=self.name, spoken_as=read_name(self.spoken_as)))


class Rename(Message, tag="rename"):
    name: str
    new_name: str

    def act(self, table: Context) -> None:
        table.check_players(self.name)
        table.rename(self.name, self.new_name)


class Reseat(Message, tag="reseat"):
    name: str
    after: str

    def act(self, table: Context) -> None:
        table.check_players(self.name, self.after)
        table.request(Intent(Kind.RESEAT, name=self.name, other=self.after))


class Penalize(Message, tag="penalty"):
    name: str
    amount: str

    def act(self, table: Context) -> None:
        table.check_players(self.name)
        table.request(Intent(Kind.PENALTY, name=self.name, amount=read_figure(self.amount, "penalty")))


class SetCap(Message, tag="cap"):
    cap: str

    def act(self, table: Context) -> None:
        cap, view = read_figure(self.cap, "cap"), table.game
        standing = view.rules.cap
        if standing is not None and cap > standing and view.cards_left and not view.rules_open:
            raise Declined("cap_raised", n=standing)
        table.request(Intent(Kind.CAP, amount=cap))


class ChooseDevices(Message, tag="table_phone"):
    """Which of the dealer's two devices a table phone is to be."""

    microphone: bool
    speaker: bool

    def act(self, table: Context) -> None:
        table.send(UsePhone(self.microphone, self.speaker))


GameMessage = Tap | Join | Dry | Pronounce | Rename | Reseat | Penalize | SetCap | ChooseDevices
