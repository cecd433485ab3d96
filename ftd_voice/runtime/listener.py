"""Turns a stream of sound into utterances with their hypotheses. It changes no score, and plays nothing.

Recognition starts early in a pause, so the answer is ready by the time the pause is long enough to trust.
There are no threads here, and time is the number of samples fed.
"""

import math
import time
from collections import deque
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import chain
from statistics import median

import numpy as np

from ftd_voice.audio.buffers import Framer
from ftd_voice.audio.endpointer import Endpointer, Segment
from ftd_voice.audio.levels import CHUNK_SAMPLES, CHUNK_SECONDS, SILENT_DB, to_chunks
from ftd_voice.hearing.recognizer import Features, Recognition, Recognizer
from ftd_voice.host.first_guess import FirstGuess
from ftd_voice.host.utterance import Decision, Utterance
from ftd_voice.language.hypothesis import CLEAR, LIKELY, likeliest
from ftd_voice.language.intents import Expectation, Kind
from ftd_voice.screens.screen import Level
from ftd_voice.sound import Samples

# The pause that ends an utterance
_AFTER_CLEAR_GUESS = to_chunks(0.26)
_AFTER_MOST = to_chunks(0.35)
_AFTER_UNFINISHED = to_chunks(1.0)
# Talk is full of short pauses, and a look at each would be wasted. So for this long it gets no early one.
_TALK_LINGERS = to_chunks(1.0)

_LAST_PAUSE = np.zeros(_AFTER_UNFINISHED * CHUNK_SAMPLES, np.float32)
_AWAKE = to_chunks(5.0)  # after the wake word alone
# A final hiss lies below the endpointer's edge, so the pause seems to begin early, as in "six-teen".
_HISSES = ("s", "x")
_HEADROOM_DB = 12.0  # that the table's calls need above the noise floor


@dataclass(frozen=True)
class Heard:
    utterance: Utterance
    ms: float  # spent on recognising it, every look counted
    features: Features | None


class Listener:
    def __init__(self, recognizer: Recognizer) -> None:
        self._recognizer = recognizer
        self._endpointer = Endpointer()
        self._framer = Framer(CHUNK_SAMPLES)
        self._fed = 0
        self._open: Segment | None = None
        self._talk_until = self._awake_until = 0
        self._held = (0.0, 0.0)  # the chunks between which the talk button was last held
        self._calls_db: deque[float] = deque(maxlen=9)  # the peaks of the latest clear utterances
        self._recognized: tuple[Segment, Expectation] | None = None
        self._recognition = Recognition()
        self._ms = 0.0

    @property
    def position(self) -> float:
        """Seconds fed so far. Utterances are timed on this clock."""
        return self._fed * CHUNK_SECONDS / CHUNK_SAMPLES

    @property
    def talking(self) -> bool:
        return self._open is not None

    def level(self, seconds: float) -> Level:
        """The peak of the last so many seconds, and whether the table's usual call would stand out."""
        floor = self._endpointer.floor
        too_loud = bool(self._calls_db) and median(self._calls_db) < floor.db + _HEADROOM_DB
        return Level(float(floor.levels[-to_chunks(seconds) :].max(initial=SILENT_DB)), floor.db, too_loud)

    def set_held(self, held: bool) -> None:
        """The talk button is pressed, or let go. What is said meanwhile is for the dealer."""
        began, ended = self._held
        if held != (ended == math.inf):
            self._held = (self._next_chunk, math.inf) if held else (began, self._next_chunk)

    def feed(self, samples: Samples, expectation: Expectation) -> list[Heard]:
        """The utterances that ended within `samples`."""
        self._fed += len(samples)
        return [heard for chunk in self._framer(samples) if (heard := self._listen(chunk, expectation))]

    def flush(self, expectation: Expectation) -> list[Heard]:
        """End the stream, as if silence followed."""
        return self.feed(_LAST_PAUSE, expectation)

    def reset(self) -> None:
        """Drop the utterance in progress. Nothing fed so far is part of the next one."""
        self._endpointer.close(self._next_chunk)
        self._forget()

    @property
    def _next_chunk(self) -> int:
        """The first one that holds nothing of what has been fed."""
        return math.ceil(self._fed / CHUNK_SAMPLES)

    def _listen(self, chunk: Samples, expectation: Expectation) -> Heard | None:
        before, segment = self._open, self._endpointer.push(chunk)
        self._open = segment
        if before and (segment is None or segment.first != before.first):
            self._recognizer.reset()
        if segment is None:
            return None
        if (
            segment.first < self._held[1] and segment.end > self._held[0]
        ) or segment.first < self._awake_until:
            expectation = replace(expectation, addressed=True)
        pause = self._endpointer.count - segment.end
        amid_talk = segment.first < self._talk_until
        if self._endpointer.count < segment.soft_end or (amid_talk and pause < _AFTER_MOST):
            if not segment.too_long:
                self._recognizer.follow(self._endpointer.samples(segment), expectation)
            return None
        if self._recognized != (segment, expectation):
            self._recognize(segment, expectation)
        patience = self._patience()
        if patience == _AFTER_UNFINISHED:
            self._endpointer.hold(segment)
        return None if pause < patience else self._finish(segment, expectation)

    def _finish(self, segment: Segment, expectation: Expectation) -> Heard:
        start, end = segment.first * CHUNK_SECONDS, segment.end * CHUNK_SECONDS
        recognition = self._recognition
        utterance = Utterance(
            *(recognition.hypotheses, start, end, segment.peak_db, segment.rise_db),
            addressed=expectation.addressed,
            too_long=segment.too_long,
            take=recognition.take,
        )
        heard = Heard(utterance, self._ms, recognition.features)
        _, share = likeliest(utterance.hypotheses)
        if share >= CLEAR:
            self._calls_db.append(segment.peak_db)
        if recognition.wakes or share >= LIKELY:
            self._awake_until = segment.end + _AWAKE * recognition.wakes
        self._endpointer.finish(segment)
        self._forget()
        return heard

    def _recognize(self, segment: Segment, expectation: Expectation) -> None:
        began = time.perf_counter()
        self._recognized, self._recognition = (segment, expectation), Recognition()
        if not segment.too_long:
            self._recognition = self._recognizer.recognize(self._endpointer.samples(segment), expectation)
        self._ms += (time.perf_counter() - began) * 1000
        if likeliest(self._recognition.hypotheses)[1] < LIKELY:
            self._talk_until = segment.end + _TALK_LINGERS

    def _patience(self) -> int:
        """The chunks of pause to wait for. More is likely to follow "eh", "hvor mange" and "nei"."""
        best, share = likeliest(self._recognition.hypotheses)
        if best is None or share < LIKELY:
            return _AFTER_MOST
        if best.intent.kind is Kind.NO if best.intent else best.opens:
            return _AFTER_UNFINISHED
        is_clear_guess = best.intent is not None and best.intent.kind is Kind.GUESS and share >= CLEAR
        return _AFTER_CLEAR_GUESS if is_clear_guess and not best.text.endswith(_HISSES) else _AFTER_MOST

    def _forget(self) -> None:
        self._recognizer.reset()
        self._open = self._recognized = None
        self._ms = 0.0


def listen(
    recognizer: Recognizer, blocks: Iterable[Samples], expectation: Expectation | None = None
) -> Iterator[Heard]:
    """The utterances in a stream that holds none of the dealer's lines."""
    listener, expectation = Listener(recognizer), expectation or Expectation()
    for block in blocks:
        yield from listener.feed(block, expectation)
    yield from listener.flush(expectation)


def first_guesses(recognizer: Recognizer, blocks: Iterable[Samples]) -> Iterator[tuple[Heard, Decision]]:
    """Each utterance in such a stream, and what a dealer who awaits a first guess would do about it."""
    listener, dealer, chunks = Listener(recognizer), FirstGuess(), Framer(CHUNK_SAMPLES)
    for block in chain(blocks, [_LAST_PAUSE]):
        for chunk in chunks(block):  # so that what one utterance teaches is there for the next
            for heard in listener.feed(chunk, dealer.expectation):
                yield heard, dealer.decide(heard.utterance)
