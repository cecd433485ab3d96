"""Respelling for the voice: the words and names that it would say wrongly as they are written."""

import re
from collections.abc import Collection, Mapping

from ftd_voice.language.catalog import read_part

# Pictographs, flags and skin tones; older symbols and dingbats; and the marks that join and style them.
_EMOJI = re.compile(
    "[\U0001f000-\U0001faff\U000e0020-\U000e007f\u2190-\u2bff\u3030\u303d\u3297\u3299©®™‼⁉\ufe0f\u20e3]"
    "\u200d?"
)


def without_emoji(sentence: str, names: Collection[str]) -> str:
    """A voice reads emoji aloud. Only a name that is nothing else keeps them, or it could not be called."""
    kept = "".join(name for name in names if not any(map(str.isalnum, _EMOJI.sub("", name))))
    bare = _EMOJI.sub(lambda found: found[0] if found[0] in kept else " ", sentence)
    return sentence if bare == sentence else re.sub(r" (?=[,.?!:']|$)", "", " ".join(bare.split()))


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
