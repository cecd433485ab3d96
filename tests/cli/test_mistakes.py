"""Every mistake gets one line that names it, and a status that is not 0."""

import socket
import sys

import pytest
import soundfile

from tests.command import call, complaint, run

TABLE = ["--text", "--lang", "en", "--players", "Sam,Kim"]


@pytest.fixture
def offline(tmp_path):
    """No models, and a hub that refuses the connection: the port is ours, and nothing listens on it."""
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        hub = f"http://127.0.0.1:{closed.getsockname()[1]}"
        yield {
            "HF_ENDPOINT": hub,
            "HF_HUB_OFFLINE": "0",
            "NO_PROXY": "127.0.0.1",
            "FTD_VOICE_MODELS": str(tmp_path / "models"),
        }


@pytest.mark.parametrize(
    ("arguments", "named"),
    [
        (["--text", "--players", "Ola"], "two players"),
        (["--text", "--players", "Ola,ola"], "twice"),
        (["--text", "--players", "Ola,Kari\x1b[2J"], "control character"),
        (["--text", "--players", "Ola,Kari"], "--lang"),
        (["--text", "--lang", "no"], "--players"),
        (["--text", "--lang", "sv"], "no language"),
        (["--text", "--resume"], "no saved game"),
        ([*TABLE, "--deck", "7,7,7,7,7"], "5 times"),
        ([*TABLE, "--deck", "7,X"], "'X' is not a card"),
        ([*TABLE, "--deck", "7", "--real-deck"], "--real-deck"),
        ([*TABLE, "--sips", "5"], "5,2"),
        ([*TABLE, "--cap", "0"], "cap"),
        ([*TABLE, "--cap", "many"], "--cap"),
        ([*TABLE, "--rules", "swedish"], "norwegian"),
        ([*TABLE, "--social", "--points"], "points"),
        ([*TABLE, "--dry", "Pat"], "Pat"),
        ([*TABLE, "--style", "loud"], "lively"),
        ([*TABLE, "--pace", "3"], "slow"),
        ([*TABLE, "--say", "Sam"], "="),
        ([*TABLE, "--audio-in", "x.wav"], "--text"),
        ([*TABLE, "--sprnt"], "--sprint"),
        ([*TABLE, "--seed"], "--seed"),
        (["paly"], "ftd-voice --help"),
        (["parse"], "--lang"),
        (["hear", "--lang", "no"], "FILE"),
        (["teach", "--lang", "en", "--engine", "vosk"], "cannot learn"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_mistake_is_named(arguments, named, home):
    assert named in complaint(call(*arguments))
    assert not any(home.rglob("*.json"))


@pytest.mark.parametrize(("language", "named"), [("no", "minst to"), ("dansk", "mindst to")])
def test_a_mistake_is_named_in_the_language_that_is_given(language, named):
    assert named in complaint(call("--text", "--players", "Ola", "--lang", language))


@pytest.mark.skipif(sys.platform == "win32", reason="Windows guesses any user's folder")
@pytest.mark.parametrize("variable", ["FTD_VOICE_HOME", "FTD_VOICE_MODELS"])
def test_a_folder_in_nobodys_home_is_named(variable, monkeypatch):
    monkeypatch.setenv(variable, "~nobody-here/ftd")
    assert f"{variable} is '~nobody-here/ftd'" in complaint(
        call(*(TABLE if "HOME" in variable else ["setup"]))
    )


@pytest.mark.parametrize(
    "command",
    [["hear"], ["teach", "--audio-in"], ["play", "--players", "Ola,Kari", "--audio-in"]],
    ids=lambda command: command[0],
)
def test_an_unreadable_sound_file_is_refused_before_any_download(command, tmp_path, offline):
    file = tmp_path / "not\nsound.wav"
    file.write_text("words")
    assert "not sound.wav" in complaint(run(*command, file, "--lang", "no", env=offline))


def test_a_first_start_without_a_network_says_what_it_wanted_and_what_to_do(tmp_path, offline):
    soundfile.write(tmp_path / "in.wav", [0.0] * 1600, 16_000)
    files = ["--audio-in", tmp_path / "in.wav", "--audio-out", tmp_path / "out.wav"]
    done = run("--lang", "en", "--players", "Sam,Kim", *files, env=offline)

    assert (done.returncode, done.stdout) == (1, "")
    announcement, failure = done.stderr.splitlines()
    assert "whisper-small (about 970 MB)" in announcement
    assert "Connect to the internet" in failure
