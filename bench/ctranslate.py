"""Hands a checkpoint to CTranslate2, the engine of faster-whisper. Its own converter needs PyTorch."""

import json
import shutil
from pathlib import Path

import numpy as np
from ctranslate2.specs import WhisperSpec
from tokenizers import Tokenizer

from ftd_voice.hearing.whisper.model.checkpoint import Checkpoint


def convert(checkpoint: Checkpoint, folder: Path, quantization: str) -> Path:
    shape, weight = checkpoint.shape, checkpoint.weight
    spec = WhisperSpec(shape.encoder_layers, shape.heads, shape.decoder_layers, shape.heads)

    def linear(target, *names: str) -> None:
        target.weight = np.concatenate([weight(f"{name}.weight") for name in names])
        no_bias = np.zeros(shape.width, np.float32)
        target.bias = np.concatenate(
            [no_bias if "k_proj" in name else weight(f"{name}.bias") for name in names]
        )

    def norm(target, name: str) -> None:
        target.gamma, target.beta = weight(f"{name}.weight"), weight(f"{name}.bias")

    def attention(target, name: str, fused: list[list[str]]) -> None:
        norm(target.layer_norm, f"{name}_layer_norm")
        for part, kinds in zip(target.linear, [*fused, ["out"]], strict=True):
            linear(part, *(f"{name}.{kind}_proj" for kind in kinds))

    for half, stack in (("encoder", spec.encoder), ("decoder", spec.decoder)):
        stack.position_encodings.encodings = weight(f"{half}.embed_positions.weight")
        norm(stack.layer_norm, f"{half}.layer_norm")
        for index, layer in enumerate(stack.layer):
            name = f"{half}.layers.{index}"
            attention(layer.self_attention, f"{name}.self_attn", [["q", "k", "v"]])
            if half == "decoder":
                attention(layer.attention, f"{name}.encoder_attn", [["q"], ["k", "v"]])
            norm(layer.ffn.layer_norm, f"{name}.final_layer_norm")
            linear(layer.ffn.linear_0, f"{name}.fc1")
            linear(layer.ffn.linear_1, f"{name}.fc2")
    linear(spec.encoder.conv1, "encoder.conv1")
    linear(spec.encoder.conv2, "encoder.conv2")
    embeddings = spec.decoder.embeddings.weight = spec.decoder.projection.weight = weight(
        "decoder.embed_tokens.weight"
    )

    tokenizer = Tokenizer.from_file(str(checkpoint.folder / "tokenizer.json"))
    tokens = map(tokenizer.id_to_token, range(len(embeddings)))
    # The empty token must stay: CTranslate2 knows a multilingual model by it.
    spec.register_vocabulary([f"<|{index}|>" if text is None else text for index, text in enumerate(tokens)])
    config = json.loads((checkpoint.folder / "config.json").read_text(encoding="utf-8"))
    spec.config.suppress_ids = config["suppress_tokens"]
    spec.config.suppress_ids_begin = config["begin_suppress_tokens"]
    spec.validate()
    spec.optimize(quantization=quantization)
    folder.mkdir(parents=True, exist_ok=True)
    spec.save(str(folder))
    shutil.copy(checkpoint.folder / "tokenizer.json", folder)
    return folder
