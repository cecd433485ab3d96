"""Respelling for the voice: the words and names that it would say wrongly as they are written."""

import re
from collections.abc import Mapping

from ftd_voice.language.catalog import read_part


class Pronunciation:
    """A language's own list, with the host's spoken forms of names on top of it."""

    def __init__(self, language: str, spoken_names: Mapping[str, str]) -> None:
        listed: dict[str, str] = {**read_part(language, "lines")["pronunciation"], **spoken_names}
        spellings = {word.lower(): spoken for word, spoken in listed.items()}
        # The longest first, so that "Anne Sophie" is found before "Anne".
        self._spellings = sorted(spellings.items(), key=lambda item: -len(item[0]))
        words = "|".join(f"({re.escape(word)})" for word, _ in self._spellings)
        self._pattern = re.compile(rf"(?<!\w)(?:{words})(?=s?(?!\w))", re.IGNORECASE)  # "s": a genitive

    def respell(self, sentence: str) -> str:
        """The sentence with each listed word, in whatever case, replaced by its spoken form."""
        return self._pattern.sub(self._spoken, sentence) if self._spellings else sentence

    def _spoken(self, match: re.Match[str]) -> str:
        assert match.lastindex is not None  # each word is a group
        return self._spellings[match.lastindex - 1][1]
