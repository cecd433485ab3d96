"""What libraries written in C and C++ need: paths that they can open, and words for their failures."""

import atexit
import ctypes
import hashlib
import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from ftd_voice.errors import UserError
from ftd_voice.paths import put_in_place
from ftd_voice.translation import tr

_LONGEST_PATH = 32_768
_SHORT_PATH_BYTES = 150  # espeak ends the process from 160 on macOS, and from 230 on Windows
_FAILED_ALLOCATION = ("bad_alloc", "bad allocation", "Failed to allocate memory", "Cannot allocate memory")


class OutOfMemoryError(UserError):
    """A library could not get the memory that it needs."""


@contextmanager
def lack_of_memory() -> Iterator[None]:
    """Raises OutOfMemoryError for a failed allocation, which onnxruntime names only in an error's text."""
    try:
        yield
    except Exception as error:
        if not (isinstance(error, MemoryError) or any(text in str(error) for text in _FAILED_ALLOCATION)):
            raise
        raise OutOfMemoryError(
            tr("The computer has run out of memory. Close other programs, then start again.")
        ) from error


@contextmanager
def missing_runtime() -> Iterator[None]:
    """Raises UserError for a library that Windows cannot load. onnxruntime does not bring MSVCP140.dll."""
    try:
        yield
    except ImportError as error:
        if not str(error).startswith("DLL load failed"):  # Python's words, whatever the system's language
            raise
        raise UserError(
            tr(
                "Windows cannot load {library} without a recent Visual C++ runtime. "
                "Install it with `winget install Microsoft.VCRedist.2015+.x64`, or play with --text.",
                library=error.name,
            )
        ) from error


def ascii_path(folder: Path) -> Path:
    """A name for `folder` that espeak and Kaldi can open. It may be a copy's, so it is only for reading.

    They are handed UTF-8, which Windows takes for its own code page: C:\\Users\\Bjørn is never found.
    And espeak has little room for the name.
    """
    if _is_plain(str(folder)):
        return folder
    if sys.platform != "win32":
        return _short_link(folder)
    short = ctypes.create_unicode_buffer(_LONGEST_PATH)
    if ctypes.windll.kernel32.GetShortPathNameW(str(folder), short, len(short)) and _is_plain(short.value):
        return Path(short.value)
    return _public_copy(folder)  # a disk may keep no short names


def _is_plain(path: str) -> bool:
    return len(os.fsencode(path)) <= _SHORT_PATH_BYTES and (sys.platform != "win32" or path.isascii())


@cache
def _short_link(folder: Path) -> Path:
    link = Path(tempfile.mkdtemp(prefix="ftd-voice-", dir="/tmp")) / "data"  # TMPDIR may be long too
    atexit.register(shutil.rmtree, link.parent, ignore_errors=True)
    link.symlink_to(folder.resolve())
    return link


def _public_copy(folder: Path) -> Path:
    version = hashlib.sha256(f"{folder.resolve()!a} {folder.stat().st_mtime_ns}".encode()).hexdigest()[:12]
    copy = Path(os.environ["PROGRAMDATA"]) / "ftd-voice" / version
    if not copy.is_dir():
        put_in_place(shutil.copytree(folder, copy.with_suffix(".part"), dirs_exist_ok=True), copy)
    return copy
