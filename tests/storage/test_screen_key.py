import json
import os

import pytest

from ftd_voice.storage.screen_key import screen_key


def test_the_key_is_kept_in_a_private_file(home):
    assert screen_key() == screen_key()
    if os.name == "posix":
        assert (home / "screen.json").stat().st_mode & 0o077 == 0


def test_deleting_the_file_changes_the_secret(home):
    old = screen_key()
    (home / "screen.json").unlink()
    assert screen_key().secret != old.secret


@pytest.mark.parametrize(
    "content", [None, {"secret": "", "port": 20000}, {"secret": "s" * 22, "port": 70000}]
)
def test_a_damaged_or_weak_key_is_replaced(home, content):
    (home / "screen.json").write_text(json.dumps({"format": 1, "content": content}))
    key = screen_key()
    assert len(key.secret) == 22
    assert key.port < 30000
    assert screen_key() == key


def test_a_newer_file_is_left_alone(home):
    (home / "screen.json").write_text('{"format": 99}')
    assert screen_key().secret
    assert (home / "screen.json").read_text() == '{"format": 99}'


def test_a_home_that_cannot_be_written_still_gives_a_key(home, monkeypatch):
    (home / "file").touch()
    monkeypatch.setenv("FTD_VOICE_HOME", str(home / "file" / "home"))
    assert screen_key().secret != screen_key().secret


def test_the_releases_key_still_opens_its_pages(released):
    key = screen_key()
    assert (key.secret, key.port) == ("KQJ0objrfehJcpjm6SHopg", 25093)
