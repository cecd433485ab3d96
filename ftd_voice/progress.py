"""How far a download or a build has come. It goes to whoever watches this thread, or else to the terminal."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import partial

from ftd_voice.errors import notify

Watcher = Callable[[str, float | None], None]
"""Takes a line in the table's language, and the share that is done, from 0 to 1, where that is known."""

_watcher: ContextVar[Watcher | None] = ContextVar("watcher", default=None)


@contextmanager
def watching(watcher: Watcher) -> Iterator[None]:
    """This thread's downloads and builds report to `watcher`, and print nothing."""
    token = _watcher.set(watcher)
    try:
        yield
    finally:
        _watcher.reset(token)


@contextmanager
def reporting(line: str, in_full: str | None = None) -> Iterator[Callable[[float | None], None]]:
    """Announces a job with `line`, or in the terminal `in_full`. Gives the function that takes its share."""
    if watcher := _watcher.get():
        watcher(line, 0.0)
        yield partial(watcher, line)
        return
    from rich.console import Console  # slow to import, and most starts have nothing to report
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn

    notify(in_full or line)
    console = Console(stderr=True)
    columns = BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
    with Progress(
        *columns, console=console, transient=True, redirect_stdout=False, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("", total=1)
        yield lambda share: bar.update(task, completed=share)
