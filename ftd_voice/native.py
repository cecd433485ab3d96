"""What libraries written in C and C++ need on Windows."""

import ctypes
import hashlib
import os
import shutil
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from ftd_voice.errors import UserError
from ftd_voice.paths import put_in_place
from ftd_voice.translation import tr

_LONGEST_PATH = 32_768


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
    """
    if sys.platform != "win32" or str(folder).isascii():
        return folder
    short = ctypes.create_unicode_buffer(_LONGEST_PATH)
    if ctypes.windll.kernel32.GetShortPathNameW(str(folder), short, len(short)) and short.value.isascii():
        return Path(short.value)
    return _public_copy(folder)  # a disk may keep no short names


def _public_copy(folder: Path) -> Path:
    version = hashlib.sha256(f"{folder.resolve()!a} {folder.stat().st_mtime_ns}".encode()).hexdigest()[:12]
    copy = Path(os.environ["PROGRAMDATA"]) / "ftd-voice" / version
    if not copy.is_dir():
        put_in_place(shutil.copytree(folder, copy.with_suffix(".part"), dirs_exist_ok=True), copy)
    return copy
