"""Finds where utterances begin and end in the microphone's stream.

At a party everything is speech. So an utterance must also stand out from the noise floor, and it ends
where it sinks back toward it. Nothing depends on absolute loudness.
"""

from collections import deque
from dataclasses import dataclass, field
from itertools import pairwise

import numpy as np

from ftd_voice.audio.levels import CHUNK_SAMPLES, SILENT_DB, Levels, NoiseFloor, percentile, to_chunks
from ftd_voice.audio.speech_detector import LAG, SpeechDetector
from ftd_voice.sound import Samples

MAX_SECONDS = 4.0  # the longest sentence that anyone says to the dealer

_MEMORY = to_chunks(MAX_SECONDS + 2)
_PRE_ROLL = to_chunks(0.25)
_POST_ROLL = to_chunks(0.19)  # a last consonant may lie this far beyond the edge
_WHOLE_WORD = to_chunks(0.48)  # in noise only the stressed vowel stands out: "tretten" is cut to "tre"
_JOINED_GAP = to_chunks(0.35)
_RISE_DB = 10.0  # above the noise floor, for speech to count as an utterance
_AGAIN_DB = 5.0  # above the dying echo of the last one
_EDGE_SHARE = 0.45  # of the way from the floor to the peak, where an utterance begins and ends
_EDGE_DB = 22.0  # and at most this far below the peak
# A peak far above all that came before its onset is a call over other talkers. They then count as the floor.
_ONSET = to_chunks(0.3)
_BEFORE = to_chunks(2.5)
_STRESS_DB = 6.0  # a stressed word may top the rest of its own sentence by this much
_TALKED_PERCENTILE = 80


@dataclass(frozen=True)
class Segment:
    """A stretch of speech so far, in chunks since the stream began."""

    first: int
    end: int
    peak_db: float
    rise_db: float = field(compare=False)  # above the noise floor, which drifts

    @property
    def too_long(self) -> bool:
        return self.end - self.first > to_chunks(MAX_SECONDS)

    @property
    def soft_end(self) -> int:
        """Where its soft last sounds are over."""
        return max(self.end + _POST_ROLL, self.first + _WHOLE_WORD)


class Endpointer:
    """Takes the stream a chunk at a time, and tells what segment is open. The caller closes it."""

    def __init__(self) -> None:
        self.count = 0
        self.floor = NoiseFloor(_MEMORY)
        self._detector = SpeechDetector()
        self._sound: deque[Samples] = deque(maxlen=_MEMORY)
        self._speech = np.zeros(_MEMORY, bool)
        self._spoken_until = 0
        self._closed = 0
        self._held: Segment | None = None

    def push(self, chunk: Samples) -> Segment | None:
        level = self.floor.push(chunk)
        self._sound.append(chunk)
        self.count += 1
        self._speech[:-1], self._speech[-1] = self._speech[1:], False
        if self._detector.push(chunk, level, self.floor.db):
            self._speech[-1 - LAG :] = True
            self._spoken_until = self.count
        # The chunks that a segment may lie in
        size = self.count - max(self._closed, self.count - _MEMORY)
        return self._find(size) if self._spoken_until > self.count - size else None

    def samples(self, segment: Segment) -> Samples:
        """The segment with its margins so far, where soft syllables lie. Silence fills in at the front."""
        oldest = self.count - len(self._sound)
        first = max(segment.first - _PRE_ROLL, self._closed, oldest)
        sound = np.concatenate(list(self._sound)[first - oldest : segment.soft_end - oldest])
        return np.pad(sound, ((first - segment.first + _PRE_ROLL) * CHUNK_SAMPLES, 0))

    def hold(self, segment: Segment) -> None:
        """Whatever is said next continues this segment, however long the pause."""
        self._held = segment

    def close(self, end: int) -> None:
        """Nothing before chunk `end` is part of a later segment."""
        self._closed, self._held = end, None

    def finish(self, segment: Segment) -> None:
        self.close(segment.soft_end)

    def _find(self, size: int) -> Segment | None:
        levels = self._speech_levels(size)
        top = int(levels.argmax())
        peak = float(levels[top])
        if peak < self.floor.db + _RISE_DB:
            return None
        history = self.floor.levels
        before = sorted(history[: len(history) - size + top][-_BEFORE - _ONSET : -_ONSET].tolist())
        floor = self.floor.db
        if len(before) >= _ONSET * 2 and peak >= before[-1] + _STRESS_DB:
            floor = max(floor, percentile(before, _TALKED_PERCENTILE))
        edge = max(floor + _EDGE_SHARE * (peak - floor), peak - _EDGE_DB)
        loud = ((levels >= edge).nonzero()[0] + (self.count - size)).tolist()
        return Segment(self._beginning(loud), loud[-1] + 1, peak, peak - self.floor.db)

    def _speech_levels(self, size: int) -> Levels:
        """The last levels, with silence in place of all that is no speech."""
        history = self.floor.levels
        levels, speech = history[-size:], self._speech[-size:]
        if self.count - size == self._closed > 0:
            # The dying echo of the last segment is not a new one: the level must first rise again.
            dip = np.minimum.accumulate(history[-size - 1 :])[-size:]
            speech = speech & np.logical_or.accumulate(levels >= dip + _AGAIN_DB)
        return np.where(speech, levels, SILENT_DB)

    def _beginning(self, loud: list[int]) -> int:
        """Where the last run of loud chunks begins."""
        held_until = self._held.end if self._held and loud[0] < self._held.end else 0
        for later, earlier in pairwise(reversed(loud)):
            if later - earlier > _JOINED_GAP + 1 and earlier >= held_until:
                return later
        return loud[0]
