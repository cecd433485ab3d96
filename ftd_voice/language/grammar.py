"""What can be said in one language, as a recognizer walks it: word by word."""

import re
from collections.abc import Mapping
from functools import cache, lru_cache
from typing import NamedTuple

from ftd_voice.language.catalog import resolve_language
from ftd_voice.language.graph import NO_SLOTS, Graph, Slots
from ftd_voice.language.intents import OPEN, Awaiting, Expectation, Kind, is_open
from ftd_voice.language.parses import Parse, Route, routes, strict_routes
from ftd_voice.language.positions import Position, Walk
from ftd_voice.language.sentences import Templates
from ftd_voice.language.values import Values

__all__ = ["Grammar", "Position", "load_grammar", "spoken_words"]

_ANSWERS = (Kind.YES, Kind.NO, Kind.GUESS, Kind.CORRECT)
_ASKED = (Awaiting.ANSWER, Awaiting.WARM_UP)
_SPOKEN_WORD = re.compile(r"\w+(?:'\w+)*")


class Grammar:
    def __init__(self, code: str) -> None:
        self.code = code
        self.sentences = Templates(code)
        self.values = Values(code)
        self.value_words: Mapping[int, tuple[str, ...]] = self.values.bare_words()
        self.plurals: Mapping[int, tuple[str, ...]] = self.values.plurals()
        self._in_digits = self.values.in_digits()

    def spoken(self, expectation: Expectation, wake_word: str | None = None) -> Position:
        """The start of everything that may be said now. It is endless, since asides may stand anywhere.

        With a wake word every sentence begins with it, but an answer to a read-back or in a warm-up need not.
        """
        return _start(self, expectation, wake_word, False)

    def outline(self, expectation: Expectation, wake_word: str | None = None) -> Position:
        """The finite part of `spoken`: its sentences without asides, dialect, repeats or keywords.

        It tells which words follow which. Its intents have no rank, name or amount.
        """
        return _start(self, expectation, wake_word, True)

    @property
    def loose_phrases(self) -> list[str]:
        """The asides and openers, which the outline leaves out."""
        return [" ".join(phrase) for phrase in self.sentences.asides + self.sentences.openers]

    def written(self, word: str) -> tuple[str, ...]:
        """The other ways in which a transcript has a spoken word: "7" for "seven", "10s" for "tens"."""
        return self._in_digits.get(word, ())


@cache
def load_grammar(code: str) -> Grammar:
    return Grammar(resolve_language(code))


def spoken_words(text: str) -> list[str]:
    """A name or a wake word, as the words of a `Position`."""
    return _SPOKEN_WORD.findall(text.lower().replace("’", "'"))


class _Network(NamedTuple):
    """The grammar for one table of players, whatever is awaited."""

    graph: Graph
    routes: list[Route]
    walk: Walk


@lru_cache(maxsize=len(Awaiting) * 2)
def _start(grammar: Grammar, expectation: Expectation, wake_word: str | None, is_outline: bool) -> Position:
    network, wake = _network(grammar, expectation.players, is_outline), spoken_words(wake_word or "")
    awaiting, parses = expectation.awaiting, {}
    hears_values = not OPEN[awaiting].isdisjoint(
        (Kind.GUESS, Kind.CORRECT)
    )  # which listed talk stands against
    for route in network.routes:
        intent = route.phrasing.intent
        if (is_open(intent, awaiting) if intent else hears_values) and route.phrasing.fits(expectation):
            parses[Parse(route, network.graph.chain(wake, route.start), has_begun=not wake)] = route.skips
            if awaiting in _ASKED and intent and intent.kind in _ANSWERS:
                parses[Parse(route, route.start)] = route.skips
    return network.walk.position(parses)


@lru_cache(maxsize=4)
def _network(grammar: Grammar, players: tuple[str, ...], is_outline: bool) -> _Network:
    templates = grammar.sentences
    names = {" ".join(words): Slots(name=name) for name in players if (words := spoken_words(name))}
    suffix = templates.name_suffix
    suffixed = {name.removesuffix(suffix) + suffix: slots for name, slots in names.items()}
    neighbours = {name: Slots(other=slots.name) for name, slots in names.items()}
    people = {"player": names, "name": names, "player_s": suffixed, "neighbour": neighbours}
    lists = {**grammar.values.spoken_lists(), **people}
    if is_outline:
        graph = Graph(templates.rules, {name: dict.fromkeys(each, NO_SLOTS) for name, each in lists.items()})
        return _Network(graph, strict_routes(templates, graph), Walk({}, is_finite=True))
    graph = Graph(templates.rules, lists)
    loose = routes(templates, graph, [tuple(name.split()) for name in names])
    return _Network(graph, loose, Walk(templates.dialect, is_finite=False))
