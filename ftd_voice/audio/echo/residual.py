"""Tells whether a stretch of the microphone holds anything but the echo of what was played.

`only_echo` compares power spectra, so clocks that drift and speakers that distort do not fool it. It
overlooks a player who is no louder than the dealer, whom `double_talk` finds if the echo can be subtracted.
"""

from collections.abc import Sequence

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from ftd_voice.audio.buffers import power, to_samples
from ftd_voice.sound import HEARING_RATE, Samples

Power = NDArray[np.floating]
"""A row per frame, a column per frequency."""

_FRAME = to_samples(0.032)
_HOP = _FRAME // 2
_WINDOW = np.hanning(_FRAME).astype(np.float32)
_BANDS, _BAND_BINS, _LOWEST_BIN = 15, 8, 5  # 150 to 3900 Hz
# Each room is its reverberation's share of the energy and the seconds that it takes to fall by 60 dB.
_ROOMS = ((0.01, 0.2), (0.1, 0.4), (0.5, 0.4), (0.1, 0.9), (0.5, 0.9), (0.9, 0.9), (0.3, 2.0), (0.9, 2.0))
_MARGIN = 10.0  # times the expected power, beyond which a cell is someone else's
_FOREIGN_FRAMES = 4
_FULL_SCALE = 0.98
_FAINT = 0.01  # of the loudest frame
_LOUDEST_REST = 10.0  # times the subtracted echo, beyond which that echo is too faint to check
_CORRELATED = 0.15


def double_talk(microphone: Samples, rest: Samples, before: Samples, most_left: float) -> bool:
    """Whether the echo that was subtracted from `microphone` was all there, and `rest` came on top of it.

    An echo that has changed leaves a rest that is correlated with what was subtracted. A player does not.
    Nor does a hall's late reverberation, so the rest must also exceed the share `most_left` of the echo, and
    of the sound `before` it, which rings on through a soft stretch.
    """
    rest, echo = np.diff(rest), np.diff(microphone - rest)  # else a vowel of the same pitch would correlate
    left, subtracted = power(rest), power(echo)
    if not most_left * max(subtracted, power(np.diff(before))) < left < _LOUDEST_REST * subtracted:
        return False
    return bool(abs(rest @ echo) / len(rest) < _CORRELATED * np.sqrt(subtracted * min(left, subtracted)))


def only_echo(microphone: Samples, passed: Samples, played: Sequence[Samples]) -> bool:
    """Whether the echo of `played` explains `passed`.

    `microphone` is the stretch in question, after some context from which the room is learned.
    `passed` is the stretch alone, as the ear got it. Each of `played` is aligned with `microphone`.
    """
    heard, weights = _power(microphone), _power(passed)
    noise = np.quantile(_banded(heard), 0.1, axis=0).repeat(_BAND_BINS) + 1e-12
    echo = np.max([_expected_echo(heard, _power(sound), noise) for sound in played], axis=0)
    heard, echo = heard[-len(weights) :], echo[-len(weights) :]
    foreign = heard > _MARGIN * (echo + noise)
    # An overloaded microphone spreads the echo over all frequencies, so only its total can be compared.
    clipped = np.abs(_frames(microphone)[-len(weights) :]).max(axis=1) > _FULL_SCALE
    foreign[clipped & (heard.sum(axis=1) < _MARGIN * echo.sum(axis=1))] = False
    others = (weights * foreign).sum(axis=1)
    own = (weights * (~foreign & (echo > noise))).sum(axis=1)
    theirs = (others > own) & (others > _FAINT * (others + own).max())
    return bool(theirs.sum() < _FOREIGN_FRAMES and own.sum() > others.sum())


def _frames(samples: Samples) -> Samples:
    """Frames are counted from the end, so that stretches which end together line up."""
    samples = np.pad(samples, (max(_FRAME - len(samples), 0), 0))
    return sliding_window_view(samples[(len(samples) - _FRAME) % _HOP :], _FRAME)[::_HOP]


def _power(samples: Samples) -> Power:
    spectra = np.fft.rfft(_frames(samples) * _WINDOW)[:, _LOWEST_BIN : _LOWEST_BIN + _BANDS * _BAND_BINS]
    return np.asarray(np.abs(spectra) ** 2, dtype=np.float32)


def _banded(spectra: Power) -> Power:
    return np.asarray(spectra.reshape(len(spectra), _BANDS, _BAND_BINS).mean(axis=2))


def _expected_echo(heard: Power, played: Power, noise: Power) -> Power:
    """The played sound in the room, and with the tone, that best fit what was heard."""
    bands, played_bands, floor = _banded(heard), _banded(played), noise[::_BAND_BINS]
    fits = []
    for room in _ROOMS:
        response = _response(len(heard), *room)
        model = response @ played_bands + 1e-12
        gains = _median_where(bands / model, model > 0.03 * model.max(axis=0))
        misfit = np.abs(np.log((bands + floor) / (model * gains + 2 * floor)))
        fits.append((np.minimum(misfit, np.log(_MARGIN)).mean(), response, gains))  # a player is no misfit
    _, response, gains = min(fits, key=lambda fit: fit[0])
    echo = np.pad(response @ played * gains.repeat(_BAND_BINS), 1, mode="edge")
    blurred = np.maximum(np.maximum(echo[:-2], echo[2:]), echo[1:-1])  # the alignment may be a frame off
    return np.asarray(blurred[:, 1:-1] + 0.2 * (blurred[:, :-2] + blurred[:, 2:]), dtype=np.float32)


def _response(frames: int, share: float, seconds: float) -> Power:
    """The matrix that spreads each frame's power over the frames after it."""
    decay = 1e-6 ** (_HOP / HEARING_RATE / seconds)
    tail = np.maximum(share * (1 - decay) * decay ** np.arange(frames), 1e-12)
    tail[0] += 1 - share
    return np.array(sliding_window_view(np.pad(tail, (frames - 1, 0)), frames)[:, ::-1], dtype=np.float32)


def _median_where(values: Power, chosen: NDArray[np.bool_]) -> Power:
    ordered = np.sort(np.where(chosen, values, np.inf), axis=0)
    return np.asarray(ordered[chosen.sum(axis=0) // 2, np.arange(values.shape[1])])
