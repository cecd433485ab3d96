"""A table phone played by Chromium, with its stand-in microphone."""

import os
import shutil
import tempfile
from contextlib import ExitStack
from pathlib import Path
from urllib.parse import urlsplit

import numpy as np
import soundfile

from ftd_voice.sound import HEARING_RATE
from tests.screens.web.conftest import OFFLINE

SIZE = {"width": 360, "height": 640}
PATIENCE_MS = 60_000

NO_SOUND_DEVICE = {"ALSA_CONFIG_PATH": os.devnull, "PULSE_SERVER": f"unix:{os.devnull}"}

NO_WEBSOCKET = """
const Real = WebSocket;
window.WebSocket = function (url) { return new Real(url.replace(/live$/, "refused")); };
"""

# The stand-in plays its file once from when it is opened, so it is opened anew for each thing that is said.
_ON_CUE = """
const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
navigator.mediaDevices.getUserMedia = async (constraints) => {
  const room = new AudioContext();
  const microphone = room.createMediaStreamDestination();
  const buffer = room.createBuffer(1, room.sampleRate, room.sampleRate);
  buffer.getChannelData(0).forEach((_, index, all) => (all[index] = (Math.random() - 0.5) / 1000));
  const hiss = new AudioBufferSourceNode(room, { buffer, loop: true });
  hiss.connect(microphone);
  hiss.start();
  window.track = microphone.stream.getTracks()[0];
  window.cue = async (seconds) => {
    const stream = await open(constraints);
    room.createMediaStreamSource(stream).connect(microphone);
    const end = room.currentTime + seconds;
    while (room.currentTime < end) await new Promise((resolve) => setTimeout(resolve, 20));
    stream.getTracks()[0].stop();
  };
  return microphone.stream;
};
"""

# Counts the seconds of sound that reach the loudspeaker.
_LOUDSPEAKER = """
window.secondsPlayed = 0;
const connect = AudioNode.prototype.connect;
AudioNode.prototype.connect = function (target) {
  if (target instanceof AudioDestinationNode) {
    window.context = this.context;
    const tap = this.context.createScriptProcessor(4096, 1, 1);
    tap.onaudioprocess = ({ inputBuffer }) => {
      const audible = inputBuffer.getChannelData(0).some((sample) => Math.abs(sample) > 0.01);
      if (audible) secondsPlayed += inputBuffer.duration;
    };
    connect.call(this, tap);
    connect.call(tap, target);
  }
  return connect.call(this, target);
};
"""


def on_loopback(url):
    """The same link, by way of this computer's own name."""
    parts = urlsplit(url)
    return parts._replace(netloc=f"localhost:{parts.port}").geturl()


def launch(playwright, *arguments, **options):
    installed = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
    return playwright.chromium.launch(executable_path=installed, args=[*OFFLINE, *arguments], **options)


class Phone:
    """A browser of its own. Its microphone plays `sound` from the tap on, or else what `say` is given."""

    def __init__(
        self, playwright, url, *, script="", sound=None, locale="en-GB", permission="grant", arguments=()
    ):
        self._opened = ExitStack()
        self._file = Path(self._opened.enter_context(tempfile.TemporaryDirectory())) / "microphone.wav"
        self._write(np.zeros(HEARING_RATE) if sound is None else sound)
        browser = launch(
            playwright,
            "--use-fake-device-for-media-stream",
            f"--use-fake-ui-for-media-stream={permission}",
            f"--use-file-for-fake-audio-capture={self._file}%noloop",
            *arguments,
            env=os.environ | NO_SOUND_DEVICE,
        )
        self._opened.callback(browser.close)
        self.device = browser.new_context(viewport=SIZE, ignore_https_errors=True, locale=locale)
        self.device.set_default_timeout(PATIENCE_MS)
        self.page = self.device.new_page()
        self.faults = []
        self.page.on("pageerror", lambda error: self.faults.append(error))
        self.page.on(
            "console", lambda line: "Content Security" in line.text and self.faults.append(line.text)
        )
        self.page.add_init_script(_LOUDSPEAKER + (_ON_CUE if sound is None else "") + script)
        self.page.goto(on_loopback(url))

    def __enter__(self):
        return self

    def __exit__(self, error, *_):
        self._opened.close()
        assert error or self.faults == []

    def tap(self):
        self.page.click("button[data-listen]")
        return self

    def shows(self, hears):
        self.page.wait_for_selector(f"#hears[data-hears={hears}]")

    def say(self, sound):
        """Returns when it has been said."""
        padded = np.pad(sound, (HEARING_RATE // 5, HEARING_RATE // 10))
        self._write(padded)
        self.page.evaluate("cue", len(padded) / HEARING_RATE + 0.1)

    @property
    def seconds_played(self):
        return self.page.evaluate("secondsPlayed")

    def _write(self, sound):
        soundfile.write(self._file, sound, HEARING_RATE, "PCM_16")
