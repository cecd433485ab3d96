"""Whisper's log-mel spectrogram, scaled so that loudness does not matter."""

from functools import cache

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from ftd_voice.sound import HEARING_RATE, Samples

Floats = NDArray[np.float32]

FFT_SAMPLES = 400
HOP_SAMPLES = 160
HOPS_PER_FRAME = 2  # the encoder's second convolution has stride 2
FRAME_SAMPLES = HOP_SAMPLES * HOPS_PER_FRAME
FRAMES_PER_SECOND = HEARING_RATE // FRAME_SAMPLES

PEAK = 1.25  # where Whisper's own scaling puts speech at an ordinary level
FLOOR = PEAK - 2.0  # Whisper keeps 80 dB below the peak, at 40 dB to the unit

_HANN = np.hanning(FFT_SAMPLES + 1)[:-1].astype(np.float32)


def log_mel(samples: Samples, bands: int, frames: int) -> Floats:
    """The spectrogram (band, hop) of `samples` followed by silence, `frames` encoder frames in all.

    Its peak is always PEAK. So its floor is constant, and the silence after any utterance is the same.
    """
    padded = np.pad(np.pad(samples, (0, FFT_SAMPLES)), (FFT_SAMPLES // 2, 0), mode="reflect")
    windows = sliding_window_view(padded, FFT_SAMPLES)[::HOP_SAMPLES][: frames * HOPS_PER_FRAME]
    power = np.abs(np.fft.rfft(windows * _HANN)) ** 2
    level = np.log10(np.maximum(_filters(bands) @ power.T, 1e-20)) / 4
    mel = np.full((bands, frames * HOPS_PER_FRAME), FLOOR, dtype=np.float32)
    mel[:, : level.shape[1]] = np.maximum(level - level.max() + PEAK, FLOOR)
    return mel


@cache
def _filters(bands: int) -> Floats:
    """Slaney's triangular filters of equal area: linear up to 1 kHz (15 mel), logarithmic above."""
    step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(HEARING_RATE / 2 / 1000) / step, bands + 2)
    edges = np.where(mels < 15, mels * 1000 / 15, 1000 * np.exp(step * (mels - 15)))[:, None]
    hertz = np.fft.rfftfreq(FFT_SAMPLES, 1 / HEARING_RATE)
    low, centre, high = edges[:-2], edges[1:-1], edges[2:]
    triangles = np.minimum((hertz - low) / (centre - low), (high - hertz) / (high - centre))
    return np.asarray(np.maximum(triangles, 0) * 2 / (high - low), dtype=np.float32)
