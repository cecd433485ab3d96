"""Finds sound devices, and keeps one open through unplugging and stalls."""

import threading
from collections.abc import Callable, Sequence
from queue import Empty, SimpleQueue
from typing import Any

from ftd_voice.audio.device_errors import cannot_list, cannot_open, no_such, none_found
from ftd_voice.audio.device_messages import Device, Direction, Failure, Fault, Listing, Opened, Opening
from ftd_voice.child import Child

_CHILD = "ftd_voice.audio.device_child"
_OPENING_SECONDS = 15
_WATCH_SECONDS = 0.5
_STALLED_WATCHES = 5
_RETRY_SECONDS = 1.0
_NO_ANSWER = Failure(Fault.NO_ANSWER)


def list_devices() -> list[Device]:
    """The devices that are connected now."""
    answers: SimpleQueue[Any] = SimpleQueue()
    child = Child(_CHILD, answers.put)
    child.send(Listing())
    answer = _first(answers)
    child.close()
    if not isinstance(answer, Failure):
        return list(answer)
    raise cannot_list(answer)


def choose_device(devices: Sequence[Device], direction: Direction, choice: str | None) -> Device | None:
    """The device with that number or (part of a) name. No choice gives None, for the system's default."""
    usable = [device for device in devices if device.channels[direction]]
    if not usable:
        raise none_found(direction)
    if not (wanted := (choice or "").strip().casefold()):
        return None if any(direction in device.default for device in usable) else usable[0]
    if wanted.isdecimal():
        found = [device for device in usable if str(device.number) == wanted]
    else:
        found = [device for device in usable if wanted in device.name.casefold()]
    if not found:
        raise no_such(direction, choice or "", usable)
    return min(found, key=lambda device: device.name.casefold() != wanted)


class Connection:
    """An open device. One that vanishes or stalls is tried again until it is back.

    `changed` gets the format each time it opens and None each time it is lost; `deliver` gets the device's
    messages in between. Both run on other threads. Failing to open the first time raises UserError.
    """

    def __init__(
        self, opening: Opening, changed: Callable[[Opened | None], None], deliver: Callable[[Any], None]
    ) -> None:
        self._opening = opening
        self._changed = changed
        self._deliver = deliver
        self._closing = threading.Event()
        self._quiet_watches = 0
        if failure := self._open():
            raise cannot_open(opening.direction, failure)
        self._watcher = threading.Thread(target=self._watch, daemon=True)
        self._watcher.start()

    def send(self, message: object) -> None:
        self._child.send(message)

    def close(self) -> None:
        self._closing.set()
        self._child.close()
        self._watcher.join(_RETRY_SECONDS)

    def _open(self) -> Failure | None:
        answers: SimpleQueue[Any] = SimpleQueue()
        opened: Opened | None = None
        flowing = False

        def receive(message: Any) -> None:
            nonlocal opened, flowing
            if isinstance(message, Opened):
                opened = message
            elif message is None or isinstance(message, Failure):
                self._quiet_watches = _STALLED_WATCHES
                answers.put(message)
            else:
                self._quiet_watches = 0
                if not flowing:  # a Bluetooth device may open and then never call back
                    flowing = True
                    self._changed(opened)
                    answers.put(opened)
                self._deliver(message)

        self._child = Child(_CHILD, receive)
        self._child.send(self._opening)
        if isinstance(answer := _first(answers), Failure):
            self._child.close()
            return answer
        return None

    def _watch(self) -> None:
        # Counting watches rather than reading a clock forgives a computer that was suspended.
        while not self._closing.wait(_WATCH_SECONDS):
            self._quiet_watches += 1
            if self._quiet_watches > _STALLED_WATCHES:
                self._child.close()
                self._changed(None)
                while self._open() and not self._closing.wait(_RETRY_SECONDS):
                    pass
        self._child.close()


def _first(answers: SimpleQueue[Any]) -> Any:
    try:
        answer = answers.get(timeout=_OPENING_SECONDS)
    except Empty:
        return _NO_ANSWER
    return _NO_ANSWER if answer is None else answer
