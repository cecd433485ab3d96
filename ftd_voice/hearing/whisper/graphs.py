"""Writes Whisper's encoder and decoder as ONNX graphs that attend to cached keys and values.

Keys are (head, width, position) and values (head, position, width) throughout. Without a `Quantization`
a graph is exact, and also gives the peak of every matrix product's input, as `peak.<name>`.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
import onnx
import onnxruntime
from numpy.typing import ArrayLike
from onnx import TensorProto, helper, numpy_helper

from ftd_voice.hearing.whisper.checkpoint import Checkpoint
from ftd_voice.hearing.whisper.mel import Floats


@dataclass(frozen=True)
class Quantization:
    peaks: Mapping[str, Floats]  # per input channel of each product, as measured on speech
    limit: int  # the largest weight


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

    def output(self, name: str, value: str) -> None:
        self._graph.node.append(helper.make_node("Identity", [value], [name]))
        self._graph.output.append(helper.make_tensor_value_info(name, TensorProto.FLOAT, None))

    def constant(self, value: ArrayLike) -> str:
        name = f"c{len(self._graph.initializer)}"
        self._graph.initializer.append(numpy_helper.from_array(np.asarray(value), name))
        return name

    def op(self, kind: str, *inputs: str, **attributes: Any) -> str:
        name = f"n{len(self._graph.node)}"
        self._graph.node.append(helper.make_node(kind, inputs, [name], **attributes))
        return name

    def int8_product(self, x: str, weight: Floats, bias: Floats, limit: int) -> str:
        scale = np.maximum(np.abs(weight).max(axis=1), 1e-12) / limit
        rounded = np.round(weight.T / scale).astype(np.int8)
        operands = (x, self.constant(rounded), self.constant(scale), "", self.constant(bias))
        return self.op("DynamicQuantizeMatMul", *operands, domain="com.microsoft")


class _Layers(_Nodes):
    """Whisper's building blocks, each named as in the checkpoint."""

    def __init__(self, checkpoint: Checkpoint, quantization: Quantization | None) -> None:
        super().__init__()
        self.weight, self.shape = checkpoint.weight, checkpoint.shape
        self._quantization = quantization

    def product(self, x: str, name: str, weight: Floats, bias: Floats) -> str:
        if self._quantization is None:
            self.output(
                f"peak.{name}", self.op("ReduceMax", self.op("Abs", x), self.constant([0]), keepdims=0)
            )
            return self.op("Add", self.op("MatMul", x, self.constant(weight.T)), self.constant(bias))
        # A few channels are far larger than the rest. Moving half of that into the weights (SmoothQuant)
        # leaves more of the eight bits to the others.
        peaks = np.maximum(self._quantization.peaks[f"peak.{name}"], 1e-2)
        spread = np.sqrt(peaks / np.maximum(np.abs(weight).max(axis=0), 1e-4))
        smoothed = self.op("Mul", x, self.constant(1 / spread))
        return self.int8_product(smoothed, weight * spread, bias, self._quantization.limit)

    def linear(self, x: str, name: str) -> str:
        weight = self.weight(f"{name}.weight")
        bias = np.zeros(len(weight), np.float32) if name.endswith("k_proj") else self.weight(f"{name}.bias")
        scale = np.float32(self.shape.head_width**-0.5 if name.endswith("q_proj") else 1)
        return self.product(x, name, weight * scale, bias * scale)

    def norm(self, x: str, name: str) -> str:
        gain, bias = (self.constant(self.weight(f"{name}.{part}")) for part in ("weight", "bias"))
        return self.op("LayerNormalization", x, gain, bias)

    def heads(self, x: str, name: str) -> str:
        split = self.op("Reshape", self.linear(x, name), self.constant([0, self.shape.heads, -1]))
        return self.op("Transpose", split, perm=[1, 2, 0] if name.endswith("k_proj") else [1, 0, 2])

    def memory(self, x: str, name: str, cached: str, whole: str) -> tuple[str, str]:
        """The `cached` keys and values followed by those of `x`. They are also given out, as `whole`."""
        keys = self.op("Concat", self.input(f"{cached}.keys"), self.heads(x, f"{name}.k_proj"), axis=2)
        values = self.op("Concat", self.input(f"{cached}.values"), self.heads(x, f"{name}.v_proj"), axis=1)
        self.output(f"{whole}.keys", keys)
        self.output(f"{whole}.values", values)
        return keys, values

    def attend(self, x: str, name: str, keys: str, values: str, bias: str) -> str:
        scores = self.op("Add", self.op("MatMul", self.heads(x, f"{name}.q_proj"), keys), bias)
        mixed = self.op("Transpose", self.op("MatMul", self.op("Softmax", scores), values), perm=[1, 0, 2])
        return self.linear(self.op("Reshape", mixed, self.constant([0, -1])), f"{name}.out_proj")

    def feed_forward(self, x: str, layer: str) -> str:
        hidden = self.op("Gelu", self.linear(self.norm(x, f"{layer}.final_layer_norm"), f"{layer}.fc1"))
        return self.op("Add", x, self.linear(hidden, f"{layer}.fc2"))


def encoder_graph(checkpoint: Checkpoint, quantization: Quantization | None) -> onnx.ModelProto:
    g = _Layers(checkpoint, quantization)
    x = g.op("Unsqueeze", g.input("mel"), g.constant([0]))
    for name, stride in (("encoder.conv1", 1), ("encoder.conv2", 2)):
        kernel, bias = (g.constant(g.weight(f"{name}.{part}")) for part in ("weight", "bias"))
        x = g.op("Gelu", g.op("Conv", x, kernel, bias, pads=[1, 1], strides=[stride]))
    x = g.op("Transpose", g.op("Squeeze", x, g.constant([0])))
    x = g.op("Add", x, g.input("positions"))
    for index in range(g.shape.encoder_layers):
        layer = f"encoder.layers.{index}"
        normed = g.norm(x, f"{layer}.self_attn_layer_norm")
        keys, values = g.memory(normed, f"{layer}.self_attn", f"tail.self{index}", f"self{index}")
        x = g.op("Add", x, g.attend(normed, f"{layer}.self_attn", keys, values, g.input(f"self{index}.bias")))
        x = g.feed_forward(x, layer)
        if index + 1 == g.shape.feature_layer:
            g.output("features", x)
    x = g.norm(x, "encoder.layer_norm")
    for index in range(g.shape.decoder_layers):
        g.memory(x, f"decoder.layers.{index}.encoder_attn", f"tail.cross{index}", f"cross{index}")
    return g.model


def decoder_graph(checkpoint: Checkpoint, quantization: Quantization | None) -> onnx.ModelProto:
    g = _Layers(checkpoint, quantization)
    x, mask = g.input("embedded"), g.input("mask")
    for index in range(g.shape.decoder_layers):
        layer = f"decoder.layers.{index}"
        normed = g.norm(x, f"{layer}.self_attn_layer_norm")
        keys, values = g.memory(normed, f"{layer}.self_attn", f"past{index}", f"present{index}")
        x = g.op("Add", x, g.attend(normed, f"{layer}.self_attn", keys, values, mask))
        normed = g.norm(x, f"{layer}.encoder_attn_layer_norm")
        audio = (g.input(f"cross{index}.{part}") for part in ("keys", "values", "bias"))
        x = g.op("Add", x, g.attend(normed, f"{layer}.encoder_attn", *audio))
        x = g.feed_forward(x, layer)
    x = g.norm(g.op("Gather", x, g.input("rows", TensorProto.INT64)), "decoder.layer_norm")
    vocabulary = g.weight("decoder.embed_tokens.weight")
    logits = g.product(x, "vocabulary", vocabulary, np.zeros(len(vocabulary), np.float32))
    g.output("log_probs", g.op("LogSoftmax", logits))
    return g.model


def largest_safe_weight() -> int:
    """127, or 63 on a processor whose int8 products overflow 16 bits on the way, as plain AVX2 does."""
    g, ones = _Nodes(), np.ones((64, 64), np.float32)
    g.output("y", g.int8_product(g.input("x"), ones, np.zeros(64, np.float32), limit=127))
    session = onnxruntime.InferenceSession(g.model.SerializeToString(), providers=["CPUExecutionProvider"])
    return 127 if np.allclose(session.run(None, {"x": ones})[0], 64, rtol=0.02) else 63
