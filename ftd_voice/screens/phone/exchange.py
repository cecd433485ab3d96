"""Which phone is the table phone, and the reply to each message. It runs on the server's thread."""

import asyncio
import time
import zlib
from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

import msgspec

from ftd_voice.screens.phone.messages import Block, Frame, PhoneSound, Reply, Sent
from ftd_voice.screens.phone.state import phone_state
from ftd_voice.screens.screen import PhoneState, Scene, TablePhone

LATE_SECONDS = 0.6
LOST_SECONDS = 2.0  # static/link.js gives up sooner, so two speakers never speak at once


class _Stream(NamedTuple):
    phone: str
    number: int
    rate: int


class Exchange:
    """`changed` is told of every change to `phone`."""

    def __init__(
        self, sound: PhoneSound, scene: Scene, phone: TablePhone, changed: Callable[[TablePhone], None]
    ) -> None:
        self.phone = phone
        self._sound = sound
        self._changed = changed
        self._stream: _Stream | None = None  # of the phone that is connected
        self._watch: asyncio.TimerHandle | None = None
        self.publish(scene)

    def publish(self, scene: Scene) -> None:
        self._scene = scene
        self._state = msgspec.json.encode(phone_state(scene, self.phone))
        self._version = zlib.crc32(self._state)

    def use(self, *, microphone: bool, speaker: bool) -> None:
        """With neither, the phone is let go. It keeps its parts for one that is tapped later."""
        if not (microphone or speaker):
            self._drop(PhoneState.OFF)
            return
        state = PhoneState.AWAITED if self.phone.state is PhoneState.OFF else self.phone.state
        self._change(replace(self.phone, state=state, microphone=microphone, speaker=speaker))
        if self._stream:
            self._connect(self._stream)

    def answer(self, sent: Sent) -> Reply:
        stream, now = _Stream(sent.phone, sent.stream, sent.rate), time.time()
        reply = Reply(now, sent.stream)
        if sent.seen != self._version:
            reply.version, reply.state = self._version, msgspec.Raw(self._state)
        in_time = any(not _is_late(frame, now) for frame in sent.frames)
        if in_time and stream != self._stream and (sent.takes_over or self._may_return(stream)):
            self._connect(stream)
        if stream == self._stream:
            self._carry(sent, reply, in_time=in_time)
        elif self._follows(stream):  # its page tells that the sound has stopped
            self._drop(PhoneState.LOST)
        elif in_time and not self._is_connected(sent.phone):
            reply.standing = "replaced" if self._stream else "released"
        return reply

    def hung_up(self, last: Sent) -> None:
        """The WebSocket that brought this message has closed."""
        if _Stream(last.phone, last.stream, last.rate) == self._stream:
            self._drop(PhoneState.LOST)

    def _is_connected(self, phone: str) -> bool:
        return self._stream is not None and self._stream.phone == phone

    def _follows(self, stream: _Stream) -> bool:
        """Whether it is a later stream of the connected phone."""
        return self._stream is not None and self._stream.phone == stream.phone and stream > self._stream

    def _may_return(self, stream: _Stream) -> bool:
        """Without a tap, a phone takes only a place that is free or its own."""
        return self.phone.state in (PhoneState.AWAITED, PhoneState.LOST) or self._follows(stream)

    def _carry(self, sent: Sent, reply: Reply, *, in_time: bool) -> None:
        if in_time:
            self._stop_watch()
            self._watch = asyncio.get_running_loop().call_later(LOST_SECONDS, self._drop, PhoneState.LOST)
        for frame in sent.frames:
            self._sound.receive(frame, late=_is_late(frame, reply.clock))
        reply.clear, blocks = self._sound.fetch()
        reply.standing, reply.blocks = "connected", tuple(Block(*block) for block in blocks)

    def _connect(self, stream: _Stream) -> None:
        self._stream = stream
        self._change(replace(self.phone, state=PhoneState.CONNECTED))
        self._sound.connect(stream.rate, microphone=self.phone.microphone, speaker=self.phone.speaker)

    def _drop(self, state: PhoneState) -> None:
        self._stop_watch()
        self._change(replace(self.phone, state=state))
        if self._stream:
            self._stream = None
            self._sound.disconnect()

    def _stop_watch(self) -> None:
        if self._watch:
            self._watch.cancel()

    def _change(self, phone: TablePhone) -> None:
        if phone != self.phone:
            self.phone = phone
            self.publish(self._scene)
            self._changed(phone)


def _is_late(frame: Frame, now: float) -> bool:
    return abs(now - frame.at) > LATE_SECONDS  # one from the future has a clock that cannot be trusted
