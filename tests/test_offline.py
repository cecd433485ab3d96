"""After set-up, no process of the program reaches for the network or leaves a device id."""

import os
import shutil
import socket
import subprocess
import sys

import pytest
import soundfile

from ftd_voice.paths import models_folder
from ftd_voice.sound import HEARING_RATE
from tests.command import COMMAND, PATIENCE, json_lines, run
from tests.speech import room, word

pytestmark = pytest.mark.skipif(not shutil.which("strace"), reason="needs strace")

CALLS = "connect,sendto,sendmsg,sendmmsg"
# onnxruntime keeps quiet by itself when CI or the like is set, so nothing else is passed on.
KEPT = ("PATH", "PYTHONPATH", "LANG", "LD_LIBRARY_PATH", "FTD_VOICE_HOME")


def watched(command, folder):
    """Runs as a new user would. Gives the run, its calls to an internet address, and the user's new files.

    strace sees native libraries and child processes too. It also fails each call, so that nothing gets out.
    """
    user, log = folder / "user", folder / "calls"
    user.mkdir()
    env = {name: os.environ[name] for name in KEPT if name in os.environ}
    env |= {"HOME": str(user), "FTD_VOICE_MODELS": str(models_folder())}
    strace = ["strace", "-f", "--seccomp-bpf", "-o", log, "-e", f"trace={CALLS}"]
    done = subprocess.run(
        [*strace, "-e", "inject=connect,sendmsg,sendmmsg:error=ENETUNREACH", *command],
        stdin=subprocess.DEVNULL,
        capture_output=True,
        text=True,
        env=env,
        timeout=PATIENCE,
    )
    calls = [line for line in log.read_text().splitlines() if "sa_family=AF_INET" in line]
    return done, calls, [path.relative_to(user).as_posix() for path in user.rglob("*")]


def test_the_watch_sees_what_a_child_process_does(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as server:
        child = f"import socket; socket.socket().connect({server.getsockname()})"
        _, calls, files = watched(
            ["sh", "-c", 'touch ~/id; "$@"; true', "sh", sys.executable, "-c", child], tmp_path
        )
    assert (len(calls), files) == (1, ["id"])
    assert "ENETUNREACH" in calls[0]


def test_importing_the_package_turns_onnxruntimes_telemetry_off(tmp_path):
    done, calls, files = watched([sys.executable, "-c", "import ftd_voice, onnxruntime"], tmp_path)
    assert (done.returncode, calls, files) == (0, [], []), done.stderr


@pytest.mark.model
def test_a_spoken_game_is_offline(tmp_path):
    assert run("setup", "--lang", "en").returncode == 0
    soundfile.write(tmp_path / "in.wav", room(1, word("queen"), 2), HEARING_RATE)
    game = ["--json", "--lang", "en", "--players", "Ann,Bob", "--deck", "Q"]
    sound = ["--audio-in", tmp_path / "in.wav", "--audio-out", tmp_path / "out.wav"]
    done, calls, files = watched([*COMMAND, *game, *sound], tmp_path)
    assert "reveal" in [event["event"] for event in json_lines(done)]
    assert calls == []
    assert [file for file in files if "Microsoft" in file or "onnxruntime" in file] == []
