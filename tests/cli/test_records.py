"""The table's records from one evening to the next, through the real command."""

import pytest

from tests.cli.typed_game import TABLE, fields, only, play, resume
from tests.command import Playing, call, complaint

ASK = "hva er rekordene?"


def miss_by(distance, *lines):
    """An evening in which Kari misses a king."""
    return play("--deck", "K", lines=["1", 13 - distance, *lines])


def standing(events):
    (told,) = only("records", events)
    return [fields(record, "topic", "player", "amount") for record in told["records"]]


def test_a_record_outlasts_its_evening_and_is_remarked_on_when_it_falls():
    assert not only("record", miss_by(6))
    assert not only("record", miss_by(6))
    (fallen,) = only("record", miss_by(9))
    assert fields(fallen, "topic", "amount", "former") == ("miss", 9, 6)
    assert standing(miss_by(5, ASK)) == [("miss", "Kari", 9)]


def test_an_undo_gives_the_record_back_also_after_a_resume():
    miss_by(6)
    miss_by(9)
    resume(lines=["angre"])
    assert standing(play(lines=[ASK])) == [("miss", "Kari", 6)]


def test_two_games_at_once_lose_no_record():
    with Playing(*TABLE, "--deck", "K") as first:
        first.wait_for("start")
        miss_by(9)
        first.type("1", "7")
        first.wait_for("reveal")
    assert standing(play(lines=[ASK])) == [("miss", "Kari", 9)]


@pytest.mark.parametrize(("language", "nine"), [("no", "ni"), ("da", "ni"), ("en", "nine")])
def test_the_command_tells_them_and_forgets_them(language, nine, home):
    none = call("records", "--lang", language).stdout
    miss_by(9)
    assert {"kari", nine} <= {
        word.strip(".,:") for word in call("records", "--lang", language).stdout.lower().split()
    }
    assert call("records", "--forget").stdout == "The records are forgotten.\n"
    assert call("records", "--lang", language).stdout == none
    assert standing(play(lines=[ASK])) == []
    assert not (home / "records.json").exists()


@pytest.mark.parametrize(("content", "cause"), [("{", "damaged"), ('{"format": 2}', "newer")])
def test_a_file_that_cannot_be_used_is_named_once_and_left_until_it_is_forgotten(home, content, cause):
    file = home / "records.json"
    file.write_text(content)
    done = call("--text", "--lang", "en", "--players", "Sam,Kim", "--deck", "K", stdin="1\n2\n")
    (warning,) = done.stderr.splitlines()
    assert (done.returncode, str(file) in warning, file.read_text()) == (0, True, content)
    assert cause in complaint(call("records"))
    call("records", "--forget")
    assert call("records").returncode == 0
