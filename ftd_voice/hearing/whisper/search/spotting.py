"""Spots a clear value at the edge of a short phrase that the grammar does not hold.

The references name the value. The decoder then transcribes freely, and says whether the value opens the
phrase and is followed by a break, or ends it. The rest of the phrase costs nothing.
"""

import numpy as np
from rapidfuzz.distance import JaroWinkler

from ftd_voice.combiner import log_odds, named
from ftd_voice.hearing.whisper.model.vocabulary import Tokens, Vocabulary
from ftd_voice.hearing.whisper.search.sentences import Nearness
from ftd_voice.hearing.whisper.search.tree import Node, Tree
from ftd_voice.hearing.whisper.search.words import meaning
from ftd_voice.language.grammar import Grammar, Position, spoken_words
from ftd_voice.language.hypothesis import Hypothesis
from ftd_voice.language.intents import Doubt, Intent, Kind

_MOST_TOKENS = 12  # before the value
_UNLIKELY = -5.0  # the log probability of a first token below which a spelling is not followed up
_ALIKE = 0.8  # a greedy transcript is rough: "klog" for "klokken"


class Spotter:
    def __init__(self, grammar: Grammar, vocabulary: Vocabulary) -> None:
        self._grammar, self._vocabulary = grammar, vocabulary
        self._breaks = [vocabulary.comma, *vocabulary.full_stops]
        self._endings = [vocabulary.end, *vocabulary.full_stops]

    def spot(self, tree: Tree, nearness: Nearness, start: Position) -> list[Hypothesis]:
        """At most one hypothesis. `tree` has grown past its root."""
        values = (word for word in nearness if _is_value(meaning(word, start)))
        if (value := max(values, key=lambda word: nearness[word], default=None)) is None:
            return []
        by_references = named("spotting", constant=1, nearness=nearness[value])
        if log_odds(by_references) < 0:  # The decoder can only lower it.
            return []
        placings = self._placings(tree, self._vocabulary.spellings(value, self._grammar.written(value)))
        before = max(placings, key=lambda tokens: placings[tokens], default=None)
        if before is None or _ends_as_talk([*spoken_words(self._vocabulary.decode(before)), value], start):
            return []
        evidence = by_references | named("spotting", log_prob=placings[before])
        return [Hypothesis.weighed(value, meaning(value, start), evidence, spotted=True)]

    def _placings(self, tree: Tree, spellings: list[Tokens]) -> dict[Tokens, float]:
        """For beginnings of the greedy transcript, the log probability that the value and an edge follow."""
        node = tree.root
        said: Tokens = ()
        leaves: dict[Tokens, tuple[Node, list[Node]]] = {}
        for _ in range(_MOST_TOKENS + 1):
            if likely := [tokens for tokens in spellings if node.following[tokens[0]] > _UNLIKELY]:
                leaves[said] = node, [tree.add(node, tokens) for tokens in likely]
            if (token := int(node.following.argmax())) >= self._vocabulary.end:
                break
            node, said = tree.add(node, (token,)), (*said, token)
            tree.grow()
        tree.grow()
        return {
            before: float(
                np.logaddexp.reduce(
                    [
                        leaf.log_prob + leaf.following[self._endings if before else self._breaks]
                        for leaf in ends
                    ],
                    axis=None,
                )
                - node.log_prob
            )
            for before, (node, ends) in leaves.items()
        }


def _is_value(intent: Intent | None) -> bool:
    return intent is not None and intent.kind is Kind.GUESS and intent.doubt is not Doubt.EVERYDAY


def _ends_as_talk(words: list[str], start: Position) -> bool:
    """Whether the last words, of which the very last is the value, are like a phrase of known table talk."""
    *before, value = words
    reached: list[Position] = []
    for heard in before:
        ways = [(position, word) for position in (start, *reached) for word in position.following]
        reached = [at.following[word] for at, word in ways if JaroWinkler.similarity(heard, word) >= _ALIKE]
    return any(value in position.following and position.following[value].is_talk for position in reached)
