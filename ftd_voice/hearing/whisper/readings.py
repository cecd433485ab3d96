"""Weighs the readings of an utterance against each other and against table talk."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np

from ftd_voice.hearing.recognizer import Decision, Recognition
from ftd_voice.language.intents import Awaiting, Doubt, Expectation, Intent, Kind

ACCEPT = 0.6  # the probability at which a reading is acted on
_LIKELY = 0.5  # at which a command is read back, and a count given: that is free, and names its value
CONFIRM = 0.3  # at which a value is read back
_RIVAL = 0.1  # at which another value forces a read-back: a wrong play costs far more
_NEAR_MISS = 0.4  # at which it was for the dealer at all

# Log odds that the state of the game adds. They tilt, and never rule out.
_AGAINST_HINT = -2.5
_AWAITED = 1.5
_COMMAND = -1.0  # far rarer than a guess, and more annoying when made up
_NO_MEANING = -1.0
_STRAY = -2.0

_COUNTS = (Kind.COUNT_LEFT, Kind.COUNT_USED)
_VALUES = (Kind.GUESS, Kind.CORRECT, Kind.CARD)
_ANSWERS = (Kind.YES, Kind.NO)
_AWAITED_KINDS = {
    Awaiting.ANSWER: _ANSWERS,
    Awaiting.VERDICT: (*_ANSWERS, Kind.HIGHER, Kind.LOWER, Kind.RIGHT, Kind.WRONG),
    Awaiting.RESUME: (Kind.RESUME,),
}


@dataclass(frozen=True)
class Reading:
    text: str
    intent: Intent | None
    odds: float  # the log odds that this was said, against its being table talk
    opens: bool = False  # a sentence can go on from here


def decide(readings: Sequence[Reading], expectation: Expectation) -> Recognition:
    if not readings:
        return Recognition()
    odds = np.array([reading.odds + prior(reading.intent, expectation) for reading in readings])
    shares = np.exp(odds - np.logaddexp.reduce(odds, initial=0.0))
    by_intent: dict[Intent | None, float] = defaultdict(float)
    for reading, share in zip(readings, shares.tolist(), strict=True):
        by_intent[reading.intent] += share
    intent = max(by_intent, key=lambda intent: by_intent[intent])
    best = max(
        (reading for reading in readings if reading.intent == intent), key=lambda reading: reading.odds
    )
    confidence = by_intent[intent]
    text = best.text if confidence >= CONFIRM else ""
    if best.intent is None or _is_stray(best.intent, expectation):
        unfinished = bool(text) and (best.intent.kind is Kind.NO if best.intent else best.opens)
        return Recognition(text=text, confidence=confidence, unfinished=unfinished)
    enough = _LIKELY if best.intent.kind in _COUNTS else ACCEPT
    if (
        confidence >= enough
        and best.intent.doubt is not Doubt.EVERYDAY
        and not _has_rival(best.intent, by_intent)
    ):
        return Recognition(
            Decision.ACCEPT, best.intent, text, confidence, unfinished=best.intent.kind is Kind.NO
        )
    if confidence >= (CONFIRM if best.intent.kind in _VALUES else _LIKELY):
        return Recognition(Decision.CONFIRM, best.intent, text, confidence)
    return Recognition(text=text, confidence=confidence, near_miss=float(shares.sum()) >= _NEAR_MISS)


def prior(intent: Intent | None, expectation: Expectation) -> float:
    if intent is None:
        return _NO_MEANING
    if _is_stray(intent, expectation):
        return _STRAY
    if intent.kind is Kind.GUESS:
        return 0.0 if intent.rank in expectation.likely else _AGAINST_HINT
    return _AWAITED if intent.kind in _AWAITED_KINDS.get(expectation.awaiting, ()) else _COMMAND


def _has_rival(intent: Intent, shares: Mapping[Intent | None, float]) -> bool:
    return intent.kind in _VALUES and any(
        other and other.kind in _VALUES and other.rank != intent.rank and share >= _RIVAL
        for other, share in shares.items()
    )


def _is_stray(intent: Intent, expectation: Expectation) -> bool:
    """A yes or no that answers nothing: "Yes!" follows every hit."""
    return intent.kind in _ANSWERS and expectation.awaiting is Awaiting.GUESS
