"""What every speech engine offers."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol, Self

import numpy as np
from numpy.typing import NDArray

from ftd_voice.combiner import WEIGHTS
from ftd_voice.language.grammar import spoken_words
from ftd_voice.language.hypothesis import Hypothesis
from ftd_voice.language.intents import Expectation
from ftd_voice.sound import Samples

Features = NDArray[np.float16]
"""An utterance as one checkpoint's encoder sees it, a row per frame. It is not sound."""


@dataclass(frozen=True, eq=False)
class Recognition:
    hypotheses: tuple[Hypothesis, ...] = ()  # unlikely ones too, since two tries are weighed together
    take: object | None = None  # for a `Lesson`, if it is as short as a word
    features: Features | None = None  # for `Recognizer.learn`
    wakes: bool = False  # it is the wake word and no more

    @classmethod
    def of(
        cls,
        found: Sequence[Hypothesis],
        wake_word: str | None,
        take: object | None = None,
        features: Features | None = None,
    ) -> Self:
        alone = (each for each in found if wake_word and each.text.split() == spoken_words(wake_word))
        wakes = any(each.log_odds + WEIGHTS["said.awaited"] > 0 for each in alone)
        return cls(tuple(found), take, features, wakes)


class Recognizer(Protocol):
    """Used from one thread at a time. The expectation brings the grammar and the lessons, and no priors."""

    @property
    def fingerprint(self) -> str | None:
        """Names the encoder that features belong to. None for an engine that cannot learn."""

    @property
    def feature_width(self) -> int | None:
        """The columns of its features."""

    def follow(self, samples: Samples, expectation: Expectation) -> None:
        """Take note of the utterance so far, so that a streaming engine can work ahead.

        It is called with a longer prefix each time, until `reset`.
        """

    def recognize(self, samples: Samples, expectation: Expectation) -> Recognition:
        """Score the utterance so far. If the speaker goes on, it is called again with more."""

    def reset(self) -> None:
        """Forget the utterance, which is over."""

    def learn(self, rank: int | None, features: Features) -> None:
        """Keep a stored take of this value, or of what is no guess, beside the expectation's lessons."""
