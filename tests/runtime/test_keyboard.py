import io
import tracemalloc
import unicodedata

import pytest

from ftd_voice.runtime.keyboard import MAX_LINE_LENGTH, read_lines, tidy

TEXT = "åtte\nknægt’s\n\nså\n"


def lines(data):
    return list(read_lines(io.BufferedReader(io.BytesIO(data))))


@pytest.mark.parametrize(
    "data",
    [
        TEXT.encode(),
        TEXT.rstrip().encode(),
        TEXT.encode("utf-8-sig"),
        TEXT.replace("\n", "\r\n").encode(),
        TEXT.replace("\n", "\r").encode(),
        unicodedata.normalize("NFD", TEXT).encode(),
        TEXT.replace("så", "\x1b[1;31mså\x1b[0m").encode(),
        TEXT.encode("cp1252"),
        TEXT.rstrip().encode("cp1252"),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.encode("utf-16-le"),
        f"\ufeff{TEXT}".encode("utf-16-be"),
    ],
    ids=repr,
)
def test_every_way_of_writing_the_lines_reads_the_same(data):
    assert lines(data) == ["åtte", "knægt’s", "", "så"]


def test_bytes_that_are_no_text_spoil_only_their_own_line():
    assert lines(b"\x81\x8d\xff\nsju\n")[1:] == ["sju"]


def test_the_limit_is_exact():
    longest = "å" * MAX_LINE_LENGTH
    assert lines(f"{longest}\r\n{longest}x\r\nsju".encode()) == [longest, None, "sju"]


def test_a_huge_line_is_never_held_in_memory():
    data = b"x" * 20_000_000 + b"\nsju\n"
    tracemalloc.start()
    try:
        assert lines(data) == [None, "sju"]
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()


def test_an_argument_in_windows_1252_is_repaired():
    assert tidy("Bjørn".encode("cp1252").decode(errors="surrogateescape")) == "Bjørn"
