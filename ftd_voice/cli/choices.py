"""Which game to play, from the options, the saved game, last time's answers and the player's own."""

from dataclasses import dataclass, fields

from typer import Exit

from ftd_voice.cli.interview import Interview, can_ask, choose_language, likely_language, name_remarks
from ftd_voice.errors import UserError
from ftd_voice.game.deck import Shuffle, parse_cards
from ftd_voice.game.names import split_names
from ftd_voice.game.rules import Preset, Rules, parse_sips
from ftd_voice.game.setup import Setup
from ftd_voice.language.catalog import load_language, resolve_language
from ftd_voice.notify import notify
from ftd_voice.runtime.keyboard import tidy
from ftd_voice.runtime.notices import Notices
from ftd_voice.screens.screen import NewGame
from ftd_voice.storage.save_file import SavedGame
from ftd_voice.storage.saves import Saves
from ftd_voice.storage.settings import load_settings


@dataclass(frozen=True)
class Choices:
    """The options that describe a game, as they were given. Each field is named after its option."""

    lang: str | None
    players: str | None
    rules: Preset | None
    ace: str | None
    sips: str | None
    misses: int | None
    cap: int | None
    kind_dealer: bool
    blind: bool
    sprint: bool
    points: bool
    real_deck: bool
    seed: int | None
    deck: str | None

    def check(self) -> Shuffle:
        """Raise UserError for a mistake in any option, before anything is asked. Returns the deck."""
        if self.lang is not None:
            resolve_language(self.lang)
        if self.players is not None:
            self._players()
        self._rules(Preset.NORWEGIAN)  # No mistake depends on the preset.
        if self.real_deck and self.deck is not None:
            raise UserError("--deck stacks the built-in deck, which --real-deck replaces. Leave out one.")
        return Shuffle.new(self.seed, parse_cards(self.deck or ""))

    def saved_game(self, saves: Saves, notices: Notices) -> SavedGame:
        saved = saves.resume()
        if saved is None and notices.current():  # The save that cannot be used has just been named.
            raise Exit(1)
        if saved is None:
            raise UserError("There is no saved game to resume. Start a new one without --resume.")
        if given := ", ".join(self._given()):
            notify(f"A resumed game keeps its own language, players, rules and deck. Ignored: {given}.")
        return saved

    def left_to_page(self, *, page: bool) -> bool:
        return page and self.players is None

    def game(self, saves: Saves, *, page: bool) -> NewGame | SavedGame:
        """The game to play. If it is `left_to_page`, this is only what the page's form starts from."""
        last = load_settings()
        if self.left_to_page(page=page):
            language = likely_language(last) if self.lang is None else resolve_language(self.lang)
            return NewGame(language, last.setup.players if last else (), self._rules_for(language))
        if self.players is not None:
            language, players = choose_language(self.lang, last), self._players()
            for remark in name_remarks(language, players):
                notify(remark)
            return NewGame(language, players, self._rules_for(language))
        if not can_ask():
            raise UserError("Nobody is named. Give the players clockwise, as in --players Ola,Kari,Per.")
        if saved := self._offer_saved(saves):
            return saved
        language = choose_language(self.lang, last)
        setup = Interview(language).setup(self._rules_for(language), last.setup if last else None)
        return NewGame(language, setup.players, setup.rules)

    def _offer_saved(self, saves: Saves) -> SavedGame | None:
        """Only at a plain start: options that describe another game say that it is not wanted."""
        saved = saves.resume() if set(self._given()) <= {"--lang"} else None
        if saved is None or saved.game.finished:
            return None
        if self.lang is not None and resolve_language(self.lang) != saved.language:
            return None
        return saved if Interview(saved.language).resume(saved.game.view) else None

    def _given(self) -> list[str]:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        return [
            f"--{name.replace('_', '-')}" for name, v in values.items() if v is not None and v is not False
        ]

    def _players(self) -> tuple[str, ...]:
        return Setup(split_names(tidy(self.players or ""))).players

    def _rules_for(self, language: str) -> Rules:
        return self._rules(load_language(language).preset)

    def _rules(self, usual_preset: str) -> Rules:
        return Rules.of(
            self.rules or usual_preset,
            ace_high=None if self.ace is None else self.ace == "high",
            sips=None if self.sips is None else parse_sips(self.sips),
            misses=self.misses,
            cap=self.cap,
            kind_dealer=self.kind_dealer,
            blind=self.blind,
            sprint=self.sprint,
            points=self.points,
            real_deck=self.real_deck,
        )
