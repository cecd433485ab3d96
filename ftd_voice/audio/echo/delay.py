"""Finds how late a known sound comes back in the microphone, by whitened cross-correlation (GCC-PHAT)."""

import numpy as np

from ftd_voice.audio.buffers import to_samples
from ftd_voice.sound import HEARING_RATE, Samples

LONGEST_DELAY = to_samples(1.35)  # a second of Bluetooth, and the buffers on both sides

_LOWEST_HERTZ = 200
_HIGHEST_HERTZ = 3800  # a headset's microphone has nothing above
_WHITENING = 0.9
_TAPER = np.hanning(to_samples(0.04)).astype(np.float32)[: to_samples(0.02)]
# Nothing arrives before the direct sound, so a true peak towers over the stretch just before it.
_BEFORE = (to_samples(0.16), to_samples(0.02))
_FAINT_PEAK = 8.0  # a far speaker in a hard room, but also a player with a voice like the dealer's
_CLEAR_PEAK = 28.0
_NEARBY = to_samples(0.004)
_HYSTERESIS = 0.5  # of the highest peak, which a known delay needs to be kept
_LEAST_CORRELATION = 0.6
_FRAME = to_samples(0.02)
_FEWEST_FRAMES = 5  # any voice seems to follow the stub of a line that was cut short


def find_echo(heard: Samples, played: Samples, known: int | None = None, strict: bool = False) -> int | None:
    """The index in the longer `played` at which `heard` begins, or None if it holds no echo of it.

    A `known` index is kept while it has a fair peak nearby, so that the answer does not hop between walls.
    With `strict`, any other index needs a peak that only a true echo gives.
    """
    if not (heard.any() and played.any()):
        return None
    places = len(played) - len(heard) + 1
    size = 1 << (len(played) + _BEFORE[0]).bit_length()
    cross = np.fft.rfft(_tapered(played), size) * np.fft.rfft(_tapered(heard), size).conj()
    cross /= np.abs(cross) ** _WHITENING + 1e-12
    cross[: size * _LOWEST_HERTZ // HEARING_RATE] = 0
    cross[size * _HIGHEST_HERTZ // HEARING_RATE :] = 0
    match = np.abs(np.fft.irfft(cross, size))
    best = int(match[:places].argmax())
    earlier = match[best + _BEFORE[1] : best + _BEFORE[0]]  # a later index is a shorter delay
    height = match[best] / (np.sqrt(np.mean(earlier**2)) + 1e-20)
    if height < _FAINT_PEAK:
        return None
    if known is not None and 0 <= known < places:
        nearby = match[max(known - _NEARBY, 0) : known + _NEARBY]
        if nearby.max() >= _HYSTERESIS * match[best]:
            return known
    if height >= _CLEAR_PEAK or (not strict and _follows(heard, played[best : best + len(heard)])):
        return best
    return None


def find_short_echo(heard: Samples, played: Samples) -> int | None:
    """Like `find_echo`, for a sound too short to whiten. It has to resemble a stretch of `played` closely."""
    heard, played = np.diff(heard), np.diff(played)  # else any vowel of the same pitch would do
    energy = np.cumsum(np.pad(played, (1, 0)) ** 2, dtype=np.float64)
    scale = np.sqrt((energy[len(heard) :] - energy[: -len(heard)]) * (heard @ heard)) + 1e-9
    likeness = np.abs(np.correlate(played, heard)) / scale
    return int(likeness.argmax()) if likeness.max() > _LEAST_CORRELATION else None


def _follows(heard: Samples, played: Samples) -> bool:
    """An echo sounds whenever its source does. A player who happens to match one word does not."""
    length = len(heard) // _FRAME * _FRAME
    echo, source = (np.square(sound[:length]).reshape(-1, _FRAME).sum(axis=1) for sound in (heard, played))
    loud = source > 0.1 * source.max()
    gains = echo[loud] / source[loud]
    return bool(loud.sum() >= _FEWEST_FRAMES and np.quantile(gains, 0.2) > 0.01 * gains.mean())


def _tapered(samples: Samples) -> Samples:
    """Two sharp edges would match each other."""
    samples = samples.copy()
    samples[: len(_TAPER)] *= _TAPER
    samples[-len(_TAPER) :] *= _TAPER[::-1]
    return samples
