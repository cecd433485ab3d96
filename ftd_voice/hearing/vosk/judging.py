"""Decides what Vosk's words are worth. Held to a grammar, it finds some of its words in any talk."""

from collections.abc import Sequence

import numpy as np

from ftd_voice.hearing.recognizer import Decision, Recognition
from ftd_voice.hearing.vosk.phrases import Sentence, snap, walk
from ftd_voice.hearing.vosk.stream import Word
from ftd_voice.language.grammar import Position
from ftd_voice.language.intents import Doubt
from ftd_voice.sound import HEARING_RATE, Samples

_SURE, _LIKELY = 0.8, 0.4  # the confidence of the weakest word
_BREATH_SECONDS = 0.15  # an unknown "word" this short is no speech
_FRAME = HEARING_RATE // 100
_LOUD = 0.3  # of the loudest frame's amplitude
_WORD_MARGIN_SECONDS = 0.1
_LEAST_EXPLAINED = 0.7  # of the loud frames


def judge(words: Sequence[Word], samples: Samples, start: Position, values: frozenset[str]) -> Recognition:
    """What `words`, found in `samples`, mean in the grammar that begins at `start`."""
    words = [word for word in words if word.text or word.end - word.start > _BREATH_SECONDS]
    heard = tuple(word.text for word in words if word.text)
    text = " ".join(word.text or "…" for word in words)
    if not heard or len(heard) < len(words) or _explained(words, samples) < _LEAST_EXPLAINED:
        return Recognition(text=text)

    end = walk(start, heard)
    confidence = min(word.confidence for word in words)
    if end and not end.intent:
        return Recognition(text=text, confidence=confidence, unfinished=True)
    sentence = Sentence(heard, end.intent) if end and end.intent else snap(start, heard, values.__contains__)
    if sentence is None or confidence < _LIKELY:
        return Recognition(text=text, confidence=confidence, near_miss=sentence is not None)

    # Any three syllables can be made into "six no two", so a change of mind is read back too.
    plain = sentence.words == heard and sum(word in values for word in heard) <= 1
    sure = plain and confidence >= _SURE and sentence.intent.doubt is not Doubt.EVERYDAY
    decision = Decision.ACCEPT if sure else Decision.CONFIRM
    return Recognition(decision, sentence.intent, " ".join(sentence.words), confidence)


def _explained(words: Sequence[Word], samples: Samples) -> float:
    """The share of the loud sound that lies within the words. Vosk passes other talk off as silence."""
    levels = samples[: len(samples) // _FRAME * _FRAME].reshape(-1, _FRAME).std(axis=1)
    loud_times = np.flatnonzero(levels >= _LOUD * levels.max()) * _FRAME / HEARING_RATE
    within = [
        (loud_times >= word.start - _WORD_MARGIN_SECONDS) & (loud_times <= word.end + _WORD_MARGIN_SECONDS)
        for word in words
    ]
    return float(np.mean(np.any(within, axis=0)))
