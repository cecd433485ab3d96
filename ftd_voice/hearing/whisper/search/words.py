"""Hears a single word: references pick a few candidates, and in doubt the decoder scores those.

No weight belongs to a single word, so one that nobody has recorded is treated like any other.
"""

import math
from collections.abc import Mapping

import numpy as np

from ftd_voice.hearing.whisper.model.encoding import Encoding
from ftd_voice.hearing.whisper.model.mel import FRAMES_PER_SECOND
from ftd_voice.hearing.whisper.search.lexicon import Lexicon
from ftd_voice.hearing.whisper.search.references import Distances
from ftd_voice.hearing.whisper.search.weights import Regression
from ftd_voice.hearing.whisper.search.word_scores import WordScorer
from ftd_voice.language.grammar import Position
from ftd_voice.language.hypothesis import Hypothesis
from ftd_voice.language.intents import Intent

MOST_CANDIDATES = 7
_OUT_OF_REACH = 0.45  # in log distance behind the nearest word. The decoder seldom makes that up.
_RARE_LOG_ODDS = -2.0

Candidates = dict[str, dict[str, float]]
"""Words, each with its evidence by name."""


class WordHearer:
    def __init__(self, lexicon: Lexicon, scorer: WordScorer, biases: Mapping[str, float]) -> None:
        self._lexicon, self._scorer, self._biases = lexicon, scorer, biases
        self._words = lexicon.lone
        self._by_references = Regression("references", lexicon.language.code)
        self._with_decoder = Regression("decoder", lexicon.language.code)

    def __contains__(self, word: str) -> bool:
        return word in self._words

    def nearest(self, whole: Distances, part: Distances, frames: int, start: Position) -> Candidates:
        """The nearest of the words that are a sentence from `start`, or sound like one."""
        distances = {
            word: _log_mean(whole.words[word], part.words[word])
            for word in self._words
            if meaning(word, start) or word in self._lexicon.near
        }
        per_distance = self._by_references.weights["distance"]
        ranked = sorted((far + self.prior(word) / per_distance, word) for word, far in distances.items())
        words = [word for far, word in ranked[:MOST_CANDIDATES] if far <= ranked[0][0] + _OUT_OF_REACH]
        # These are the same for every candidate. They tell whether a word was said, not which.
        shared = {
            "least_distance": min(distances[word] for word in words),
            "decoy": _log_mean(whole.decoy, part.decoy),
            "length": math.log(max(frames / FRAMES_PER_SECOND, 1)),  # under a second, slow is as good
        }
        return {word: {"distance": distances[word], **shared} for word in words}

    def decoded(self, candidates: Candidates, sound: Encoding) -> Candidates:
        """With the decoder's evidence added."""
        scores = self._scorer.log_probs(sound, list(candidates))
        log_probs = {word: score + self._biases.get(word, 0) for word, score in scores.items()}
        any_log_prob = float(np.logaddexp.reduce(list(log_probs.values())))
        return {
            word: {**evidence, "log_prob": log_probs[word], "any_log_prob": any_log_prob}
            for word, evidence in candidates.items()
        }

    def hypotheses(self, candidates: Candidates, start: Position) -> list[Hypothesis]:
        found = []
        for word, evidence in candidates.items():
            regression = self._with_decoder if "log_prob" in evidence else self._by_references
            log_odds = regression(evidence) + self.prior(word)
            found.append(Hypothesis(word, meaning(word, start), log_odds, opens=word in start.following))
        return found

    def prior(self, word: str) -> float:
        return _RARE_LOG_ODDS if word in self._lexicon.rare else 0.0


def meaning(word: str, start: Position) -> Intent | None:
    return start.following[word].intent if word in start.following else None


def _log_mean(whole: float, part: float) -> float:
    return math.log(max((whole + part) / 2, 1e-3))
