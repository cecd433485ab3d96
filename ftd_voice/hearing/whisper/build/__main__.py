"""The process that builds the model cache. An allocator would keep its gigabytes for the whole evening."""

import errno
import os
import threading
from collections import deque
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import BinaryIO

import numpy as np

from ftd_voice.child import Parent
from ftd_voice.errors import UserError
from ftd_voice.hearing.whisper.build.cache import ModelCache, Order
from ftd_voice.hearing.whisper.build.files import writing
from ftd_voice.hearing.whisper.build.graphs import GRAPHS
from ftd_voice.hearing.whisper.build.measuring import measure
from ftd_voice.hearing.whisper.build.references import derive_references
from ftd_voice.hearing.whisper.model.checkpoint import Checkpoint
from ftd_voice.hearing.whisper.search.lexicon import Lexicon
from ftd_voice.translation import set_table_language

# Each file's share of the time, roughly.
_WORK = {"tables.npz": 10, "tokens.npy": 1, "lower.onnx": 2, "upper.onnx": 1, "decoder.onnx": 4}
_REFERENCES_WORK = 80


def build(order: Order, report: Callable[[float], None]) -> None:
    """Write the ordered files in turn. `report` takes the share that is done."""
    cache = ModelCache(Checkpoint(order.checkpoint))
    work = [_WORK.get(path.name, _REFERENCES_WORK) for path in order.files]

    def advance(index: int, share: float) -> None:
        report((sum(work[:index]) + share * work[index]) / sum(work))

    for index, path in enumerate(order.files):
        with writing(path) as file:
            _write(cache, path, file, order.code, partial(advance, index))
        advance(index, 1)


def _write(cache: ModelCache, path: Path, file: BinaryIO, code: str, report: Callable[[float], None]) -> None:
    checkpoint = cache.checkpoint
    if path == cache.tables:
        np.savez(file, allow_pickle=False, **measure(checkpoint))
    elif path == cache.tokens:
        np.save(file, checkpoint.weight("decoder.embed_tokens.weight").astype(np.float16))
    elif path in cache.graphs:
        with np.load(cache.tables) as peaks:
            file.write(GRAPHS[path.name](checkpoint, peaks).SerializeToString())
    else:
        arrays = derive_references(checkpoint, cache.open_network(), Lexicon(code), report)
        np.savez(file, allow_pickle=False, **arrays)


def _end_with(parent: Parent) -> None:
    deque(parent.messages, maxlen=0)
    os._exit(1)


def _main() -> None:
    parent = Parent()
    order = next(parent.messages)
    threading.Thread(target=_end_with, args=(parent,), daemon=True).start()
    set_table_language(order.code)
    try:
        build(order, parent.send)
    except Exception as error:
        plain = isinstance(error, UserError) or (isinstance(error, OSError) and error.errno != errno.ENOMEM)
        parent.send(error if plain else RuntimeError(repr(error)))  # a library's own may not unpickle
    os._exit(0)  # the other thread holds standard input, which an orderly exit would wait for


if __name__ == "__main__":
    _main()
