"""Reads the set-up's lists, of players and of variants, as people write them."""

import re
from collections.abc import Sequence

from ftd_voice.errors import UserError
from ftd_voice.game.names import split_names
from ftd_voice.language.catalog import languages
from ftd_voice.screens.terminal.words import words
from ftd_voice.translation import tr

Variants = dict[str, bool | int | str | None]
"""The chosen variants by the name of their option, each with that option's value."""


def read_names(text: str) -> tuple[str, ...]:
    """Read "Ola, Kari, Per og Lotte" as four names, but "Ola og Kari, Per og Lotte" as two teams."""
    conjunction = re.compile(rf"(?:^|\s)(?:{_any_of(_conjunctions())})\s", re.IGNORECASE)
    *first, last = split_names(text) or ("",)
    if any(map(conjunction.search, first)):
        return (*first, last)
    return (*first, *split_names(conjunction.sub(",", last)))


def read_variants(language: str, text: str, menu: Sequence[str]) -> Variants:
    """The variants that `text` gives by name, or by their number in `menu` from 1.

    A number just after the cap's name is the cap. Raises UserError for anything else.
    """
    entries = words(language, "variants")
    keys = {name: key for key in menu for name in (*entries[key]["names"], key.replace("_", " "))}
    by_number = {str(number): key for number, key in enumerate(menu, 1)}
    nothing = {"0", *words(language, "setup")["no"], *_conjunctions()}
    chosen: Variants = {}
    previous = None
    for item in re.findall(
        rf"\b(?:{_any_of(list(keys))})(?![^\W\d])|\w+|,", text.casefold().replace("-", " ")
    ):
        if previous == "cap" and item.isdecimal():
            chosen["cap"] = int(item) or None
        elif key := keys.get(item) or by_number.get(item):
            chosen[key] = True
        elif item != "," and item not in nothing:
            raise UserError(
                tr("{text!r} is not in the list. Give its numbers or names, or 0 for none.", text=item[:40])
            )
        previous = keys.get(item)
    return chosen


def variants_text(language: str, variants: Variants) -> str:
    """The answer that chooses `variants`."""
    entries = words(language, "variants")
    named = [
        f"{entries[key]['names'][0]} {value}" if key == "cap" else entries[key]["names"][0]
        for key, value in variants.items()
    ]
    return ", ".join(named) or words(language, "setup")["none"]


def _conjunctions() -> list[str]:
    """Of every language, since names may be given before one is chosen."""
    return ["&", *(words(language.code, "setup")["and"] for language in languages())]


def _any_of(phrases: Sequence[str]) -> str:
    return "|".join(map(re.escape, sorted(phrases, key=len, reverse=True)))
