"""A language's `lines.yaml`: its sentences, and the cards, amounts and lists that go into them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from string import Formatter
from typing import Any

from unicode_rbnf import RbnfEngine

from ftd_voice.language.catalog import read_part

Sentences = tuple[str, ...]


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
    def __init__(self, language: str) -> None:
        part = read_part(language, "lines")
        self._numbers: dict[str, str] = part["numbers"]
        self._units: dict[str, dict[str, str]] = part["units"]
        self._lists: dict[str, str] = part["lists"]
        self._cards = {int(rank): Card(**forms) for rank, forms in part["cards"].items()}
        self._lines: dict[str, str | list[str]] = part["lines"]

    def line(self, key: str, /, **slots: object) -> Sentences:
        """The sentences under `key`, filled in."""
        line = self._lines[key]
        templates = [line] if isinstance(line, str) else line
        return tuple(_Template().format(template, **slots) for template in templates)

    def card(self, rank: int) -> Card:
        return self._cards[rank]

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


@cache
def load_wording(language: str) -> Wording:
    return Wording(language)


@cache
def _spell(number: int, locale: str, rules: str) -> str:
    return _engine(locale).format_number(number, ruleset_names=[rules]).text


@cache
def _engine(locale: str) -> RbnfEngine:
    return RbnfEngine.for_language(locale)
