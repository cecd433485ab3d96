"""Runs a module of this package in a process of its own, and exchanges messages with it.

It is for native libraries that print to the terminal, hang or abort: there they can be killed and restarted.
"""

import contextlib
import os
import pickle
import signal
import subprocess
import sys
import threading
from collections.abc import Callable, Iterator
from pathlib import Path
from queue import SimpleQueue
from typing import IO, Any

_LEAVING_SECONDS = 0.5


def child_environment() -> dict[str, str]:
    """Variables with which `python -P -m` finds this package, also in a checkout that is not installed."""
    root, variables = Path(__file__).resolve().parent.parent, dict(os.environ)
    if (root / "pyproject.toml").is_file():
        variables["PYTHONPATH"] = os.pathsep.join(filter(None, [str(root), variables.get("PYTHONPATH")]))
    return variables


class Child:
    """The parent's end. `deliver` gets each message on another thread, then None when the child is gone."""

    def __init__(self, module: str, deliver: Callable[[Any], None]) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", module],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=child_environment(),
        )
        self._outbox: SimpleQueue[object] = SimpleQueue()
        threading.Thread(target=self._write, args=(self._process.stdin,), daemon=True).start()
        self._reader = threading.Thread(target=self._read, args=(self._process.stdout, deliver), daemon=True)
        self._reader.start()

    def send(self, message: object) -> None:
        """Never blocks, whatever state the child is in."""
        self._outbox.put(message)

    def close(self) -> None:
        """End the child, by force if need be. Nothing is delivered afterwards."""
        self._outbox.put(None)
        try:
            self._process.wait(_LEAVING_SECONDS)
        except subprocess.TimeoutExpired:
            self._process.kill()
        self._reader.join(_LEAVING_SECONDS)
        self._process.poll()

    def _write(self, pipe: IO[bytes]) -> None:
        with contextlib.suppress(OSError), pipe:
            for message in iter(self._outbox.get, None):
                _put(message, pipe)

    @staticmethod
    def _read(pipe: IO[bytes], deliver: Callable[[Any], None]) -> None:
        with pipe:
            for message in _messages(pipe):
                deliver(message)
        deliver(None)


class Parent:
    """The child's end. `messages` ends when the parent closes the child, or dies."""

    def __init__(self) -> None:
        signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches every process; the parent decides
        self._pipe = os.fdopen(os.dup(1), "wb")
        os.dup2(2, 1)  # what a library prints must not mix with the messages
        self.messages = _messages(sys.stdin.buffer)

    def send(self, message: object) -> None:
        _put(message, self._pipe)


def _put(message: object, pipe: IO[bytes]) -> None:
    pipe.write(pickle.dumps(message))
    pipe.flush()


def _messages(pipe: IO[bytes]) -> Iterator[Any]:
    with contextlib.suppress(EOFError, pickle.UnpicklingError):
        while True:
            yield pickle.load(pipe)
