"""Turns the microphone's stream into what was said, and decides how long to wait for more.

Recognition starts early in a pause, so the answer is ready by the time the pause is long enough to trust.
There are no threads here, and time is the number of samples fed.
"""

import time
from dataclasses import dataclass, replace

import numpy as np

from ftd_voice.audio.tape import Blocks
from ftd_voice.audio.utterances import CHUNK_SAMPLES, CHUNK_SECONDS, POST_ROLL, Cutter, Utterance, chunks
from ftd_voice.hearing.recognizer import SURE, Decision, Recognition, Recognizer
from ftd_voice.language.intents import Expectation, Kind
from ftd_voice.sound import Samples

# Lengths of a pause. Most utterances end after POST_ROLL, with a second look if need be.
_FIRST_LOOK = chunks(0.19)
_AFTER_SURE_GUESS = chunks(0.26)
_AFTER_UNFINISHED = chunks(1.0)

_HOPELESS = 0.02

# A word that follows talk this closely, and is no louder, is often the same person going on.
_TALK_LENGTH = chunks(1.0)
_TALK_PAUSE = chunks(0.8)
_LOUDER_DB = 6.0
_CERTAIN = 0.99


@dataclass(frozen=True)
class Heard:
    start: float  # seconds into the stream
    end: float
    ms: float  # spent on recognising it, every look counted
    recognition: Recognition


class Ear:
    def __init__(self, recognizer: Recognizer) -> None:
        self._recognizer = recognizer
        self._cutter = Cutter()
        self._chunks = Blocks(CHUNK_SAMPLES)
        self._fed = 0
        self._open: Utterance | None = None
        self._judged: tuple[Utterance, Expectation] | None = None
        self._recognition = Recognition()
        self._ms = 0.0
        self._talk: Utterance | None = None

    @property
    def position(self) -> float:
        """Seconds fed so far."""
        return self._fed * CHUNK_SECONDS / CHUNK_SAMPLES

    @property
    def talking(self) -> bool:
        return self._open is not None

    def feed(self, samples: Samples, expectation: Expectation) -> list[Heard]:
        """The utterances that ended within `samples`, ignored ones too."""
        self._fed += len(samples)
        return [heard for chunk in self._chunks(samples) if (heard := self._listen(chunk, expectation))]

    def flush(self, expectation: Expectation) -> list[Heard]:
        """The stream is over, as if silence followed."""
        silence = np.zeros(_AFTER_UNFINISHED * CHUNK_SAMPLES, np.float32)
        return self.feed(silence, expectation)

    def reset(self) -> None:
        """Drop the utterance in progress. Nothing fed so far is part of the next one."""
        self._cutter.close(-(-self._fed // CHUNK_SAMPLES))
        self._talk = None
        self._forget()

    def _listen(self, chunk: Samples, expectation: Expectation) -> Heard | None:
        before, utterance = self._open, self._cutter.push(chunk)
        self._open = utterance
        if before and (utterance is None or utterance.first != before.first):
            self._recognizer.reset()
        if utterance is None:
            return None
        pause = self._cutter.count - utterance.end
        if pause < _FIRST_LOOK:
            if not utterance.too_long:
                self._recognizer.follow(self._cutter.samples(utterance), expectation)
            return None
        if self._judged != (utterance, expectation) or (pause == POST_ROLL and not self._is_sure()):
            self._judge(utterance, expectation)
        if self._recognition.unfinished:
            self._cutter.hold(utterance)
        if pause < self._patience():
            return None
        heard = Heard(
            utterance.first * CHUNK_SECONDS, utterance.end * CHUNK_SECONDS, self._ms, self._recognition
        )
        if self._recognition.intent is None:
            self._note_talk(utterance)
        self._cutter.finish(utterance)
        self._forget()
        return heard

    def _judge(self, utterance: Utterance, expectation: Expectation) -> None:
        began = time.perf_counter()
        self._judged, self._recognition = (utterance, expectation), Recognition()
        if not utterance.too_long:
            self._recognition = self._recognizer.recognize(self._cutter.samples(utterance), expectation)
        if self._continues_talk(utterance):
            self._recognition = _doubted(self._recognition)
        self._ms += (time.perf_counter() - began) * 1000

    def _note_talk(self, utterance: Utterance) -> None:
        """Halting talk comes as several short utterances. Far fainter ones in between are the crowd."""
        if self._talk is None or utterance.first - self._talk.end > _TALK_PAUSE:
            self._talk = utterance
        elif utterance.peak_db > self._talk.peak_db - _LOUDER_DB:
            self._talk = replace(utterance, first=self._talk.first)

    def _continues_talk(self, utterance: Utterance) -> bool:
        return (
            self._talk is not None
            and self._talk.end - self._talk.first >= _TALK_LENGTH
            and utterance.first - self._talk.end <= _TALK_PAUSE
            and utterance.peak_db < self._talk.peak_db + _LOUDER_DB
        )

    def _is_sure(self) -> bool:
        """Either way. An utterance in between may have ended in a syllable too soft to be noticed."""
        return not _HOPELESS < self._recognition.confidence < SURE

    def _patience(self) -> int:
        intent = self._recognition.intent
        if self._recognition.unfinished:
            return _AFTER_UNFINISHED
        return _AFTER_SURE_GUESS if intent and intent.kind is Kind.GUESS and self._is_sure() else POST_ROLL

    def _forget(self) -> None:
        self._recognizer.reset()
        self._open = self._judged = None
        self._ms = 0.0


def _doubted(recognition: Recognition) -> Recognition:
    if recognition.intent is None or recognition.confidence >= _CERTAIN:
        return recognition
    if recognition.confidence >= SURE:
        return replace(recognition, decision=Decision.CONFIRM)
    return replace(recognition, decision=Decision.IGNORE, intent=None)
