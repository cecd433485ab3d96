"""How a sentence is followed word by word, whether it is heard or typed.

A parse is one way to take the words so far. It may pass over asides, and each word that it passes over is a
skip. Of the parses that reach an end, those with the fewest skips say what was meant.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import cache
from typing import NamedTuple

from ftd_voice.language.graph import NO_SLOTS, Graph, Node, Slots
from ftd_voice.language.intents import Intent, Kind
from ftd_voice.language.sentences import Phrasing, Templates, Words, either

_KEYWORD_SKIPS = 2  # a sentence that is spelled out goes before one that only has the keywords

# With a player's name beside them, the other kinds are said to that player: "what did you say, Per?"
_SAID_WITH_A_NAME = {
    *(Kind.GUESS, Kind.CORRECT, Kind.HIGHER, Kind.LOWER, Kind.RIGHT, Kind.WRONG, Kind.CARD),
    *(Kind.COUNT_LEFT, Kind.COUNT_USED, Kind.COUNT_RANGE, Kind.CARDS_LEFT, Kind.OVERVIEW),
    *(Kind.WHOSE_TURN, Kind.WHO_DEALS, Kind.STREAK),
}

_Asides = Mapping[str, list[Words]]
"""Phrases by their first word, each with the words that remain."""


@dataclass(frozen=True, eq=False)
class Route:
    """The sentences or the keywords of a phrasing, and what may be passed over on the way through them."""

    phrasing: Phrasing
    start: Node
    skips: int = 0
    among: frozenset[str] = frozenset()
    asides: _Asides | None = None  # None takes the templates as they stand
    openers: _Asides | None = None  # the asides, and what may only stand first


class Parse(NamedTuple):
    route: Route
    rest: Node
    slots: Slots = NO_SLOTS
    owed: Words = ()  # the rest of an aside
    has_begun: bool = True  # False until the wake word has been said

    @property
    def is_whole(self) -> bool:
        return not self.owed and self.rest.may_end

    @property
    def intent(self) -> Intent | None:
        intent = self.route.phrasing.intent
        return intent and self.slots.fill(intent)

    def steps(self, word: str) -> Iterator["Step"]:
        """Where `word` leads."""
        route, rest, slots, owed, has_begun = self
        if owed:
            if word == owed[0]:
                yield Step(Parse(route, rest, slots, owed[1:]), 1, is_aside=True)
            return
        for skips, node in enumerate(self._nodes()):
            for edge in node.edges.get(word, ()):
                if (filled := slots.merge(edge.slots)) is not None:
                    begun = has_begun or edge.node is route.start
                    yield Step(Parse(route, edge.node, filled, (), begun), skips)
        if has_begun and word in route.among:
            yield Step(self, 1)
        for remaining in self._asides().get(word, ()):
            yield Step(Parse(route, rest, slots, remaining), 1, is_aside=True)

    def advancing(self) -> Iterator[str]:
        """The words that lead on through a template."""
        for node in () if self.owed else self._nodes():
            if self.slots == NO_SLOTS:
                yield from node.edges
            else:
                for word, edges in node.edges.items():
                    if any(self.slots.merge(edge.slots) is not None for edge in edges):
                        yield word

    def passing(self) -> tuple[Iterable[str], ...]:
        """The words that may be passed over, in groups that many parses share."""
        if self.owed or not self.has_begun:
            return (self.owed[:1],)
        return (self.route.among, self._asides())

    def _nodes(self) -> tuple[Node, ...]:
        """A whole sentence may be said again, if its slots agree: "seven, seven, seven" is one guess."""
        route = self.route
        again = route.asides is not None and route.phrasing.intent and not route.among and self.rest.may_end
        return (self.rest, route.start) if again else (self.rest,)

    def _asides(self) -> _Asides:
        route = self.route
        if not self.has_begun:
            return _NO_ASIDES
        if self.rest is route.start:
            return route.openers or _NO_ASIDES
        # "It's ace" is talk, and "it's probably ace" a guess.
        return route.asides if route.asides and (route.phrasing.intent or self.rest.may_end) else _NO_ASIDES


_NO_ASIDES: _Asides = {}


class Step(NamedTuple):
    parse: Parse
    skips: int
    is_aside: bool = False


def routes(templates: Templates, graph: Graph, names: Iterable[Words]) -> list[Route]:
    """Every way through the grammar. `names` are the players', which are asides too."""
    table = cache(_by_first_word)  # routes that share a table are walked together
    named = (*templates.asides, *names)
    affirming = tuple(phrase for phrase in templates.openers if templates.denials.isdisjoint(phrase))
    found = []
    for phrasing in templates.phrasings:
        kind = phrasing.intent and phrasing.intent.kind
        asides = named if kind is None or kind in _SAID_WITH_A_NAME else templates.asides
        # What begins with no is no yes.
        openers = affirming if kind in (Kind.YES, Kind.RIGHT) else templates.openers
        loose = table(asides), table(asides + openers)
        if phrasing.sentences:
            found.append(Route(phrasing, graph.start(either(phrasing.sentences)), 0, frozenset(), *loose))
        if phrasing.keywords:
            start = graph.start(either(phrasing.keywords))
            found.append(Route(phrasing, start, _KEYWORD_SKIPS, phrasing.among, *loose))
    return found


def strict_routes(templates: Templates, graph: Graph) -> list[Route]:
    """The sentences that mean something, as they are spelled out. There is a finite number of them."""
    meant = [each for each in templates.phrasings if each.intent and each.sentences]
    return [Route(each, graph.start(either(each.sentences))) for each in meant]


def meanings(parses: Iterable[Parse]) -> list[Intent | None]:
    """The different things that equally good, whole parses mean. None is table talk.

    A phrasing for this very moment goes first, then talk. Any doubt or detail is kept.
    """
    parses = list(parses)
    timely = [parse for parse in parses if parse.route.phrasing.awaiting]
    intents = [intent for parse in timely or parses if (intent := parse.intent)]
    if len(intents) < len(timely or parses):
        return [None]
    found: list[Intent | None] = []
    for intent in dict.fromkeys(intents):
        alike = [each for each in intents if each == intent]
        doubt = max((each.doubt for each in alike if each.doubt), default=None)
        details = sorted({each.detail for each in alike if each.detail})
        found += [replace(intent, doubt=doubt, detail=detail) for detail in details or (None,)]
    return found


def _by_first_word(phrases: Iterable[Words]) -> _Asides:
    table = defaultdict(list)
    for phrase in phrases:
        table[phrase[0]].append(phrase[1:])
    return dict(table)
