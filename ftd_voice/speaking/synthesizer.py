"""What every voice offers, and the care that all of them need before and after speaking."""

import unicodedata
from typing import Protocol

import numpy as np

from ftd_voice.errors import UserError
from ftd_voice.sound import Samples

_FRAME_SECONDS = 0.005
_INAUDIBLE = 0.01  # of the loudest frame
_LOUDNESS = 0.14
_PEAK = 0.8
_MARKUP = str.maketrans(dict.fromkeys("[]<>{}\\", " "))


class VoiceError(UserError):
    """A voice cannot be loaded, or failed to speak."""


class Synthesizer(Protocol):
    """Used from one thread at a time."""

    @property
    def name(self) -> str: ...

    @property
    def rate(self) -> int:
        """Samples a second."""

    def render(self, sentence: str) -> Samples:
        """The sentence with no silence around it, at a standard level. Raises VoiceError."""

    def close(self) -> None: ...


def plain(sentence: str) -> str:
    """Without what an engine would obey rather than read: [[phonemes]], <tags> and control codes."""
    letters = (" " if unicodedata.category(letter).startswith("C") else letter for letter in sentence)
    return " ".join("".join(letters).translate(_MARKUP).split())


def polish(samples: Samples, rate: int) -> Samples:
    """Trimmed to what can be heard, and levelled."""
    frame = round(rate * _FRAME_SECONDS)
    frames = samples[: len(samples) // frame * frame].reshape(-1, frame)
    if not frames.any():
        return samples[:0]
    levels = np.sqrt(np.mean(frames**2, axis=1))
    audible = np.flatnonzero(levels > _INAUDIBLE * levels.max())
    speech = frames[max(audible[0] - 1, 0) : audible[-1] + 2].flatten()
    fade = np.linspace(0, 1, frame, dtype=np.float32)
    speech[:frame] *= fade
    speech[-frame:] *= fade[::-1]
    loudness = np.sqrt(np.mean(levels[audible] ** 2))
    speech *= min(_LOUDNESS / loudness, _PEAK / np.abs(frames).max())
    return speech
