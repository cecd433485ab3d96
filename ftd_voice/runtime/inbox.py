"""The one queue. The ear, the keyboard and the screens write to it, and the main loop reads it."""

import signal
import threading
import time
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from queue import Empty, SimpleQueue

from ftd_voice.host.request import Request, Source
from ftd_voice.runtime.keyboard import Line
from ftd_voice.runtime.table_sound import Report
from ftd_voice.screens.screen import ScreenInput

_LINES_AHEAD = 256
_TAP_KEEPS_SECONDS = 3


@dataclass(frozen=True)
class Typed:
    line: Line


@dataclass(frozen=True)
class TypingEnded:
    pass


@dataclass(frozen=True)
class StaleTap:
    """In place of a tap that waited while the program hung. The table has most likely moved on."""


Message = ScreenInput | Report | Typed | TypingEnded | StaleTap


class Inbox:
    """While it is open, an error that no other thread catches is raised in the thread that reads it."""

    def __init__(self, clock: Callable[[], float] = time.monotonic) -> None:
        self._clock = clock
        self._queue: SimpleQueue[tuple[Message | BaseException | None, float]] = SimpleQueue()
        self._room_for_lines = threading.Semaphore(_LINES_AHEAD)

    def __enter__(self) -> "Inbox":
        self._former_hook = threading.excepthook
        threading.excepthook = lambda failure: self.put(failure.exc_value)
        return self

    def __exit__(self, *_: object) -> None:
        threading.excepthook = self._former_hook

    def put(self, message: Message | BaseException | None) -> None:
        """Never blocks. An error is raised in the reader, and None only wakes it."""
        self._queue.put((message, self._clock()))

    def get(self, timeout: float) -> Message | None:
        """The next message, or None if none comes in time."""
        try:
            message, sent = self._queue.get(timeout=timeout)
        except Empty:
            return None
        if isinstance(message, BaseException):
            raise message
        if isinstance(message, Typed):
            self._room_for_lines.release()
        tapped = isinstance(message, Request) and message.source is Source.TAPPED
        return StaleTap() if tapped and self._clock() - sent > _TAP_KEEPS_SECONDS else message

    def type(self, line: Line) -> None:
        """Waits while many lines are unplayed, so that a long pipe cannot fill the memory."""
        self._room_for_lines.acquire()
        self.put(Typed(line))

    def end_typing(self) -> None:
        self.put(TypingEnded())

    def follow(self, lines: Iterable[Line]) -> None:
        """Read typed lines on a thread of their own."""

        def read() -> None:
            for line in lines:
                self.type(line)
            self.end_typing()

        threading.Thread(target=read, name="keyboard", daemon=True).start()

    def interrupt(self) -> None:
        """Ctrl-C, for a terminal that delivers it as a key to another thread."""
        signal.raise_signal(signal.SIGINT)
        self.put(None)  # Python runs the handler when the main thread wakes.
