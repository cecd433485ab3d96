"""Finds a Whisper checkpoint in the Hugging Face format, and reads its weights."""

import hashlib
import json
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import numpy as np

from ftd_voice.downloads import HubModel, catalogue, fetch
from ftd_voice.errors import UserError
from ftd_voice.hearing.whisper.model.mel import Floats

DEFAULT_MODEL = "whisper-small"
_FILES = ("config.json", "tokenizer.json", "model.safetensors")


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


class Checkpoint:
    def __init__(self, folder: Path) -> None:
        self.folder = folder
        self._weights_file = folder / "model.safetensors"
        if not (folder / "config.json").is_file() or not self._weights_file.is_file():
            raise self.unusable("it lacks config.json or model.safetensors")
        try:
            config = json.loads((folder / "config.json").read_text(encoding="utf-8"))
            self.shape = Shape(
                bands=config["num_mel_bins"],
                width=config["d_model"],
                heads=config["encoder_attention_heads"],
                encoder_layers=config["encoder_layers"],
                decoder_layers=config["decoder_layers"],
                window_frames=config["max_source_positions"],
            )
        except (ValueError, KeyError, TypeError) as error:
            raise self.unusable("its config.json is not Whisper's") from error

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
            raise self.unusable(f"its model.safetensors is damaged or not Whisper's ({error})") from error

    def unusable(self, cause: str) -> UserError:
        return UserError(
            f"Cannot use the model in {self.folder}: {cause}. "
            "Give --model a Whisper checkpoint in the Hugging Face format."
        )


def find_checkpoint(model: str | None) -> Checkpoint:
    """The checkpoint that `--model` names, after downloading it if need be."""
    source = locate(model)
    return Checkpoint(source if isinstance(source, Path) else fetch(source.repo, source))


def locate(model: str | None) -> Path | HubModel:
    """Where a checkpoint comes from. `model` is a folder, a name in the catalogue or a hub name."""
    model = model or DEFAULT_MODEL
    if (folder := Path(model).expanduser()).is_dir():
        return folder
    pinned = {name: entry for name, entry in catalogue().items() if entry.files == _FILES}
    for name, entry in pinned.items():
        if model in (name, name.removeprefix("whisper-"), entry.repo):
            return entry
    if model.count("/") != 1 or model.startswith((".", "/", "~")):
        raise UserError(
            f"There is no model {model!r}. Give --model one of {', '.join(pinned)}, "
            "a hub name like NbAiLab/nb-whisper-small, or a folder."
        )
    return HubModel(model, _FILES)
