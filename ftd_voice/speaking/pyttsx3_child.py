"""pyttsx3 in a process of its own, where it has the main thread, one engine and nowhere to print.

It sends the installed voices. Then it answers each (voice id, sentence) with the bytes of a sound file.
"""

import sys
import tempfile
import threading
from pathlib import Path

import pyttsx3

from ftd_voice.child import Parent

_WORDS_A_MINUTE = 185
_PATIENCE_SECONDS = 10


def main() -> None:
    parent = Parent()
    engine = pyttsx3.init()
    finished = threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())
    parent.send([(v.id, v.name, [str(tag) for tag in v.languages]) for v in engine.getProperty("voices")])
    for voice, sentence in parent.messages:
        with tempfile.TemporaryDirectory(prefix="ftd-voice-") as folder:
            file = Path(folder) / ("line.aiff" if sys.platform == "darwin" else "line.wav")
            finished.clear()
            if sys.platform == "darwin":
                # An idle engine runs the end of its loop before the loop, which cuts the sentence off.
                engine.proxy.setBusy(True)
            if voice:
                engine.setProperty("voice", voice)
            engine.setProperty("rate", _WORDS_A_MINUTE)
            engine.save_to_file(sentence, str(file))
            engine.runAndWait()
            if sys.platform != "win32":  # elsewhere the call may return before the file is written
                finished.wait(_PATIENCE_SECONDS)
            parent.send(file.read_bytes())


if __name__ == "__main__":
    main()
