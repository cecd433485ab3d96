"""A private PulseAudio server. Its null sink stands in for the table: what is played there is heard."""

import os
import shutil
import subprocess
import tempfile
import threading
import time
from pathlib import Path

import numpy as np

from ftd_voice.sound import HEARING_RATE

AVAILABLE = all(map(shutil.which, ("pulseaudio", "pacat", "pactl")))
AUDIBLE = 0.01

_RAW = ["--raw", "--format=float32le", f"--rate={HEARING_RATE}", "--channels=1"]


def wait_for(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what}")
        time.sleep(0.02)
    return result


class SoundServer:
    """A context manager. Programs that are given `environment` use this server and no other."""

    def __init__(self):
        self._folder = Path(tempfile.mkdtemp(prefix="pulse-"))  # short, since a socket's path is limited
        (self._folder / "alsa.conf").write_text("pcm.default { type pulse }\nctl.default { type pulse }\n")
        (self._folder / "client.conf").write_text("autospawn = no\n")
        self.environment = {
            "PULSE_SERVER": f"unix:{self._folder}/socket",
            "PULSE_CLIENTCONFIG": str(self._folder / "client.conf"),
            "PULSE_COOKIE": str(self._folder / "cookie"),
            "PULSE_SINK": "table",
            "PULSE_SOURCE": "table.monitor",
            "ALSA_CONFIG_PATH": str(self._folder / "alsa.conf"),  # hides the computer's real sound cards
        }
        self._server = None
        self._recorder = None
        self._recorded = bytearray()

    def __enter__(self):
        try:
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        self.kill()
        shutil.rmtree(self._folder, ignore_errors=True)

    def start(self):
        home = dict.fromkeys(("HOME", "XDG_RUNTIME_DIR", "XDG_CONFIG_HOME"), str(self._folder))
        options = ["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no", "--disable-shm"]
        modules = [
            "--load=module-null-sink sink_name=table rate=44100 norewinds=1",
            f"--load=module-native-protocol-unix socket={self._folder}/socket auth-anonymous=1",
        ]
        self._server = self._spawn(["pulseaudio", *options, *modules], home)
        wait_for(lambda: self._spawn(["pactl", "info"]).wait() == 0, "PulseAudio to start")
        self._recorder = self._spawn(
            ["pacat", "--record", "--latency-msec=20", *_RAW], stdout=subprocess.PIPE
        )
        before = self.position
        threading.Thread(target=self._record, args=(self._recorder.stdout,), daemon=True).start()
        wait_for(lambda: self.position > before, "the monitor to give sound")

    def kill(self):
        for process in filter(None, (self._server, self._recorder)):
            process.kill()
            process.wait()

    def mute_microphone(self):
        self._spawn(["pactl", "set-source-mute", "table.monitor", "1"]).wait()

    def send_signal(self, number):
        self._server.send_signal(number)

    @property
    def position(self):
        """How many samples of the table have been recorded."""
        return len(self._recorded) // 4

    def since(self, position):
        """All that has sounded at the table after that position."""
        return np.frombuffer(bytes(self._recorded[4 * position : 4 * self.position]), np.float32)

    def play(self, samples):
        """Speak as a player. Returns when it has been said."""
        player = self._spawn(["pacat", "--playback", "--latency-msec=300", *_RAW], stdin=subprocess.PIPE)
        lead = np.zeros(HEARING_RATE // 10)  # a stream's first moments may be lost
        player.communicate(np.concatenate([lead, samples, lead]).astype(np.float32).tobytes(), timeout=60)
        if player.returncode:
            raise OSError("pacat could not play")

    def wait_for_sound(self, position):
        wait_for(lambda: (np.abs(self.since(position)) > AUDIBLE).any(), "sound at the table")

    def wait_for_quiet(self, seconds=0.6):
        def quiet():
            return np.abs(self.since(max(self.position - round(seconds * HEARING_RATE), 0))).max() < AUDIBLE

        wait_for(quiet, "quiet at the table")

    def _spawn(self, command, environment=None, **pipes):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL) | pipes
        return subprocess.Popen(command, env=os.environ | self.environment | (environment or {}), **pipes)

    def _record(self, pipe):
        with pipe:
            while chunk := pipe.read1():
                self._recorded += chunk
