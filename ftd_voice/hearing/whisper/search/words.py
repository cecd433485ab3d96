"""Hears a single word: references pick a few candidates, and the decoder scores those."""

import math
from collections.abc import Mapping
from typing import NamedTuple

import numpy as np

from ftd_voice.hearing.whisper.model.encoding import Encoding
from ftd_voice.hearing.whisper.model.mel import FRAMES_PER_SECOND
from ftd_voice.hearing.whisper.search.lexicon import Lexicon
from ftd_voice.hearing.whisper.search.references import Distances
from ftd_voice.hearing.whisper.search.word_scores import WordScorer
from ftd_voice.language.grammar import Position
from ftd_voice.language.hypothesis import Hypothesis
from ftd_voice.language.intents import Intent

MOST_CANDIDATES = 7
_OUT_OF_REACH = 0.45  # in log distance behind the nearest word. The decoder seldom makes that up.
_RARE_ODDS = -2.0


class Evidence(NamedTuple):
    """What speaks for one word. Nothing in it depends on which word that is."""

    log_prob: float  # of the word and then the end
    distance: float  # the log of the distance to the word's references
    # The rest is the same for every candidate. It tells whether a word was said, not which.
    any_log_prob: float  # of all the candidates together
    least_distance: float
    decoy: float  # the log of the distance to the nearest decoys
    length: float  # the log of the utterance's seconds, if over one: a slow word is as good as a quick one
    constant: float = 1.0


# A logistic regression over all words and languages. `python -m training.calibrate` fits it.
WEIGHTS = Evidence(
    log_prob=0.51,
    distance=-8.55,
    any_log_prob=0.65,
    least_distance=4.41,
    decoy=4.67,
    length=-1.76,
    constant=3.0,
)


class WordHearer:
    def __init__(self, lexicon: Lexicon, scorer: WordScorer, biases: Mapping[str, float]) -> None:
        self._lexicon, self._scorer, self._biases = lexicon, scorer, biases
        self._words = lexicon.common + lexicon.rare + lexicon.near

    def __contains__(self, word: str) -> bool:
        return word in self._words

    def hear(self, sound: Encoding, whole: Distances, part: Distances, start: Position) -> list[Hypothesis]:
        hypotheses = []
        for word, evidence in self.weigh(sound, whole, part, start).items():
            odds = float(np.dot(WEIGHTS, evidence)) + self._lexicon.word_odds + self.prior(word)
            hypotheses.append(Hypothesis(word, meaning(word, start), odds, opens=word in start.following))
        return hypotheses

    def prior(self, word: str) -> float:
        return _RARE_ODDS if word in self._lexicon.rare else 0.0

    def weigh(
        self, sound: Encoding, whole: Distances, part: Distances, start: Position
    ) -> dict[str, Evidence]:
        """The evidence for the likeliest of the words that are a sentence from `start`, or near one."""
        distances = {
            word: _log_mean(whole.words[word], part.words[word])
            for word in self._words
            if meaning(word, start) or word in self._lexicon.near
        }
        ranked = sorted((far + self.prior(word) / WEIGHTS.distance, word) for word, far in distances.items())
        candidates = [word for far, word in ranked[:MOST_CANDIDATES] if far <= ranked[0][0] + _OUT_OF_REACH]
        scores = self._scorer.log_probs(sound, candidates)
        log_probs = {word: score + self._biases.get(word, 0) for word, score in scores.items()}
        shared = (
            float(np.logaddexp.reduce(list(log_probs.values()))),
            min((distances[word] for word in log_probs), default=0.0),
            _log_mean(whole.decoy, part.decoy),
            math.log(max(len(sound.features) / FRAMES_PER_SECOND, 1)),
        )
        return {word: Evidence(log_prob, distances[word], *shared) for word, log_prob in log_probs.items()}


def meaning(word: str, start: Position) -> Intent | None:
    return start.following[word].intent if word in start.following else None


def _log_mean(whole: float, part: float) -> float:
    return math.log(max((whole + part) / 2, 1e-3))
