"""What can be said in one language, as a recognizer walks it: word by word."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache, cached_property, lru_cache
from typing import NamedTuple

from ftd_voice.language.catalog import resolve_language
from ftd_voice.language.graph import Graph, Node, Slots
from ftd_voice.language.intents import Awaiting, Expectation, Intent, Kind
from ftd_voice.language.sentences import Phrasing, Templates, meanings
from ftd_voice.language.values import Values

_ANSWERS = (Kind.YES, Kind.NO, Kind.GUESS, Kind.CORRECT)
_SPOKEN_WORD = re.compile(r"\w+(?:'\w+)*")


class _Reading(NamedTuple):
    """One way to take the words so far."""

    phrasing: Phrasing
    intent: Intent
    rest: Node


class Position:
    """A point in a spoken sentence. Words that leave the same choices open lead to the same object."""

    def __init__(self, readings: frozenset[_Reading], known: dict[frozenset[_Reading], "Position"]) -> None:
        self._readings, self._known = readings, known

    @cached_property
    def following(self) -> Mapping[str, "Position"]:
        """The words that may come next, in lower case and sorted, and where each leads."""
        after: dict[str, set[_Reading]] = defaultdict(set)
        for phrasing, intent, rest in self._readings:
            for word, edges in rest.edges.items():
                after[word].update(_Reading(phrasing, slots.fill(intent), node) for slots, node in edges)
        return {word: self._position(frozenset(after[word])) for word in sorted(after)}

    @cached_property
    def meanings(self) -> list[Intent]:
        return meanings((phrasing, intent) for phrasing, intent, rest in self._readings if rest.may_end)

    @property
    def intent(self) -> Intent | None:
        """What the sentence means if it ends here."""
        return self.meanings[0] if len(self.meanings) == 1 else None

    def _position(self, readings: frozenset[_Reading]) -> "Position":
        return self._known.setdefault(readings, Position(readings, self._known))


class Grammar:
    def __init__(self, code: str) -> None:
        self.code = code
        self.sentences = Templates(code)
        self.values = Values(code)
        self.value_words: Mapping[int, tuple[str, ...]] = self.values.bare_words()
        self.plurals: Mapping[int, tuple[str, ...]] = self.values.plurals()
        self._in_digits = self.values.in_digits()

    def spoken(self, expectation: Expectation, wake_word: str | None = None) -> Position:
        """The start of everything that may be said now.

        With a wake word every sentence begins with it, but an answer to a read-back need not.
        """
        return _start(self, expectation.awaiting, expectation.players, wake_word)

    def outline(self, expectation: Expectation, wake_word: str | None = None) -> Position:
        """The part of `spoken` that is small enough to be walked whole."""
        return self.spoken(expectation, wake_word)

    @property
    def loose_phrases(self) -> list[str]:
        """What may be said beside the words of the outline."""
        return self.sentences.filler.split("|")

    def written(self, word: str) -> tuple[str, ...]:
        """The other ways in which a transcript has a spoken word: "7" for "seven", "10s" for "tens"."""
        return self._in_digits.get(word, ())


@cache
def load_grammar(code: str) -> Grammar:
    return Grammar(resolve_language(code))


def spoken_words(text: str) -> list[str]:
    """A name or a wake word, as the words of a `Position`."""
    return _SPOKEN_WORD.findall(text.lower().replace("’", "'"))


@lru_cache(maxsize=len(Awaiting) * 2)
def _start(grammar: Grammar, awaiting: Awaiting, players: tuple[str, ...], wake_word: str | None) -> Position:
    graph = _graph(grammar, players)
    wake = spoken_words(wake_word or "")

    def readings(phrasing: Phrasing) -> Iterator[_Reading]:
        for template in phrasing.spoken:
            sentence = graph.start(f"[{grammar.sentences.filler}]", template)
            yield _Reading(phrasing, phrasing.intent, graph.chain(wake, sentence))
            if awaiting is Awaiting.ANSWER and phrasing.intent.kind in _ANSWERS:
                yield _Reading(phrasing, phrasing.intent, sentence)

    phrasings = [phrasing for phrasing in grammar.sentences.phrasings if phrasing.fits(awaiting)]
    if awaiting is Awaiting.RESUME:
        phrasings = [phrasing for phrasing in phrasings if phrasing.intent.kind is Kind.RESUME]
    return Position(frozenset(reading for phrasing in phrasings for reading in readings(phrasing)), {})


@lru_cache(maxsize=4)
def _graph(grammar: Grammar, players: tuple[str, ...]) -> Graph:
    names = {" ".join(words): Slots(name=name) for name in players if (words := spoken_words(name))}
    return Graph(grammar.sentences.spoken_rules, {**grammar.values.spoken_lists(), "player": names})
