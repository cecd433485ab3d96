"""The files that set-up derives from a checkpoint, and loading them."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import numpy as np
from filelock import FileLock

from ftd_voice.errors import UserError
from ftd_voice.hearing.whisper.checkpoint import Checkpoint
from ftd_voice.hearing.whisper.lexicon import Lexicon
from ftd_voice.hearing.whisper.network import Graph, Network
from ftd_voice.hearing.whisper.references import References
from ftd_voice.hearing.whisper.tail import Tail
from ftd_voice.notify import notify
from ftd_voice.paths import models_folder

FORMAT = 1  # raise it when the same checkpoint would give other files
USER_ERROR = 3  # the workshop's exit status when it has printed a line for the user


class Built:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self.checkpoint = checkpoint
        self._folder = models_folder() / "built" / f"{checkpoint.fingerprint}-format{FORMAT}"
        self.encoder, self.decoder = self._folder / "encoder.onnx", self._folder / "decoder.onnx"
        self.tokens, self.tables = self._folder / "tokens.npy", self._folder / "tables.npz"

    @property
    def has_network(self) -> bool:
        return all(path.exists() for path in (self.encoder, self.decoder, self.tokens, self.tables))

    def references(self, lexicon: Lexicon) -> Path:
        return self._folder / f"references-{lexicon.language.code}-{lexicon.digest}.npz"

    def has(self, lexicon: Lexicon) -> bool:
        return self.has_network and self.references(lexicon).exists()

    def load(self, lexicon: Lexicon) -> tuple[Network, Tail, References]:
        """Everything for one language, after building what is missing or damaged."""
        if self.has(lexicon):
            try:
                return self._load(lexicon)
            except MemoryError:
                raise
            except Exception:  # onnxruntime, NumPy and zipfile each have their own for a damaged file
                notify(f"The files in {self._folder} are damaged, and are built again.")
                shutil.rmtree(self._folder, ignore_errors=True)
        self._build(lexicon)
        return self._load(lexicon)

    def load_network(self) -> tuple[Network, Tail]:
        with np.load(self.tables) as file:
            tables = {**file, "tokens": np.load(self.tokens, mmap_mode="r")}  # few tokens are ever read
        shape = self.checkpoint.shape
        return Network(shape, Graph(self.encoder), Graph(self.decoder), tables), Tail(shape, tables)

    def unwritable(self, error: OSError) -> UserError:
        return UserError(
            f"Cannot write to {self._folder} ({error.strerror}). "
            "Make room there, or set FTD_VOICE_MODELS to another folder."
        )

    def _load(self, lexicon: Lexicon) -> tuple[Network, Tail, References]:
        with np.load(self.references(lexicon)) as arrays:
            return *self.load_network(), References(lexicon, arrays)

    def _build(self, lexicon: Lexicon) -> None:
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            with FileLock(self._folder.with_suffix(".lock")):
                if not self.has(lexicon):  # another start may have built it meanwhile
                    name = lexicon.language.english_name
                    notify(f"Preparing Whisper for {name}. It takes a minute or two, and happens once.")
                    self._run_workshop(lexicon)
        except OSError as error:
            raise self.unwritable(error) from error

    def _run_workshop(self, lexicon: Lexicon) -> None:
        module = "ftd_voice.hearing.whisper.workshop"
        command = [sys.executable, "-P", "-m", module, str(self.checkpoint.folder), lexicon.language.code]
        environment = {**os.environ, "PYTHONIOENCODING": "utf-8"}
        result = subprocess.run(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, env=environment)
        if result.returncode == USER_ERROR:
            raise UserError(result.stdout.decode().strip())
        if result.returncode:
            raise UserError(
                "Preparing Whisper stopped short, most likely for lack of memory. "
                "Close other programs and try again, or use --model whisper-base."
            )
