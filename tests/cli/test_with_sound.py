"""The commands that hear, with the real model. The speech is synthetic: it shows the path, not accuracy."""

import re
import socket

import numpy as np
import pytest
import soundfile

from ftd_voice.game.cards import RANKS
from ftd_voice.language.wording import load_wording
from ftd_voice.sound import HEARING_RATE
from tests.cli.typed_game import PLAYERS, fields, only
from tests.command import call, complaint, json_lines, run
from tests.end_to_end.player import synthetic

pytestmark = pytest.mark.model


@pytest.fixture(scope="module", autouse=True)
def _models():
    done = call("setup", "--lang", "no")
    assert done.returncode == 0, done.stderr
    assert "Klart: Norsk" in done.stdout


@pytest.fixture
def recording(tmp_path):
    def record(name, *lines):
        pause = np.zeros(2 * HEARING_RATE, np.float32)
        sound = np.concatenate([pause, *(part for line in lines for part in (synthetic("no", line), pause))])
        soundfile.write(tmp_path / name, sound, HEARING_RATE)
        return tmp_path / name

    return record


def play_from(file, *options, **how):
    files = ["--audio-in", file, "--audio-out", file.with_name("dealer.wav")]
    return (run if "env" in how else call)(
        "--json", "--lang", "no", "--players", PLAYERS, *files, *options, **how
    )


def test_hear_takes_each_file_alone(recording, home):
    two, silent = recording("two.wav", "dame", "sju"), recording("silent.flac")
    lines = json_lines(call("hear", "--lang", "no", two, silent, two))

    assert [fields(line, "file", "intent", "rank") for line in lines] == [
        (str(two), "guess", 12),
        (str(two), "guess", 7),
    ] * 2
    assert lines[0]["start"] == pytest.approx(2, abs=0.3)
    assert lines[0]["start"] < lines[0]["end"] < lines[1]["start"]
    assert lines[0]["ms"] > 0
    assert lines[0] | {"ms": 0} == lines[2] | {"ms": 0}
    assert not any(home.iterdir())


def test_a_file_is_played_with_no_network_and_its_end_leaves(recording):
    file = recording("turn.wav", "sju", "dame")
    with socket.create_server(("127.0.0.1", 0)) as hub:
        env = {"HF_ENDPOINT": f"http://127.0.0.1:{hub.getsockname()[1]}", "NO_PROXY": "127.0.0.1"}
        events = json_lines(play_from(file, "--deck", "Q", env=env))
        hub.setblocking(False)
        with pytest.raises(BlockingIOError):
            hub.accept()

    assert events[0]["event"] == "start"
    assert [fields(reveal, "guess", "outcome") for reveal in only("reveal", events)] == [(12, "second")]
    assert np.abs(soundfile.read(file.with_name("dealer.wav"))[0]).max() > 0.1


def test_piped_lines_are_all_played_beside_a_short_file(recording):
    events = json_lines(play_from(recording("silent.wav"), "--deck", "2,3,4,5", stdin="2\n3\n4\n5\n"))
    assert [reveal["card"] for reveal in only("reveal", events)] == [2, 3, 4, 5]


def test_taught_voices_are_kept_used_and_forgotten(recording, home):
    values = [load_wording("no").card(rank).called for rank in RANKS]
    done = call("teach", "--lang", "no", "--audio-in", recording("lesson.wav", *values))
    assert done.returncode == 0, done.stderr
    assert 'Si "dame" ... hørt riktig' in done.stdout
    assert "av 13. Lært: 13." in done.stdout

    guess = recording("guess.wav", "dame")
    assert only("reveal", json_lines(play_from(guess, "--deck", "Q")))

    (kept,) = (home / "voices").glob("*.json")
    narrow = re.sub(r'"shape":\[(\d+),768\]', lambda m: f'"shape":[{2 * int(m[1])},384]', kept.read_text())
    for spoiled in (narrow, "damaged"):
        kept.write_text(spoiled)
        done = play_from(guess, "--deck", "Q")
        assert only("reveal", json_lines(done))
        assert str(kept) in done.stderr

    assert "deleted" in call("teach", "--forget").stdout
    assert not (home / "voices").exists()


def test_a_silent_lesson_keeps_nothing(recording, home):
    done = call("teach", "--lang", "no", "--audio-in", recording("silent.wav"))
    assert done.returncode == 1
    assert "Ingenting kunne læres" in done.stderr
    assert not any(home.iterdir())


def test_an_unknown_voice_is_one_line(recording):
    assert "ingen stemme som heter" in complaint(play_from(recording("silent.wav"), "--voice", "nobody"))
