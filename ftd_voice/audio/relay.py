"""The connection to a speaker across the network, which fetches its sound and tells what it has played."""

import threading
from collections import deque
from collections.abc import Callable

import numpy as np

from ftd_voice.audio.device_messages import BLOCKS_A_SECOND, IDLE, Opened

Place = tuple[int, int]
"""A clip's number, and a block's index in it."""

_BLOCKS_A_FETCH = BLOCKS_A_SECOND // 2  # so that a long sentence begins before all of it has crossed


class Relay:
    """Takes the place of a `Connection` in a `Loudspeaker`. It can be opened and closed again and again."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._block = 0
        self._waiting: deque[tuple[Place, bytes]] = deque()
        self._fetched: set[Place] = set()
        self._cleared = False

    def attach(self, changed: Callable[[Opened | None], None], deliver: Callable[[Place], None]) -> "Relay":
        self._changed = changed
        self._deliver = deliver
        return self

    def open(self, rate: int) -> None:
        self.close()  # so that no clip comes at the former rate
        with self._lock:
            self._block, self._cleared = rate // BLOCKS_A_SECOND, True
            self._waiting.clear()
            self._fetched.clear()
        self._changed(Opened("phone", rate, 1))

    def close(self) -> None:
        self._changed(None)

    def send(self, message: tuple[int, bytes] | str) -> None:
        """A clip's number and its samples, or CLEAR."""
        with self._lock:
            if isinstance(message, str):
                self._waiting.clear()
                self._cleared = True
                return
            number, sound = message
            samples = np.round(np.clip(np.frombuffer(sound, np.float32), -1, 1) * 32767).astype("<i2")
            for index, block in enumerate(samples.reshape(-1, self._block)):
                self._waiting.append(((number, index), block.tobytes()))

    def fetch(self) -> tuple[bool, list[tuple[Place, bytes]]]:
        """Whether the speaker is to drop what it holds, and its next blocks as 16-bit samples."""
        with self._lock:
            blocks = [self._waiting.popleft() for _ in range(min(len(self._waiting), _BLOCKS_A_FETCH))]
            self._fetched.update(place for place, _ in blocks)
            cleared, self._cleared = self._cleared, False
        return cleared, blocks

    def played(self, place: Place) -> None:
        """A block that was never fetched counts as silence."""
        with self._lock:
            known = place in self._fetched
            self._fetched.discard(place)
        self._deliver(place if known else IDLE)
