"""How far a build has come. It goes to whoever watches this thread, or else to the terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn

from ftd_voice.errors import notify

Watcher = Callable[[str, float], None]
"""Takes a line in the table's language, and the share that is done, from 0 to 1."""

_watcher: ContextVar[Watcher | None] = ContextVar("build_watcher", default=None)


@contextmanager
def watching_build(watcher: Watcher) -> Iterator[None]:
    """This thread's builds report to `watcher`, and print nothing."""
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


@contextmanager
def reporting(line: str) -> Iterator[Callable[[float], None]]:
    """Announces a build with `line`, and gives the function that takes its progress."""
    if watcher := _watcher.get():
        watcher(line, 0.0)
        yield lambda share: watcher(line, share)
        return
    notify(line)
    console = Console(stderr=True)
    columns = BarColumn(), TaskProgressColumn()
    with Progress(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task("", total=1)
        yield lambda share: bar.update(task, completed=share)
