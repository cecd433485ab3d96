"""Finds names in a typed line: the players' however they are spelled, and others by their capitals."""

import re
from collections.abc import Iterable, Iterator, Sequence

from ftd_voice.game.names import find_name
from ftd_voice.language.graph import Slots
from ftd_voice.language.spelling import Speller, Token, fold, tokens

NEW_NAME, PLAYER, PLAYER_S, SPOKEN_AS = "{name}", "{player}", "{player_s}", "{spoken_as}"
_AS_OTHER = {"{new_name}": NEW_NAME, "{neighbour}": PLAYER}  # read like these, for a sentence's second name
PLACES = (NEW_NAME, PLAYER, PLAYER_S, SPOKEN_AS, *_AS_OTHER)
"""These stand in the graph where any words may. `{player_s}` is a name with a suffix: "Kim's", "Mettes"."""
STRANGER_SKIPS = 2  # for each word of a name that is no player's

_WORDS_IN_NAME = 4
_CLAUSE_END = re.compile(r"[,!?]|\w{3}\. ")  # "Mr. Li" is one name
_PUNCTUATION = ' ,.!?:;"“”«»'


class NameReader:
    def __init__(
        self, speller: Speller, not_names: Iterable[str], values: Iterable[str], suffix: str
    ) -> None:
        self._speller, self._suffix = speller, suffix
        self._not_names = frozenset(map(fold, not_names))
        self._values = frozenset(map(fold, values))

    def at(
        self, text: str, words: Sequence[Token], index: int, place: str, players: tuple[str, ...]
    ) -> Iterator[tuple[int, Slots, int]]:
        """The names that may begin at a word: where each ends, what it fills, and its cost in skips."""
        if place not in _AS_OTHER:
            return self._first_at(text, words, index, place, players)
        # A new name is taken as it is typed, so that "per" can become "Per".
        found = self._first_at(
            text, words, index, _AS_OTHER[place], players if _AS_OTHER[place] == PLAYER else ()
        )
        return ((end, Slots(other=slots.name), skips) for end, slots, skips in found)

    def _first_at(
        self, text: str, words: Sequence[Token], index: int, place: str, players: tuple[str, ...]
    ) -> Iterator[tuple[int, Slots, int]]:
        if place == NEW_NAME and text[: words[index].start].endswith(","):
            return  # "add A,B" does not add B
        for end, name in _spans(text, words, index):
            if place == SPOKEN_AS:
                if end - index <= _WORDS_IN_NAME:
                    yield end, Slots(spoken_as=name), 0
                continue
            if place == PLAYER_S:
                if not fold(name).endswith(fold(self._suffix)):
                    continue
                name = self._player(name, players) or name[: -len(fold(self._suffix))].rstrip("'’")
            if player := self._player(name, players):
                yield end, Slots(name=player), 0
            elif self._looks_like_name(name, is_new=place == NEW_NAME):
                ordinary = all(self._speller.is_word(word.key) for word in words[index:end])  # "Tja, si fem"
                if place == NEW_NAME or not (ordinary and text.isupper()):  # then capitals mark no name
                    yield end, Slots(name=name), STRANGER_SKIPS * (end - index) + ordinary

    def addressed(self, text: str, words: Sequence[Token], index: int, players: tuple[str, ...]) -> list[int]:
        """Where the names end that begin at a word and may be said in passing, as in "Sam, seven".

        Where the players are not known, it is any strange word with a capital that a comma or colon sets off.
        """
        if players:
            return [end for end, name in _spans(text, words, index) if self._player(name, players)]
        word = words[index]
        name, before, after = text[word.start : word.end], text[: word.start], text[word.end :]
        set_off = after.startswith((",", ":")) or (word is words[-1] and before.rstrip().endswith(","))
        return [index + 1] if set_off and self.is_name(name, players) else []

    def is_name(self, text: str, players: tuple[str, ...]) -> bool:
        """Whether `text` is a player's name, or one strange word with a capital."""
        name = text.strip().strip(_PUNCTUATION)
        is_strange = len(name.split()) == 1 and not self._speller.is_word(_key(name))
        return bool(self._player(name, players)) or (is_strange and self._looks_like_name(name, is_new=False))

    def _player(self, name: str, players: tuple[str, ...]) -> str | None:
        typed = {_key(name), _key(name.replace("’", "'").rpartition("'")[0])} - {""}
        respelled = [player for player in players if typed & self._speller.keys(_key(player))]
        return find_name(name, players) or (respelled[0] if len(respelled) == 1 else None)

    def _looks_like_name(self, name: str, *, is_new: bool) -> bool:
        words, keys = name.split(), {token.key for token in tokens(name)}
        if not 0 < len(words) <= _WORDS_IN_NAME or keys & self._not_names:
            return False
        has_capitals = not (words[0].islower() or words[-1].islower())
        if is_new:  # with any comma in it, for the game to refuse
            return has_capitals or len(words) == 1
        is_card = keys <= self._values  # as in "Kongen er ute"
        return has_capitals and not _CLAUSE_END.search(name) and not is_card


def _spans(text: str, words: Sequence[Token], index: int) -> Iterator[tuple[int, str]]:
    """The stretches of text from a word on, with any emoji in them, and the word after each."""
    start = words[index - 1].end if index else 0
    for end in range(index + 1, len(words) + 1):
        stop = words[end].start if end < len(words) else None
        last = words[end - 1].end
        tail = _CLAUSE_END.split(text[last:stop])[0]  # an emoji after a comma is no part of the name
        yield end, " ".join((text[start:last] + tail).split()).strip(_PUNCTUATION)


def _key(text: str) -> str:
    return "".join(token.key for token in tokens(text))
