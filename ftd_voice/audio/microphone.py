"""The microphone, opened at its own rate and delivered as mono at the hearing rate."""

import os
from collections.abc import Callable

import numpy as np

from ftd_voice.audio.device_messages import DOZE, WAKE, Device, Direction, Opened, Opening
from ftd_voice.audio.devices import Connection
from ftd_voice.audio.resampling import ToHearing
from ftd_voice.sound import HEARING_RATE, Samples
from ftd_voice.translation import tr

_SILENT_FROM_START_SECONDS = 4
_SILENT_LATER_SECONDS = 90  # a noise gate gives zeros between words


class Microphone:
    """Calls `deliver` with each block and `connected` when it is lost or back, on other threads."""

    def __init__(
        self, device: Device | None, deliver: Callable[[Samples], None], connected: Callable[[bool], None]
    ) -> None:
        # soxr's smallest transforms give the same sound, and hold it back for 12 ms instead of 23.
        os.environ["SOXR_MIN_DFT_SIZE"] = os.environ["SOXR_LARGE_DFT_SIZE"] = "8"
        self._deliver = deliver
        self._connected = connected
        self._connection = Connection(Opening(Direction.IN, device), self._changed, self._received)

    def doze(self, dozing: bool) -> None:
        self._connection.send(DOZE if dozing else WAKE)

    def close(self) -> None:
        self._connection.close()

    def _changed(self, opened: Opened | None) -> None:
        self.format = opened
        if opened:
            self._channels = opened.channels
            self._convert = ToHearing(opened.rate, opened.channels)
        self._connected(opened is not None)

    def _received(self, block: bytes) -> None:
        samples = self._convert(np.frombuffer(block, np.float32).reshape(-1, self._channels))
        if len(samples):
            self._deliver(samples)


def silent_hint() -> str:
    return tr(
        "The microphone gives pure silence. Unmute it, and give this terminal permission to use it "
        "in the system's privacy settings."
    )


class SilenceWatch:
    """Notices a microphone that gives only zeros, as a muted or forbidden one does."""

    def __init__(self) -> None:
        self._patience = _SILENT_FROM_START_SECONDS * HEARING_RATE

    def went_silent(self, samples: Samples) -> bool:
        """True once for each long silence."""
        before = self._patience
        self._patience = _SILENT_LATER_SECONDS * HEARING_RATE if samples.any() else before - len(samples)
        return self._patience <= 0 < before
