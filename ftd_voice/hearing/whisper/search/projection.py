"""A map of encoder frames that keeps what tells sounds apart, and drops what tells voices and rooms apart.

Two aligned frames of one word, in different voices and rooms, should be close. So it favours no word.
"""

from dataclasses import dataclass

import numpy as np

from ftd_voice.hearing.whisper.model.mel import Floats


@dataclass(frozen=True)
class Projection:
    mean: Floats
    matrix: Floats

    def __call__(self, features: Floats) -> Floats:
        return unit((features - self.mean) @ self.matrix)


def unit(frames: Floats) -> Floats:
    return np.asarray(frames / (np.linalg.norm(frames, axis=1, keepdims=True) + 1e-9), dtype=np.float32)
