"""The thread that owns the ear: one for a microphone, one for an input file."""

import threading
import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from queue import SimpleQueue

from ftd_voice.audio.microphone import SILENT_HINT, SilenceWatch
from ftd_voice.runtime.table_sound import InputEnded, Notice, Report, TimePassed
from ftd_voice.runtime.turn_taking import TurnTaker
from ftd_voice.runtime.voice import Voice
from ftd_voice.sound import HEARING_RATE, Samples

_BACKLOG = 1000  # blocks: some ten seconds of microphone and speaker
_LEAVING_SECONDS = 3  # an input that is a pipe may never return
_FILE_STEP = HEARING_RATE // 50
_TICK = HEARING_RATE // 2


class Listening(ABC):
    """Other threads reach the turn-taker and the recognizer only through `do`."""

    def __init__(self, turns: TurnTaker, report: Callable[[Report], None]) -> None:
        self._turns = turns
        self._report = report
        self._jobs: SimpleQueue[Callable[[], None]] = SimpleQueue()
        self._closed = False
        self._thread = threading.Thread(target=self._run, name="listening", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def do(self, job: Callable[[], None]) -> None:
        self._jobs.put(job)

    def close(self) -> None:
        self._closed = True
        self._wake()
        if self._thread.is_alive():
            self._thread.join(_LEAVING_SECONDS)

    @abstractmethod
    def now(self) -> float: ...

    @abstractmethod
    def handled(self, report: Report) -> None: ...

    @abstractmethod
    def _listen(self) -> None: ...

    @abstractmethod
    def _wake(self) -> None: ...

    def _run(self) -> None:
        try:
            self._listen()
        except Exception as error:  # the main loop decides how to leave
            self._report(InputEnded(error))


class LiveListening(Listening):
    """Takes the microphone's and the speaker's blocks in the order in which they came."""

    def __init__(self, turns: TurnTaker, report: Callable[[Report], None]) -> None:
        super().__init__(turns, report)
        self._silence = SilenceWatch()

    def heard(self, samples: Samples) -> None:
        self._offer(lambda: self._hear(samples))

    def played(self, block: Samples, line: int | None) -> None:
        self._offer(lambda: self._turns.play(block, line))

    def now(self) -> float:
        return time.monotonic()

    def handled(self, report: Report) -> None:
        """A room does not wait."""

    def _offer(self, job: Callable[[], None]) -> None:
        """A computer that cannot keep up loses sound, rather than fall ever further behind."""
        waiting = self._jobs.qsize()
        if self._thread.is_alive() and waiting <= _BACKLOG:
            self.do(job if waiting < _BACKLOG else self._turns.interrupt)

    def _hear(self, samples: Samples) -> None:
        if self._silence.went_silent(samples):
            self._report(Notice(SILENT_HINT))
        for overheard in self._turns.hear(samples):
            self._report(overheard)

    def _listen(self) -> None:
        while not self._closed:
            self._jobs.get()()

    def _wake(self) -> None:
        self.do(lambda: None)


class FileListening(Listening):
    """Runs in step with the main loop and waits while the dealer speaks, so a file always plays the same."""

    def __init__(
        self, turns: TurnTaker, report: Callable[[Report], None], blocks: Iterator[Samples], voice: Voice
    ) -> None:
        super().__init__(turns, report)
        self._blocks = blocks
        self._voice = voice
        self._seconds = 0.0  # as of the last report
        self._awaited: Report | None = None
        self._answered = threading.Semaphore(0)

    def now(self) -> float:
        return self._seconds + self._voice.seconds_spoken

    def handled(self, report: Report) -> None:
        if report is self._awaited:
            self._answered.release()

    def _listen(self) -> None:
        position = ticked = 0
        for step in self._steps():
            self._settle()
            if self._closed:
                return
            position += len(step)
            reports: list[Report] = [*self._turns.hear(step)]
            if position - ticked >= _TICK and not self._turns.ear.talking:
                ticked = position
                reports.append(TimePassed())
            self._tell(reports, position)
        self._settle()
        self._tell([*self._turns.flush()], position)
        self._settle()
        self._report(InputEnded())

    def _steps(self) -> Iterator[Samples]:
        for block in self._blocks:
            for start in range(0, len(block), _FILE_STEP):
                yield block[start : start + _FILE_STEP]

    def _tell(self, reports: list[Report], position: int) -> None:
        for report in reports:
            self._seconds = position / HEARING_RATE
            self._awaited = report
            self._report(report)
            if not self._closed:
                self._answered.acquire()

    def _settle(self) -> None:
        self._voice.wait()
        while not self._jobs.empty():
            self._jobs.get()()

    def _wake(self) -> None:
        self._answered.release()
