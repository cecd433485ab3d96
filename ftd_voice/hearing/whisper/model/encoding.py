"""An utterance in the encoder. The last layers run only for the decoder, and old sound only once."""

from functools import cached_property
from typing import Any, NamedTuple, Self

import numpy as np
from numpy.typing import NDArray

from ftd_voice.hearing.whisper.model.mel import FRAME_SAMPLES, HOPS_PER_FRAME, Floats, log_mel
from ftd_voice.hearing.whisper.model.network import Network, Tensors
from ftd_voice.sound import Samples

_REDONE_FRAMES = 10  # the end of an earlier look was a pause, and may turn out to be a soft syllable


class _Prefix(NamedTuple):
    """Keys and values that cover the cached silence and the first `frames` frames, and maybe more."""

    tensors: Tensors
    frames: int

    def inputs(self, silence_size: int) -> Tensors:
        size = silence_size + self.frames
        return {
            f"cached.{name}": tensor[:, :, :size] if name.endswith(".keys") else tensor[:, :size]
            for name, tensor in self.tensors.items()
            if name.endswith((".keys", ".values"))
        }


class Encoding:
    """`features` has a row per frame of sound.

    If `samples` go on from those of `earlier`, only the new frames are encoded. They attend to the old ones.
    """

    def __init__(self, network: Network, samples: Samples, earlier: Self | None = None) -> None:
        self._network, self._samples = network, samples
        silence, spoken = network.silence, len(samples) // FRAME_SAMPLES
        frames = silence.window(spoken)
        self._biases = silence.biases(frames)
        lower = self._upper_prefix = _Prefix(silence.tensors, 0)
        old = np.zeros((0, network.shape.width), np.float32)
        self.goes_on = earlier is not None and np.array_equal(
            samples[: len(earlier._samples)], earlier._samples
        )
        if earlier and self.goes_on:
            old = earlier.features[:-_REDONE_FRAMES]
            lower = _Prefix(earlier.lower, len(old))
            tensors, covered = earlier._upper_prefix
            self._upper_prefix = _Prefix(tensors, min(covered, len(old)))
        context = max(lower.frames - 1, 0)  # the convolutions look one frame back
        window: dict[str, NDArray[Any]] = {
            "mel": log_mel(samples, network.shape.bands, frames)[:, context * HOPS_PER_FRAME :],
            "rows": np.arange(lower.frames, frames, dtype=np.int64) - context,
            "positions": network.tables["frame_positions"][lower.frames : frames],
        }
        self.lower: Tensors = network.lower.run({**window, **lower.inputs(silence.size), **self._biases})
        self._hidden = np.concatenate([old, self.lower["features"]])
        self.features: Floats = self._hidden[:spoken]

    @cached_property
    def memory(self) -> Tensors:
        """What the decoder attends to, among the other outputs of the encoder's last layers."""
        prefix = self._upper_prefix
        cached = prefix.inputs(self._network.silence.size)
        upper = self._network.upper.run({"features": self._hidden[prefix.frames :], **cached, **self._biases})
        self._upper_prefix = _Prefix(upper, len(self._hidden))
        return upper | self._biases
