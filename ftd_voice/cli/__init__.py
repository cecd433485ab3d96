"""The `ftd-voice` command: how it starts, and every way in which it ends."""

import io
import os
import signal
import sys
import threading
from contextlib import suppress
from typing import NoReturn

from ftd_voice.errors import UserError, notify
from ftd_voice.native import missing_runtime
from ftd_voice.translation import tr

_SIGNALLED = 128  # plus the signal's number is the status that shells expect
_CLOSED_PIPE = _SIGNALLED + 13


def main() -> NoReturn:
    signals = _stop_on_signals()
    _forgive_streams()
    try:
        with missing_runtime():
            from ftd_voice.cli.app import run  # Imported here, so that an early Ctrl-C is caught too.

            status = run(sys.argv[1:])
    except BaseException as error:
        # An interrupted library may turn the interruption into any other error.
        _leave(_SIGNALLED + signals[0] if signals else explain(error))
    if signals:
        _leave(_SIGNALLED + signals[0])
    if any(thread.name == "loading" for thread in threading.enumerate()):  # Native code would abort an exit.
        _leave(status)
    sys.exit(status)


def _stop_on_signals() -> list[int]:
    """Make every request to stop unwind the program as Ctrl-C does. The list gets the signals that came."""
    signals: list[int] = []

    def stop(number: int, _frame: object) -> None:
        signals.append(number)
        raise KeyboardInterrupt

    signal.signal(signal.SIGINT, stop)
    signal.signal(signal.SIGTERM, stop)
    if sys.platform == "win32":
        signal.signal(signal.SIGBREAK, stop)  # Ctrl-Break, which would end the process on the spot
    elif signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # as under nohup
        signal.signal(signal.SIGHUP, stop)
    return signals


class _Warnings(io.TextIOWrapper):
    """Standard error, where a failed write stops nothing: not ours, not a library's, and not the exit's."""

    def write(self, text: str) -> int:
        with suppress(OSError):
            super().write(text)
        return len(text)

    def flush(self) -> None:
        with suppress(OSError):
            super().flush()


def _forgive_streams() -> None:
    """Neither a stream that was closed from the start nor a letter that it cannot show stops anything."""
    if sys.stderr:
        sys.stderr = _Warnings(sys.stderr.buffer, sys.stderr.encoding, line_buffering=True)
    for name in ("stdout", "stderr"):
        stream = getattr(sys, name)
        if stream is None:
            setattr(sys, name, open(os.devnull, "w", encoding="utf-8"))  # noqa: SIM115, PTH123
        elif isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="replace")


def explain(error: BaseException) -> int:
    """Say what went wrong, and return the exit status. Only a fault in the program gets a traceback."""
    match error:
        case SystemExit(code=int(status)):
            return status
        case BrokenPipeError():
            return _CLOSED_PIPE
        case UserError():
            _complain(str(error))
        case OSError(strerror=str(cause)):
            where = f" ({error.filename})" if error.filename else ""
            _complain(
                tr("Stopped by the system: {cause}. Put that right, then start again.", cause=cause + where)
            )
        case MemoryError():
            _complain(tr("The computer has run out of memory. Close other programs, then start again."))
        case _:
            sys.excepthook(type(error), error, error.__traceback__)
    return 1


def _complain(message: str) -> None:
    """On one line, whatever the user's file names hold."""
    notify("".join(char if char.isprintable() else " " for char in message))


def _leave(status: int) -> NoReturn:
    """Without waiting for other threads, which may be in the middle of a download."""
    for stream in (sys.stdout, sys.stderr):
        with suppress(OSError):
            stream.flush()
    os._exit(status)
