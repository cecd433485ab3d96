"""The real command on a pseudo-terminal, whose picture pyte works out."""

import os
import select
import subprocess
from contextlib import suppress

import pyte
import pytest

from tests.command import COMMAND

termios = pytest.importorskip("termios")

PATIENCE = 60  # seconds; it only keeps a hung test from hanging the suite


class Terminal:
    def __init__(self, *arguments, env=None):
        self._screen = pyte.Screen(80, 24)
        self._stream = pyte.ByteStream(self._screen)
        self.keyboard, inside = os.openpty()
        termios.tcsetwinsize(inside, (24, 80))
        env = os.environ | {"TERM": "xterm", "LC_ALL": "C.UTF-8"} | (env or {})
        self.process = subprocess.Popen(
            [*COMMAND, *arguments], stdin=inside, stdout=inside, stderr=inside, env=env
        )
        os.close(inside)

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.process.wait()
        os.close(self.keyboard)

    @property
    def picture(self):
        return "\n".join(self._screen.display)

    def _read(self):
        """False once the program has left."""
        assert select.select([self.keyboard], [], [], PATIENCE)[0], self.picture
        with suppress(OSError):
            self._stream.feed(data := os.read(self.keyboard, 65536))
            return bool(data)
        return False

    def see(self, text):
        while text not in self.picture:
            assert self._read(), self.picture

    def type(self, keys):
        os.write(self.keyboard, keys.encode())

    def answer(self, question, answer):
        self.see(question)
        self.type(f"{answer}\r")

    def leave(self, key):
        self.type(key)
        while self._read():
            pass
        return self.process.wait(PATIENCE)
