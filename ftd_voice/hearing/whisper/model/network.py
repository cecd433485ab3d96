"""Runs Whisper as three graphs: the encoder up to the features, the rest of it, and the decoder."""

import os
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from ftd_voice.hearing.whisper.model.checkpoint import Shape
from ftd_voice.hearing.whisper.model.mel import Floats
from ftd_voice.hearing.whisper.model.silence import SilenceCache, WholeWindow, nothing_cached
from ftd_voice.native import lack_of_memory

_MAX_THREADS = 4  # the products are too small to keep more busy

Tensors = dict[str, Floats]


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


class Graph:
    def __init__(self, model: Path | bytes) -> None:
        onnxruntime.disable_telemetry_events()  # Windows builds ignore ORT_DISABLE_TELEMETRY
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = min(_cores(), _MAX_THREADS)
        options.log_severity_level = 4
        options.enable_mem_pattern = False  # it keeps a plan for every input length
        options.enable_cpu_mem_arena = False  # it would stay as large as the longest search made it
        options.add_session_config_entry("session.force_spinning_stop", "1")  # idle between utterances
        self._session = onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
        self._inputs = [value.name for value in self._session.get_inputs()]
        self._outputs = [value.name for value in self._session.get_outputs()]

    @lack_of_memory()
    def run(self, inputs: Mapping[str, NDArray[Any]]) -> Tensors:
        """Every output, by name. Inputs that the graph does not take are left out."""
        results = self._session.run(self._outputs, {name: inputs[name] for name in self._inputs})
        return dict(zip(self._outputs, results, strict=True))


class Network:
    """`tables` holds the token and position embeddings, which are looked up outside the graphs."""

    def __init__(
        self,
        shape: Shape,
        graphs: Sequence[Graph],
        tables: Mapping[str, NDArray[Any]],
        silence: SilenceCache | WholeWindow,
    ) -> None:
        self.shape, self.tables, self.silence = shape, tables, silence
        self.lower, self.upper, self._decoder = graphs
        self.no_past = nothing_cached(shape, [f"past{index}" for index in range(shape.decoder_layers)])

    def decode(
        self,
        memory: Tensors,
        past: Tensors,
        tokens: Sequence[int],
        sees: NDArray[np.bool_],
        rows: Sequence[int],
    ) -> Tensors:
        """Run `tokens`. Each attends to `memory`, and to what it `sees` in the past and among `tokens`.

        Gives `log_probs` of what follows the tokens at `rows`, and the keys and values of all so far.
        """
        embedded = self.tables["tokens"][list(tokens)] + self.tables["token_positions"][sees.sum(axis=1) - 1]
        mask = np.where(sees, np.float32(0), np.float32(-1e4))
        inputs = {"embedded": embedded, "mask": mask, "rows": np.array(rows, np.int64)}
        outputs = self._decoder.run({**memory, **past, **inputs})
        return {name.replace("present", "past"): tensor for name, tensor in outputs.items()}
