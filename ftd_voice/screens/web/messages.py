"""What a page can send, and what each message means to the host."""

from contextlib import suppress
from typing import Annotated

from msgspec import Meta, Struct

from ftd_voice.game.cards import ACE, KING
from ftd_voice.game.manner import Manner, Pace, Style
from ftd_voice.game.names import find_name, split_names
from ftd_voice.game.rules import Preset, Rules
from ftd_voice.game.setup import MAX_PLAYERS, MIN_PLAYERS
from ftd_voice.game.view import View
from ftd_voice.host.request import Request, Source
from ftd_voice.language.grammar import load_grammar
from ftd_voice.language.intents import Detail, Intent, Kind
from ftd_voice.language.sound_alikes import sounds_like_value
from ftd_voice.screens.screen import NewGame
from ftd_voice.screens.web.entries import (
    Declined,
    read_figure,
    read_language,
    read_name,
    read_newcomer,
    read_seats,
)
from ftd_voice.screens.web.seating import Seating

_PLAIN = {Kind.UNDO, Kind.REPEAT, Kind.ADVICE, Kind.PAUSE, Kind.RESUME, Kind.REMATCH}
_ANSWERS = {Kind.YES, Kind.NO, Kind.HIGHER, Kind.LOWER, Kind.RIGHT, Kind.WRONG}
_WITHOUT_NAME = {(kind, None) for kind in {Kind.GUESS} | _PLAIN | _ANSWERS} | {
    (Kind.VARIANT, Detail(choice)) for choice in (*Style, *Pace)
}
_WITH_NAME = {
    *((kind, None) for kind in (Kind.LEAVE, Kind.SKIP, Kind.HAND_DECK)),
    (Kind.SKIP, Detail.AWAY),
    (Kind.JOIN, Detail.BACK),
}


class _Message(Struct, forbid_unknown_fields=True, kw_only=True):
    id: int  # comes back in the reply
    run: str  # with `prompt`, what the page was showing
    prompt: int
    clock: float | None = None  # the last that the program had sent to the page


class Tap(_Message, tag="tap"):
    kind: Kind
    rank: Annotated[int, Meta(ge=ACE, le=KING)] | None = None
    name: str | None = None
    detail: Detail | None = None

    def meaning(self, view: View | None, seating: Seating) -> Request:
        offered = _WITHOUT_NAME if self.name is None else _WITH_NAME
        if (self.kind, self.detail) not in offered or (self.kind is Kind.GUESS) != (self.rank is not None):
            raise Declined("not_understood")
        _check_player(self.name, view)
        intent = Intent(self.kind, self.rank, self.name, detail=self.detail)
        return Request(intent, Source.TAPPED, prompt=self.prompt)


class Join(_Message, tag="join"):
    name: str

    def meaning(self, view: View | None, seating: Seating) -> Request:
        return _joining(self.name, _playing(view))


class Dry(_Message, tag="dry"):
    name: str
    dry: bool

    def meaning(self, view: View | None, seating: Seating) -> Request:
        _check_player(self.name, view)
        amount = None if self.dry else 0
        return Request(Intent(Kind.VARIANT, name=self.name, amount=amount, detail=Detail.DRY), Source.TAPPED)


class Pronounce(_Message, tag="pronounce"):
    name: str
    spoken_as: str

    def meaning(self, view: View | None, seating: Seating) -> Request:
        _check_player(self.name, view)
        return Request(
            Intent(Kind.PRONOUNCE, name=self.name, spoken_as=read_name(self.spoken_as)), Source.TAPPED
        )


class SetCap(_Message, tag="cap"):
    cap: str

    def meaning(self, view: View | None, seating: Seating) -> Request:
        cap, view = read_figure(self.cap, "cap"), _playing(view)
        standing = view.rules.cap
        if standing is not None and cap > standing and view.cards_left and not view.rules_open:
            raise Declined("cap_raised", n=standing)
        return Request(Intent(Kind.CAP, amount=cap), Source.TAPPED)


class Seat(_Message, tag="seat"):
    """A phone takes a name, or gives it up. With `joins` the name was typed, and may be a new player's."""

    phone: Annotated[str, Meta(pattern=r"\A[0-9a-f]{1,32}\Z")]
    name: str | None
    joins: bool = False

    def meaning(self, view: View | None, seating: Seating) -> Request | None:
        name = None if self.name is None else read_name(self.name)
        newcomer = None
        if name and self.joins:
            present = view.players if view else seating.names(None)
            # A name without a phone is the guest's own. One that has a phone is a namesake's.
            if not find_name(name, present) or find_name(name, seating.others(self.phone)):
                newcomer = read_newcomer(name, present)
        seating.seat(self.phone, name)
        return _joining(newcomer, view) if newcomer and view else None


class FormSeat(Struct, forbid_unknown_fields=True):
    name: str
    dry: bool = False


class SetUp(_Message, tag="new_game"):
    """The form, with its figures as they were typed.

    The names are in `seats`, one in each, or else in `players`, where commas separate them too.
    """

    language: str
    preset: Preset
    ace_high: bool
    first_sips: str
    second_sips: str
    misses: str
    cap: str
    blind: bool
    sprint: bool
    points: bool
    real_deck: bool
    players: tuple[str, ...] = ()
    seats: tuple[FormSeat, ...] = ()
    social: bool = False
    draw_dealer: bool = False
    style: Style = Manner().style
    pace: Pace = Manner().pace

    def meaning(self, view: View | None, seating: Seating) -> NewGame:
        seats = self.seats or [FormSeat(name) for name in split_names(",".join(self.players))]
        names = read_seats([seat.name for seat in seats])
        if len(names) < MIN_PLAYERS:
            raise Declined("too_few")
        if self.social and self.points:
            raise Declined("social_with_points")
        rules = Rules.of(
            self.preset,
            ace_high=self.ace_high,
            sips=(read_figure(self.first_sips, "first_sips"), read_figure(self.second_sips, "second_sips")),
            misses=read_figure(self.misses, "misses"),
            cap=read_figure(self.cap, "cap") if self.cap.strip() else None,
            blind=self.blind,
            sprint=self.sprint,
            points=self.points,
            real_deck=self.real_deck,
            social=self.social,
            draw_dealer=self.draw_dealer,
            dry=tuple(name for place, name in names.items() if seats[place].dry),
        )
        manner = Manner(self.style, self.pace)
        return NewGame(read_language(self.language), tuple(names.values()), rules, manner=manner)


class CheckNames(_Message, tag="check_names"):
    """Asks nothing of the host. It is declined if a name could be heard as a card, as advice to the form.

    With `listed`, guests may take these names before the game starts.
    """

    language: str
    players: list[str]
    listed: bool = False

    def meaning(self, view: View | None, seating: Seating) -> None:
        if self.listed:
            with suppress(Declined):  # told when the form is sent
                seating.listed = tuple(read_seats(self.players).values())
        grammar = load_grammar(read_language(self.language))
        for name in split_names(",".join(self.players))[:MAX_PLAYERS]:
            if rank := sounds_like_value(grammar, name):
                raise Declined("sounds_like", name=name, rank=rank)


Message = Tap | Join | Dry | Pronounce | SetCap | Seat | SetUp | CheckNames


def _playing(view: View | None) -> View:
    if view is None:
        raise Declined("too_late")
    return view


def _check_player(name: str | None, view: View | None) -> None:
    if name not in (None, *_playing(view).players):
        raise Declined("too_late")


def _joining(text: str, view: View) -> Request:
    return Request(Intent(Kind.JOIN, name=read_newcomer(text, view.players)), Source.TAPPED)
