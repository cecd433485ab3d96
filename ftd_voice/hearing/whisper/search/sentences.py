"""Hears a sentence: a beam search through the grammar, about one run of the decoder for each word."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ftd_voice.hearing.whisper.model.vocabulary import Vocabulary
from ftd_voice.hearing.whisper.search.references import Distances
from ftd_voice.hearing.whisper.search.spellings import Branch
from ftd_voice.hearing.whisper.search.tree import Node, Tree
from ftd_voice.language.grammar import Grammar, Position
from ftd_voice.language.hypothesis import Hypothesis

# A path's score is its log probability, plus what its words gain by being nearer than the nearest decoys.
_NEARNESS = 25.0  # per unit of distance
_AS_NEAR_AS_DECOYS = 1.5  # the gain of such a word: the nearest of many decoys are near by chance
# Talk seldom fits a long sentence by chance, so each letter earns an allowance on top.
_ALLOWANCE = 0.7
_UNFINISHED_LETTERS = 4  # at most, for what means nothing yet: the grammar holds the beginning of most talk
# Fillers and swearing fit anywhere, and would soak up whatever Whisper mishears. So they cost. A word that
# is said again earns no allowance either, since Whisper gladly loops.
_LIBERTY_COST = 1.5  # for each word that the sentence has to pass over
_ASIDE_SHARE = 0.5  # of the allowance
_FEWEST_LETTERS = 9  # so that a short sentence can pass when Whisper is sure of it
_MARGIN_FRAMES = 24
_LETTERS_PER_FRAME = 0.4  # nobody speaks faster, but Whisper may copy a sentence from its prompt
# From there to log odds.
_SLOPE = 0.6
_CONSTANT = -1.3

# How far behind the best score a path may be, and the nodes of one step. A long sentence has more words
# at which to fall behind.
_NARROW, _WIDE = (4.0, 10), (6.0, 14)
_LONG_FRAMES = 90
_HOPELESS = -7.0  # the score, allowance included, from which no sentence recovers
_MAX_STEPS = 24

Gains = Mapping[str, float]


class _Path(NamedTuple):
    node: Node
    position: Position
    words: tuple[str, ...] = ()
    gain: float = 0.0
    letters: float = 0.0  # that earn an allowance
    inside: Branch | None = None  # a word that has been begun
    after_mark: bool = False

    @property
    def score(self) -> float:
        return self.node.log_prob + self.gain


class _Step(NamedTuple):
    upper_bound: float  # of the score
    path: _Path
    token: int
    branch: Branch | None  # None for a punctuation mark


def word_gains(part: Distances) -> dict[str, float]:
    """What each word with references adds to a score, for an utterance that holds it."""
    return {word: _AS_NEAR_AS_DECOYS + _NEARNESS * (part.decoy - far) for word, far in part.words.items()}


def to_log_odds(score: float) -> float:
    return _SLOPE * score + _CONSTANT


class SentenceHearer:
    def __init__(self, grammar: Grammar, vocabulary: Vocabulary) -> None:
        self._vocabulary = vocabulary
        self._marks = [vocabulary.comma, *vocabulary.full_stops]
        self._spellings = lru_cache(maxsize=4096)(
            lambda word: [(word, tokens) for tokens in vocabulary.spellings(word, grammar.written(word))]
        )
        self._next_words = lru_cache(maxsize=128)(
            lambda position: Branch(each for word in position.following for each in self._spellings(word))
        )

    def hear(self, tree: Tree, frames: int, gains: Gains, start: Position) -> list[Hypothesis]:
        """Sentences, beginnings of sentences and known table talk that could be all that was said."""
        room = _LETTERS_PER_FRAME * (frames - _MARGIN_FRAMES)
        beam, most_nodes = _WIDE if frames > _LONG_FRAMES else _NARROW
        paths, best_ended = [_Path(tree.root, start)], -np.inf
        ended: dict[tuple[tuple[str, ...], Position], list[float]] = defaultdict(list)
        for _ in range(_MAX_STEPS):
            tree.grow()
            for path in (path for path in paths if path.words and not path.inside):
                score = path.score + float(path.node.following[self._vocabulary.end])
                ended[path.words, path.position].append(score + _for_ending(path, room))
                best_ended = max(best_ended, score)
            steps = [step for path in paths for step in self._steps(path, gains, room, most_nodes)]
            steps.sort(key=lambda step: -step.upper_bound)
            least = max(best_ended, steps[0].upper_bound if steps else 0) - beam
            paths = []
            for step in steps:
                if step.upper_bound >= least and len(tree.new) < most_nodes:
                    paths += _take(step, tree, gains)
            if not paths:
                break
        return [
            Hypothesis(" ".join(words), at.intent, to_log_odds(np.logaddexp.reduce(scores)), not at.is_talk)
            for (words, at), scores in ended.items()
        ]

    def _steps(self, path: _Path, gains: Gains, room: float, most: int) -> Iterator[_Step]:
        least = _HOPELESS - _ALLOWANCE * min(path.letters, room)
        asides = path.position.asides
        here, following = path.inside or self._next_words(path.position), path.node.following
        for token in here.first_tokens[np.argsort(-following[here.first_tokens])[:most]].tolist():
            branch = here.after(token)
            gain = max(_gain(path, w, gains) - _LIBERTY_COST * (w in asides) for w in branch.words)
            if (bound := path.score + float(following[token]) + gain) > least:
                yield _Step(bound, path, token, branch)
        if path.words and not path.inside and not path.after_mark:
            for mark in self._marks:
                if (bound := path.score + float(following[mark])) > least:
                    yield _Step(bound, path, mark, None)


def _for_ending(path: _Path, room: float) -> float:
    """What is added to the score of a path that ends here."""
    letters = min(path.letters, room)
    if not path.position.meanings:
        return _ALLOWANCE * min(letters, _UNFINISHED_LETTERS)
    liberties = min(liberties for parse, liberties in path.position.parses if parse.is_whole)
    too_many = path.letters - letters  # for so short a sound
    return _ALLOWANCE * (max(letters, _FEWEST_LETTERS) - too_many) - _LIBERTY_COST * liberties


def _gain(path: _Path, word: str, gains: Gains) -> float:
    """A reference matches one stretch of sound, however often its word is written."""
    if word in path.words:
        return min(gains.get(word, 0), 0)
    return gains.get(word, 0)


def _take(step: _Step, tree: Tree, gains: Gains) -> Iterator[_Path]:
    path, branch = step.path, step.branch
    if branch is None:
        yield path._replace(node=tree.add(path.node, (step.token,)), after_mark=True)
        return
    node = tree.add(path.node, branch.tokens)
    if len(branch.first_tokens):
        yield path._replace(node=node, inside=branch)
    for word in branch.ended:
        share = 0 if word in path.words else _ASIDE_SHARE if word in path.position.asides else 1
        letters = path.letters + share * len(word)
        gain = path.gain + _gain(path, word, gains) - _LIBERTY_COST * path.position.liberties(word)
        yield _Path(node, path.position.following[word], (*path.words, word), gain, letters)
