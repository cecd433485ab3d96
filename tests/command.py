"""Runs the real `ftd-voice` command."""

import io
import json
import os
import queue
import subprocess
import sys
import tempfile
import threading
from unittest import mock

from ftd_voice.cli import app, explain
from ftd_voice.translation import set_table_language

COMMAND = [sys.executable, "-m", "ftd_voice"]
PATIENCE = 180  # seconds; it only keeps a hung test from hanging the suite


def run(*arguments, stdin="", env=None):
    """Runs to the end. `stdin` is text or bytes; the output comes back as text."""
    done = subprocess.run(
        [*COMMAND, *map(str, arguments)],
        input=stdin.encode() if isinstance(stdin, str) else stdin,
        capture_output=True,
        env=os.environ | (env or {}),
        timeout=PATIENCE,
    )
    done.stdout, done.stderr = done.stdout.decode(errors="replace"), done.stderr.decode(errors="replace")
    return done


def call(*arguments, stdin=""):
    """As `run`, but in this process, which saves the second that a start takes."""
    out, err = (
        io.TextIOWrapper(io.BytesIO(), "utf-8", "replace", "\n", write_through=True) for _ in range(2)
    )
    with tempfile.TemporaryFile() as typed, mock.patch.multiple(sys, stdin=typed, stdout=out, stderr=err):
        typed.write(stdin.encode() if isinstance(stdin, str) else stdin)
        typed.seek(0)
        try:
            status = app.run([*map(str, arguments)])
        except Exception as error:
            status = explain(error)
        finally:
            set_table_language(None)
    return subprocess.CompletedProcess(arguments, status, *(s.buffer.getvalue().decode() for s in (out, err)))


def json_lines(done):
    """What a run that must have succeeded printed."""
    assert done.returncode == 0, done.stderr
    return [json.loads(line) for line in done.stdout.splitlines()]


def complaint(done):
    """The one line of a run that must have been refused."""
    assert done.returncode != 0
    assert done.stdout == ""
    assert len(done.stderr.splitlines()) == 1, done.stderr
    return done.stderr


class Playing:
    """`ftd-voice play --json`, running until the `with` block ends."""

    def __init__(self, *arguments, env=None):
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        self.process = subprocess.Popen(
            [*COMMAND, "play", "--json", *map(str, arguments)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            env=os.environ | (env or {}),
        )
        self.events = []  # all so far, also those that `wait_for` has not come to
        self._unread = queue.SimpleQueue()
        self._reader = threading.Thread(target=self._read, daemon=True)
        self._reader.start()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.process.kill()
        self.wait()
        for stream in (self.process.stdin, self.process.stdout, self._errors):
            stream.close()

    def _read(self):
        for line in self.process.stdout:
            self.events.append(json.loads(line))
            self._unread.put(self.events[-1])
        self._unread.put(None)

    @property
    def stderr(self):
        self._errors.seek(0)
        return self._errors.read().decode(errors="replace")

    def type(self, *lines):
        self.process.stdin.write("".join(f"{line}\n" for line in lines).encode())
        self.process.stdin.flush()

    def wait_for(self, *names, timeout=PATIENCE):
        """The next event with one of these names. Those before it are passed over."""
        while True:
            try:
                event = self._unread.get(timeout=timeout)
            except queue.Empty:
                event = None
            assert event is not None, f"no {names} after {self.events[-5:]}\n{self.stderr}"
            if event["event"] in names:
                return event

    def wait(self):
        """The exit status, once the program has ended and all its events are read."""
        status = self.process.wait(PATIENCE)
        self._reader.join(PATIENCE)
        return status
