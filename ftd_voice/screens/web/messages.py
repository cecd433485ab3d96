"""What a page can send, and what each message means to the host."""

from typing import Annotated

from msgspec import Meta, Struct

from ftd_voice.errors import UserError
from ftd_voice.game.cards import ACE, KING
from ftd_voice.game.names import MAX_NAME_LENGTH, clean_name, find_name, split_names
from ftd_voice.game.rules import FIGURES, Preset, Rules
from ftd_voice.game.setup import MAX_PLAYERS, MIN_PLAYERS
from ftd_voice.game.view import View
from ftd_voice.host.request import Request, Source
from ftd_voice.language.catalog import languages
from ftd_voice.language.grammar import load_grammar
from ftd_voice.language.intents import Intent, Kind
from ftd_voice.language.sound_alikes import sounds_like_value
from ftd_voice.screens.screen import NewGame

_WITH_NAME = {Kind.LEAVE, Kind.SKIP}
_PLAIN = {Kind.UNDO, Kind.REPEAT, Kind.ADVICE, Kind.PAUSE, Kind.RESUME, Kind.REMATCH}
_ANSWERS = {Kind.YES, Kind.NO, Kind.HIGHER, Kind.LOWER, Kind.RIGHT, Kind.WRONG}


class Declined(Exception):
    """The message is not passed on. `word` is the key in `page.yaml` that says why."""

    def __init__(self, word: str, **slots: str | int) -> None:
        super().__init__(word)
        self.word = word
        self.slots = slots


class _Message(Struct, forbid_unknown_fields=True):
    id: int  # comes back in the reply
    run: str  # with `prompt`, what the page was showing
    prompt: int


class Tap(_Message, tag="tap"):
    kind: Kind
    rank: Annotated[int, Meta(ge=ACE, le=KING)] | None = None
    name: str | None = None

    def meaning(self, view: View | None) -> Request:
        if (
            self.kind not in {Kind.GUESS} | _WITH_NAME | _PLAIN | _ANSWERS
            or (self.kind is Kind.GUESS) != (self.rank is not None)
            or (self.kind in _WITH_NAME) != (self.name is not None)
        ):
            raise Declined("not_understood")
        if self.name not in (None, *_playing(view).players):
            raise Declined("too_late")
        return Request(Intent(self.kind, self.rank, self.name), Source.TAPPED, prompt=self.prompt)


class Join(_Message, tag="join"):
    name: str

    def meaning(self, view: View | None) -> Request:
        players = _playing(view).players
        return Request(Intent(Kind.JOIN, name=_newcomer(self.name, players)), Source.TAPPED)


class LowerCap(_Message, tag="cap"):
    cap: str

    def meaning(self, view: View | None) -> Request:
        cap, standing = _figure(self.cap, "cap"), _playing(view).rules.cap
        if standing is not None and cap > standing:
            raise Declined("cap_raised", n=standing)
        return Request(Intent(Kind.CAP, amount=cap), Source.TAPPED)


class SetUp(_Message, tag="new_game"):
    """The form, with its figures as they were typed."""

    language: str
    players: list[str]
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

    def meaning(self, view: View | None) -> NewGame:
        players: tuple[str, ...] = ()
        for name in split_names(",".join(self.players)):
            players += (_newcomer(name, players),)
        if len(players) < MIN_PLAYERS:
            raise Declined("too_few")
        rules = Rules.of(
            self.preset,
            ace_high=self.ace_high,
            sips=(_figure(self.first_sips, "first_sips"), _figure(self.second_sips, "second_sips")),
            misses=_figure(self.misses, "misses"),
            cap=_figure(self.cap, "cap") if self.cap.strip() else None,
            blind=self.blind,
            sprint=self.sprint,
            points=self.points,
            real_deck=self.real_deck,
        )
        return NewGame(_known(self.language), players, rules)


class CheckNames(_Message, tag="check_names"):
    """Asks nothing of the host. It is declined if a name could be heard as a card, as advice to the form."""

    language: str
    players: list[str]

    def meaning(self, view: View | None) -> None:
        grammar = load_grammar(_known(self.language))
        for name in split_names(",".join(self.players))[:MAX_PLAYERS]:
            if rank := sounds_like_value(grammar, name):
                raise Declined("sounds_like", name=name, rank=rank)


Message = Tap | Join | LowerCap | SetUp | CheckNames


def _known(code: str) -> str:
    if code not in (language.code for language in languages()):
        raise Declined("not_understood")
    return code


def _playing(view: View | None) -> View:
    if view is None:
        raise Declined("too_late")
    return view


def _newcomer(text: str, seated: tuple[str, ...]) -> str:
    if len(seated) >= MAX_PLAYERS:
        raise Declined("too_many", n=MAX_PLAYERS)
    try:
        name = clean_name(text)
    except UserError:
        raise Declined("bad_name", n=MAX_NAME_LENGTH) from None
    if taken := find_name(name, seated):
        raise Declined("name_twice", name=taken)
    return name


def _figure(text: str, field: str) -> int:
    figure = next((figure for figure in FIGURES if str(figure) == text.strip().lstrip("0")), None)
    if figure is None:
        raise Declined("bad_figure", field=field, least=FIGURES[0], most=FIGURES[-1])
    return figure
