"""Where the dealer's lines go: a loudspeaker or a file."""

import contextlib
import itertools
import threading
import time
import wave
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Protocol

import numpy as np
import soundfile

from ftd_voice.audio.device_messages import (
    BLOCKS_A_SECOND,
    CLEAR,
    DOZE,
    WAKE,
    Device,
    Direction,
    Opened,
    Opening,
)
from ftd_voice.audio.devices import Connection
from ftd_voice.audio.relay import Relay
from ftd_voice.audio.resampling import resample
from ftd_voice.errors import UserError
from ftd_voice.sound import HEARING_RATE, Samples
from ftd_voice.translation import tr

_BLOCK = HEARING_RATE // BLOCKS_A_SECOND
_SILENCE = np.zeros(_BLOCK, np.float32)
_DRAIN_SECONDS = 1.2  # what a speaker may still hold of the last line
_FILE_RATE = 22_050
_FILE_PAUSE = np.zeros(_FILE_RATE // 2, np.float32)
_WRITE_ERRORS = (OSError, soundfile.SoundFileError, AssertionError)  # soundfile asserts that all was written


@dataclass(frozen=True, eq=False)
class Clip:
    """A sentence of a line."""

    samples: Samples
    rate: int
    line: int
    ended: Callable[[], None] | None = None  # on a line's last clip: called once it is played, or lost


class Speaker(Protocol):
    @property
    def live(self) -> bool:
        """Whether playing takes time, so that there is a point in cutting it short."""

    def play(self, clip: Clip) -> None:
        """Queue a clip."""

    def clear(self) -> None:
        """Drop what is queued."""

    def close(self, drain: bool = False) -> None:
        """With `drain`, let the last line sound out first."""


class Loudspeaker:
    """Calls `played` with each block that goes out, at the hearing rate, and its line or None."""

    live = True

    def __init__(
        self,
        device: Device | Relay | None,
        played: Callable[[Samples, int | None], None],
        connected: Callable[[bool], None],
    ) -> None:
        self._played = played
        self._connected = connected
        self._lock = threading.Lock()
        self._numbers = itertools.count(1)
        self._queued: dict[int, tuple[Clip, Samples]] = {}
        self._line: int | None = None
        self._cleared = 0
        self._drained = 0.0
        self.format: Opened | None = None
        self._connection = (
            device.attach(self._changed, self._advanced)
            if isinstance(device, Relay)
            else Connection(Opening(Direction.OUT, device), self._changed, self._advanced)
        )

    def play(self, clip: Clip) -> None:
        with self._lock:
            if self.format:
                blocks = len(clip.samples) * BLOCKS_A_SECOND // clip.rate + 1
                number = next(self._numbers)
                self._queued[number] = clip, _in_blocks(clip, _BLOCK, blocks)
                sound = _in_blocks(clip, self.format.rate // BLOCKS_A_SECOND, blocks)
                self._connection.send((number, sound.tobytes()))
                return
        if clip.ended:
            clip.ended()

    def clear(self) -> None:
        with self._lock:
            self._cleared = next(self._numbers)
            self._line = None
            self._connection.send(CLEAR)

    def doze(self, dozing: bool) -> None:
        """A clip wakes it too."""
        self._connection.send(DOZE if dozing else WAKE)

    def close(self, drain: bool = False) -> None:
        if drain and self.format:
            time.sleep(max(self._drained - time.monotonic(), 0))
        self._connection.close()

    def _changed(self, opened: Opened | None) -> None:
        with self._lock:
            self.format, self._line = opened, None
            lost, self._queued = self._queued, {}
        self._connected(opened is not None)
        for clip, _ in lost.values():
            if clip.ended:
                clip.ended()

    def _advanced(self, place: tuple[int, int]) -> None:
        number, index = place
        with self._lock:
            self._queued = {key: entry for key, entry in self._queued.items() if key >= number}
            clip, blocks = self._queued.get(number, (None, _SILENCE))
            ended = clip.ended if clip and index == len(blocks) - 1 else None
            if clip and number > self._cleared:
                self._line = None if ended else clip.line
        if clip:
            self._drained = time.monotonic() + _DRAIN_SECONDS
            self._played(blocks[index], clip.line)
        else:
            self._played(_SILENCE, self._line)  # a line goes on while its next sentence is rendered
        if ended:
            ended()


def _in_blocks(clip: Clip, length: int, count: int) -> Samples:
    samples = resample(clip.samples, clip.rate, length * BLOCKS_A_SECOND)[: length * count]
    return np.pad(samples, (0, length * count - len(samples))).reshape(count, length)


class _WholeWav:
    """A WAV file that is whole after every write, and so after a kill. soundfile writes its header last."""

    def __init__(self, path: Path) -> None:
        self._stream = path.open("wb")
        self._wave = wave.open(self._stream, "wb")  # noqa: SIM115
        self._wave.setparams((1, 2, _FILE_RATE, 0, "NONE", ""))

    def write(self, samples: Samples) -> None:
        self._wave.writeframes(np.round(samples * 32767).astype(np.int16).tobytes())
        self._stream.flush()

    def close(self) -> None:
        with self._stream:
            self._wave.close()


class FileSpeaker:
    """Writes the lines one after another, with a pause between. The name's ending gives the format."""

    live = False

    def __init__(self, path: Path) -> None:
        self._path = path
        kind = path.suffix[1:].upper()
        try:
            self._file = (
                soundfile.SoundFile(path, "w", _FILE_RATE, 1, format=kind)
                if kind in ("FLAC", "OGG", "MP3", "AIFF")
                else _WholeWav(path)
            )
        except _WRITE_ERRORS as error:
            raise unwritable(path) from error

    def play(self, clip: Clip) -> None:
        try:
            self._file.write(np.clip(resample(clip.samples, clip.rate, _FILE_RATE), -1, 1))
            if clip.ended:
                self._file.write(_FILE_PAUSE)
        except _WRITE_ERRORS as error:
            raise unwritable(self._path) from error
        finally:
            if clip.ended:
                clip.ended()

    def clear(self) -> None:
        """Nothing is ever queued."""

    def close(self, drain: bool = False) -> None:
        with contextlib.suppress(*_WRITE_ERRORS):  # `play` has told of a full disk
            self._file.close()


def unwritable(path: Path) -> UserError:
    return UserError(
        tr("Cannot write {path}. Give --audio-out a file in a folder that you can write to.", path=path)
    )
