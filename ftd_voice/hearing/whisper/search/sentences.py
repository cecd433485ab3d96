"""Hears a sentence: a beam search through the grammar, one run of the decoder for each word."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ftd_voice.hearing.whisper.model.encoding import Encoding
from ftd_voice.hearing.whisper.model.vocabulary import Tokens, Vocabulary
from ftd_voice.hearing.whisper.search.references import Distances
from ftd_voice.hearing.whisper.search.tree import Node, Prompt, Tree
from ftd_voice.language.grammar import Grammar, Position
from ftd_voice.language.hypothesis import Hypothesis

# A path's score is its log probability, plus what its words gain by being nearer than the nearest decoys.
_NEARNESS = 25.0  # per unit of distance
# Talk seldom fits a long sentence by chance, so each letter earns an allowance on top.
_ALLOWANCE = 0.7
_FEWEST_LETTERS = 9  # so that a short word can pass when Whisper is sure of it
_MARGIN_FRAMES = 24
_LETTERS_PER_FRAME = 0.4  # nobody speaks faster, but Whisper may copy a sentence from its prompt
# From there to log odds.
_SLOPE = 0.6
_CONSTANT = -1.3

# How far behind the best score a path may be, and the nodes of one step. A long sentence has more words
# at which to fall behind.
_NARROW, _WIDE = (4.0, 12), (6.0, 20)
_LONG_FRAMES = 90
_HOPELESS = -8.0  # the score, allowance included, from which no sentence recovers
_MAX_STEPS = 16


class _Path(NamedTuple):
    node: Node
    position: Position
    words: tuple[str, ...] = ()
    gain: float = 0.0
    after_mark: bool = False

    @property
    def score(self) -> float:
        return self.node.log_prob + self.gain


class _Step(NamedTuple):
    hope: float  # the most that the score can come to
    path: _Path
    word: str | None  # None for a punctuation mark
    tokens: Tokens


class _Choices(NamedTuple):
    """Every spelling of every word that may come next."""

    words: list[tuple[str, Tokens]]
    first_tokens: NDArray[np.intp]


class SentenceHearer:
    def __init__(self, grammar: Grammar, vocabulary: Vocabulary, prompt: Prompt) -> None:
        self._grammar, self._vocabulary, self._prompt = grammar, vocabulary, prompt
        self._marks = [vocabulary.comma, *vocabulary.full_stops]
        self._choices = lru_cache(maxsize=2048)(self._list_choices)

    def hear(self, sound: Encoding, part: Distances, start: Position) -> list[Hypothesis]:
        """Sentences, and beginnings of sentences, that could be all that was said."""
        gains = {word: _NEARNESS * (part.decoy - distance) for word, distance in part.words.items()}
        room = _LETTERS_PER_FRAME * (len(sound.features) - _MARGIN_FRAMES)
        beam, most_nodes = _WIDE if len(sound.features) > _LONG_FRAMES else _NARROW
        tree = Tree(self._prompt, sound)
        paths, best_ended = [_Path(tree.root, start)], -np.inf
        ended: dict[tuple[tuple[str, ...], Position], list[float]] = defaultdict(list)
        for _ in range(_MAX_STEPS):
            tree.grow()
            for path in (path for path in paths if path.words):
                score = path.score + float(path.node.following[self._vocabulary.end])
                ended[path.words, path.position].append(score + _allowance(path, room))
                best_ended = max(best_ended, score)
            steps = sorted(
                (step for path in paths for step in self._steps(path, gains, room)), key=lambda s: -s.hope
            )
            least = max(best_ended, steps[0].hope if steps else 0) - beam
            paths = [
                _take(step, tree, gains)
                for step in steps
                if step.hope >= least and len(tree.new) < most_nodes
            ]
            if not paths:
                break
        odds = {key: _SLOPE * float(np.logaddexp.reduce(scores)) + _CONSTANT for key, scores in ended.items()}
        return [Hypothesis(" ".join(words), at.intent, odds[words, at], opens=True) for words, at in odds]

    def _steps(self, path: _Path, gains: Mapping[str, float], room: float) -> Iterator[_Step]:
        least = _HOPELESS - _allowance(path, room)
        choices = self._choices(path.position)
        firsts = path.node.following[choices.first_tokens].tolist()
        for (word, tokens), first in zip(choices.words, firsts, strict=True):
            if (hope := path.score + first + gains.get(word, 0)) > least:
                yield _Step(hope, path, word, tokens)
        if path.words and not path.after_mark:
            for mark in self._marks:
                if (hope := path.score + float(path.node.following[mark])) > least:
                    yield _Step(hope, path, None, (mark,))

    def _list_choices(self, position: Position) -> _Choices:
        words = [
            (word, tokens)
            for word in position.following
            for tokens in self._vocabulary.spellings(word, self._grammar.written(word))
        ]
        words.sort(key=lambda choice: len(choice[1]))  # among equal first tokens, the short ones are likelier
        return _Choices(words, np.array([tokens[0] for _, tokens in words], dtype=np.intp))


def _allowance(path: _Path, room: float) -> float:
    letters = min(sum(map(len, path.words)), room)
    is_short_sentence = len(path.words) == 1 and path.position.intent is not None
    return _ALLOWANCE * (max(letters, _FEWEST_LETTERS) if is_short_sentence else letters)


def _take(step: _Step, tree: Tree, gains: Mapping[str, float]) -> _Path:
    path, node = step.path, tree.add(step.path.node, step.tokens)
    if step.word is None:
        return path._replace(node=node, after_mark=True)
    # A reference matches one stretch of sound, however often its word is written.
    gain = min(gains.get(step.word, 0), 0 if step.word in path.words else np.inf)
    return _Path(node, path.position.following[step.word], (*path.words, step.word), path.gain + gain)
