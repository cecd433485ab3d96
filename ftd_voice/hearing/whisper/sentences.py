"""Hears a sentence: a beam search through the grammar, one run of the decoder for each word."""

from collections import defaultdict
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ftd_voice.hearing.whisper.network import Encoded
from ftd_voice.hearing.whisper.readings import Reading
from ftd_voice.hearing.whisper.references import Distances
from ftd_voice.hearing.whisper.tokens import Tokens, Vocabulary
from ftd_voice.hearing.whisper.tree import Node, Prompts, Tree
from ftd_voice.language.grammar import Grammar, Position

# Talk seldom fits a long sentence by chance, so each letter earns an allowance of log probability.
_ALLOWANCE = 0.45
_SLOPE = 0.7
_CONSTANT = -0.7
_REFERENCE_WEIGHT = (
    8.0  # log odds for a value word that is nearer than the nearest decoys, per unit of distance
)

_BEAM = 6.0  # log probability behind the best path
_HOPELESS = -7.0  # log probability, allowance included, from which no sentence recovers
_NODES_PER_STEP = 24
_MAX_STEPS = 16


class _Path(NamedTuple):
    node: Node
    position: Position
    words: tuple[str, ...]
    after_mark: bool = False

    @property
    def allowance(self) -> float:
        return _ALLOWANCE * sum(map(len, self.words))


class _Choices(NamedTuple):
    """Every spelling of every word that may come next."""

    words: list[tuple[str, Tokens]]
    first_tokens: NDArray[np.intp]


class SentenceHearer:
    def __init__(self, grammar: Grammar, vocabulary: Vocabulary, prompts: Prompts) -> None:
        self._grammar, self._vocabulary, self._prompts = grammar, vocabulary, prompts
        self._marks = [vocabulary.comma, *vocabulary.full_stops]
        self._choices = lru_cache(maxsize=2048)(self._list_choices)
        forms = (*grammar.value_words.values(), *grammar.plurals.values())
        # The word for "one" is left out: it is also an article, in sentences about any value.
        self._values = {word for words in forms for word in words} - set(grammar.value_words[1][1:])

    def hear(self, sound: Encoded, part: Distances, start: Position) -> list[Reading]:
        """Sentences, and beginnings of sentences, that could be all that was said."""
        readings = []
        for (words, position), log_prob in self.search(sound, start).items():
            nearness = sum(
                part.decoy - part.words[word] for word in words if word in self._values & part.words.keys()
            )
            odds = (
                _SLOPE * (log_prob + _ALLOWANCE * sum(map(len, words)))
                + _REFERENCE_WEIGHT * nearness
                + _CONSTANT
            )
            readings.append(Reading(" ".join(words), position.intent, odds))
        return readings

    def search(self, sound: Encoded, start: Position) -> dict[tuple[tuple[str, ...], Position], float]:
        """The log probability of each likely transcript, summed over its spellings and punctuation."""
        tree = Tree(self._prompts, sound)
        paths = [_Path(tree.roots[0], start, ())]
        ended: dict[tuple[tuple[str, ...], Position], float] = defaultdict(lambda: -np.inf)
        for _ in range(_MAX_STEPS):
            tree.grow()
            for path in paths:
                if path.words:
                    ending = path.node.log_prob + float(path.node.following[self._vocabulary.end])
                    ended[path.words, path.position] = np.logaddexp(ended[path.words, path.position], ending)
            paths = self._extend(tree, paths, max(ended.values(), default=-np.inf))
            if not paths:
                break
        return ended

    def _extend(self, tree: Tree, paths: list[_Path], best_ended: float) -> list[_Path]:
        steps = sorted((step for path in paths for step in self._steps(path)), key=lambda step: -step[0])
        extended = []
        for hope, path, word, tokens in steps:
            if hope < max(steps[0][0], best_ended) - _BEAM or len(tree.new) >= _NODES_PER_STEP:
                break
            node = tree.add(path.node, tokens)
            if word is None:
                extended.append(path._replace(node=node, after_mark=True))
            else:
                extended.append(_Path(node, path.position.following[word], (*path.words, word)))
        return extended

    def _steps(self, path: _Path) -> Iterator[tuple[float, _Path, str | None, Tokens]]:
        """Next words, and marks as None, each with the most that its log probability can come to."""
        needed = _HOPELESS - path.allowance - path.node.log_prob
        choices = self._choices(path.position)
        firsts = path.node.following[choices.first_tokens]
        for index in np.flatnonzero(firsts > needed):
            yield path.node.log_prob + float(firsts[index]), path, *choices.words[index]
        if path.words and not path.after_mark:
            for mark in self._marks:
                if (log_prob := float(path.node.following[mark])) > needed:
                    yield path.node.log_prob + log_prob, path, None, (mark,)

    def _list_choices(self, position: Position) -> _Choices:
        words = [
            (word, tokens)
            for word in position.following
            for tokens in self._vocabulary.spellings(word, self._grammar.written(word))
        ]
        words.sort(key=lambda choice: len(choice[1]))  # among equal first tokens, the short ones are likelier
        return _Choices(words, np.array([tokens[0] for _, tokens in words], dtype=np.intp))
