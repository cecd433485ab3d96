"""The level of the microphone's chunks, and the noise floor that a voice must rise above."""

from collections import deque

import numpy as np
from numpy.typing import NDArray

from ftd_voice.sound import HEARING_RATE, Samples

CHUNK_SAMPLES = 512  # the only length that Silero takes
CHUNK_SECONDS = CHUNK_SAMPLES / HEARING_RATE
SILENT_DB = -90.0

_HERTZ = np.fft.rfftfreq(CHUNK_SAMPLES, 1 / HEARING_RATE)
VOICE_BAND = (_HERTZ >= 200) & (_HERTZ <= 5000)  # leaves out hum and a song's bass

_FLOOR_PERCENTILE = 30
_LULL_PERCENTILE = 5
_ABOVE_LULLS_DB = 10.0

Levels = NDArray[np.float64]
"""In dB against full scale, one for each chunk."""


def to_chunks(seconds: float) -> int:
    return round(seconds / CHUNK_SECONDS)


def percentile(levels: Levels, percent: int) -> float:
    """The nearest rank. NumPy's own takes a third of the endpointer's time."""
    return float(np.sort(levels)[round((len(levels) - 1) * percent / 100)])


class NoiseFloor:
    """Follows the levels of the last `length` chunks."""

    def __init__(self, length: int) -> None:
        self._recent: deque[float] = deque(maxlen=length)
        self.levels: Levels = np.zeros(0)
        self.db = SILENT_DB

    def push(self, chunk: Samples) -> float:
        """Take in a chunk, and return its level in the voice band."""
        power = np.abs(np.fft.rfft(chunk)[VOICE_BAND]) ** 2
        level = max(float(10 * np.log10(2 * power.sum() / CHUNK_SAMPLES**2 + 1e-20)), SILENT_DB)
        self._recent.append(level)
        self.levels = np.array(self._recent)
        # One long talker would pass for the room, but unlike a crowd leaves deep lulls.
        audible = self.levels[self.levels > SILENT_DB]
        lull = percentile(audible, _LULL_PERCENTILE) if len(audible) else 0
        self.db = min(percentile(self.levels, _FLOOR_PERCENTILE), lull + _ABOVE_LULLS_DB)
        return level
