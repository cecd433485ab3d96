"""Streams of sound, addressed by the number of samples since they began."""

import numpy as np

from ftd_voice.sound import HEARING_RATE, Samples


def to_samples(seconds: float) -> int:
    """So many seconds as a number of samples at the hearing rate."""
    return round(seconds * HEARING_RATE)


def power(samples: Samples) -> float:
    return float(samples @ samples) / len(samples)


_KEPT = to_samples(10)


class Framer:
    """Cuts a stream that comes in any lengths into blocks of one length."""

    def __init__(self, length: int) -> None:
        self._length = length
        self._rest = np.zeros(0, np.float32)

    def __call__(self, samples: Samples) -> list[Samples]:
        samples = np.concatenate([self._rest, samples])
        whole = len(samples) - len(samples) % self._length
        self._rest = samples[whole:]
        return list(samples[:whole].reshape(-1, self._length))


class RingBuffer:
    """The last seconds of a stream."""

    def __init__(self) -> None:
        self.end = 0
        self._first = 0
        self._samples = np.zeros(2 * _KEPT, np.float32)

    def append(self, block: Samples) -> None:
        used = self.end - self._first
        if used + len(block) > len(self._samples):
            self._samples[:_KEPT] = self._samples[used - _KEPT : used]
            self._first, used = self.end - _KEPT, _KEPT
        self._samples[used : used + len(block)] = block
        self.end += len(block)

    def read(self, start: int, end: int) -> Samples:
        """Zeros stand for what is forgotten or yet to come."""
        samples = np.zeros(end - start, np.float32)
        low, high = max(start, self._first), min(end, self.end)
        if low < high:
            samples[low - start : high - start] = self._samples[low - self._first : high - self._first]
        return samples
