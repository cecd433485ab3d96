"""Finds a Whisper checkpoint in the Hugging Face format, and reads its weights."""

import hashlib
import json
import os
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from ftd_voice.downloads import HubModel, NotFoundError, catalogue, fetch
from ftd_voice.errors import UserError
from ftd_voice.hearing.whisper.model.mel import Floats
from ftd_voice.translation import tr

DEFAULT_MODEL = "whisper-small"
_CONFIG, _WEIGHTS = "config.json", "model.safetensors"
_FILES = (_CONFIG, "tokenizer.json", _WEIGHTS)
_OLDER_FILES = (_CONFIG, _WEIGHTS, "vocab.json", "merges.txt", "added_tokens.json")  # as many fine-tunes have
_TOKENS = 51_866
_MOST_GRAPH_BYTES = 2 * 10**9  # with room to spare below protobuf's 2 GiB


@dataclass(frozen=True)
class Shape:
    bands: int
    width: int
    heads: int
    encoder_layers: int
    decoder_layers: int
    window_frames: int

    @property
    def head_width(self) -> int:
        return self.width // self.heads

    @property
    def memories(self) -> list[str]:
        """The attention blocks that look at sound: the encoder's own, then the decoder's."""
        own = [f"self{index}" for index in range(self.encoder_layers)]
        return own + [f"cross{index}" for index in range(self.decoder_layers)]

    @property
    def feature_layer(self) -> int:
        """The depth at which frames say most about the sounds and least about the voice."""
        return round(self.encoder_layers * 5 / 6)

    @property
    def largest_graph_bytes(self) -> int:
        """Of the float32 graphs that a build writes. Biases and convolutions add under 2%."""
        matrix = self.width**2
        encoder = 12 * matrix * self.feature_layer
        decoder = 14 * matrix * self.decoder_layers + _TOKENS * self.width
        return 4 * max(encoder, decoder)


def read_shape(folder: Path, name: str) -> Shape:
    """From config.json. Raises UserError, calling the model `name`, if no graph can be built for it."""
    try:
        config = json.loads((folder / _CONFIG).read_text(encoding="utf-8"))
        shape = Shape(
            bands=config["num_mel_bins"],
            width=config["d_model"],
            heads=config["encoder_attention_heads"],
            encoder_layers=config["encoder_layers"],
            decoder_layers=config["decoder_layers"],
            window_frames=config["max_source_positions"],
        )
        size = shape.largest_graph_bytes
    except (ValueError, KeyError, TypeError) as error:
        raise _unusable(name, tr("its config.json is not Whisper's")) from error
    if size > _MOST_GRAPH_BYTES:
        raise UserError(
            tr(
                "The model {name} is too large: it needs an ONNX graph of over 2 GB, which is the limit. "
                "Give --model a checkpoint no larger than whisper-medium.",
                name=name,
            )
        )
    return shape


def _unusable(name: str, cause: str) -> UserError:
    return UserError(
        tr(
            "Cannot use the model {name}: {cause}. "
            "Give --model a Whisper checkpoint in the Hugging Face format.",
            name=name,
            cause=cause,
        )
    )


class Checkpoint:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._weights_file = folder / _WEIGHTS
        if not (folder / _CONFIG).is_file() or not self._weights_file.is_file():
            raise self.unusable(tr("it lacks config.json or model.safetensors"))
        self.shape = read_shape(folder, str(folder))

    @cached_property
    def fingerprint(self) -> str:
        """Tells checkpoints apart by samples of their weights, without reading a gigabyte."""
        size = self._weights_file.stat().st_size
        digest = hashlib.sha256(str(size).encode())
        with self._weights_file.open("rb") as file:
            for offset in range(0, size, max(size // 256, 1)):
                file.seek(offset)
                digest.update(file.read(256))
        return digest.hexdigest()[:16]

    def weight(self, name: str) -> Floats:
        """A tensor as float32. The file is opened anew each time, so that its pages do not stay resident."""
        import ml_dtypes  # noqa: F401  # teaches NumPy bfloat16
        from safetensors import SafetensorError, safe_open

        try:
            with safe_open(self._weights_file, framework="numpy") as file:
                key = f"model.{name}" if f"model.{name}" in set(file.keys()) else name
                return np.asarray(file.get_tensor(key), dtype=np.float32)
        except SafetensorError as error:
            raise self.unusable(
                tr("its model.safetensors is damaged or not Whisper's ({error})", error=error)
            ) from error

    def unusable(self, cause: str) -> UserError:
        return _unusable(str(self.folder), cause)


def find_checkpoint(model: str | None) -> Checkpoint:
    """The checkpoint that `--model` names, after downloading it if need be."""
    source = locate(model)
    if isinstance(source, Path):
        return Checkpoint(source)
    if source in catalogue().values():
        return Checkpoint(fetch(source.repo, source))
    read_shape(fetch(source.repo, replace(source, files=(_CONFIG,))), source.repo)  # before the gigabytes
    try:
        return Checkpoint(fetch(source.repo, source))
    except NotFoundError:
        return Checkpoint(fetch(source.repo, replace(source, files=_OLDER_FILES)))


def locate(model: str | None) -> Path | HubModel:
    """Where a checkpoint comes from. `model` is a folder, a name in the catalogue or a hub name."""
    model = model or DEFAULT_MODEL
    if (folder := Path(os.path.expanduser(model))).is_dir():
        return folder
    pinned = {name: entry for name, entry in catalogue().items() if entry.files == _FILES}
    for name, entry in pinned.items():
        if model in (name, name.removeprefix("whisper-"), entry.repo):
            return entry
    if model.count("/") != 1 or model.startswith((".", "/", "~")):
        raise UserError(
            tr(
                "There is no model {model!r}. Give --model one of {names}, "
                "a hub name like NbAiLab/nb-whisper-small, or a folder.",
                model=model,
                names=", ".join(pinned),
            )
        )
    older = HubModel(model, _OLDER_FILES)
    return HubModel(model, _FILES) if older.missing else older
