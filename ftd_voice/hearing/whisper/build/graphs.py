"""Writes Whisper's encoder and decoder as ONNX graphs that attend to cached keys and values.

Keys are (head, width, position) and values (head, position, width) throughout. Given `Peaks`, a graph is
int8 and adapted. Without them it is exact, and also gives them out, as `peak.<name>`.
"""

from collections.abc import Mapping, Sequence
from typing import Any

import numpy as np
import onnx
from numpy.typing import ArrayLike
from onnx import TensorProto, helper, numpy_helper

from ftd_voice.hearing.whisper.build.adapter import adapted_weights
from ftd_voice.hearing.whisper.model.checkpoint import Checkpoint
from ftd_voice.hearing.whisper.model.mel import Floats

# Seven bits, because plain AVX2 sums pairs of products in 16. So every processor gets the same model.
_LARGEST_WEIGHT = 63

Peaks = Mapping[str, Floats]
"""The largest value in each input channel of each matrix product, as measured on speech."""


class _Nodes:
    """A graph being written. Values are known by name."""

    def __init__(self) -> None:
        self.model = helper.make_model(
            helper.make_graph([], "whisper", [], []),
            opset_imports=[helper.make_opsetid("", 20), helper.make_opsetid("com.microsoft", 1)],
            ir_version=9,
        )
        self._graph = self.model.graph

    def input(self, name: str, kind: int = TensorProto.FLOAT) -> str:
        self._graph.input.append(helper.make_tensor_value_info(name, kind, None))
        return name

    def output(self, name: str, value: str) -> str:
        """Give out `value`, which nothing may have used yet. From here on it is known as `name`."""
        next(node for node in reversed(self._graph.node) if node.output == [value]).output[0] = name
        self._graph.output.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))
        return name

    def constant(self, value: ArrayLike) -> str:
        name = f"c{len(self._graph.initializer)}"
        self._graph.initializer.append(numpy_helper.from_array(np.asarray(value), name))
        return name

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        name = f"n{len(self._graph.node)}"
        self._graph.node.append(helper.make_node(kind, inputs, [name], **attributes))
        return name

    def split(self, x: str, count: int) -> list[str]:
        names = [f"n{len(self._graph.node)}.{index}" for index in range(count)]
        self._graph.node.append(helper.make_node("Split", [x], names, num_outputs=count))
        return names

    def int8_product(self, x: str, weight: Floats, bias: Floats) -> str:
        scale = np.maximum(np.abs(weight).max(axis=1), 1e-12) / _LARGEST_WEIGHT
        rounded = np.round(weight.T / scale).astype(np.int8)
        operands = (x, self.constant(rounded), self.constant(scale), "", self.constant(bias))
        return self.op("DynamicQuantizeMatMul", *operands, domain="com.microsoft")


class _Layers(_Nodes):
    """Whisper's building blocks, each named as in the checkpoint."""

    def __init__(self, checkpoint: Checkpoint, peaks: Peaks | None) -> None:
        super().__init__()
        self.weight = checkpoint.weight if peaks is None else adapted_weights(checkpoint)
        self.shape, self._peaks = checkpoint.shape, peaks

    def linear(self, x: str, names: Sequence[str], norm: str | None = None) -> str:
        """One product for the layers `names` side by side, after the layer normalisation `norm`."""
        weight, bias = map(np.concatenate, zip(*map(self._weight_and_bias, names), strict=True))
        peak = f"peak.{names[0]}"
        if self._peaks is None:
            x = self._scaled(x, norm, np.ones(weight.shape[1], np.float32))
            self.output(peak, self.op("ReduceMax", self.op("Abs", x), self.constant([0]), keepdims=0))
            return self.op("Add", self.op("MatMul", x, self.constant(weight.T)), self.constant(bias))
        # A few channels are far larger than the rest. Moving half of that into the weights (SmoothQuant)
        # leaves more of the eight bits to the others.
        peaks = np.maximum(self._peaks[peak], 1e-2)
        spread = np.sqrt(peaks / np.maximum(np.abs(weight).max(axis=0), 1e-4))
        return self.int8_product(self._scaled(x, norm, 1 / spread), weight * spread, bias)

    def heads(self, x: str, names: Sequence[str], norm: str) -> list[str]:
        """Queries, keys or values, for each of `names`."""
        heads = self.op("Reshape", self.linear(x, names, norm), self.constant([0, -1, self.shape.head_width]))
        parts = self.split(self.op("Transpose", heads, perm=[1, 0, 2]), len(names))
        return [
            self.op("Transpose", part, perm=[0, 2, 1]) if name.endswith("k_proj") else part
            for name, part in zip(names, parts, strict=True)
        ]

    def remember(self, keys: str, values: str, cached: str, whole: str) -> tuple[str, str]:
        """The `cached` keys and values followed by these. They are also given out, as `whole`."""
        keys = self.op("Concat", self.input(f"{cached}.keys"), keys, axis=2)
        values = self.op("Concat", self.input(f"{cached}.values"), values, axis=1)
        return self.output(f"{whole}.keys", keys), self.output(f"{whole}.values", values)

    def attend(self, x: str, name: str, queries: str, keys: str, values: str, bias: str) -> str:
        shares = self.op("Softmax", self.op("Add", self.op("MatMul", queries, keys), bias))
        mixed = self.op("Transpose", self.op("MatMul", shares, values), perm=[1, 0, 2])
        joined = self.op("Reshape", mixed, self.constant([0, -1]))
        return self.op("Add", x, self.linear(joined, [f"{name}.out_proj"]))

    def attend_to_self(self, x: str, layer: str, cached: str, whole: str, bias: str) -> str:
        name = f"{layer}.self_attn"
        queries, keys, values = self.heads(x, [f"{name}.{kind}_proj" for kind in "qkv"], f"{name}_layer_norm")
        return self.attend(x, name, queries, *self.remember(keys, values, cached, whole), bias)

    def feed_forward(self, x: str, layer: str) -> str:
        hidden = self.op("Gelu", self.linear(x, [f"{layer}.fc1"], f"{layer}.final_layer_norm"))
        return self.op("Add", x, self.linear(hidden, [f"{layer}.fc2"]))

    def encode(self, x: str, layers: range) -> str:
        for index in layers:
            layer, memory = f"encoder.layers.{index}", f"self{index}"
            x = self.attend_to_self(x, layer, f"cached.{memory}", memory, self.input(f"{memory}.bias"))
            x = self.feed_forward(x, layer)
        return x

    def _scaled(self, x: str, norm: str | None, scale: Floats) -> str:
        if norm is None:
            return self.op("Mul", x, self.constant(scale))
        gain, bias = (self.constant(self.weight(f"{norm}.{part}") * scale) for part in ("weight", "bias"))
        return self.op("LayerNormalization", x, gain, bias)

    def _weight_and_bias(self, name: str) -> tuple[Floats, Floats]:
        weight = self.weight(f"{name}.weight")
        if name.endswith(("k_proj", "embed_tokens")):
            return weight, np.zeros(len(weight), np.float32)
        scale = np.float32(self.shape.head_width**-0.5 if name.endswith("q_proj") else 1)
        return weight * scale, self.weight(f"{name}.bias") * scale


def lower_graph(checkpoint: Checkpoint, peaks: Peaks | None) -> onnx.ModelProto:
    """From a spectrogram to the features of its frames at `rows`."""
    g = _Layers(checkpoint, peaks)
    x = g.op("Unsqueeze", g.input("mel"), g.constant([0]))
    for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
        kernel, bias = (g.constant(g.weight(f"{name}.{part}")) for part in ("weight", "bias"))
        x = g.op("Gelu", g.op("Conv", x, kernel, bias, pads=[1, 1], strides=[stride]))
    x = g.op("Transpose", g.op("Squeeze", x, g.constant([0])))
    x = g.op("Add", g.op("Gather", x, g.input("rows", TensorProto.INT64)), g.input("positions"))
    g.output("features", g.encode(x, range(g.shape.feature_layer)))
    return g.model


def upper_graph(checkpoint: Checkpoint, peaks: Peaks | None) -> onnx.ModelProto:
    """From the features to the keys and values that the decoder attends to."""
    g = _Layers(checkpoint, peaks)
    x = g.encode(g.input("features"), range(g.shape.feature_layer, g.shape.encoder_layers))
    for index in range(g.shape.decoder_layers):
        names = [f"decoder.layers.{index}.encoder_attn.{kind}_proj" for kind in "kv"]
        keys, values = g.heads(x, names, "encoder.layer_norm")
        g.remember(keys, values, f"cached.cross{index}", f"cross{index}")
    return g.model


def decoder_graph(checkpoint: Checkpoint, peaks: Peaks | None) -> onnx.ModelProto:
    """From embedded tokens to the log probabilities of what follows those at `rows`."""
    g = _Layers(checkpoint, peaks)
    x, mask = g.input("embedded"), g.input("mask")
    for index in range(g.shape.decoder_layers):
        layer = f"decoder.layers.{index}"
        x = g.attend_to_self(x, layer, f"past{index}", f"present{index}", mask)
        name = f"{layer}.encoder_attn"
        [queries] = g.heads(x, [f"{name}.q_proj"], f"{name}_layer_norm")
        sound = (g.input(f"cross{index}.{part}") for part in ("keys", "values", "bias"))
        x = g.feed_forward(g.attend(x, name, queries, *sound), layer)
    x = g.op("Gather", x, g.input("rows", TensorProto.INT64))
    g.output("log_probs", g.op("LogSoftmax", g.linear(x, ["decoder.embed_tokens"], "decoder.layer_norm")))
    return g.model


GRAPHS = {"lower.onnx": lower_graph, "upper.onnx": upper_graph, "decoder.onnx": decoder_graph}
