"""The one loop that owns the host: a message in, the game saved, and only then the answer out."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from ftd_voice.errors import UserError
from ftd_voice.game.deck import Shuffle
from ftd_voice.game.game import Game
from ftd_voice.game.setup import Setup
from ftd_voice.host.announcement import Announcement
from ftd_voice.host.host import Host
from ftd_voice.host.request import Request
from ftd_voice.host.utterance import Utterance
from ftd_voice.language.grammar import load_grammar
from ftd_voice.language.replies import Volume
from ftd_voice.language.typed import parse
from ftd_voice.runtime.inbox import Inbox, Message, Typed, TypingEnded
from ftd_voice.runtime.keyboard import TOO_LONG
from ftd_voice.runtime.notices import Notices
from ftd_voice.runtime.table_sound import EarChanged, InputEnded, LineEnded, Notice, Report
from ftd_voice.screens.screen import LastHeard, Level, NewGame, Scene, Screen
from ftd_voice.storage.saves import Saves
from ftd_voice.storage.settings import Settings, save_settings

if TYPE_CHECKING:
    from ftd_voice.runtime.sound_system import SoundSystem

_TICK_SECONDS = 0.5


@dataclass
class Loop:
    """Call `begin` or `resume`, or neither to wait for a screen to set up a game, and then `run`."""

    inbox: Inbox
    saves: Saves
    notices: Notices
    screens: Sequence[Screen]
    scene: Scene
    shuffle: Shuffle  # for the first game
    sound_for: "Callable[[str], SoundSystem] | None" = None  # by language; None for a typed game

    _host: Host | None = field(default=None, init=False)
    _sound: "SoundSystem | None" = field(default=None, init=False)
    _input_ended: bool = field(default=False, init=False)

    def begin(self, new: NewGame) -> None:
        """Start a game, in place of any that is being played."""
        setup = Setup(new.players, new.rules)
        save_settings(Settings(new.language, setup))
        if self._host is None:
            self._open(new.language, Game(setup, self.shuffle), resumed=False)
        else:
            self._tune_in(new.language)
            self._answer(
                self._host, self._host.new_game(new.language, setup.players, setup.rules, self._now())
            )

    def resume(self, language: str, game: Game) -> None:
        self._open(language, game, resumed=True)

    def run(self) -> None:
        """Play until the table quits, or the input ends and all that came before its end is played."""
        self._show()
        while not (self._host and self._host.status.finished):
            reads_file = self._sound is not None and self._sound.reads_file
            message = self.inbox.get(0 if self._input_ended or reads_file else _TICK_SECONDS)
            if message is not None:
                self._receive(message)
            elif self._input_ended:
                return
            elif self._sound and reads_file:
                self._sound.advance()
            if self._host and (due := self._host.tick(self._now())):
                self._announce(self._host, due)
            if self.notices.current() != self.scene.notices:
                self._show()

    # In

    def _receive(self, message: Message) -> None:
        match message:
            case NewGame():
                try:
                    self.begin(message)
                except UserError as error:  # such as a language that the engine has no model for
                    self.notices.add(str(error))
            case Request():
                self._request(message)
            case Typed(line):
                self._typed(line)
            case TypingEnded():
                self._input_ended |= self.sound_for is None
            case _:
                self._reported(message)

    def _typed(self, line: str | None) -> None:
        if line is None:
            self.notices.add(TOO_LONG)
        elif line and self._host is None:
            self.notices.add("There is no game yet. Set one up on the page, or start again with --players.")
        elif line and self._host:
            status = self._host.status
            self._request(Request(parse(load_grammar(status.language), line, status.expectation)))

    def _reported(self, report: Report) -> None:
        match report:
            case Utterance() if self._host:
                self._hear(self._host, report)
            case Level():
                self.scene = replace(self.scene, level=report)
                self._show()
            case LineEnded() if self._host and self._sound and not self._sound.speaking:  # else a former line
                self._host.line_ended(self._now())
            case EarChanged(state):
                self.scene = replace(self.scene, ear=state)
                self._show()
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

    def _open(self, language: str, game: Game, *, resumed: bool) -> None:
        self._tune_in(language)
        self._host = Host(game, language)
        opening = self._host.start(self._now(), resumed=resumed)
        self._save_and_say(self._host, opening)
        if self._sound:
            self._sound.start()
        self._show(opening)

    def _tune_in(self, language: str) -> None:
        if self.sound_for:
            self._sound = self.sound_for(language)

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
        self.saves.save(status.language, host.game)
        if self._sound is None:
            return
        for each in announcements:
            if isinstance(each.event, Volume):
                self._sound.change_volume(each.event.steps)
        self._sound.expect(status.expectation, status.prompt)
        if sentences := [sentence for each in announcements for sentence in each.sentences]:
            self._sound.say(sentences)
        self._sound.prepare(host.upcoming())

    def _show(self, announcements: Sequence[Announcement] = ()) -> None:
        self.scene = replace(self.scene, notices=self.notices.current())
        if self._host:
            status = self._host.status
            self.scene = replace(self.scene, language=status.language, status=status, offer=None)
        for screen in self.screens:
            screen.show(self.scene, announcements)

    def _now(self) -> float:
        return self._sound.now() if self._sound else time.monotonic()
