"""Cuts a typed line into words and tells which of the grammar's words each may stand for."""

import math
import re
import unicodedata
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping
from enum import IntEnum
from itertools import groupby
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

_LETTER = r"[^\W\d_]"
_TOKEN = re.compile(
    rf"""(?P<emoticon> (?<!\w) (?: [:;=]-?[dpo] | <3 | xd ) (?!\w) )
    | \d+ (?: [.,:/] \d+ )+             # a time, a decimal or 10/10 is no card
    | \d+ - {_LETTER}+
    | [^\W_]+ (?: ['’‘`´] [^\W_]+ )*
    | [%$€£+]""",
    re.VERBOSE | re.IGNORECASE,
)
_JOINING = re.compile("['’‘`´ʼ-]")
_INVISIBLE = re.compile("[\N{BYTE ORDER MARK}\N{SOFT HYPHEN}\N{ZERO WIDTH SPACE}\N{WORD JOINER}]")
_STRETCH = re.compile(rf"({_LETTER})\1\1|({_LETTER})\2$")

# The fewest letters that a word needs, to be recognised in spite of each kind of mistake.
_ANY_MISTAKE, _SWAPPED, _DROPPED_OR_DOUBLED, _WRONG, _TWO_MISTAKES = 3, 4, 5, 7, 9


class Token(NamedTuple):
    key: str  # the word, folded
    start: int
    end: int


class Fit(IntEnum):
    """How far a typed word is from a word of the grammar."""

    EXACT = 0
    RESPELLED = 1  # dialect, "aa" for "å", a stretched word
    TYPO = 2
    ROUGH = 3  # believable only with other words around it


def tidy(line: str) -> str:
    return unicodedata.normalize("NFC", _INVISIBLE.sub("", line))


def tokens(line: str) -> list[Token]:
    """The words of a tidy line. Punctuation and emoji are no words."""
    return [Token(fold(m[0]), *m.span()) for m in _TOKEN.finditer(line) if not m["emoticon"]]


def fold(word: str) -> str:
    return unicodedata.normalize("NFKC", _JOINING.sub("", word)).casefold()


class Speller:
    """`letters` are the stand-ins for letters that a keyboard lacks, and `spellings` other forms of whole
    words. `ordinary` words are never taken for a typo, and `values` must be typed with more care."""

    def __init__(
        self,
        words: Iterable[str],
        values: Collection[str],
        letters: Mapping[str, list[str]],
        spellings: Mapping[str, list[str]],
        ordinary: Iterable[str],
    ) -> None:
        self._values, self._letters = values, letters
        self._ordinary = {key for word in ordinary for key in self.keys(word)}
        self._known: dict[str, dict[str, Fit]] = defaultdict(dict)
        for word in words:
            for key in self.keys(word):
                self._known[key][word] = Fit.EXACT if key == fold(word) else Fit.RESPELLED
        self._by_initial: dict[str, list[str]] = defaultdict(list)
        self._by_squeezed: dict[str, list[str]] = defaultdict(list)
        for key in self._known:
            self._by_initial[key[0]].append(key)
            self._by_squeezed[_squeeze(key)].append(key)
        for word, others in spellings.items():
            for key in (key for other in others for key in self.keys(other)):
                self._known[key].setdefault(word, Fit.RESPELLED)

    def keys(self, word: str) -> set[str]:
        """The ways in which `word` is typed without a mistake."""
        keys = {""}
        for letter in fold(word):
            keys = {key + typed for key in keys for typed in {letter, *self._letters.get(letter, ())}}
            if len(keys) > 100:  # a name may be all such letters
                return {fold(word)}
        return keys

    def is_word(self, key: str) -> bool:
        """Whether `key` is a word of the grammar or an ordinary one."""
        return key in self._known or key in self._ordinary

    def split(self, token: Token) -> list[Token]:
        """The token, as two if it is two words that lack the space between them."""
        key = token.key
        if key not in self._ordinary and not self.readings(key):
            for cut in range(_ANY_MISTAKE, len(key) - _ANY_MISTAKE + 1):
                if key[:cut] in self._known and key[cut:] in self._known:
                    return [token._replace(key=key[:cut]), token._replace(key=key[cut:])]
        return [token]

    def readings(self, key: str) -> Mapping[str, Fit]:
        """The words that `key` may stand for. A word that is known is never a typo for another."""
        if key in self._known:
            return self._known[key]
        if key in self._ordinary or not key.isalpha():
            return {}
        if _STRETCH.search(key) and (shorter := self._unstretched(key)):
            return {word: Fit.RESPELLED for known in shorter for word in self._known[known]}
        return dict(self._typos(key))

    def _unstretched(self, key: str) -> list[str]:
        return [known for known in self._by_squeezed.get(_squeeze(key), ()) if len(known) < len(key)]

    def _typos(self, key: str) -> Iterator[tuple[str, Fit]]:
        # The first letter must be right: "night" and "weight" are no tries at "eight".
        candidates = self._by_initial.get(key[0], [])
        for known, edits, _ in process.extract(
            key, candidates, scorer=OSA.distance, score_cutoff=2, limit=None
        ):
            for word in self._known[known]:
                if edits == 1 and len(word) >= _mistake(key, known):
                    yield word, Fit.TYPO
                elif len(word) >= self._shortest_rough(word, edits):
                    yield word, Fit.ROUGH

    def _shortest_rough(self, word: str, edits: int) -> float:
        if word in self._values:
            return _DROPPED_OR_DOUBLED if edits == 1 else math.inf
        return _ANY_MISTAKE if edits == 1 else _TWO_MISTAKES


def _mistake(key: str, known: str) -> int:
    if sorted(key) == sorted(known):
        return _SWAPPED
    return _DROPPED_OR_DOUBLED if len(key) < len(known) or _squeeze(key) == _squeeze(known) else _WRONG


def _squeeze(key: str) -> str:
    return "".join(letter for letter, _ in groupby(key))
