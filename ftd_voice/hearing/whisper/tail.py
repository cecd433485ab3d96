"""The silent rest of Whisper's 30-second window, computed once and compressed.

Whisper hears worse in a short window, because it parks attention on the silence after the speech. That
silence is the same for every utterance, so its keys and values can be kept. Many are nearly alike, so a
few cluster means stand in for them, each with the log of its number of members added to its attention score.
"""

from collections.abc import Mapping

import numpy as np
from numpy.typing import NDArray

from ftd_voice.hearing.whisper.checkpoint import Shape
from ftd_voice.hearing.whisper.mel import FRAMES_PER_SECOND, Floats

FIRST_FRAME = FRAMES_PER_SECOND  # no window is shorter
_CLUSTERS = 64
_ROUNDS = 8


def compress_tail(shape: Shape, window: Mapping[str, Floats]) -> dict[str, NDArray[np.generic]]:
    """What `Tail` needs, from the encoder's outputs for a whole window that is silent from FIRST_FRAME on."""
    arrays: dict[str, NDArray[np.generic]] = {}
    for memory in shape.memories:
        keys = window[f"{memory}.keys"].transpose(0, 2, 1)[:, FIRST_FRAME:]
        values = window[f"{memory}.values"][:, FIRST_FRAME:]
        centres = keys[:, np.linspace(0, keys.shape[1] - 1, _CLUSTERS).astype(int)]
        for _ in range(_ROUNDS):  # k-means, for all heads at once
            nearest = (keys @ centres.mT - (centres**2).sum(axis=2)[:, None] / 2).argmax(axis=2)
            members = np.eye(_CLUSTERS, dtype=np.float32)[nearest].mT
            averaging = members / np.maximum(members.sum(axis=2, keepdims=True), 1)
            centres = averaging @ keys
        arrays[f"tail.{memory}.keys"] = np.ascontiguousarray(centres.mT)
        arrays[f"tail.{memory}.values"] = averaging @ values
        arrays[f"tail.{memory}.clusters"] = nearest.astype(np.uint8)
    return arrays


class Tail:
    def __init__(self, shape: Shape, arrays: Mapping[str, NDArray[np.generic]]) -> None:
        self._memories = shape.memories
        names = [f"tail.{memory}.{part}" for memory in shape.memories for part in ("keys", "values")]
        self.inputs = {name: arrays[name] for name in names}
        clusters = np.stack([arrays[f"tail.{memory}.clusters"] for memory in shape.memories])
        self._shape = (*clusters.shape[:2], 1, _CLUSTERS)  # memory, head, query, cluster
        first_of_head = np.arange(np.prod(clusters.shape[:2]))[:, None] * _CLUSTERS
        self._clusters = (clusters.reshape(len(first_of_head), -1) + first_of_head).T.copy()
        self._sizes = self._count(len(self._clusters))

    def biases(self, frames: int) -> dict[str, Floats]:
        """The attention bias over the tail, then over `frames` frames that take the place of its first."""
        sizes = self._sizes - self._count(frames - FIRST_FRAME)
        bias = np.zeros((*self._shape[:3], _CLUSTERS + frames), np.float32)
        bias[..., :_CLUSTERS] = np.log(sizes + 1e-20).reshape(self._shape)
        return {f"{memory}.bias": rows for memory, rows in zip(self._memories, bias, strict=True)}

    def _count(self, frames: int) -> NDArray[np.intp]:
        return np.bincount(self._clusters[:frames].ravel(), minlength=int(np.prod(self._shape)))
