"""Asks at a terminal for what the options leave open. The questions go to standard error."""

import locale
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar

from ftd_voice.cli.options import required_language
from ftd_voice.errors import UserError
from ftd_voice.game.names import split_names
from ftd_voice.game.rules import Rules
from ftd_voice.game.setup import Setup
from ftd_voice.game.view import View
from ftd_voice.language.catalog import languages, resolve_language
from ftd_voice.language.grammar import load_grammar
from ftd_voice.language.sound_alikes import sounds_like_value
from ftd_voice.language.wording import load_wording
from ftd_voice.notify import notify
from ftd_voice.runtime.keyboard import tidy
from ftd_voice.screens.terminal.words import words
from ftd_voice.storage.settings import Settings

T = TypeVar("T")


def can_ask() -> bool:
    return sys.stdin is not None and sys.stdin.isatty()


def likely_language(last: Settings | None) -> str:
    """Last time's, else the system's, else the one that the commands themselves are written in."""
    for name in (last and last.language, locale.setlocale(locale.LC_CTYPE)):
        with suppress(UserError):
            return resolve_language(name or "")
    return next(language.code for language in languages() if language.name == language.english_name)


def choose_language(given: str | None, last: Settings | None) -> str:
    if given is not None or not can_ask():
        return required_language(given)
    choices = ", ".join(f"{language.name} ({language.code})" for language in languages())
    return _ask(f"Language: {choices}", likely_language(last), resolve_language)


def name_remarks(language: str, players: Sequence[str]) -> list[str]:
    """A line for each name that the dealer could take for a guess."""
    grammar, wording = load_grammar(language), load_wording(language)
    return [
        words(language, "setup")["sounds_like"].format(name=name, value=wording.card(rank).called)
        for name in players
        if (rank := sounds_like_value(grammar, name))
    ]


class Interview:
    """The questions in one language. Enter alone takes the answer in brackets."""

    def __init__(self, language: str) -> None:
        self._language = language
        self._words = words(language, "setup")

    def resume(self, view: View) -> bool:
        question = self._words["resume"].format(players=", ".join(view.players), cards=view.cards_left)
        return self._yes_or_no(question, True)

    def setup(self, rules: Rules, last: Setup | None) -> Setup:
        """The players, and the points game and the cap unless `rules` has them already."""
        players = self._players(last.players if last else ())
        if not rules.points:
            points = self._yes_or_no(self._words["points"], last is not None and last.rules.points)
            rules = replace(rules, points=points)
        if rules.cap is None:
            cap = last.rules.cap if last and last.rules.preset == rules.preset else rules.suggested_cap
            rules = _ask(self._words["cap"], str(cap or 0), lambda answer: self._capped(rules, answer))
        return Setup(players, rules)

    def _players(self, offered: Sequence[str]) -> tuple[str, ...]:
        while True:
            players = _ask(
                self._words["players"], ", ".join(offered), lambda t: Setup(split_names(t)).players
            )
            remarks = name_remarks(self._language, players)
            for remark in remarks:
                notify(remark)
            if not remarks or self._yes_or_no(self._words["keep_names"], True):
                return players
            offered = ()

    def _capped(self, rules: Rules, answer: str) -> Rules:
        if answer.casefold() in self._words["no"]:
            return rules
        if not answer.isdecimal():
            raise UserError(self._words["not_a_number"])
        return replace(rules, cap=int(answer) or None)

    def _yes_or_no(self, question: str, offered: bool) -> bool:
        yes, no = self._words["yes"], self._words["no"]

        def read(answer: str) -> bool:
            if answer.casefold() not in yes + no:
                raise UserError(self._words["yes_or_no"])
            return answer.casefold() in yes

        return _ask(f"{question} ({yes[0]}/{no[0]})", (yes if offered else no)[0], read)


def _ask(question: str, offered: str, read: Callable[[str], T]) -> T:
    """Asks until `read` takes the answer without a UserError."""
    while True:
        print(
            f"{question} [{offered}]: " if offered else f"{question}: ", end="", file=sys.stderr, flush=True
        )
        answer = sys.stdin.buffer.readline()
        if not answer:
            print(file=sys.stderr)
            raise UserError("The question got no answer. Start again, or give --lang and --players.")
        try:
            return read(tidy(answer.decode(errors="surrogateescape")) or offered)
        except UserError as mistake:
            notify(str(mistake))
