"""What every speech engine offers."""

from dataclasses import dataclass
from enum import StrEnum, auto
from typing import Protocol

import numpy as np
from numpy.typing import NDArray

from ftd_voice.language.intents import Expectation, Intent
from ftd_voice.sound import Samples

Features = NDArray[np.float16]
"""An utterance as one checkpoint's encoder sees it, a row per frame. It is not sound."""


SURE = 0.9
"""The confidence at which nothing is gained by looking further."""


class Decision(StrEnum):
    ACCEPT = auto()
    CONFIRM = auto()
    IGNORE = auto()


@dataclass(frozen=True, eq=False)
class Recognition:
    """What an utterance meant. `intent` is None exactly when it is ignored."""

    decision: Decision = Decision.IGNORE
    intent: Intent | None = None
    text: str = ""
    confidence: float = 0.0
    unfinished: bool = False  # more is likely to follow, as after "eh" or "hvor mange"
    near_miss: bool = False  # ignored, but more like a failed try than like talk
    features: Features | None = None  # for `Recognizer.learn`


class Recognizer(Protocol):
    """Used from one thread at a time."""

    @property
    def fingerprint(self) -> str | None:
        """Names the checkpoint that features belong to. None for an engine that cannot learn."""

    def follow(self, samples: Samples, expectation: Expectation) -> None:
        """Take note of the utterance so far, so that a streaming engine can work ahead.

        It is called with a longer prefix each time, until `reset`.
        """

    def recognize(self, samples: Samples, expectation: Expectation) -> Recognition:
        """Judge the utterance so far. If the speaker goes on, it is called again with more."""

    def reset(self) -> None:
        """The utterance is over."""

    def learn(self, intent: Intent, features: Features) -> None:
        """Keep an utterance whose meaning is known, to hear the like of it better."""
