"""Hears a single word: references pick a few candidates, and the decoder scores those."""

import math
from typing import NamedTuple

import numpy as np

from ftd_voice.hearing.whisper.lexicon import Lexicon
from ftd_voice.hearing.whisper.network import Encoded
from ftd_voice.hearing.whisper.readings import Reading
from ftd_voice.hearing.whisper.references import Distances
from ftd_voice.hearing.whisper.tokens import Vocabulary
from ftd_voice.hearing.whisper.tree import Node, Prompt, Tree
from ftd_voice.language.grammar import Grammar, Position

_CANDIDATES = 7
_RARE_ODDS = -2.0


class Evidence(NamedTuple):
    """What speaks for one word. Nothing in it depends on which word that is."""

    log_prob: float  # of the word and then the end
    distance: float  # the log of the distance to the word's references
    talk: float  # the logs of those in `Distances`
    decoy: float
    constant: float = 1.0


# A logistic regression over all words and languages. `python -m bench.calibrate` fits it.
WEIGHTS = Evidence(log_prob=0.73, distance=-7.18, talk=-0.85, decoy=6.97, constant=0.12)


class WordHearer:
    def __init__(self, lexicon: Lexicon, grammar: Grammar, vocabulary: Vocabulary, prompt: Prompt) -> None:
        self._prompt, self._language_odds = prompt, lexicon.word_odds
        self._rare = set(lexicon.rare)
        self._endings = [vocabulary.end, *vocabulary.full_stops]
        words = lexicon.common + lexicon.rare
        self._spellings = {word: vocabulary.spellings(word, grammar.written(word)) for word in words}

    def __contains__(self, word: str) -> bool:
        return word in self._spellings

    def hear(self, sound: Encoded, whole: Distances, part: Distances, start: Position) -> list[Reading]:
        return [
            Reading(word, start.following[word].intent, float(np.dot(WEIGHTS, evidence)) + self.prior(word))
            for word, evidence in self.weigh(sound, whole, part, start).items()
        ]

    def prior(self, word: str) -> float:
        return self._language_odds + (_RARE_ODDS if word in self._rare else 0.0)

    def weigh(
        self, sound: Encoded, whole: Distances, part: Distances, start: Position
    ) -> dict[str, Evidence]:
        """The evidence for the likeliest of the words that are a sentence from `start`."""
        distances = {
            word: _log_mean(whole.words[word], part.words[word])
            for word in self._spellings
            if word in start.following and start.following[word].intent
        }
        candidates = sorted(distances, key=lambda word: distances[word] + self.prior(word) / WEIGHTS.distance)
        if not candidates:
            return {}
        tree = Tree(self._prompt, sound)
        leaves = {
            word: [tree.add(tree.root, tokens) for tokens in self._spellings[word]]
            for word in candidates[:_CANDIDATES]
        }
        tree.grow()
        talk, decoy = _log_mean(whole.talk, part.talk), _log_mean(whole.decoy, part.decoy)
        return {word: Evidence(self._log_prob(leaves[word]), distances[word], talk, decoy) for word in leaves}

    def _log_prob(self, spellings: list[Node]) -> float:
        ways = [leaf.log_prob + leaf.following[self._endings] for leaf in spellings]
        return float(np.logaddexp.reduce(ways, axis=None))


def _log_mean(whole: float, part: float) -> float:
    return math.log(max((whole + part) / 2, 1e-3))
