"""Turns Vosk's words into a hypothesis. Held to a grammar, it finds some of its words in any talk."""

from collections.abc import Sequence

import numpy as np

from ftd_voice.combiner import named
from ftd_voice.hearing.vosk.phrases import snap, walk
from ftd_voice.hearing.vosk.stream import Word
from ftd_voice.language.grammar import Position
from ftd_voice.language.hypothesis import Hypothesis
from ftd_voice.sound import HEARING_RATE, Samples

_BREATH_SECONDS = 0.15  # an unknown "word" this short is no speech
_FRAME = HEARING_RATE // 100
_LOUD = 0.3  # of the loudest frame's amplitude
_WORD_MARGIN_SECONDS = 0.1
_LEAST_EXPLAINED = 0.7  # of the loud frames


def score(
    words: Sequence[Word], samples: Samples, start: Position, values: frozenset[str]
) -> Hypothesis | None:
    """What `words`, found in `samples`, may mean in the grammar that begins at `start`."""
    words = [word for word in words if word.text or word.end - word.start > _BREATH_SECONDS]
    heard = tuple(word.text for word in words if word.text)
    if not heard or len(heard) < len(words) or _explained(words, samples) < _LEAST_EXPLAINED:
        return None
    evidence = named("vosk", constant=1, confidence=min(word.confidence for word in words))
    if end := walk(start, heard):
        # Any three syllables can be made into "six no two".
        spotted = sum(word in values for word in heard) > 1
        return Hypothesis.weighed(" ".join(heard), end.intent, evidence, not end.is_talk, spotted)
    near = snap(start, heard, values.__contains__)
    return Hypothesis.weighed(" ".join(near.words), near.intent, evidence, spotted=True) if near else None


def _explained(words: Sequence[Word], samples: Samples) -> float:
    """The share of the loud sound that lies within the words. Vosk passes other talk off as silence."""
    levels = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME).std(axis=1)
    loud_times = np.flatnonzero(levels >= _LOUD * levels.max()) * _FRAME / HEARING_RATE
    within = [
        (loud_times >= word.start - _WORD_MARGIN_SECONDS) & (loud_times <= word.end + _WORD_MARGIN_SECONDS)
        for word in words
    ]
    return float(np.mean(np.any(within, axis=0)))
