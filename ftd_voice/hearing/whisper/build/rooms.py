"""Makes a clean take sound as it would at a table, so that references resemble what is heard there."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ftd_voice.sound import HEARING_RATE, Samples

MARGINS = (3500, 2500)  # about what the endpointer leaves beyond a word's faint edges
_FRAME = 2048


class Rooms:
    """Random rooms, microphones and a crowd made of `takes`. The same on every machine."""

    def __init__(self, takes: Sequence[Samples]) -> None:
        self._random = np.random.default_rng(0)
        self._crowd = np.zeros(20 * HEARING_RATE)
        for index in self._random.integers(len(takes), size=700):
            take = takes[index]
            start = self._random.integers(len(self._crowd) - len(take))
            self._crowd[start : start + len(take)] += take / _loudness(take)

    def reseed(self, seed: int) -> None:
        self._random = np.random.default_rng(seed)

    def place(self, take: Samples, crowd_below_db: float | None) -> Samples:
        """`take` in a live room with a crowd, or, given None, close up in a quiet one."""
        size = len(take) + sum(MARGINS)
        padded = 1 << (size + HEARING_RATE // 2).bit_length()
        spectrum = np.fft.rfft(np.pad(take, MARGINS), padded) * self._microphone(padded)
        if crowd_below_db is None:
            noise, gain = self._random.standard_normal(size), 10 ** (-50 / 20)
        else:
            spectrum *= np.fft.rfft(self._response(), padded)
            start = self._random.integers(len(self._crowd) - size)
            noise, gain = self._crowd[start : start + size], 10 ** (-crowd_below_db / 20)
        speech = np.fft.irfft(spectrum)[:size]
        return (speech / _loudness(speech) + gain * noise / _loudness(noise)).astype(np.float32)

    def _response(self) -> NDArray[np.float64]:
        """The direct sound, then decaying noise that holds 6 to 11 dB less after its first 50 ms."""
        seconds = np.arange(HEARING_RATE // 2) / HEARING_RATE
        response = self._random.standard_normal(len(seconds)) * 10 ** (
            -3 * seconds / self._random.uniform(0.35, 0.7)
        )
        response[seconds < 0.004] = 0
        late = seconds >= 0.05
        response *= np.sqrt(10 ** (-self._random.uniform(6, 11) / 10) / (response[late] ** 2).sum())
        response[0] = np.sqrt(max(1 - (response[~late] ** 2).sum(), 0.2))
        return response

    def _microphone(self, size: int) -> NDArray[np.float64]:
        """A gain per frequency. Every third microphone or so loses the bass and the treble."""
        hertz = np.fft.rfftfreq(size, 1 / HEARING_RATE) + 1
        poor = self._random.random() < 1 / 3
        low, high = (
            (self._random.uniform(80, 350), self._random.uniform(3300, 7000)) if poor else (30, 20_000)
        )
        return 1 / np.sqrt((1 + (low / hertz) ** 8) * (1 + (hertz / high) ** 12))


def _loudness(samples: NDArray[np.floating]) -> float:
    energy = np.cumsum(np.pad(samples.astype(np.float64) ** 2, (1, _FRAME)))
    return float(np.sqrt((energy[_FRAME:] - energy[:-_FRAME]).max() / _FRAME))
