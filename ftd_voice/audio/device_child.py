"""PortAudio in a process of its own, one for each device.

It aborts or hangs when a device vanishes, prints ALSA's chatter, and lists devices only once. Here none of
that reaches the game, and the callbacks never wait for the game's threads.

The first message asks for a `Listing` or an `Opening`; a `Failure` may answer either. A microphone then sends
blocks. A speaker takes (number, sound) or CLEAR, and for each block sends (number, index), or IDLE.
From DOZE until WAKE or the next sound, either sends in bursts: waking the game costs more than a block does.
"""

import os
import random
import re
import threading
from array import array
from collections import deque
from collections.abc import Callable, Iterator
from itertools import cycle
from queue import SimpleQueue
from typing import Any

from ftd_voice.audio.device_messages import (
    BLOCKS_A_SECOND,
    CLEAR,
    DOZE,
    IDLE,
    WAKE,
    Device,
    Direction,
    Failure,
    Fault,
    Listing,
    Opened,
    Opening,
)
from ftd_voice.child import Parent

_LATENCY_SECONDS = 0.06
_DOZE_SECONDS = 0.16  # so short that it is over before a word is
_SAMPLE_BYTES = 4
# A Bluetooth speaker dozes in digital silence and swallows the next word. This hiss is too faint to hear.
_HISS = 2e-4
_WAKING_BLOCKS = BLOCKS_A_SECOND // 2


def main() -> None:
    parent = Parent()
    request = next(parent.messages)
    try:
        import sounddevice
    except OSError:
        parent.send(Failure(Fault.NO_LIBRARY))
        return
    if isinstance(request, Listing):
        parent.send(_devices(sounddevice))
        return
    try:
        _serve(sounddevice, request, parent)
    except LookupError:
        parent.send(Failure(Fault.NO_DEVICE))
    except sounddevice.PortAudioError as error:
        parent.send(Failure(str(error.args[0])))


def _devices(sounddevice: Any) -> list[Device]:
    return [
        Device(
            number=device["index"],
            name=device["name"],
            system=sounddevice.query_hostapis(device["hostapi"])["name"],
            rate=round(device["default_samplerate"]),
            channels={way: device[f"max_{way.value}_channels"] for way in Direction},
            default={way for way in Direction if sounddevice.default.device[way.value] == device["index"]},
        )
        for device in sounddevice.query_devices()
    ]


def _find_again(devices: list[Device], request: Opening) -> Device:
    """Numbers change when something is plugged in, and so may ALSA's "(hw:1,0)" in a name."""
    wanted = request.device
    usable = [device for device in devices if device.channels[request.direction]]
    if wanted is None:
        found = [device for device in usable if request.direction in device.default]
    else:
        found = [d for d in usable if d.system == wanted.system and _stem(d.name) == _stem(wanted.name)]
        found.sort(key=lambda device: device.name != wanted.name)
    if not found:
        raise LookupError
    return found[0]


def _stem(name: str) -> str:
    return re.sub(r"\(hw:\d+", "", name)


def _serve(sounddevice: Any, request: Opening, parent: Parent) -> None:
    device = _find_again(_devices(sounddevice), request)
    block = device.rate // BLOCKS_A_SECOND
    outbox: SimpleQueue[Any] = SimpleQueue()
    waiting: deque[tuple[tuple[int, int], bytes]] = deque()
    if request.direction is Direction.IN:
        kind, channels = sounddevice.RawInputStream, min(device.channels[Direction.IN], 2)
        callback = _recorder(outbox)
    else:
        kind, channels = sounddevice.RawOutputStream, 1
        callback = _player(outbox, waiting, _hiss(block))
    stream = kind(
        device.rate,
        block,
        device.number,
        channels,
        "float32",
        _LATENCY_SECONDS,
        callback=callback,
        finished_callback=lambda: outbox.put(None),
    )
    stream.start()
    parent.send(Opened(device.name, device.rate, channels))
    awake = threading.Event()
    awake.set()
    threading.Thread(target=_obey, args=(parent, waiting, block, outbox, awake), daemon=True).start()
    while None not in (burst := [outbox.get() for _ in range(max(outbox.qsize(), 1))]):
        for message in [b"".join(burst)] if request.direction is Direction.IN else burst:
            parent.send(message)
        awake.wait(_DOZE_SECONDS)


def _recorder(outbox: SimpleQueue[object]) -> Callable[..., None]:
    return lambda block, *_: outbox.put(bytes(block))


def _player(
    outbox: SimpleQueue[object], waiting: deque[tuple[tuple[int, int], bytes]], hiss: Iterator[bytes]
) -> Callable[..., None]:
    waking = iter(range(_WAKING_BLOCKS, 0, -1))

    def play(block: Any, *_: object) -> None:
        try:
            place, block[:] = (IDLE, next(hiss)) if next(waking, 0) else waiting.popleft()
        except IndexError:
            place, block[:] = IDLE, next(hiss)
        outbox.put(place)

    return play


def _hiss(block: int) -> Iterator[bytes]:
    second = [[random.uniform(-_HISS, _HISS) for _ in range(block)] for _ in range(BLOCKS_A_SECOND)]
    return cycle([array("f", samples).tobytes() for samples in second])


def _obey(
    parent: Parent,
    waiting: deque[tuple[tuple[int, int], bytes]],
    block: int,
    outbox: SimpleQueue[object],
    awake: threading.Event,
) -> None:
    size = block * _SAMPLE_BYTES
    for message in parent.messages:
        if message == DOZE:
            awake.clear()
            continue
        awake.set()
        if message == CLEAR:
            waiting.clear()
        elif message != WAKE:
            number, sound = message
            waiting.extend(((number, at // size), sound[at : at + size]) for at in range(0, len(sound), size))
    outbox.put(None)


if __name__ == "__main__":
    try:
        main()
    finally:
        os._exit(0)  # closing a stream on a dead device can hang
