"""Which game to play, from the options, the saved game, last time's answers and the player's own."""

from collections.abc import Sequence
from dataclasses import dataclass, fields, replace
from typing import Any

from typer import Exit

from ftd_voice.cli.answers import Variants, read_names
from ftd_voice.cli.interview import Interview, can_ask, choose_language, likely_language, name_remarks
from ftd_voice.errors import UserError, notify
from ftd_voice.game.deck import Shuffle, parse_cards
from ftd_voice.game.names import find_name
from ftd_voice.game.rules import KIND_MISSES, Preset, Rules, parse_sips
from ftd_voice.game.setup import Setup
from ftd_voice.language.catalog import load_language, resolve_language
from ftd_voice.runtime.keyboard import tidy
from ftd_voice.runtime.notices import Notices
from ftd_voice.screens.screen import NewGame
from ftd_voice.storage.save_file import SavedGame
from ftd_voice.storage.saves import Saves
from ftd_voice.storage.settings import Settings, load_settings, save_settings
from ftd_voice.translation import set_table_language, tr

# The variants that the set-up offers, each with the options that rule it out
VARIANTS = {
    "points": ("social",),
    "cap": (),
    "kind_dealer": ("misses",),
    "blind": (),
    "sprint": (),
    "real_deck": ("deck", "peek"),
    "social": ("points",),
    "draw_dealer": (),
    "dry": (),
    "peek": ("real_deck",),
}


@dataclass(frozen=True)
class Opening:
    game: NewGame | SavedGame
    phones: bool = False  # whether the set-up was told that phones will join

    @property
    def peeks(self) -> bool:
        """Whether the dealer may look at the card, which takes a phone."""
        return (self.game if isinstance(self.game, NewGame) else self.game.game.setup).rules.peek


@dataclass(frozen=True)
class Choices:
    """The options that describe a game, as they were given. Each field is named after its option."""

    lang: str | None = None
    players: str | None = None
    rules: Preset | None = None
    ace: str | None = None
    sips: str | None = None
    misses: int | None = None
    cap: int | None = None
    kind_dealer: bool = False
    blind: bool = False
    sprint: bool = False
    points: bool = False
    real_deck: bool = False
    social: bool = False
    draw_dealer: bool = False
    dry: str | None = None
    peek: bool = False
    seed: int | None = None
    deck: str | None = None

    def check(self) -> Shuffle:
        """Raise UserError for a mistake in any option, before anything is asked. Returns the deck."""
        rules = self._rules(Preset.NORWEGIAN)  # No mistake depends on the preset.
        if self.players is not None:
            Setup(_names(self.players), rules)
        if self.real_deck and self.deck is not None:
            raise UserError(tr("--deck stacks the built-in deck, which --real-deck replaces. Leave out one."))
        return Shuffle.new(self.seed, parse_cards(self.deck or ""))

    def resumed(self, saves: Saves, notices: Notices) -> Opening:
        """The saved game. A person at a terminal gets the phones back without being asked again."""
        saved = saves.resume()
        if saved is None and saves.held_elsewhere:
            raise UserError(
                tr("The saved game is being played in another window. Go on there, or leave it there first.")
            )
        if saved is None and notices.current():  # The save that cannot be used has just been named.
            raise Exit(1)
        if saved is None:
            raise UserError(tr("There is no saved game to resume. Start a new one without --resume."))
        set_table_language(saved.language)
        if given := ", ".join(f"--{name.replace('_', '-')}" for name in self._given()):
            notify(
                tr(
                    "A resumed game keeps its own language, players, rules and deck. Ignored: {options}.",
                    options=given,
                )
            )
        if saves.held_elsewhere:
            notices.add(tr("A later game is being played in another window, so an earlier one is resumed."))
        last = load_settings()
        return Opening(saved, phones=can_ask() and last is not None and last.phones)

    def left_to_page(self, *, page: bool) -> bool:
        return page and self.players is None

    def opening(self, saves: Saves, *, page: bool) -> Opening:
        """The game to play. If it is `left_to_page`, this is only what the page's form starts from."""
        last = load_settings()
        if self.left_to_page(page=page):
            if can_ask() and (saved := self._offer_saved(saves, recent_only=True)):
                return Opening(saved)
            language = likely_language(last) if self.lang is None else resolve_language(self.lang)
            return Opening(NewGame(language, last.setup.players if last else (), self._rules_for(language)))
        if self.players is not None:
            language = choose_language(self.lang, last)
            setup = Setup(_names(self.players), self._rules_for(language))
            for remark in name_remarks(language, setup.players):
                notify(remark)
            return Opening(NewGame(language, setup.players, setup.rules))
        if not can_ask():
            raise UserError(tr("Nobody is named. Give the players clockwise, as in --players Ola,Kari,Per."))
        game: NewGame | SavedGame
        if saved := self._offer_saved(saves):
            game, setup = saved, last.setup if last else saved.game.setup
        else:
            language = choose_language(self.lang, last)
            setup = self._interview(language, last.setup if last else None)
            game = NewGame(language, setup.players, setup.rules)
        phones = Interview(game.language).phones(Opening(game).peeks or (last is not None and last.phones))
        save_settings(Settings(game.language, setup, phones))
        return Opening(game, phones)

    def _offer_saved(self, saves: Saves, *, recent_only: bool = False) -> SavedGame | None:
        """Only at a plain start: options that describe another game say that it is not wanted."""
        saved = saves.resume() if set(self._given()) <= {"lang"} else None
        if saved is None:
            return None
        fresh = saves.recent or not (recent_only or saved.game.finished)
        if fresh and resolve_language(self.lang or saved.language) == saved.language:
            set_table_language(saved.language)
            if Interview(saved.language).resume(saved.game.view):
                return saved
        saves.close()  # It is kept for later, and the new evening gets a file of its own.
        return None

    def _interview(self, language: str, last: Setup | None) -> Setup:
        """Ask for the players, the ace and the variants, as far as no option has settled them."""
        interview, rules, given = Interview(language), self._rules_for(language), self._given()
        players = interview.players(
            last.players if last else (), lambda names: Setup(tuple(names), rules).players
        )
        usual = last.rules if last else rules
        if last is None or last.rules.preset != rules.preset:
            usual = replace(usual, ace_high=rules.ace_high, cap=rules.suggested_cap)
        ace = self.ace or ("high" if interview.ace_high(usual.ace_high) else "low")

        def accept(variants: Variants) -> Setup:
            options: dict[str, Any] = {"ace": ace, **variants}
            return Setup(players, replace(self, **options)._rules_for(language))

        menu = [key for key, rivals in VARIANTS.items() if not {key, *rivals}.intersection(given)]
        offered = {key: value for key, value in _variants(usual, players).items() if key in menu}
        return interview.variants(menu, offered, accept) if menu else accept({})

    def _given(self) -> list[str]:
        values = {field.name: getattr(self, field.name) for field in fields(self)}
        return [name for name, value in values.items() if value is not None and value is not False]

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
            social=self.social,
            draw_dealer=self.draw_dealer,
            dry=_names(self.dry or ""),
            peek=self.peek,
        )


def _names(text: str) -> tuple[str, ...]:
    return read_names(tidy(text))


def _variants(rules: Rules, players: Sequence[str]) -> Variants:
    """Those that are on in `rules`, as they would be for these players."""
    values: Variants = {key: getattr(rules, key, None) for key in VARIANTS}
    values["kind_dealer"] = rules.misses == KIND_MISSES
    values["dry"] = ", ".join(name for name in rules.dry if find_name(name, players))
    return {key: value for key, value in values.items() if value}
