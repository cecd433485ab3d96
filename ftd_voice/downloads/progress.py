"""Shows how far a download has come: on standard error, or to whoever is watching."""

import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass

from ftd_voice.errors import notify
from ftd_voice.paths import models_folder
from ftd_voice.translation import tr

_REPORT_SECONDS = 0.1


@dataclass(frozen=True)
class Progress:
    """In bytes, of all that was missing of a model. `total` is None if the server does not say."""

    name: str
    done: int
    total: int | None


Watcher = Callable[[Progress], None]
_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


@contextmanager
def watching(watcher: Watcher) -> Iterator[None]:
    """This thread's downloads report to `watcher`, and print nothing."""
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


def announce(name: str, megabytes: int, host: str) -> None:
    if watcher := _watcher.get():
        watcher(Progress(name, 0, megabytes * 10**6))
    else:
        notify(
            tr(
                "Downloading {name} (about {megabytes} MB) from {host} to {folder}. This happens once.",
                name=name,
                megabytes=megabytes,
                host=host,
                folder=models_folder(),
            )
        )


@contextmanager
def meter(name: str, total: int | None) -> Iterator[Callable[[int], None]]:
    """Takes the bytes so far. It passes them on ten times a second, and at the end."""
    reported, latest = float("-inf"), 0
    with _display() as watcher:

        def advance(done: int) -> None:
            nonlocal reported, latest
            latest = done
            if time.monotonic() - reported >= _REPORT_SECONDS:
                reported = time.monotonic()
                watcher(Progress(name, done, total))

        yield advance
        watcher(Progress(name, latest, total))


@contextmanager
def _display() -> Iterator[Watcher]:
    if watcher := _watcher.get():
        yield watcher
        return
    from rich import console, progress  # slow to import, and most starts download nothing

    terminal = console.Console(stderr=True)
    with progress.Progress(
        progress.BarColumn(),
        progress.DownloadColumn(),
        progress.TimeRemainingColumn(),
        console=terminal,
        transient=True,
        redirect_stdout=False,
        disable=not terminal.is_terminal,
    ) as bar:
        task = bar.add_task("")
        yield lambda now: bar.update(task, completed=now.done, total=now.total)
