"""How like a sneeze or a cough a sound is. Whisper hears "achoo" as "two", and so do the references."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from ftd_voice.sound import HEARING_RATE, Samples

_WINDOW, _HOP = 640, 160
_HERTZ = np.fft.rfftfreq(2 * _WINDOW, 1 / HEARING_RATE)
_VOICE_BAND = (_HERTZ >= 200) & (_HERTZ <= 5000)
_LAGS = np.arange(HEARING_RATE // 800, HEARING_RATE // 80)
_SPEAKING_HERTZ = 300  # the top of an ordinary voice
_ATTACK_HOPS = 5
_EXPLOSIVE_DB = 15.0


def burst(samples: Samples) -> float:
    """The octaves by which the pitch is above speech, as far as the peak comes all at once.

    A shouted word is high too, but takes longer to reach its peak.
    """
    windows = sliding_window_view(np.pad(samples, (_ATTACK_HOPS * _HOP, _WINDOW)), _WINDOW)[::_HOP]
    spectra = np.abs(np.fft.rfft(windows * np.hanning(_WINDOW), 2 * _WINDOW)) * _VOICE_BAND
    energy = np.square(spectra).sum(axis=1) + 1e-12
    lags = _LAGS[np.fft.irfft(spectra)[:, _LAGS].argmax(axis=1)]
    octaves = np.average(np.log2(HEARING_RATE / lags / _SPEAKING_HERTZ), weights=energy)
    peak = max(int(energy.argmax()), _ATTACK_HOPS)
    attack_db = max(10 * np.log10(energy[peak] / energy[peak - _ATTACK_HOPS]), 0)
    return float(max(octaves, 0) * min(attack_db / _EXPLOSIVE_DB, 1) ** 2)
