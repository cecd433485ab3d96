"""Runs Whisper's encoder and decoder graphs."""

import os
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from ftd_voice.hearing.whisper.checkpoint import Shape
from ftd_voice.hearing.whisper.mel import FRAME_SAMPLES, Floats, log_mel
from ftd_voice.hearing.whisper.tail import FIRST_FRAME, Tail
from ftd_voice.sound import Samples

_MAX_THREADS = 4  # the products are too small to keep more busy
_SILENT_FRAMES = 8  # encoded after the speech: unlike the tail, they depend on it

Tensors = dict[str, Floats]


@dataclass(frozen=True)
class Encoded:
    """An utterance after the encoder."""

    features: Floats  # a row per frame of sound
    memory: Tensors  # what the decoder attends to


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Graph:
    def __init__(self, model: Path | bytes) -> None:
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = min(_cores(), _MAX_THREADS)
        options.log_severity_level = 4
        options.enable_mem_pattern = False  # it keeps a plan for every input length
        options.add_session_config_entry("session.force_spinning_stop", "1")  # idle between utterances
        self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        self._inputs = [value.name for value in self._session.get_inputs()]
        self._outputs = [value.name for value in self._session.get_outputs()]

    def run(self, inputs: Mapping[str, NDArray[Any]], without: tuple[str, ...] = ()) -> Tensors:
        """Every output whose name begins with none of `without`."""
        wanted = [name for name in self._outputs if not name.startswith(without)]
        results = self._session.run(wanted, {name: inputs[name] for name in self._inputs})
        return dict(zip(wanted, results, strict=True))


class Network:
    """`tables` holds the token and position embeddings, which are looked up outside the graphs."""

    def __init__(
        self, shape: Shape, encoder: Graph, decoder: Graph, tables: Mapping[str, NDArray[Any]]
    ) -> None:
        self.shape = shape
        self._encoder, self._decoder, self._tables = encoder, decoder, tables
        self.no_past = self._empty([f"past{index}" for index in range(shape.decoder_layers)])

    def encode(self, samples: Samples, tail: Tail) -> Encoded:
        spoken = len(samples) // FRAME_SAMPLES
        frames = max(spoken + _SILENT_FRAMES, FIRST_FRAME)
        biases = tail.biases(frames)
        outputs = self._encoder.run(
            {**self._window(samples, frames), **tail.inputs, **biases}, without=("self",)
        )
        return Encoded(outputs["features"][:spoken], {**outputs, **biases})

    def encode_whole_window(self, samples: Samples) -> Encoded:
        """As Whisper itself does it, with no tail. `memory` holds every output of the encoder."""
        frames, memories = self.shape.window_frames, self.shape.memories
        biases = {f"{memory}.bias": np.zeros(1, np.float32) for memory in memories}
        no_tail = self._empty([f"tail.{memory}" for memory in memories])
        outputs = self._encoder.run({**self._window(samples, frames), **no_tail, **biases})
        return Encoded(outputs["features"][: len(samples) // FRAME_SAMPLES], {**outputs, **biases})

    def decode(
        self,
        sound: Encoded,
        past: Tensors,
        tokens: Sequence[int],
        sees: NDArray[np.bool_],
        rows: Sequence[int],
    ) -> Tensors:
        """Run `tokens`. Each attends to those that it `sees`: in the past, among `tokens`, and itself.

        Gives `log_probs` of what follows the tokens at `rows`, and the keys and values of all so far.
        """
        embedded = (
            self._tables["tokens"][list(tokens)] + self._tables["token_positions"][sees.sum(axis=1) - 1]
        )
        mask = np.where(sees, np.float32(0), np.float32(-1e4))
        inputs = {"embedded": embedded, "mask": mask, "rows": np.array(rows, np.int64)}
        outputs = self._decoder.run({**sound.memory, **past, **inputs})
        return {name.replace("present", "past"): tensor for name, tensor in outputs.items()}

    def _window(self, samples: Samples, frames: int) -> Tensors:
        mel = log_mel(samples, self.shape.bands, frames)
        return {"mel": mel, "positions": self._tables["frame_positions"][:frames]}

    def _empty(self, names: list[str]) -> Tensors:
        keys = np.zeros((self.shape.heads, self.shape.head_width, 0), np.float32)
        return {f"{name}.keys": keys for name in names} | {f"{name}.values": keys.mT for name in names}
