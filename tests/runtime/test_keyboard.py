import io
import tracemalloc
import unicodedata

import pytest

from ftd_voice.errors import UserError
from ftd_voice.runtime.keyboard import MAX_LINE_LENGTH, read_lines
from tests.command import call, complaint, json_lines

TEXT = "åtte\nknægt’s\n\nså\n"
TOO_LONG, NOT_UTF_8 = f"A line of more than {MAX_LINE_LENGTH}"[:21], "The text is not UTF-8"


def lines(data):
    """With the first words of each refusal."""
    return [f"{line}"[:21] if isinstance(line, UserError) else line for line in read_lines(io.BytesIO(data))]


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
    ],
    ids=repr,
)
def test_every_way_of_writing_the_lines_reads_the_same(data):
    assert lines(data) == ["åtte", "knægt’s", "", "så"]


@pytest.mark.parametrize("encoding", ["cp1252", "utf-16", "utf-16-le", "utf-16-be"])
def test_another_encoding_is_named_and_never_misread(encoding):
    assert set(lines("åtte\r\nknægt\r\n".encode(encoding))) == {NOT_UTF_8}


def test_a_game_tells_why_a_line_is_passed_over_and_goes_on():
    game = ["--text", "--json", "--lang", "en", "--players", "Ola,Kari", "--deck", "9"]
    done = call(*game, stdin="åtte\nnine\n".encode("cp1252"))
    assert NOT_UTF_8 in done.stderr
    assert [event["guess"] for event in json_lines(done) if "guess" in event] == [9]


def test_bytes_that_are_no_text_spoil_only_their_own_line():
    assert lines(b"\x81\x8d\xff\nsju\n") == [NOT_UTF_8, "sju"]


def test_the_limit_is_exact():
    longest = "å" * MAX_LINE_LENGTH
    assert lines(f"{longest}\r\n{longest}x\r\nsju".encode()) == [longest, TOO_LONG, "sju"]


def test_a_huge_line_is_never_held_in_memory():
    data = b"x" * 20_000_000 + b"\nsju\n"
    tracemalloc.start()
    try:
        assert lines(data) == [TOO_LONG, "sju"]
        assert tracemalloc.get_traced_memory()[1] < 1_000_000
    finally:
        tracemalloc.stop()


def test_a_name_in_another_encoding_is_refused_with_the_cause():
    players = "Bjørn,Kari".encode("cp1252").decode(errors="surrogateescape")
    assert NOT_UTF_8 in complaint(call("--text", "--lang", "en", "--players", players))
