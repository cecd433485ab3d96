"""The Whisper engine. It is a cascade, and each stage runs only while the one before leaves doubt.

1. The encoder's lower layers, the references and the table's takes settle a clear word.
2. The last layers and one run of the decoder score the nearest words.
3. If the sound seems to hold a sentence, a beam search looks for one of the grammar's.
4. A value is looked for at the edge of a short phrase.
"""

import math
from collections.abc import Iterator, Sequence

import numpy as np

from ftd_voice.combiner import Evidence, named, posteriors, probability
from ftd_voice.hearing.recognizer import Features, Recognition
from ftd_voice.hearing.whisper.build.adapter import adapter_digest
from ftd_voice.hearing.whisper.model.checkpoint import Checkpoint
from ftd_voice.hearing.whisper.model.mel import FRAMES_PER_SECOND
from ftd_voice.hearing.whisper.scores import Scorers, Scores
from ftd_voice.hearing.whisper.search.sentences import among_rivals
from ftd_voice.hearing.whisper.search.takes import TableTakes
from ftd_voice.hearing.whisper.search.word_scores import ONE_WORD_FRAMES
from ftd_voice.hearing.whisper.search.words import Candidate, candidates, decoded
from ftd_voice.language.grammar import Position
from ftd_voice.language.hypothesis import CLEAR, LIKELY, Hypothesis, likeliest
from ftd_voice.language.intents import Expectation, Lesson
from ftd_voice.sound import Samples

# What saves time. Lengths are in frames, with some 22 of margins.
LONGEST_WORD_FRAMES = 90
LONGEST_SPOTTED_FRAMES = 135
_MOST_CANDIDATES = 7
_OUT_OF_REACH = 4.5  # in log odds behind the best word. The decoder seldom makes that up.
# The probability that a stage has anything to find, from which it runs
_WORTH_THE_DECODER = 0.03
_WORTH_A_SEARCH = 0.05  # for each second of sound


class WhisperRecognizer:
    def __init__(self, checkpoint: Checkpoint, code: str, wake_word: str | None = None) -> None:
        self.fingerprint = checkpoint.fingerprint + adapter_digest(checkpoint)
        self.feature_width = checkpoint.shape.width
        self.scorers, self._wake_word = Scorers(checkpoint, code), wake_word
        self._takes = TableTakes()
        self._taught: tuple[Lesson, ...] = ()
        self._scores: Scores | None = None

    def recognize(self, samples: Samples, expectation: Expectation) -> Recognition:
        scores = self._scores = Scores(self.scorers, samples, self._scores)
        found = self.hypotheses(scores, expectation)
        features = scores.encoding.features.astype(np.float16)
        return Recognition.of(found, self._wake_word, take_of(scores), features)

    def learn(self, rank: int | None, features: Features) -> None:
        self._taught += (Lesson(self.scorers.references.project(features.astype(np.float32)), rank),)

    def follow(self, samples: Samples, expectation: Expectation) -> None:
        """Whisper waits for a pause."""

    def reset(self) -> None:
        self._scores = None

    def hypotheses(self, scores: Scores, expectation: Expectation) -> list[Hypothesis]:
        """What the last stage that has to run finds."""
        start, length = self.start(expectation), len(scores.frames)
        words: list[Hypothesis] = []
        for stage, words in enumerate(self.word_stages(scores, expectation)):
            if likeliest(words)[1] >= CLEAR and (stage or length <= ONE_WORD_FRAMES):
                return words
            if _any_of(words) < _WORTH_THE_DECODER and not expectation.addressed:
                break
        is_sought = expectation.addressed or self._wake_word  # which has no reference
        seconds = length / FRAMES_PER_SECOND
        if not is_sought and probability(self.gate(scores, words)) < _WORTH_A_SEARCH * seconds:
            return words
        found = words + self.sentences(scores, start)
        if likeliest(found)[1] < LIKELY and ONE_WORD_FRAMES < length <= LONGEST_SPOTTED_FRAMES:
            return found + scores.spotted(start)
        return found

    def start(self, expectation: Expectation) -> Position:
        return self.scorers.grammar.spoken(expectation, None if expectation.addressed else self._wake_word)

    def word_stages(self, scores: Scores, expectation: Expectation) -> Iterator[list[Hypothesis]]:
        """The nearest words without the decoder, and then with it."""
        if len(scores.frames) > LONGEST_WORD_FRAMES:
            return
        weights, biases = self.scorers.lexicon.weights, self.scorers.references.biases
        scored = (
            (each.hypothesis(f"{weights}.references"), each) for each in self._words(scores, expectation)
        )
        ranked = sorted(scored, key=lambda pair: -pair[0].log_odds)[:_MOST_CANDIDATES]
        if ranked := [pair for pair in ranked if pair[0].log_odds >= ranked[0][0].log_odds - _OUT_OF_REACH]:
            yield [hypothesis for hypothesis, _ in ranked]
            log_probs = scores.log_probs([each.word for _, each in ranked])
            evened = {word: log_prob + biases.get(word, 0) for word, log_prob in log_probs.items()}
            yield decoded(f"{weights}.decoder", [each for _, each in ranked], evened)

    def sentences(self, scores: Scores, start: Position) -> list[Hypothesis]:
        """But for those that are a word with references, which has better evidence."""
        lexicon = self.scorers.lexicon
        found = among_rivals(scores.sentences(start), lexicon.weights)
        return [each for each in found if not (each.intent and each.text in lexicon.lone)]

    def gate(self, scores: Scores, words: Sequence[Hypothesis]) -> Evidence:
        nearness = max(scores.nearness[word] for word in self.scorers.lexicon.running)
        return gate_evidence(nearness, len(scores.frames), _any_of(words))

    def _words(self, scores: Scores, expectation: Expectation) -> list[Candidate]:
        takes = self._takes.compare(scores.frames, self._taught + expectation.lessons)
        lexicon, start = self.scorers.lexicon, self.start(expectation)
        return candidates(lexicon, start, scores.distances, scores.burst, takes)


def gate_evidence(nearness: float, frames: int, any_word: float) -> Evidence:
    """That a sound holds a sentence. The longer it is, the more of it can resemble a game word by chance."""
    seconds = frames / FRAMES_PER_SECOND
    return named(
        "gate", constant=1, nearness=nearness, seconds=seconds, length=math.log(seconds), word=any_word
    )


def take_of(scores: Scores) -> object | None:
    return scores.frames if len(scores.frames) <= LONGEST_WORD_FRAMES else None


def _any_of(words: Sequence[Hypothesis]) -> float:
    return sum(posteriors([each.log_odds for each in words]))
