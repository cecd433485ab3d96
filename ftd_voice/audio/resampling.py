"""Changes the rate of sound, and turns whatever a microphone or a file holds into what is listened to."""

import numpy as np
import soxr
from numpy.typing import NDArray

from ftd_voice.sound import HEARING_RATE, Samples

Frames = NDArray[np.float32]
"""Sound with a row per instant and a column per channel."""

_MEMORY_SECONDS = 1.0


def resample(samples: Samples, rate: float, new_rate: float) -> Samples:
    """A whole clip at another rate."""
    if rate == new_rate:
        return samples
    return np.asarray(soxr.resample(samples, rate, new_rate), dtype=np.float32)


class Resampler:
    """Resamples a stream, block by block. A few milliseconds are held back until `last`."""

    def __init__(self, rate: float, new_rate: float) -> None:
        self._stream = None if rate == new_rate else soxr.ResampleStream(rate, new_rate, 1)

    def __call__(self, samples: Samples, last: bool = False) -> Samples:
        if self._stream is None:
            return samples
        return np.asarray(self._stream.resample_chunk(samples, last), dtype=np.float32)


class ToHearing:
    """Turns a stream of any rate and any number of channels into mono at the hearing rate."""

    def __init__(self, rate: float, channels: int) -> None:
        self._rate = rate
        self._resample = Resampler(rate, HEARING_RATE)
        self._covariance = np.zeros((channels, channels))
        self._weights = np.zeros(channels)
        self._offsets = np.zeros(channels)
        self._remembered = 0.0  # frames

    def __call__(self, frames: Frames, last: bool = False) -> Samples:
        if not np.abs(frames).max(initial=0) <= 1:  # also true of what is not a number
            frames = np.clip(np.nan_to_num(frames), -1, 1)
        mono = frames[:, 0] if self._is_mono(frames) else self._mix(frames)
        return self._resample(np.ascontiguousarray(mono, dtype=np.float32), last)

    def _is_mono(self, frames: Frames) -> bool:
        """Whether all channels have been the same so far, as a mono microphone's are on most systems."""
        return not len(frames) or (not self._remembered and bool((frames == frames[:, :1]).all()))

    def _mix(self, frames: Frames) -> NDArray[np.floating]:
        """Each channel counts as far as it agrees with the strongest.

        A plain mean would halve sound that is on one channel only, and cancel channels of opposite phase.
        A DC offset is taken out first, or a dead channel could pass for the strongest.
        """
        kept = np.exp(-len(frames) / self._rate / _MEMORY_SECONDS)
        self._remembered = kept * self._remembered + len(frames)
        self._offsets += (frames - self._offsets).sum(axis=0) / self._remembered
        centred = frames - self._offsets
        self._covariance = kept * self._covariance + centred.T @ centred
        agreement = self._covariance[self._covariance.diagonal().argmax()]
        if total := np.abs(agreement).sum():
            self._weights = agreement / np.copysign(total, agreement @ self._weights)
        return np.asarray(centred @ self._weights)
