"""Hears a single word: references pick a few candidates, and the decoder scores those."""

import math
from typing import NamedTuple

import numpy as np

from ftd_voice.hearing.whisper.lexicon import Lexicon
from ftd_voice.hearing.whisper.mel import FRAMES_PER_SECOND
from ftd_voice.hearing.whisper.network import Encoded
from ftd_voice.hearing.whisper.readings import Reading
from ftd_voice.hearing.whisper.references import Distances
from ftd_voice.hearing.whisper.tokens import Vocabulary
from ftd_voice.hearing.whisper.tree import Prompt, Tree
from ftd_voice.language.grammar import Grammar, Position
from ftd_voice.language.intents import Intent

_CANDIDATES = 7
ONE_WORD_FRAMES = 58  # margins included
_RARE_ODDS = -2.0


class Evidence(NamedTuple):
    """What speaks for one word. Nothing in it depends on which word that is."""

    log_prob: float  # of the word and then the end
    distance: float  # the log of the distance to the word's references
    # The rest is the same for every candidate. It tells whether a word was said, not which.
    any_log_prob: float  # of all the candidates together
    least_distance: float
    talk: float  # the logs of those in `Distances`
    decoy: float
    length: float  # the log of the utterance's seconds
    constant: float = 1.0


# A logistic regression over all words and languages. `python -m bench.calibrate` fits it.
WEIGHTS = Evidence(
    log_prob=0.5,
    distance=-9.31,
    any_log_prob=0.62,
    least_distance=5.38,
    talk=0.14,
    decoy=4.4,
    length=-2.65,
    constant=2.14,
)


class WordHearer:
    def __init__(self, lexicon: Lexicon, grammar: Grammar, vocabulary: Vocabulary, prompt: Prompt) -> None:
        self._lexicon, self._vocabulary, self._prompt = lexicon, vocabulary, prompt
        words = lexicon.common + lexicon.rare + lexicon.near
        self._spellings = {word: vocabulary.spellings(word, grammar.written(word)) for word in words}

    def __contains__(self, word: str) -> bool:
        return word in self._spellings

    def hear(self, sound: Encoded, whole: Distances, part: Distances, start: Position) -> list[Reading]:
        readings = []
        for word, evidence in self.weigh(sound, whole, part, start).items():
            odds = float(np.dot(WEIGHTS, evidence)) + self._lexicon.word_odds + self.prior(word)
            readings.append(Reading(word, meaning(word, start), odds, opens=word in start.following))
        return readings

    def prior(self, word: str) -> float:
        return _RARE_ODDS if word in self._lexicon.rare else 0.0

    def weigh(
        self, sound: Encoded, whole: Distances, part: Distances, start: Position
    ) -> dict[str, Evidence]:
        """The evidence for the likeliest of the words that are a sentence from `start`, or near one."""
        distances = {
            word: _log_mean(whole.words[word], part.words[word])
            for word in self._spellings
            if meaning(word, start) or word in self._lexicon.near
        }
        candidates = sorted(distances, key=lambda word: distances[word] + self.prior(word) / WEIGHTS.distance)
        log_probs = self._log_probs(sound, candidates[:_CANDIDATES])
        shared = (
            float(np.logaddexp.reduce(list(log_probs.values()))),
            min((distances[word] for word in log_probs), default=0.0),
            _log_mean(whole.talk, part.talk),
            _log_mean(whole.decoy, part.decoy),
            math.log(len(sound.features) / FRAMES_PER_SECOND),
        )
        return {word: Evidence(log_prob, distances[word], *shared) for word, log_prob in log_probs.items()}

    def _log_probs(self, sound: Encoded, words: list[str]) -> dict[str, float]:
        """Of each word in any spelling, and then the end."""
        tree, end, full_stops = Tree(self._prompt, sound), self._vocabulary.end, self._vocabulary.full_stops
        leaves = {word: [tree.add(tree.root, tokens) for tokens in self._spellings[word]] for word in words}
        # A full stop is as good as the end, unless there is room for more: "Seven. No."
        roomy = len(sound.features) > ONE_WORD_FRAMES
        stops = {word: tree.add(leaves[word][-1], (full_stops[0],)) for word in words if roomy}
        tree.grow()
        log_probs = {}
        for word, spellings in leaves.items():
            stays_stopped = stops[word].following[end] if roomy else 0
            stopped = [leaf.log_prob + leaf.following[full_stops] + stays_stopped for leaf in spellings]
            ended = [leaf.log_prob + leaf.following[end] for leaf in spellings]
            log_probs[word] = float(np.logaddexp.reduce(np.append(stopped, ended)))
        return log_probs


def meaning(word: str, start: Position) -> Intent | None:
    return start.following[word].intent if word in start.following else None


def _log_mean(whole: float, part: float) -> float:
    return math.log(max((whole + part) / 2, 1e-3))
