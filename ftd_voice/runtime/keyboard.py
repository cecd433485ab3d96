"""Typed lines from standard input, read as the same text whatever program wrote them."""

import codecs
import io
import re
import sys
import unicodedata
from collections.abc import Iterator

from ftd_voice.language.typed import MAX_LINE_LENGTH
from ftd_voice.translation import tr

_ESCAPE_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z~]")  # colours from a pipe, arrow keys from a bare terminal
_OR_WINDOWS = "or-windows-1252"


def _read_as_windows(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return error.object[error.start : error.end].decode("cp1252", errors="replace"), error.end


codecs.register_error(_OR_WINDOWS, _read_as_windows)


def too_long() -> str:
    """The notice for a line that `checked` refuses."""
    return tr(
        "A line of more than {most} characters is passed over. Type one sentence a line.",
        most=MAX_LINE_LENGTH,
    )


def tidy(text: str) -> str:
    """With composed accents and no byte order mark. Bytes that were not UTF-8 are read as Windows-1252."""
    text = text.encode("utf-8", errors="surrogateescape").decode("utf-8", errors=_OR_WINDOWS)
    return unicodedata.normalize("NFC", text.replace("\N{BYTE ORDER MARK}", "")).strip()


def checked(line: str) -> str | None:
    """The tidy line, or None if it is too long."""
    return tidy(_ESCAPE_CODE.sub("", line)) if len(line.removesuffix("\n")) <= MAX_LINE_LENGTH else None


def read_lines(source: io.BufferedReader) -> Iterator[str | None]:
    """Each line as soon as it is whole, or None as soon as it is known to be too long."""
    encoding = _encoding(source.peek(2))
    text = io.TextIOWrapper(source, encoding, errors=_OR_WINDOWS if encoding == "utf-8" else "replace")
    while line := text.readline(MAX_LINE_LENGTH + 1):
        yield checked(line)
        while line and not line.endswith("\n"):  # the rest of a long line
            line = text.readline(io.DEFAULT_BUFFER_SIZE)


def standard_input() -> Iterator[str | None]:
    """As `read_lines`. An input that is closed or breaks has simply ended."""
    if sys.stdin is None:
        return
    try:
        # Not sys.stdin itself: Python aborts at exit if another thread is still waiting on that.
        with open(sys.stdin.fileno(), "rb", closefd=False) as source:
            yield from read_lines(source)
    except OSError:
        return


def _encoding(start: bytes) -> str:
    """PowerShell writes UTF-16, which shows in its byte order mark or in the zero beside a Latin letter."""
    if start.startswith(codecs.BOM_UTF16_LE) or (start[:1] != b"\0" and start[1:2] == b"\0"):
        return "utf-16-le"
    if start.startswith(codecs.BOM_UTF16_BE):
        return "utf-16-be"
    return "utf-8"
