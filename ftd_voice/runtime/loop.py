"""The one loop that owns the host: a message in, the game saved, and only then the answer out."""

import time
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from ftd_voice.errors import UserError
from ftd_voice.game.deck import Shuffle
from ftd_voice.game.game import Game
from ftd_voice.game.moves import SitOut
from ftd_voice.game.refusal import Refused
from ftd_voice.game.setup import Setup
from ftd_voice.host.announcement import Announcement
from ftd_voice.host.host import Host
from ftd_voice.host.request import Request
from ftd_voice.host.utterance import Utterance
from ftd_voice.language.grammar import load_grammar
from ftd_voice.language.replies import Pronounced, Volume
from ftd_voice.language.typed import parse
from ftd_voice.runtime.inbox import Inbox, Message, StaleTap, Typed, TypingEnded
from ftd_voice.runtime.keyboard import Line
from ftd_voice.runtime.model_switcher import ModelSwitcher
from ftd_voice.runtime.notices import Notices
from ftd_voice.runtime.table_sound import (
    EarChanged,
    InputEnded,
    LineEnded,
    Notice,
    PhoneChanged,
    Report,
    SpeakerCame,
)
from ftd_voice.screens.screen import (
    EarState,
    LastHeard,
    Level,
    NewGame,
    Peek,
    PeekEnded,
    Scene,
    Screen,
    SeatTaken,
)
from ftd_voice.storage.records import RecordKeeper
from ftd_voice.storage.save_file import SavedGame
from ftd_voice.storage.saves import Saves
from ftd_voice.storage.settings import remember_game
from ftd_voice.storage.spoken_names import SpokenNames, save_spoken_name
from ftd_voice.translation import set_table_language, tr

_TICK_SECONDS = 0.2  # the finest step of the host's timers, and of progress on the screens
_HEARING = (EarState.LISTENING, EarState.SPEAKING)


@dataclass
class Loop:
    """Call `begin` or `resume`, or neither to wait for a screen to set up a game, and then `run`."""

    inbox: Inbox
    saves: Saves
    notices: Notices
    screens: Sequence[Screen]
    scene: Scene
    shuffle: Shuffle  # for the first game
    switcher: ModelSwitcher | None = None  # None for a typed game
    spoken_names: SpokenNames = field(default_factory=dict)

    def __post_init__(self) -> None:
        self._sound = self.switcher.sound if self.switcher else None
        self._records = RecordKeeper(self.notices.add)
        self._host: Host | None = None
        self._next_game: NewGame | None = None  # while it waits for its language
        self._input_ended = False

    def begin(self, new: NewGame) -> None:
        """Start a game in the language whose models are loaded, in place of any that is being played."""
        setup = Setup(new.players, new.rules)
        remember_game(new.language, setup)
        set_table_language(new.language)
        if host := self._host:
            if new.new_evening:
                self.saves.close()
            now = self._now()
            opening = host.new_game(
                new.language, setup.players, setup.rules, now, new.manner, new.away, new.new_evening
            )
            self._answer(host, opening)
        else:
            game = Game(setup, self.shuffle)
            for player in new.away:
                with suppress(Refused):
                    game.play(SitOut(player))
            self._open(SavedGame(new.language, game, new.manner), resumed=False)

    def resume(self, saved: SavedGame) -> None:
        self._open(saved, resumed=True)

    def run(self) -> None:
        """Play until the table quits, or the input ends and all that came before its end is played."""
        self._show()
        while not (self._host and self._host.status.finished):
            reads_file = self._sound is not None and self._sound.reads_file and self._next_game is None
            message = self.inbox.get(0 if self._input_ended or reads_file else _TICK_SECONDS)
            if message is not None:
                self._receive(message)
            elif self._input_ended:
                return
            elif self._sound and reads_file:
                self._sound.advance()
            self._tick()

    def _tick(self) -> None:
        """Do what time has brought, between any two messages."""
        if self._next_game:
            self._try_begin(self._next_game)
        if self.switcher and self.switcher.catch_up() and self._host:
            self._announce(self._host, self._host.began_listening(self._now()))
        if self._host and (due := self._host.tick(self._now())):
            self._announce(self._host, due)
        if self._host and (call := self._host.take_call(self._now())) and self._sound:
            self._sound.say(call)
        self.saves.catch_up()
        if self._with_news(self.scene) != self.scene:
            self._show()

    # In

    def _receive(self, message: Message) -> None:
        match message:
            case NewGame():
                self._next_game = message
            case Request():
                self._request(message)
            case Peek() | PeekEnded() | SeatTaken():
                self._from_a_seat(message)
            case StaleTap():
                self.notices.add(tr("A tap waited too long, and was not played. Tap again."))
            case Typed(line):
                self._typed(line)
            case TypingEnded():
                self._input_ended |= self._sound is None
            case _:
                self._reported(message)

    def _from_a_seat(self, message: Peek | PeekEnded | SeatTaken) -> None:
        host = self._host
        match message:
            case Peek() if host:
                card, announcements = host.peek(message.player, self._now())
                self._announce(host, announcements)  # The table sees the dealer look before the card is sent.
                message.show(card)
            case Peek():
                message.show(None)
            case PeekEnded() if host:
                self._announce(host, host.stop_peeking(self._now()))
            case SeatTaken(player) if host:
                self._announce(host, host.seat_taken(player, self._now()))

    def _try_begin(self, new: NewGame) -> None:
        try:
            if self.switcher is None or self.switcher.try_switch(new.language):
                self._next_game = None
                self.begin(new)
        except UserError as error:  # such as a language that the engine has no model for
            self._next_game = None
            self.notices.add(str(error))

    def _typed(self, line: Line) -> None:
        if isinstance(line, UserError):
            self.notices.add(str(line))
        elif line and self._host is None:
            self.notices.add(
                tr("There is no game yet. Set one up on the page, or start again with --players.")
            )
        elif line and self._host:
            status = self._host.status
            self._request(Request(parse(load_grammar(status.language), line, status.expectation)))

    def _reported(self, report: Report) -> None:
        match report:
            case Utterance() if self._host:
                self._hear(self._host, report)
            case Level() if self.scene.ear in _HEARING:
                self.scene = replace(self.scene, level=report)
                self._show()
            case LineEnded() if self._host and self._sound and not self._sound.speaking:  # else a former line
                self._host.line_ended(self._now())
            case EarChanged(state):
                self.scene = replace(
                    self.scene, ear=state, level=self.scene.level if state in _HEARING else None
                )
                self._show()
            case PhoneChanged(phone):
                self.scene = replace(self.scene, phone=phone)
                self._show()
            case SpeakerCame() if self._host:
                self._announce(self._host, self._host.began_listening(self._now()))
            case Notice(text):
                self.notices.add(text)
            case InputEnded():
                self._input_ended = True

    def _hear(self, host: Host, utterance: Utterance) -> None:
        decision, announcements = host.hear(utterance, self._now())
        self.scene = replace(self.scene, heard=LastHeard(decision.text, decision.label))
        if announcements:
            self._answer(host, announcements)
        else:
            self._show()

    def _request(self, request: Request) -> None:
        if self._host:
            self._answer(self._host, self._host.handle(request, self._now()))

    # Out

    def _open(self, saved: SavedGame, *, resumed: bool) -> None:
        self._host = Host(
            saved.game,
            saved.language,
            saved.manner,
            self.spoken_names,
            records=self._records.others(self.saves.evening),
            can_hear=self._sound is not None,
        )
        opening = self._host.start(self._now(), resumed=resumed, paused=saved.paused)
        self._save_and_say(self._host, opening)
        if self._sound:
            self._sound.start()
        self._show(opening)

    def _answer(self, host: Host, announcements: list[Announcement]) -> None:
        """The table has moved on, so what is left of the last line is stale."""
        moved = self.scene.status is not None and host.status.view != self.scene.status.view
        if self._sound and (moved or any(each.sentences for each in announcements)):
            self._sound.hush()
        self._announce(host, announcements)

    def _announce(self, host: Host, announcements: list[Announcement]) -> None:
        self._save_and_say(host, announcements)
        self._show(announcements)

    def _save_and_say(self, host: Host, announcements: list[Announcement]) -> None:
        status = host.status
        self.saves.save(status.language, host.game, status.manner, paused=status.on_a_break)
        self._records.keep(self.saves.evening, host.evening_records)
        for each in announcements:
            match each.event:
                case Pronounced(player, spoken):
                    remember_spoken_name(status.language, player, spoken, self.notices)
                case Volume(steps) if self._sound:
                    self._sound.change_volume(steps)
        if self._sound is None:
            return
        self._sound.expect(status.expectation, status.prompt)
        if speech := [part for each in announcements for part in each.speech]:
            self._sound.say(speech, max((each.breath for each in announcements if each.held), default=0.0))
        self._sound.prepare(host.upcoming())

    def _show(self, announcements: Sequence[Announcement] = ()) -> None:
        self.scene = self._with_news(self.scene)
        if self._host:
            status = self._host.status
            self.scene = replace(self.scene, language=status.language, status=status, offer=None)
        for screen in self.screens:
            screen.show(self.scene, announcements)

    def _with_news(self, scene: Scene) -> Scene:
        """The scene with what changes by itself: the notices, and the progress of loading."""
        trouble = (self.switcher.trouble,) if self.switcher and self.switcher.trouble else ()
        loading = self.switcher.progress if self.switcher else None
        return replace(scene, notices=(*trouble, *self.notices.current()), loading=loading)

    def _now(self) -> float:
        return self._sound.now() if self._sound else time.monotonic()


def remember_spoken_name(language: str, name: str, spoken: str, notices: Notices) -> None:
    """Keep it for later evenings. A failure is only a notice, since it holds tonight all the same."""
    try:
        save_spoken_name(language, name, spoken)
    except UserError as error:
        notices.add(str(error))
