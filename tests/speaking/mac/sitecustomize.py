"""Makes a process a Mac to pyttsx3: its real engine, over a stand-in for its NSSpeechSynthesizer driver.

As there, a sentence is written only while the loop runs, and `stop` cuts it off. A letter lasts 0.1 s.
"""

import sys
import tempfile  # noqa: F401  # loaded while the platform is the real one
import wave
from types import SimpleNamespace

RATE = 22_050
NORA = SimpleNamespace(id="voice.Nora", name="Nora", languages=["nb_NO"])


class Driver:
    def __init__(self, proxy):
        self.proxy, self.writing, self.looping = proxy, None, False

    def getProperty(self, name):
        return [NORA]

    def setProperty(self, name, value):
        pass

    def save_to_file(self, text, filename):
        self.proxy.setBusy(True)
        self.writing = filename, len(text)

    def startLoop(self):
        self.looping = True
        self.proxy.setBusy(False)
        while self.looping and self.writing:
            self.finish(*self.writing)

    def endLoop(self):
        self.looping = False

    def stop(self):
        if self.writing:
            self.finish(self.writing[0], 1)

    def finish(self, filename, letters):
        self.writing = None
        with wave.open(filename, "wb") as file:
            file.setparams((1, 2, RATE, 0, "NONE", ""))
            file.writeframes(b"\x00\x10" * (letters * RATE // 10))
        self.proxy.notify("finished-utterance", completed=True)
        self.proxy.setBusy(False)


sys.modules["pyttsx3.drivers.nsss"] = SimpleNamespace(buildDriver=Driver)
sys.platform = "darwin"
