"""What every speech engine offers."""

from dataclasses import dataclass
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from ftd_voice.language.hypothesis import Hypothesis
from ftd_voice.language.intents import Expectation, Intent
from ftd_voice.sound import Samples

Features = NDArray[np.float16]
"""An utterance as one checkpoint's encoder sees it, a row per frame. It is not sound."""


@dataclass(frozen=True, eq=False)
class Recognition:
    hypotheses: tuple[Hypothesis, ...] = ()  # unlikely ones too, since two tries are weighed together
    features: Features | None = None  # for `Recognizer.learn`


class Recognizer(Protocol):
    """Used from one thread at a time. The expectation only selects the grammar: priors are the policy's."""

    @property
    def fingerprint(self) -> str | None:
        """Names the checkpoint that features belong to. None for an engine that cannot learn."""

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

    def learn(self, intent: Intent, features: Features) -> None:
        """Keep a taught take, to hear the like of it better."""
