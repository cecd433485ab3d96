"""The silent rest of Whisper's 30-second window, computed once and compressed.

Whisper hears worse in a short window, because it parks attention on the silence after the speech. That
silence is the same for every utterance, so its keys and values can be kept. Many are nearly alike, so a
few cluster means stand in for them, each with the log of its number of members added to its attention score.
"""

from collections.abc import Mapping
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ftd_voice.hearing.whisper.model.checkpoint import Shape
from ftd_voice.hearing.whisper.model.mel import FRAMES_PER_SECOND, Floats

FIRST_FRAME = FRAMES_PER_SECOND  # no window is shorter
CLUSTERS = 64
_SILENT_FRAMES = 8  # encoded after the speech: unlike the cached ones, they depend on it


class SilenceCache:
    def __init__(self, shape: Shape, arrays: Mapping[str, NDArray[Any]]) -> None:
        self._memories = shape.memories
        self.size = CLUSTERS
        names = [f"{memory}.{part}" for memory in shape.memories for part in ("keys", "values")]
        self.tensors: dict[str, Floats] = {name: arrays[name] for name in names}
        clusters = np.stack([arrays[f"{memory}.clusters"] for memory in shape.memories])
        self._shape = (*clusters.shape[:2], 1, CLUSTERS)  # memory, head, query, cluster
        first_of_head = np.arange(np.prod(clusters.shape[:2]))[:, None] * CLUSTERS
        self._clusters = (clusters.reshape(len(first_of_head), -1) + first_of_head).T.copy()
        self._sizes = self._count(len(self._clusters))

    def window(self, spoken: int) -> int:
        """How many frames to encode for `spoken` frames of sound."""
        return max(spoken + _SILENT_FRAMES, FIRST_FRAME)

    def biases(self, frames: int) -> dict[str, Floats]:
        """The attention bias over the clusters, then over `frames` frames that replace the first silence."""
        sizes = self._sizes - self._count(frames - FIRST_FRAME)
        bias = np.zeros((*self._shape[:3], CLUSTERS + frames), np.float32)
        bias[..., :CLUSTERS] = np.log(sizes + 1e-20).reshape(self._shape)
        return {f"{memory}.bias": rows for memory, rows in zip(self._memories, bias, strict=True)}

    def _count(self, frames: int) -> NDArray[np.intp]:
        return np.bincount(self._clusters[:frames].ravel(), minlength=int(np.prod(self._shape)))


class WholeWindow:
    """No cache: all 30 seconds are encoded, as Whisper itself does it."""

    def __init__(self, shape: Shape) -> None:
        self._shape = shape
        self.size = 0
        self.tensors = nothing_cached(shape, shape.memories)

    def window(self, spoken: int) -> int:
        return self._shape.window_frames

    def biases(self, frames: int) -> dict[str, Floats]:
        return {f"{memory}.bias": np.zeros(1, np.float32) for memory in self._shape.memories}


def nothing_cached(shape: Shape, names: list[str]) -> dict[str, Floats]:
    """Empty keys and values for each of the attention blocks `names`."""
    keys = np.zeros((shape.heads, shape.head_width, 0), np.float32)
    return {f"{name}.keys": keys for name in names} | {f"{name}.values": keys.mT for name in names}
