"""One microphone and one speaker at a time: the table phone's while it is there, or else the computer's."""

import time
from collections.abc import Callable
from contextlib import ExitStack
from dataclasses import replace
from functools import partial

import numpy as np

from ftd_voice.audio.device_messages import Direction
from ftd_voice.audio.microphone import Microphone, SilenceWatch, silent_hint
from ftd_voice.audio.relay import Place, Relay
from ftd_voice.audio.resampling import ToHearing
from ftd_voice.audio.speakers import Clip, FileSpeaker, Loudspeaker, Speaker
from ftd_voice.audio.wiring import Wiring
from ftd_voice.errors import UserError
from ftd_voice.runtime.inputs import LiveInput
from ftd_voice.runtime.table_sound import Notice, Report, SpeakerCame
from ftd_voice.screens.phone.messages import Frame
from ftd_voice.sound import Samples
from ftd_voice.translation import tr

_ECHO_SECONDS = 0.15  # from a phone's loudspeaker to its microphone. Echo control covers what it finds later.


class Switchboard:
    """A `Speaker` to the voice and a `PhoneSound` to the phone's server. What it hears goes to `live`.

    `changed` is called when a device comes or goes, and `hush` to cut the dealer's line short.
    It holds no lock, since the voice calls it under a lock that the end of a line takes too.
    """

    def __init__(
        self,
        wiring: Wiring,
        live: LiveInput,
        report: Callable[[Report], None],
        changed: Callable[[], None],
        hush: Callable[[], None],
    ) -> None:
        self._wiring = wiring
        self._live = live
        self._report = report
        self._changed = changed
        self._hush = hush
        self._microphone: Microphone | None = None
        self._speaker: Speaker | None = None
        self._relay = Relay()
        self._phone_speaker = Loudspeaker(self._relay, live.played, lambda _: None)
        self._silence = SilenceWatch()
        # Each of these three is replaced whole, since other threads read it.
        self._opened: frozenset[Direction] = frozenset()  # what the game has asked for
        self._by_phone: frozenset[Direction] = frozenset()
        self._own: dict[Direction, bool] = {}  # whether each of the computer's devices works
        self._had_phone = False
        self._line: int | None = None  # the one that is sounding
        self._quiet_from = 0.0
        self._line_lost = False

    @property
    def missing(self) -> frozenset[Direction]:
        """What the game needs and no device gives."""
        return frozenset(way for way in self._opened - self._by_phone if not self._own.get(way))

    @property
    def awaits_first_phone(self) -> bool:
        """Whether all that is missing has never been there."""
        return not self._had_phone and not self.missing & self._own.keys()

    def open(self, direction: Direction) -> None:
        """Open the computer's device, once. Raises UserError if it cannot, and no phone is awaited."""
        if direction in self._opened:
            return
        try:
            self._open(direction)
        except UserError:
            if not self._wiring.by_phone(direction):
                raise
        self._opened |= {direction}

    def close(self, drain: bool = False) -> None:
        with ExitStack() as opened:
            if self._speaker:
                opened.callback(self._speaker.close, drain=drain)
            opened.callback(self._phone_speaker.close, drain=drain)
            if self._microphone:
                opened.callback(self._microphone.close)

    def doze(self, dozing: bool) -> None:
        """While nobody speaks, the computer's devices deliver in bursts, which halves the program's load."""
        if self._microphone:
            self._microphone.doze(dozing)
        if isinstance(self._speaker, Loudspeaker):
            self._speaker.doze(dozing and self._line is None)

    # To the voice

    @property
    def live(self) -> bool:
        return self._wiring.audio_out is None

    def play(self, clip: Clip) -> None:
        self._line = clip.line
        self._line_lost = Direction.OUT in self.missing
        if clip.ended:
            clip = replace(clip, ended=partial(self._ended, clip.line, clip.ended))
        own = None if Direction.OUT in self._by_phone else self._speaker
        (own or self._phone_speaker).play(clip)  # without a phone, that one only ends the line

    def clear(self) -> None:
        self._fall_quiet(self._line)
        self._phone_speaker.clear()
        if self._speaker:
            self._speaker.clear()

    # To the phone's server

    def connect(self, rate: int, *, microphone: bool, speaker: bool) -> None:
        self._had_phone = True
        self._from_phone = ToHearing(rate, 1)
        parts = {Direction.IN: microphone, Direction.OUT: speaker}
        self._switch(frozenset(way for way in Direction if parts[way]), rate)

    def disconnect(self) -> None:
        self._switch(frozenset(), None)

    def receive(self, frame: Frame, *, late: bool) -> None:
        if Direction.OUT in self._by_phone:
            self._relay.played(frame.played)
        if Direction.IN in self._by_phone and frame.sound:
            sound = np.frombuffer(frame.sound, "<i2") / 32767
            samples = self._from_phone(sound.astype(np.float32)[:, None])
            if self._silence.went_silent(samples):
                self._report(Notice(_phone_is_silent()))
            # Late sound is passed on all the same, so that the microphone stays in step with the speaker.
            self._live.heard(samples, deaf=late or self._may_echo(frame.at), held=frame.held)

    def fetch(self) -> tuple[bool, list[tuple[Place, bytes]]]:
        return self._relay.fetch()

    def _switch(self, by_phone: frozenset[Direction], rate: int | None) -> None:
        touched, self._by_phone = self._by_phone | by_phone, by_phone
        if Direction.IN in touched:
            self._silence = SilenceWatch()
            self._live.interrupt()
        if Direction.OUT in touched:
            if self._line is not None:
                self._line_lost = True
                self._hush()
            if rate and Direction.OUT in by_phone:
                self._relay.open(rate)
            else:
                self._relay.close()
            if self._line_lost and Direction.OUT not in self.missing:
                self._line_lost = False
                self._report(SpeakerCame())
        self._changed()

    def _may_echo(self, recorded: float) -> bool:
        return self._line is not None or recorded < self._quiet_from

    def _ended(self, line: int, ended: Callable[[], None]) -> None:
        self._fall_quiet(line)
        ended()

    def _fall_quiet(self, line: int | None) -> None:
        if line is not None and line == self._line:
            self._quiet_from, self._line = time.time() + _ECHO_SECONDS, None

    # The computer's own devices

    def _open(self, direction: Direction) -> None:
        connected = partial(self._connected, direction)
        if direction is Direction.IN:
            self._microphone = Microphone(self._wiring.own_device(direction), self._heard, connected)
        elif self._wiring.audio_out:
            self._speaker, self._own[direction] = FileSpeaker(self._wiring.audio_out), True
        else:
            self._speaker = Loudspeaker(self._wiring.own_device(direction), self._played, connected)

    def _heard(self, samples: Samples) -> None:
        if Direction.IN not in self._by_phone:
            if self._silence.went_silent(samples):
                self._report(Notice(silent_hint()))
            self._live.heard(samples, deaf=bool(self._by_phone) and self._may_echo(time.time()))

    def _played(self, block: Samples, line: int | None) -> None:
        if Direction.OUT not in self._by_phone:
            self._live.played(block, line)

    def _connected(self, direction: Direction, connected: bool) -> None:
        was_lost = self._own.get(direction) is False
        self._own = self._own | {direction: connected}
        if direction not in self._by_phone:
            if not connected:
                self._report(Notice(_gone(direction)))
                self._live.interrupt()
            elif was_lost:
                self._report(Notice(_back(direction)))
        self._changed()


def _phone_is_silent() -> str:
    return tr("The table phone gives pure silence. End any call on it, and load its page again.")


def _gone(direction: Direction) -> str:
    if direction is Direction.IN:
        return tr("The microphone is gone. Plug it in again; typing still works.")
    return tr("The speaker is gone. Plug it in again; typing still works.")


def _back(direction: Direction) -> str:
    return tr("The microphone is back.") if direction is Direction.IN else tr("The speaker is back.")
