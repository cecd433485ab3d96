"""The operating system's voices, through pyttsx3: espeak-ng on Linux, its own on macOS and Windows."""

import contextlib
import io
import re
from collections.abc import Sequence
from queue import Empty, SimpleQueue
from typing import Any, NamedTuple

import soundfile
import soxr

from ftd_voice.child import Child
from ftd_voice.sound import Samples
from ftd_voice.speaking.synthesizer import VoiceError, plain, polish
from ftd_voice.translation import tr

_PATIENCE_SECONDS = 20
_TRIES = 3


class Installed(NamedTuple):
    id: str
    name: str
    languages: Sequence[str]


def find_voice(voices: Sequence[Installed], wanted: str) -> Installed | None:
    """By id or name, else by language: espeak's "gmq/xx" finds the system's voice for xx anywhere."""
    wanted = wanted.casefold()
    named = (voice for voice in voices if wanted in (voice.id.casefold(), voice.name.casefold()))
    if voice := next(named, None):
        return voice
    tag = wanted.rpartition("/")[2]
    for language in (tag, tag.partition("-")[0]) if "/" in wanted else (tag,):
        if voice := next((voice for voice in voices if _speaks(voice, language)), None):
            return voice
    return next((voice for voice in voices if wanted in voice.name.casefold().split()), None)


def _speaks(voice: Installed, language: str) -> bool:
    # Windows gives the language only inside the id, as in TTS_MS_XX-YY_NAME_11.0.
    tags = voice.languages or re.findall(r"_(\w\w-\w\w)_", voice.id)
    return any(f"{tag}-".casefold().replace("_", "-").startswith(f"{language}-") for tag in tags)


def _failure(cause: str) -> VoiceError:
    remedy = tr("On Linux, install espeak-ng. Or choose a Piper voice with --voice, or play with --text.")
    return VoiceError(f"{cause} {remedy}")


class SystemVoice:
    """The voice that `wanted` names. If there is none, `found` is false and the system's default speaks."""

    rate = 22_050

    def __init__(self, wanted: str) -> None:
        # The match is made here because pyttsx3 takes a wrong id without complaint.
        voice = find_voice(self._start(), wanted)
        self._id = voice.id if voice else None
        self.found = voice is not None
        self.name = f"pyttsx3 {voice.name}" if voice else tr("pyttsx3 with the system's default voice")

    def render(self, sentence: str) -> Samples:
        for _ in range(_TRIES):
            self._child.send((self._id, plain(sentence) or "."))
            with contextlib.suppress(soundfile.SoundFileError):
                file = io.BytesIO(self._answer() or b"")
                frames, rate = soundfile.read(file, dtype="float32", always_2d=True)
                if len(frames):
                    return polish(soxr.resample(frames.mean(axis=1), rate, self.rate), self.rate)
            self.close()
            self._start()
        raise _failure(tr("{voice} gives no sound.", voice=self.name))

    def close(self) -> None:
        self._child.close()

    def _start(self) -> list[Installed]:
        self._answers: SimpleQueue[Any] = SimpleQueue()
        self._child = Child("ftd_voice.speaking.pyttsx3_child", self._answers.put)
        if not (voices := self._answer()):
            self.close()
            self._answers.put(None)  # a later sentence must not wait for this child
            raise _failure(tr("pyttsx3 finds no voice on this computer."))
        return [Installed(*voice) for voice in voices]

    def _answer(self) -> Any:
        try:
            return self._answers.get(timeout=_PATIENCE_SECONDS)
        except Empty:
            return None
