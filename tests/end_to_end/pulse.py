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

_RAW = ["--raw", "--format=float32le", f"--rate={HEARING_RATE}"]


def wait_for(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what}")
        time.sleep(0.02)
    return result


class SoundServer:
    """A context manager. Programs that are given `environment` use this server and no other.

    With `echo_seconds`, what they play reaches the table so much later, as through Bluetooth.
    """

    def __init__(self, echo_seconds=0):
        self._echo_seconds = echo_seconds
        self._channels = 2 if echo_seconds else 1
        self._folder = Path(tempfile.mkdtemp(prefix="pulse-"))  # short, since a socket's path is limited
        (self._folder / "alsa.conf").write_text("pcm.default { type pulse }\nctl.default { type pulse }\n")
        (self._folder / "client.conf").write_text("autospawn = no\n")
        self.environment = {
            "PULSE_SERVER": f"unix:{self._folder}/socket",
            "PULSE_CLIENTCONFIG": str(self._folder / "client.conf"),
            "PULSE_COOKIE": str(self._folder / "cookie"),
            "PULSE_SINK": "speaker" if echo_seconds else "table",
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
        socket = f"native-protocol-unix socket={self._folder}/socket auth-anonymous=1"
        modules = [f"--load=module-{module}" for module in (*self._sinks(), socket)]
        self._server = self._spawn(["pulseaudio", *options, *modules], home)
        wait_for(lambda: self._spawn(["pactl", "info"]).wait() == 0, "PulseAudio to start")
        source = ["--device=card.monitor", "--channels=2"] if self._echo_seconds else ["--channels=1"]
        self._recorder = self._spawn(
            ["pacat", "--record", "--latency-msec=20", *source, *_RAW], stdout=subprocess.PIPE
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
        return len(self._recorded) // (4 * self._channels)

    def since(self, position):
        """All that has sounded at the table after that position."""
        return self._frames_since(position)[:, 0]

    def sent_since(self, position):
        """As `since`, for what the speaker was given. Without an echo's delay, that is the table."""
        return self._frames_since(position)[:, -1]

    def play(self, samples):
        """Speak as a player. Returns when it has been said."""
        command = ["pacat", "--playback", "--latency-msec=300", "--device=table", "--channels=1", *_RAW]
        player = self._spawn(command, stdin=subprocess.PIPE)
        lead = np.zeros(HEARING_RATE // 10)  # a stream's first moments may be lost
        player.communicate(np.concatenate([lead, samples, lead]).astype(np.float32).tobytes(), timeout=60)
        if player.returncode:
            raise OSError("pacat could not play")

    def wait_for_sound(self, position):
        wait_for(lambda: (np.abs(self.since(position)) > AUDIBLE).any(), "sound at the table")

    def wait_for_quiet(self, seconds=0.6):
        def quiet():
            start = self.position - round(seconds * HEARING_RATE)
            return np.abs(self._frames_since(max(start, 0))).max() < AUDIBLE

        wait_for(quiet, "quiet at the table")

    def _sinks(self):
        if not self._echo_seconds:
            return ["null-sink sink_name=table rate=44100 norewinds=1"]
        # Each is a channel of one card, so that both are recorded on one clock.
        mono = "master=card channels=1 channel_map=mono remix=no"
        delay = f"latency_msec={round(self._echo_seconds * 1000)} adjust_time=0"
        return [
            "null-sink sink_name=card rate=44100 norewinds=1",
            f"remap-sink sink_name=table master_channel_map=front-left {mono}",
            f"remap-sink sink_name=speaker master_channel_map=front-right {mono}",
            f"loopback source=speaker.monitor sink=table {delay}",
        ]

    def _frames_since(self, position):
        size = 4 * self._channels
        recorded = bytes(self._recorded[size * position : size * self.position])
        return np.frombuffer(recorded, np.float32).reshape(-1, self._channels)

    def _spawn(self, command, environment=None, **pipes):
        pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.DEVNULL) | pipes
        return subprocess.Popen(command, env=os.environ | self.environment | (environment or {}), **pipes)

    def _record(self, pipe):
        with pipe:
            while chunk := pipe.read1():
                self._recorded += chunk
