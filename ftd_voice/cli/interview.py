"""Asks at a terminal for what the options leave open. The questions go to standard error."""

import locale
import sys
from collections.abc import Callable, Collection, Mapping, Sequence
from contextlib import suppress
from typing import TypeVar

from ftd_voice.cli.answers import Variants, read_names, read_variants, variants_text
from ftd_voice.cli.options import required_language
from ftd_voice.errors import UserError, notify
from ftd_voice.game.view import View
from ftd_voice.language.catalog import languages, resolve_language
from ftd_voice.language.grammar import load_grammar
from ftd_voice.language.sound_alikes import sounds_like_value
from ftd_voice.language.wording import load_wording
from ftd_voice.runtime.keyboard import tidy
from ftd_voice.screens.terminal.words import words
from ftd_voice.storage.settings import Settings
from ftd_voice.translation import set_table_language, tr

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
    """The language's code. Later messages are worded in it."""
    if given is not None or not can_ask():
        return required_language(given)
    choices = ", ".join(f"{language.name} ({language.code})" for language in languages())
    chosen = _ask(tr("Language: {choices}", choices=choices), likely_language(last), resolve_language)
    set_table_language(chosen)
    return chosen


def name_remarks(language: str, players: Sequence[str]) -> list[str]:
    """A line for each name that the dealer could take for a guess."""
    grammar, wording = load_grammar(language), load_wording(language)
    return [
        words(language, "setup")["sounds_like"].format(name=name, value=wording.card(rank).called)
        for name in players
        if (rank := sounds_like_value(grammar, name))
    ]


class Interview:
    """The questions in one language. Enter alone takes the answer in brackets.

    An answer goes to the question's `accept`, and the question is asked again if that raises UserError.
    """

    def __init__(self, language: str) -> None:
        self._language = language
        self._words = words(language, "setup")

    def resume(self, view: View) -> bool:
        question = self._words["resume" if view.cards_left else "resume_evening"].format(
            players=", ".join(view.players), cards=view.cards_left, decks=view.deck_number
        )
        return self._yes_or_no(question, True)

    def players(
        self, offered: Sequence[str], accept: Callable[[Sequence[str]], tuple[str, ...]]
    ) -> tuple[str, ...]:
        def read(answer: str) -> tuple[str, ...]:
            return accept(offered if answer == ", ".join(offered) else read_names(answer))

        while True:
            players = _ask(self._words["players"], ", ".join(offered), read)
            remarks = name_remarks(self._language, players)
            for remark in remarks:
                notify(remark)
            if not remarks or self._yes_or_no(self._words["keep_names"], True):
                return players
            offered = ()

    def ace_high(self, offered: bool) -> bool:
        others = dict.fromkeys(self._words["high"], True) | dict.fromkeys(self._words["low"], False)
        return self._yes_or_no(self._words["ace"], offered, others)

    def variants(self, menu: Collection[str], offered: Variants, accept: Callable[[Variants], T]) -> T:
        """One question for all the variants in `menu`, which are named as their options are."""
        entries = {key: entry for key, entry in words(self._language, "variants").items() if key in menu}
        width = max(len(entry["names"][0]) for entry in entries.values())
        for number, entry in enumerate(entries.values(), 1):
            notify(f"{number:>3}  {entry['names'][0]:<{width}}  {entry['does']}")

        def read(answer: str) -> T:
            chosen = read_variants(self._language, answer, list(entries))
            if chosen.get("cap") is True:
                chosen["cap"] = _ask(self._words["cap"], str(offered.get("cap", "")), self._cap)
            if "dry" in chosen:
                chosen["dry"] = _ask(self._words["dry"], str(offered.get("dry", "")), str)
            return accept(chosen)

        return _ask(self._words["variants"], variants_text(self._language, offered), read)

    def phones(self, offered: bool) -> bool:
        return self._yes_or_no(self._words["phones"], offered)

    def _cap(self, answer: str) -> int | None:
        if answer.casefold() in self._words["no"]:
            return None
        if not answer.isdecimal():
            raise UserError(self._words["not_a_number"])
        return int(answer) or None

    def _yes_or_no(self, question: str, offered: bool, others: Mapping[str, bool] | None = None) -> bool:
        yes, no = self._words["yes"], self._words["no"]
        answers = {**dict.fromkeys(yes, True), **dict.fromkeys(no, False), **(others or {})}

        def read(answer: str) -> bool:
            if (word := answer.casefold().rstrip(".!")) not in answers:
                raise UserError(self._words["yes_or_no"])
            return answers[word]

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
            raise _Unanswered(tr("The question got no answer. Start again, or give --lang and --players."))
        try:
            return read(tidy(answer.decode(errors="surrogateescape")) or offered)
        except _Unanswered:
            raise
        except UserError as mistake:
            notify(str(mistake))


class _Unanswered(UserError):
    """The input has ended, so no question can be asked again."""
