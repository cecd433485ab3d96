"""The one queue. The ear, the keyboard and the screens write to it, and the main loop reads it."""

import signal
import threading
from collections.abc import Iterable
from dataclasses import dataclass
from queue import Empty, SimpleQueue

from ftd_voice.host.request import Request
from ftd_voice.runtime.table_sound import Report
from ftd_voice.screens.screen import NewGame

_LINES_AHEAD = 256


@dataclass(frozen=True)
class Typed:
    line: str | None  # None if it was too long


@dataclass(frozen=True)
class TypingEnded:
    pass


Message = Request | NewGame | Report | Typed | TypingEnded


class Inbox:
    """While it is open, an error that no other thread catches is raised in the thread that reads it."""

    def __init__(self) -> None:
        self._queue: SimpleQueue[Message | BaseException | None] = SimpleQueue()
        self._room_for_lines = threading.Semaphore(_LINES_AHEAD)

    def __enter__(self) -> "Inbox":
        self._former_hook = threading.excepthook
        threading.excepthook = lambda failure: self._queue.put(failure.exc_value)
        return self

    def __exit__(self, *_: object) -> None:
        threading.excepthook = self._former_hook

    def put(self, message: Message) -> None:
        """Never blocks."""
        self._queue.put(message)

    def get(self, timeout: float) -> Message | None:
        """The next message, or None if none comes in time."""
        try:
            message = self._queue.get(timeout=timeout)
        except Empty:
            return None
        if isinstance(message, BaseException):
            raise message
        if isinstance(message, Typed):
            self._room_for_lines.release()
        return message

    def type(self, line: str | None) -> None:
        """Waits while many lines are unplayed, so that a long pipe cannot fill the memory."""
        self._room_for_lines.acquire()
        self.put(Typed(line))

    def end_typing(self) -> None:
        self.put(TypingEnded())

    def follow(self, lines: Iterable[str | None]) -> None:
        """Read typed lines on a thread of their own."""

        def read() -> None:
            for line in lines:
                self.type(line)
            self.end_typing()

        threading.Thread(target=read, name="keyboard", daemon=True).start()

    def interrupt(self) -> None:
        """Ctrl-C, for a terminal that delivers it as a key to another thread."""
        signal.raise_signal(signal.SIGINT)
        self._queue.put(None)  # Python runs the handler when the main thread wakes.
