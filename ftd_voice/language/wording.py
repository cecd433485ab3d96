"""A language's `lines.yaml`: its sentences, and the cards, amounts and lists that go into them."""

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from copy import copy
from dataclasses import dataclass
from functools import cache
from string import Formatter
from typing import Any

from unicode_rbnf import RbnfEngine

from ftd_voice.language.catalog import read_part

Sentences = tuple[str, ...]
_Line = str | list[str]


@dataclass(frozen=True)
class Card:
    """The forms of one rank. A template's `{card}` is the value as it is called, `{card.a}` the noun."""

    called: str  # seven
    a: str  # a seven
    one: str  # one seven
    plural: str  # sevens
    all: str  # all four sevens

    def __str__(self) -> str:
        return self.called


class _Template(Formatter):
    """`{Card}` is `{card}` with a capital letter. What fills a slot is never read as a template."""

    def get_field(self, field_name: str, args: Sequence[Any], kwargs: Mapping[str, Any]) -> tuple[Any, Any]:
        value, key = super().get_field(field_name.lower(), args, kwargs)
        if field_name[0].isupper():
            value = str(value)[:1].upper() + str(value)[1:]
        return value, key


class Wording:
    """The plain dealer's words: one wording for each line."""

    lively = False

    def __init__(self, language: str) -> None:
        self._language = language
        part = read_part(language, "lines")
        self._numbers: dict[str, str] = part["numbers"]
        self._units: dict[str, dict[str, str]] = part["units"]
        self._lists: dict[str, str] = part["lists"]
        self._cards = {int(rank): Card(**forms) for rank, forms in part["cards"].items()}
        self._lines: dict[str, _Line] = part["lines"]
        self._genitive: dict[str, str] = part["genitive"]
        self._variants: dict[str, str] = part["variants"]

    @property
    def plain(self) -> "Wording":
        """For an answer, which should be the same however often it is asked for."""
        return load_wording(self._language)

    def ahead(self) -> "Wording":
        """The same words, to try out what will be said next without using up a wording."""
        return self

    def line(self, key: str, /, **slots: object) -> Sentences:
        """The sentences under `key`, filled in."""
        line = self._choose(key)
        templates = [line] if isinstance(line, str) else line
        return tuple(_Template().format(template, **slots) for template in templates)

    def card(self, rank: int) -> Card:
        return self._cards[rank]

    def owner(self, name: str) -> str:
        """The name as it stands in "Kim's turn"."""
        form = "sibilant" if name.casefold().endswith(("s", "x", "z")) else "usual"
        return self._genitive[form].format(name=name)

    def variant(self, key: str, player: str | None = None) -> str:
        """What a variant or a manner is called. That of a dry player has their name in it."""
        return _Template().format(self._variants[key], name=player)

    def number(self, number: int) -> str:
        if number == 1:
            return self._numbers["one"]
        return _spell(number, self._numbers["locale"], self._numbers["rules"])

    def amount(self, number: int, unit: str) -> str:
        """A number of sips, points, cards or the like, in words that agree."""
        forms = self._units[unit]
        if number == 1:
            return forms["one"]
        return forms["many"].format(n=_spell(number, self._numbers["locale"], forms["rules"]))

    def listed(self, items: Sequence[str], conjunction: str = "and") -> str:
        """One or more items as "a, b and c", or with "or"."""
        *first, last = items
        return self._lists[conjunction].format(first=", ".join(first), last=last) if first else last

    def _choose(self, key: str) -> _Line:
        return self._lines[key]


class LivelyWording(Wording):
    """One table's lively dealer, who has several wordings for a line and never uses one twice running.

    A line's first wording comes first, and the order of the rest follows from `salt`. The deck's seed has
    no say in it, so that a wording can tell nothing of the cards.
    """

    lively = True

    def __init__(self, language: str, salt: str = "") -> None:
        super().__init__(language)
        self._wordings: dict[str, list[_Line]] = read_part(language, "lines")["lively"]
        self._salt = salt
        self._next: Counter[str] = Counter()
        self._times_said: Counter[str] = Counter()
        self._trying_out = False

    def ahead(self) -> Wording:
        trial = copy(self)
        trial._trying_out = True
        return trial

    def _choose(self, key: str) -> _Line:
        wordings = self._wordings.get(key)
        if wordings is None:
            return super()._choose(key)
        chosen = self._next[key]
        if len(wordings) > 1 and not self._trying_out:
            self._times_said[key] += 1
            step = random.Random(f"{self._salt}/{key}/{self._times_said[key]}").randrange(1, len(wordings))
            self._next[key] = (chosen + step) % len(wordings)
        return wordings[chosen]


@cache
def load_wording(language: str) -> Wording:
    return Wording(language)


@cache
def _spell(number: int, locale: str, rules: str) -> str:
    return _engine(locale).format_number(number, ruleset_names=[rules]).text


@cache
def _engine(locale: str) -> RbnfEngine:
    return RbnfEngine.for_language(locale)
