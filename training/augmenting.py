"""Spoils clean speech in as many ways as a party may. It is far more varied than the references' rooms.

Nothing here is recorded, so the measured rooms and noises stay unseen.
"""

from collections.abc import Sequence

import numpy as np
from scipy.signal import fftconvolve

from bench.scenes import loudest_frame
from ftd_voice.audio.buffers import to_samples
from ftd_voice.sound import HEARING_RATE, Samples

_LEAD_SECONDS, _TAIL_SECONDS = (0.12, 0.28), (0.1, 0.3)
_HISS_BELOW_DB = 50
_CROWD_BELOW_DB = (5, 26)
_CLARITY_DB = (2, 14)  # C50
_DECAY_SECONDS = (0.25, 0.9)  # by 60 dB
_BANDS_HERTZ = np.geomspace(60, HEARING_RATE / 2, 12)
_TALKERS = (1, 2, 4, 8, 8, 16, 24, 24)
_CROWD_SECONDS = 60
# The shares of the takes that get each.
_UNSPOILT, _IN_A_ROOM, _STEADY_NOISE, _POOR_MICROPHONE = 0.12, 0.9, 0.2, 0.2


class Augmenter:
    def __init__(self, speech: Sequence[Samples]) -> None:
        self._random = np.random.default_rng(0)
        self._crowds = [sum(self._talker(speech) for _ in range(talkers)) for talkers in _TALKERS]

    def with_margins(self, takes: Sequence[Samples]) -> list[Samples]:
        """Equally long, and with about the margins that the endpointer leaves."""
        leads = [to_samples(self._random.uniform(*_LEAD_SECONDS)) for _ in takes]
        size = max(map(len, takes)) + to_samples(_LEAD_SECONDS[1] + self._random.uniform(*_TAIL_SECONDS))
        return [
            np.pad(take, (lead, size - lead - len(take))) for take, lead in zip(takes, leads, strict=True)
        ]

    def quiet(self, speech: Samples) -> Samples:
        return _mixed(speech, self._random.standard_normal(len(speech)), _HISS_BELOW_DB)

    def noisy(self, speech: Samples) -> Samples:
        random = self._random
        if random.random() < _UNSPOILT:
            return self.quiet(speech)
        if random.random() < _IN_A_ROOM:
            speech = fftconvolve(speech, self._response())[: len(speech)]
        sound = _mixed(self._coloured(speech, 3), self._noise(len(speech)), random.uniform(*_CROWD_BELOW_DB))
        if random.random() < _POOR_MICROPHONE:
            hertz = np.fft.rfftfreq(len(sound), 1 / HEARING_RATE)
            passed = (hertz > random.uniform(80, 350)) & (hertz < random.uniform(3300, 7000))
            sound = np.fft.irfft(np.fft.rfft(sound) * passed, len(sound))
        return self.quiet(sound)

    def _talker(self, speech: Sequence[Samples]) -> Samples:
        takes = (speech[index] for index in self._random.integers(len(speech), size=4 * _CROWD_SECONDS))
        return np.concatenate([take / loudest_frame(take) for take in takes])[: to_samples(_CROWD_SECONDS)]

    def _noise(self, size: int) -> Samples:
        random = self._random
        if random.random() < _STEADY_NOISE:
            return self._coloured(random.standard_normal(size), 6, tilt_db=random.uniform(-35, 0))
        crowd = self._crowds[random.integers(len(self._crowds))]
        start = random.integers(len(crowd) - size)
        noise = self._coloured(crowd[start : start + size], 4)
        return fftconvolve(noise, self._response())[:size] if random.random() < 0.5 else noise

    def _response(self) -> Samples:
        """The direct sound, a few early reflections, and a tail whose treble dies first."""
        random = self._random
        seconds, decay = np.arange(to_samples(0.6)) / HEARING_RATE, random.uniform(*_DECAY_SECONDS)
        bass, treble = (
            self._coloured(random.standard_normal(len(seconds)), 3, tilt) * 10 ** (-3 * seconds / lasts)
            for tilt, lasts in ((-12, decay), (6, decay * random.uniform(0.5, 1)))
        )
        tail = bass / bass.std() + treble / treble.std()
        late, clarity = seconds >= 0.05, 10 ** (random.uniform(*_CLARITY_DB) / 10)
        tail *= np.sqrt(1 / clarity / (tail[late] ** 2).sum())
        peaks = np.zeros(len(seconds))
        peaks[random.integers(20, to_samples(0.03), 8)] = random.normal(0, random.uniform(0.1, 0.6), 8)
        peaks[0] = 1
        left = max(1 - (tail[~late] ** 2).sum(), 0.15)
        return tail + peaks * np.sqrt(left / (peaks**2).sum())

    def _coloured(self, samples: Samples, spread_db: float, tilt_db: float = 0) -> Samples:
        """Through a random equaliser. The treble lies `tilt_db` above the bass."""
        gains = self._random.normal(0, spread_db, len(_BANDS_HERTZ))
        gains += np.linspace(0, tilt_db, len(_BANDS_HERTZ))
        decibels = np.interp(np.fft.rfftfreq(len(samples), 1 / HEARING_RATE), _BANDS_HERTZ, gains)
        return np.fft.irfft(np.fft.rfft(samples) * 10 ** (decibels / 20), len(samples))


def _mixed(speech: Samples, noise: Samples, below_db: float) -> Samples:
    mixed = speech / loudest_frame(speech) + noise / loudest_frame(noise) * 10 ** (-below_db / 20)
    return mixed.astype(np.float32)
