"""Loads a language's models on a thread of their own, so that the game never waits for them."""

import threading
from collections.abc import Callable
from concurrent.futures import Future
from typing import Generic, TypeVar

from ftd_voice.screens.screen import Loading
from ftd_voice.translation import tr

T = TypeVar("T")

Loader = Callable[[str, Callable[[Loading], None]], T]
"""Loads the models of a language, and reports each download and build. Raises UserError."""

_one_at_a_time = threading.Lock()  # Two at once would take twice the memory, and neither would be sooner.


class Load(Generic[T]):
    """One language's models on their way. `wake` is called from the other thread when they are there."""

    def __init__(self, loader: Loader[T], language: str, wake: Callable[[], None]) -> None:
        self.language = language
        self.slow = False  # a download or a build is under way
        self._step: Loading | None = None
        self._future: Future[T] = Future()
        self._done_or_slow = threading.Event()
        self._future.add_done_callback(lambda _: self._done_or_slow.set())
        self._future.add_done_callback(lambda _: wake())
        # No executor, whose threads are waited for at exit: a download may take an hour.
        threading.Thread(target=self._run, args=(loader,), name="loading", daemon=True).start()

    @property
    def done(self) -> bool:
        return self._future.done()

    @property
    def progress(self) -> Loading:
        step = self._step
        return (
            Loading(tr("The dealer is getting ready to listen."))
            if step is None or step.fraction == 1
            else step
        )

    def wait(self, seconds: float | None) -> None:
        """Until it is done. With `seconds`, no longer than that, and not once it has proved `slow`."""
        if seconds is None:
            self._future.exception()
        else:
            self._done_or_slow.wait(seconds)

    def result(self) -> T:
        """The models, once it is done. Raises what the loader raised."""
        return self._future.result()

    def abandon(self, discard: Callable[[T], None]) -> None:
        """Nobody wants the models now. If they are being loaded, `discard` gets them."""

        def loaded(future: Future[T]) -> None:
            if future.exception() is None:
                discard(future.result())

        if not self._future.cancel():
            self._future.add_done_callback(loaded)

    def _run(self, loader: Loader[T]) -> None:
        with _one_at_a_time:
            if not self._future.set_running_or_notify_cancel():
                return
            try:
                self._future.set_result(loader(self.language, self._report))
            except Exception as error:
                self._future.set_exception(error)

    def _report(self, step: Loading) -> None:
        self._step = step
        if step.fraction != 0:  # At zero, a download may yet fail for want of a network.
            self.slow = True
            self._done_or_slow.set()
