import os
import signal
import socket
import subprocess
import sys
from pathlib import Path

import pytest

from tests.cli.typed_game import TABLE, only, resume
from tests.command import COMMAND, PATIENCE, Playing

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="sends POSIX signals")


@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM"])
def test_a_signal_leaves_quietly_and_the_game_can_be_resumed(name):
    with Playing(*TABLE, "--deck", "9") as game:
        game.type("2")
        game.wait_for("hint")
        game.process.send_signal(signal.Signals[name])
        assert game.wait() == 128 + signal.Signals[name]
        assert game.stderr == ""
    assert only("reveal", resume(lines=["9"]))[0]["outcome"] == "second"


def test_ctrl_c_leaves_quietly_while_a_download_hangs(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as hub:
        hub.settimeout(PATIENCE)
        env = os.environ | {
            "HF_ENDPOINT": f"http://127.0.0.1:{hub.getsockname()[1]}",
            "HF_HUB_OFFLINE": "0",
            "NO_PROXY": "127.0.0.1",
            "FTD_VOICE_MODELS": str(tmp_path),
        }
        with subprocess.Popen([*COMMAND, "setup"], env=env, stderr=subprocess.PIPE, text=True) as setup:
            with hub.accept()[0]:
                setup.send_signal(signal.SIGINT)
                said = setup.communicate(timeout=PATIENCE)[1]
            assert setup.returncode == 130
    assert [line.split()[0] for line in said.splitlines()] == ["Downloading"]


@pytest.mark.parametrize("arguments", [TABLE, [*TABLE, "--json"], ["parse", "--lang", "no"]], ids=" ".join)
def test_a_reader_that_has_gone_is_no_error_to_report(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    with os.fdopen(writing, "w") as gone:
        done = subprocess.run([*COMMAND, *arguments], input=b"7\n", stdout=gone, stderr=subprocess.PIPE)
    assert done.stderr == b""
    assert done.returncode != 0


def test_streams_that_are_closed_from_the_start_are_survived():
    done = subprocess.run(["sh", "-c", '"$@" <&- >&-', "sh", *COMMAND, *TABLE], stderr=subprocess.PIPE)
    assert (done.returncode, done.stderr) == (0, b"")


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
@pytest.mark.parametrize("redirect", ["2>/dev/full", "2>&-", "2</dev/null", ""], ids=lambda to: to or "gone")
def test_warnings_that_cannot_be_written_do_not_end_the_game(redirect, home):
    (home / "saves").write_text("a file where the folder belongs")
    reading, writing = os.pipe()
    os.close(reading)
    game = [*COMMAND, *TABLE, "--players", "Ola,Lotte", "--deck", "7", "--json"]
    with os.fdopen(writing, "w") as gone:
        done = subprocess.run(
            ["sh", "-c", f'"$@" {redirect}', "sh", *game],
            input=(b"x" * 300 + b"\n") * 200 + b"7\n",  # more warnings than a buffer holds
            stdout=subprocess.PIPE,
            stderr=gone,
        )
    assert (done.returncode, done.stdout.count(b'"reveal"')) == (0, 1)
