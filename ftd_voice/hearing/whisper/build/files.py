"""Built files carry a checksum beside them, so that damage is proven and never guessed."""

import os
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from ftd_voice.paths import put_in_place

_BLOCK_BYTES = 1 << 20


@contextmanager
def writing(path: Path) -> Iterator[BinaryIO]:
    """A file that gets its name only once all of it, and its checksum, is on disk."""
    unfinished = path.with_suffix(".part")
    with unfinished.open("wb") as file:
        yield file
        file.flush()
        os.fsync(file.fileno())
    _checksum_file(path).write_bytes(_checksum(unfinished))
    put_in_place(unfinished, path)


def is_whole(path: Path) -> bool:
    """Whether the file is there, and as it was written."""
    try:
        return _checksum_file(path).read_bytes() == _checksum(path)
    except FileNotFoundError:
        return False


def _checksum_file(path: Path) -> Path:
    return path.with_suffix(".crc32")


def _checksum(path: Path) -> bytes:
    checksum = 0
    with path.open("rb") as file:
        while block := file.read(_BLOCK_BYTES):
            checksum = zlib.crc32(block, checksum)
    return b"%08x" % checksum
