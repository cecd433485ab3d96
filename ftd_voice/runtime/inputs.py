"""Where the turn-taker's sound comes from, and which clock times it: a microphone or a file."""

import threading
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from queue import Empty, Queue, SimpleQueue

from ftd_voice.host.utterance import Utterance
from ftd_voice.runtime.table_sound import InputEnded, Report
from ftd_voice.runtime.turn_taking import TurnTaker
from ftd_voice.sound import HEARING_RATE, Samples

_BACKLOG = 1000  # blocks: some ten seconds of microphone and speaker
_LEAVING_SECONDS = 3
_LEVEL_SECONDS = 0.25
_FILE_STEP = HEARING_RATE // 50
_FILE_TICK_SECONDS = 0.5
_PIPE_SECONDS = 0.05

Job = Callable[[], None]


class LiveInput:
    """A thread that takes the microphone's and the speaker's blocks in the order in which they came.

    Other threads reach the turn-taker only through `do`. `hush` is called when the talk button is pressed,
    and `doze` when the table falls silent or no longer is.
    """

    def __init__(
        self,
        turns: TurnTaker,
        report: Callable[[Report], None],
        hush: Callable[[], None],
        doze: Callable[[bool], None],
    ) -> None:
        self.player_has_floor = False  # from a press of the talk button until what it brought is heard
        self._turns = turns
        self._report = report
        self._hush = hush
        self._doze = doze
        self._held = False
        self._jobs: SimpleQueue[Job | None] = SimpleQueue()
        self._level_due = 0.0
        self._closed = False
        self._thread = threading.Thread(target=self._work, name="listening", daemon=True)

    def start(self) -> None:
        self._thread.start()

    def now(self) -> float:
        return time.monotonic()

    def do(self, job: Job) -> None:
        self._jobs.put(job)

    def heard(self, samples: Samples, *, deaf: bool = False, held: bool = False) -> None:
        """With `deaf`, the block only keeps time. `held` is the talk button."""
        arrived = self.now()
        self._offer(lambda: self._hear(samples, arrived, deaf=deaf, held=held))

    def interrupt(self) -> None:
        """The microphone's stream is broken here."""
        self.do(self._interrupt)

    def played(self, block: Samples, line: int | None) -> None:
        self._offer(lambda: self._turns.play(block, line))

    def close(self) -> None:
        self._closed = True
        self._jobs.put(None)
        if self._thread.is_alive():
            self._thread.join(_LEAVING_SECONDS)

    def _offer(self, job: Job) -> None:
        """A computer that cannot keep up loses sound, rather than fall ever further behind."""
        waiting = self._jobs.qsize()
        if self._thread.is_alive() and waiting <= _BACKLOG:
            self.do(job if waiting < _BACKLOG else self._interrupt)

    def _interrupt(self) -> None:
        self._turns.interrupt()
        self._hold(False)
        self.player_has_floor = False

    def _hold(self, held: bool) -> None:
        if held and not self._held:
            self.player_has_floor = True
            self._hush()
        self._held = held
        if self._turns.listener:
            self._turns.listener.set_held(held)

    def _hear(self, samples: Samples, arrived: float, *, deaf: bool, held: bool) -> None:
        self._hold(held)
        self._turns.set_deaf(deaf)
        utterances = self._turns.hear(samples)
        if utterances or not (held or self._turns.talking):
            self.player_has_floor = False
        for utterance in utterances:
            self._report(_later(utterance, arrived - self._turns.position))
        if self._turns.listener and arrived >= self._level_due:
            self._level_due = arrived + _LEVEL_SECONDS
            self._report(self._turns.listener.level(_LEVEL_SECONDS))

    def _work(self) -> None:
        idle = False
        while not self._closed and (job := self._jobs.get()):
            job()
            if idle != self._turns.idle:
                self._doze(idle := not idle)


class FileInput:
    """Heard on the main loop's own thread, a stretch at a time, so that a file always plays the same.

    Only the reading is done aside, because the file may be a pipe that stalls.
    """

    def __init__(self, turns: TurnTaker, report: Callable[[Report], None], blocks: Iterator[Samples]) -> None:
        self.seconds_waited = 0.0  # for the dealer, while the file stood still
        self._turns = turns
        self._report = report
        self._jobs: SimpleQueue[Job] = SimpleQueue()
        self._steps: Queue[Samples | None] = Queue(_BACKLOG)
        self._reader = threading.Thread(target=self._read, args=[blocks], name="file", daemon=True)

    def start(self) -> None:
        self._reader.start()

    def now(self) -> float:
        return self._turns.position + self.seconds_waited

    def do(self, job: Job) -> None:
        self._jobs.put(job)

    def advance(self) -> None:
        """Hear up to the end of the next utterance, or a quiet stretch after which timers are due a look."""
        while not self._jobs.empty():
            self._jobs.get()()
        tick = self._turns.position + _FILE_TICK_SECONDS
        utterances: list[Utterance] = []
        with suppress(Empty):
            while not utterances and (self._turns.talking or self._turns.position < tick):
                if (step := self._steps.get(timeout=_PIPE_SECONDS)) is None:
                    utterances = self._turns.flush()
                    self._steps.put(None)
                    if not utterances:
                        self._report(InputEnded())
                    break
                utterances = self._turns.hear(step)
        for utterance in utterances:
            self._report(_later(utterance, self.seconds_waited))

    def close(self) -> None:
        """The reader is a daemon, and a stalled pipe would never let it go."""

    def _read(self, blocks: Iterator[Samples]) -> None:
        for block in blocks:
            for start in range(0, len(block), _FILE_STEP):
                self._steps.put(block[start : start + _FILE_STEP])
        self._steps.put(None)


def _later(utterance: Utterance, seconds: float) -> Utterance:
    return replace(utterance, start=utterance.start + seconds, end=utterance.end + seconds)
