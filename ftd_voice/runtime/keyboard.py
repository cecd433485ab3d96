"""Typed lines from standard input, in UTF-8."""

import io
import re
import sys
import unicodedata
from collections.abc import Iterator
from typing import BinaryIO

from ftd_voice.errors import UserError
from ftd_voice.language.typed import MAX_LINE_LENGTH
from ftd_voice.translation import tr

Line = str | UserError
"""What was typed, or why it is passed over."""

_ESCAPE_CODE = re.compile(r"\x1b\[[0-9;]*[A-Za-z~]")  # colours from a pipe, arrow keys from a bare terminal
_NOT_UTF_8 = re.compile("[\0\udc80-\udcff]")  # UTF-16's zeros, and the bytes that Python could not decode


def tidy(text: str) -> str:
    """With composed accents and no byte order mark. Raises UserError for text in another encoding."""
    if _NOT_UTF_8.search(text):
        raise UserError(
            tr("The text is not UTF-8, so it is not read. Save the file as UTF-8, or set the terminal to it.")
        )
    return unicodedata.normalize("NFC", text.replace("\N{BYTE ORDER MARK}", "")).strip()


def checked(line: str) -> Line:
    if len(line.removesuffix("\n")) > MAX_LINE_LENGTH:
        return UserError(
            tr(
                "A line of more than {most} characters is passed over. Type one sentence a line.",
                most=MAX_LINE_LENGTH,
            )
        )
    try:
        return tidy(_ESCAPE_CODE.sub("", line))
    except UserError as error:
        return error


def read_lines(source: BinaryIO) -> Iterator[Line]:
    """Each line as soon as it is whole, or is known to be too long."""
    text = io.TextIOWrapper(source, "utf-8", "surrogateescape")
    while line := text.readline(MAX_LINE_LENGTH + 1):
        yield checked(line)
        while line and not line.endswith("\n"):  # the rest of a long line
            line = text.readline(io.DEFAULT_BUFFER_SIZE)


def standard_input() -> Iterator[Line]:
    """As `read_lines`. An input that is closed or breaks has simply ended."""
    if sys.stdin is None:
        return
    try:
        # Not sys.stdin itself: Python aborts at exit if another thread is still waiting on that.
        with open(sys.stdin.fileno(), "rb", closefd=False) as source:
            yield from read_lines(source)
    except OSError:
        return
