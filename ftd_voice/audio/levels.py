"""The level of the microphone's chunks, and the noise floor that a voice must rise above."""

import math
from bisect import bisect_right, insort
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ftd_voice.sound import HEARING_RATE, Samples

CHUNK_SAMPLES = 512  # the only length that Silero takes
CHUNK_SECONDS = CHUNK_SAMPLES / HEARING_RATE
SILENT_DB = -90.0

# The bins of a chunk's spectrum from 200 to 5000 Hz, which leaves out hum and a song's bass.
VOICE_BAND = slice(math.ceil(200 * CHUNK_SECONDS), math.floor(5000 * CHUNK_SECONDS) + 1)

_FLOOR_PERCENTILE = 30
_LULL_PERCENTILE = 5
_ABOVE_LULLS_DB = 10.0

Levels = NDArray[np.float64]
"""In dB against full scale, one for each chunk."""


def to_chunks(seconds: float) -> int:
    return round(seconds / CHUNK_SECONDS)


def percentile(ordered: Sequence[float], percent: int) -> float:
    """The nearest rank. NumPy's own costs more than all the rest of the endpointer."""
    return ordered[round((len(ordered) - 1) * percent / 100)]


class NoiseFloor:
    """Follows the levels of the last `length` chunks."""

    def __init__(self, length: int) -> None:
        self._length = length
        self._ordered: list[float] = []
        self.levels: Levels = np.zeros(0)
        self.db = SILENT_DB

    def push(self, chunk: Samples) -> float:
        """Take in a chunk, and return its level in the voice band."""
        band = np.fft.rfft(chunk)[VOICE_BAND]
        level = max(
            10 * math.log10(2 * float(np.vdot(band, band).real) / CHUNK_SAMPLES**2 + 1e-20), SILENT_DB
        )
        if len(self.levels) == self._length:
            del self._ordered[bisect_right(self._ordered, float(self.levels[0])) - 1]
        insort(self._ordered, level)
        self.levels = np.concatenate([self.levels[1 - self._length :], [level]])
        # One long talker would pass for the room, but unlike a crowd leaves deep lulls.
        audible = self._ordered[bisect_right(self._ordered, SILENT_DB) :]
        lull = percentile(audible, _LULL_PERCENTILE) if audible else 0
        self.db = min(percentile(self._ordered, _FLOOR_PERCENTILE), lull + _ABOVE_LULLS_DB)
        return level
