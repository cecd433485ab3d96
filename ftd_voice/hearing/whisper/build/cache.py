"""The model cache: the files that are derived from a checkpoint, and loading them."""

from collections.abc import Sequence
from contextlib import closing
from pathlib import Path
from queue import SimpleQueue
from typing import NamedTuple

import numpy as np
from filelock import FileLock

from ftd_voice.bundle import bundled
from ftd_voice.child import Child
from ftd_voice.errors import UserError
from ftd_voice.hearing.whisper.build.files import is_whole
from ftd_voice.hearing.whisper.model.checkpoint import Checkpoint
from ftd_voice.hearing.whisper.model.network import Graph, Network
from ftd_voice.hearing.whisper.model.silence import SilenceCache
from ftd_voice.hearing.whisper.search.lexicon import Lexicon
from ftd_voice.hearing.whisper.search.references import References
from ftd_voice.paths import models_folder
from ftd_voice.progress import reporting
from ftd_voice.translation import tr

FORMAT = 3  # raise it when the same checkpoint would give other graphs or tables


class Order(NamedTuple):
    """What the building process is asked for."""

    checkpoint: Path
    code: str
    files: list[Path]


class ModelCache:
    def __init__(self, checkpoint: Checkpoint) -> None:
        self.checkpoint = checkpoint
        self.folder = models_folder() / "built" / f"{checkpoint.fingerprint}-format{FORMAT}"
        self.tables, self.tokens = self.folder / "tables.npz", self.folder / "tokens.npy"
        self.graphs = [self.folder / f"{name}.onnx" for name in ("lower", "upper", "decoder")]

    def shipped_references(self, lexicon: Lexicon) -> Path:
        """Where the project keeps them, if it has any for this checkpoint and this recipe."""
        name = f"{lexicon.language.code}-{lexicon.recipe}.npz"
        return bundled("models") / "references" / self.checkpoint.fingerprint / name

    def load(self, lexicon: Lexicon) -> tuple[Network, References]:
        """Everything for one language, after building the files that are missing or damaged."""
        path = self.shipped_references(lexicon)
        derived = [] if path.exists() else [path := self.folder / path.name]
        network = self.load_network(lexicon, derived)
        with np.load(path) as arrays:
            return network, References(lexicon, arrays)

    def load_network(self, lexicon: Lexicon, derived: Sequence[Path] = ()) -> Network:
        """The network, after building what is missing or damaged of it and of the files `derived`."""
        try:
            self._complete([self.tables, self.tokens, *self.graphs, *derived], lexicon)
        except OSError as error:
            text = tr(
                "Cannot write to {folder} ({cause}). Mend that, or set FTD_VOICE_MODELS to another folder.",
                folder=self.folder,
                cause=error.strerror,
            )
            raise UserError(text) from error
        try:
            return self.open_network()
        except Exception as error:  # onnxruntime has several for a failed allocation, and the files are whole
            raise _out_of_memory(error) from error

    def open_network(self) -> Network:
        """The network, from files that are known to be whole."""
        with np.load(self.tables) as file:
            tables = {**file, "tokens": np.load(self.tokens, mmap_mode="r")}  # few tokens are ever read
        shape = self.checkpoint.shape
        return Network(shape, [Graph(path) for path in self.graphs], tables, SilenceCache(shape, tables))

    def _complete(self, files: list[Path], lexicon: Lexicon) -> None:
        if not (wanted := [path for path in files if not is_whole(path)]):
            return
        self.folder.mkdir(parents=True, exist_ok=True)
        with FileLock(self.folder.with_suffix(".lock")):
            # Another start may have built them meanwhile.
            if wanted := [path for path in wanted if not is_whole(path)]:
                self._build(Order(self.checkpoint.folder, lexicon.language.code, wanted))

    def _build(self, order: Order) -> None:
        if damaged := ", ".join(path.name for path in order.files if path.exists()):
            line = tr("A part of Whisper is damaged, and is built again: {files}.", files=damaged)
        else:
            line = tr("Preparing Whisper for this computer. This happens once.")
        messages: SimpleQueue[float | Exception | None] = SimpleQueue()
        child = Child("ftd_voice.hearing.whisper.build", messages.put)
        with closing(child), reporting(line) as report:
            child.send(order)
            for message in iter(messages.get, None):
                if isinstance(message, UserError | OSError):
                    raise message
                if isinstance(message, Exception):
                    raise _out_of_memory(message)
                report(message)
        if not all(map(is_whole, order.files)):
            raise _out_of_memory(MemoryError())  # the system ends a process that takes too much


def _out_of_memory(error: Exception) -> UserError:
    return UserError(
        tr(
            "Whisper stopped short, most likely for lack of memory ({cause}). "
            "Close other programs and try again, or use --model whisper-base.",
            cause=str(error).strip().rpartition("\n")[2][-120:] or type(error).__name__,
        )
    )
