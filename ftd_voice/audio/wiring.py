"""Where sound comes from and where it goes, as the user chose."""

import os
import sys
from collections.abc import Generator
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from queue import SimpleQueue

from ftd_voice.audio.device_messages import Device, Direction
from ftd_voice.audio.devices import choose_device, list_devices
from ftd_voice.audio.files import stream_sound
from ftd_voice.audio.microphone import Microphone, SilenceWatch, silent_hint
from ftd_voice.audio.speakers import unwritable
from ftd_voice.errors import UserError, notify
from ftd_voice.sound import Samples
from ftd_voice.translation import tr

_PHONE = "phone"


@dataclass(frozen=True)
class Wiring:
    """A device is a number, a name, "phone", or None for the default. A file takes the place of a device."""

    mic: str | None = None
    speaker: str | None = None
    audio_in: Path | None = None
    audio_out: Path | None = None
    phones: bool = False  # whether phones may join, so that one can stand for a device that is not there

    def check(self) -> None:
        """Raise UserError for a missing device or a bad file. It is quick, and changes no file."""
        if not self.by_phone(Direction.IN):
            self.check_input()
        if self.audio_out:
            self._check_output(self.audio_out)
        elif not self.by_phone(Direction.OUT):
            self.device(Direction.OUT)

    def check_input(self) -> None:
        if self.audio_in is None:
            device = self.device(Direction.IN)
            if sys.platform == "win32":  # It lists a forbidden microphone, and refuses only to open it.
                Microphone(device, lambda _: None, lambda _: None).close()
        elif not (os.access(self.audio_in, os.R_OK) and self.audio_in.is_fifo()):  # a pipe is read only once
            next(stream_sound(self.audio_in))

    def device(self, direction: Direction) -> Device | None:
        if self._names_phone(direction):
            raise UserError(
                tr("A phone can be the microphone only in a game. Choose one of this computer's with --mic.")
            )
        return self.own_device(direction)

    def own_device(self, direction: Direction) -> Device | None:
        """The chosen device, or the one that steps in for a phone."""
        choice = None if self._names_phone(direction) else self._choice(direction)
        return choose_device(self.devices, direction, choice)

    def is_live(self, direction: Direction) -> bool:
        return (self.audio_in if direction is Direction.IN else self.audio_out) is None

    def by_phone(self, direction: Direction) -> bool:
        """Whether a phone is awaited for this part: by name, or because the computer has no such device."""
        if self._names_phone(direction):
            return True
        welcome = self.phones or any(map(self._names_phone, Direction))
        return welcome and self.is_live(direction) and not self._choice(direction) and self._lacks(direction)

    @property
    def has_room_for_phone(self) -> bool:
        return any(map(self.is_live, Direction))

    @property
    def wants_phone(self) -> bool:
        return any(map(self.by_phone, Direction))

    @cached_property
    def devices(self) -> list[Device]:
        return list_devices()

    def listen(self) -> Generator[Samples, None, None]:
        """The input alone, block by block. Closing the iterator closes the microphone."""
        if self.audio_in:
            yield from stream_sound(self.audio_in)
            return
        blocks: SimpleQueue[Samples] = SimpleQueue()
        microphone = Microphone(self.device(Direction.IN), blocks.put, _tell_if_lost)
        watch = SilenceWatch()
        try:
            while True:
                if watch.went_silent(block := blocks.get()):
                    notify(silent_hint())
                yield block
        finally:
            microphone.close()

    def _choice(self, direction: Direction) -> str | None:
        return self.mic if direction is Direction.IN else self.speaker

    def _names_phone(self, direction: Direction) -> bool:
        return self.is_live(direction) and (self._choice(direction) or "").strip().casefold() == _PHONE

    def _lacks(self, direction: Direction) -> bool:
        try:
            self.own_device(direction)
        except UserError:
            return True
        return False

    def _check_output(self, path: Path) -> None:
        exists = os.access(path, os.F_OK)
        if exists and self.audio_in and path.samefile(self.audio_in):
            raise UserError(
                tr("--audio-out would overwrite the input {path}. Give it another name.", path=path)
            )
        target = path if exists else path.parent
        if not os.access(target, os.W_OK) or target.is_dir() == exists:
            raise unwritable(path)


def _tell_if_lost(connected: bool) -> None:
    if not connected:
        notify(tr("The microphone is gone. Plug it in again."))
