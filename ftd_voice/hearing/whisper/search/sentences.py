"""Hears a sentence: a beam search through the grammar, about one run of the decoder for each word."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

import numpy as np

from ftd_voice.combiner import named
from ftd_voice.hearing.whisper.model.vocabulary import Vocabulary
from ftd_voice.hearing.whisper.search.spellings import Branch
from ftd_voice.hearing.whisper.search.tree import Node, Tree
from ftd_voice.language.grammar import Position
from ftd_voice.language.hypothesis import Hypothesis

_MARGIN_FRAMES = 24
_LETTERS_PER_FRAME = 0.4  # nobody speaks faster, but Whisper may copy a sentence from its prompt
# The search's own limits: they save time, and are in log probability.
_BEAM = 7.0  # behind the best path
_HOPELESS = -7.0  # from which no sentence recovers, with this allowance for each letter:
_ALLOWANCE = 1.0
_NEARNESS = 20.0  # what a unit of it is worth to a path
_MOST_NODES = 12  # in one step
_MOST_STEPS = 24

Nearness = Mapping[str, float]
"""For each word with references: how much nearer it is to some stretch of the sound than the decoys are."""


class _Tally(NamedTuple):
    """The evidence that the words of a path have gathered, beside their log probability."""

    nearness: float = 0.0
    matched: int = 0  # words that have references
    letters: int = 0  # talk seldom fits a long sentence by chance
    aside_letters: int = 0  # fillers and swearing fit anywhere, and soak up what Whisper mishears

    @property
    def gain(self) -> float:
        """What the search adds to the log probability. With letters, the longest path would lead."""
        return _NEARNESS * self.nearness + self.matched


class _Path(NamedTuple):
    node: Node
    position: Position
    words: tuple[str, ...] = ()
    tally: _Tally = _Tally()
    inside: Branch | None = None  # a word that has been begun
    after_mark: bool = False

    def counting(self, word: str, nearness: Nearness) -> _Tally:
        """A word that is said again, whole or as its stem, earns nothing, since Whisper gladly loops."""
        new = not any(earlier.startswith(word) for earlier in self.words)
        aside, tally = word in self.position.asides, self.tally
        near = nearness.get(word, 0.0)
        return _Tally(
            tally.nearness + (near if new else min(near, 0)),
            tally.matched + (new and word in nearness),
            tally.letters + len(word) * (new and not aside),
            tally.aside_letters + len(word) * (new and aside),
        )


class _Step(NamedTuple):
    upper_bound: float  # of the score
    path: _Path
    token: int
    branch: Branch | None  # None for a punctuation mark


class SentenceSearch:
    def __init__(self, vocabulary: Vocabulary, written: Callable[[str], tuple[str, ...]]) -> None:
        self._vocabulary = vocabulary
        self._marks = [vocabulary.comma, *vocabulary.full_stops]
        self._spellings = lru_cache(maxsize=4096)(
            lambda word: [(word, tokens) for tokens in vocabulary.spellings(word, written(word))]
        )
        self._next_words = lru_cache(maxsize=128)(
            lambda position: Branch(each for word in position.following for each in self._spellings(word))
        )

    def hear(self, tree: Tree, frames: int, nearness: Nearness, start: Position) -> list[Hypothesis]:
        """Sentences, beginnings of sentences and known table talk that could be all that was said."""
        room = _LETTERS_PER_FRAME * (frames - _MARGIN_FRAMES)
        paths, best_ended = [_Path(tree.root, start)], -np.inf
        ended: dict[tuple[tuple[str, ...], Position, _Tally], list[float]] = defaultdict(list)
        for _ in range(_MOST_STEPS):
            tree.grow()
            for path in (path for path in paths if path.words and not path.inside):
                log_prob = path.node.log_prob + float(path.node.following[self._vocabulary.end])
                ended[path.words, path.position, path.tally].append(log_prob)
                best_ended = max(best_ended, log_prob + path.tally.gain)
            steps = [step for path in paths for step in self._steps(path, nearness, room)]
            steps.sort(key=lambda step: -step.upper_bound)
            least = max(best_ended, steps[0].upper_bound if steps else 0) - _BEAM
            paths = []
            for step in steps:
                if step.upper_bound >= least and len(tree.new) < _MOST_NODES:
                    paths += _take(step, tree, nearness)
            if not paths:
                break
        return [_hypothesis(*end, np.logaddexp.reduce(spelled), room) for end, spelled in ended.items()]

    def _steps(self, path: _Path, nearness: Nearness, room: float) -> Iterator[_Step]:
        allowance = _ALLOWANCE * min(path.tally.letters, room)
        following = path.node.following
        here = path.inside or self._next_words(path.position)
        for token in here.first_tokens[np.argsort(-following[here.first_tokens])[:_MOST_NODES]].tolist():
            branch = here.after(token)
            gain = max(path.counting(word, nearness).gain for word in branch.words)
            if (bound := path.node.log_prob + float(following[token]) + gain) + allowance > _HOPELESS:
                yield _Step(bound, path, token, branch)
        if path.words and not path.inside and not path.after_mark:
            for mark in self._marks:
                bound = path.node.log_prob + float(following[mark]) + path.tally.gain
                if bound + allowance > _HOPELESS:
                    yield _Step(bound, path, mark, None)


def among_rivals(found: Sequence[Hypothesis], weights: str) -> list[Hypothesis]:
    """The best wording of each meaning, with the evidence that tells whether any sentence was said at all.

    Its other wordings are the same sound with fillers or repeats, and would only count it twice.
    """
    of_any = float(np.logaddexp.reduce([each.evidence["sentence.log_prob"] for each in found]))
    # Whisper is far surer of English than of Danish.
    by_language = named(f"{weights}.sentence", constant=1, any_log_prob=of_any)

    def weighed(each: Hypothesis) -> Hypothesis:
        log_prob = min(each.evidence["sentence.log_prob"], 0)
        own = named(
            "sentence",
            surprise=math.log1p(-log_prob),  # Whisper tells good readings apart far better than bad ones.
            unfinished_log_prob=log_prob * each.evidence["sentence.unfinished"],
        )
        return each.given(by_language | own)

    ranked = sorted(map(weighed, found), key=lambda each: each.log_odds)
    return list({(h.intent, h.intent and h.intent.detail, h.opens, _own_text(h)): h for h in ranked}.values())


def _own_text(hypothesis: Hypothesis) -> str:
    """Beginnings of sentences have no meaning to be told apart by."""
    return "" if hypothesis.intent or not hypothesis.opens else hypothesis.text


def _take(step: _Step, tree: Tree, nearness: Nearness) -> Iterator[_Path]:
    path, branch = step.path, step.branch
    if branch is None:
        yield path._replace(node=tree.add(path.node, (step.token,)), after_mark=True)
        return
    node = tree.add(path.node, branch.tokens)
    if len(branch.first_tokens):
        yield path._replace(node=node, inside=branch)
    for word in branch.ended:
        tally = path.counting(word, nearness)
        yield _Path(node, path.position.following[word], (*path.words, word), tally)


def _hypothesis(
    words: tuple[str, ...], end: Position, tally: _Tally, log_prob: float, room: float
) -> Hypothesis:
    too_many = max(tally.letters + tally.aside_letters - room, 0)  # for so short a sound
    if not end.meanings:  # the grammar holds the beginning of most talk
        tally = tally._replace(letters=0, aside_letters=0)
    evidence = named(
        "sentence",
        constant=1,
        unfinished=not end.meanings,
        log_prob=log_prob,
        too_many=too_many,
        **tally._asdict(),
    )
    return Hypothesis.weighed(" ".join(words), end.intent, evidence, opens=not end.is_talk)
