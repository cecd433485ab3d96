"""Turns hassil templates into a graph of words, one node at a time as it is walked.

A template is made of whole words: `(a|b)` chooses, `[a]` may be left out, `(a;b)` comes in any order,
`<rule>` stands for another template and `{list}` for a word that fills a slot of the intent.
`{list:other}` takes the same words and fills nothing, as the seven in "not seven, eight".
"""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace
from functools import cache, cached_property
from itertools import permutations
from typing import NamedTuple

import hassil

from ftd_voice.language.intents import Intent


class Slots(NamedTuple):
    """What a word adds to the meaning of its sentence."""

    rank: int | None = None
    name: str | None = None
    amount: int | None = None
    spoken_as: str | None = None
    other: str | None = None

    def merge(self, other: "Slots") -> "Slots | None":
        """What both say, or None if they disagree."""
        if other in (NO_SLOTS, self):
            return self
        if self == NO_SLOTS:
            return other
        pairs = list(zip(self, other, strict=True))
        if any(None not in pair and pair[0] != pair[1] for pair in pairs):
            return None
        return Slots._make(theirs if ours is None else ours for ours, theirs in pairs)

    def fill(self, intent: Intent) -> Intent:
        if self == NO_SLOTS:
            return intent
        return replace(
            intent,
            rank=self.rank or intent.rank,
            name=self.name or intent.name,
            amount=intent.amount if self.amount is None else self.amount,
            spoken_as=self.spoken_as,
            other=self.other,
        )


NO_SLOTS = Slots()

WordList = Mapping[str, Slots]
"""Phrases, mostly of one word, and what each means."""

_Part = hassil.Expression | str


class Edge(NamedTuple):
    slots: Slots
    node: "Node"


class Node:
    """The rest of a sentence: one part of a template, then another node. The end has neither."""

    def __init__(self, graph: "Graph", part: _Part = "", then: "Node | None" = None) -> None:
        self._graph, self._part, self._then = graph, part, then

    @cached_property
    def edges(self) -> Mapping[str, tuple[Edge, ...]]:
        """The words that may come next."""
        edges: dict[str, tuple[Edge, ...]] = {}
        for word, edge in self._own_edges():
            edges[word] = (*edges.get(word, ()), edge)
        for branch in self._branches:
            for word, more in branch.edges.items():
                edges[word] = tuple(dict.fromkeys(edges[word] + more)) if word in edges else more
        return edges

    @cached_property
    def may_end(self) -> bool:
        return self._then is None or any(branch.may_end for branch in self._branches)

    @cached_property
    def _branches(self) -> tuple["Node", ...]:
        """The nodes that this one stands for without a word being said."""
        graph, part, then = self._graph, self._part, self._then
        if then is None:
            return ()
        match part:
            case hassil.TextChunk():
                return (graph.chain(part.text.split(), then),)
            case hassil.Alternative():
                return tuple(graph.chain([item], then) for item in part.items)
            case hassil.Permutation():
                return tuple(graph.chain(order, then) for order in permutations(part.items))
            case hassil.Sequence():
                return (graph.chain(part.items, then),)
            case hassil.RuleReference():
                return (graph.chain([_parse(graph.rules[part.rule_name])], then),)
        return ()

    def _own_edges(self) -> Iterator[tuple[str, Edge]]:
        part, then = self._part, self._then
        if then is None:
            return
        if isinstance(part, str):
            yield part, Edge(NO_SLOTS, then)
        elif isinstance(part, hassil.ListReference):
            fills = part.slot_name == part.list_name
            for phrase, slots in self._graph.lists[part.list_name].items():
                first, *rest = phrase.split()
                yield first, Edge(slots if fills else NO_SLOTS, self._graph.chain(rest, then))


class Graph:
    def __init__(self, rules: Mapping[str, str], lists: Mapping[str, WordList]) -> None:
        self.rules, self.lists = rules, lists
        self._end = Node(self)
        self._nodes: dict[tuple[int | str, Node], Node] = {}

    def start(self, template: str) -> Node:
        return self.chain([_parse(template)], self._end)

    def chain(self, parts: Iterable[_Part], then: Node) -> Node:
        """The node for `parts` followed by `then`. The same arguments give the same node."""
        for part in reversed(list(parts)):
            if isinstance(part, hassil.TextChunk) and not part.text.strip():
                continue
            key = (part if isinstance(part, str) else id(part), then)
            if key not in self._nodes:
                self._nodes[key] = Node(self, part, then)
            then = self._nodes[key]
        return then


@cache
def _parse(template: str) -> hassil.Expression:
    return hassil.parse_sentence(template).expression
