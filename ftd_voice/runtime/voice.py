"""The dealer's voice: renders lines on a thread of its own, and likely sentences ahead of need."""

import threading
from collections import OrderedDict, deque
from collections.abc import Callable, Sequence
from functools import partial
from typing import NamedTuple

import numpy as np

from ftd_voice.audio.speakers import Clip, Speaker
from ftd_voice.errors import UserError
from ftd_voice.language.chimes import Chime
from ftd_voice.runtime.bells import ring
from ftd_voice.runtime.table_sound import LineEnded, Notice, Report
from ftd_voice.sound import Samples
from ftd_voice.speaking.synthesizer import Synthesizer

_CACHE_BYTES = 40_000_000  # seven and a half minutes: every wording of every verdict, and the names
_PAUSE_SECONDS = 0.1
_COMMA_SECONDS = 0.05
_YIELD_SECONDS = 0.1
_STEP_DB = 4.0
_QUIETEST, _LOUDEST = -4, 2


class _Sentence(NamedTuple):
    text: str
    line: int
    last: bool


def pause_after(sentence: str) -> float:
    """The seconds of silence before the next sentence, or before the rest of this one."""
    return _COMMA_SECONDS if sentence.endswith(",") else _PAUSE_SECONDS


class Rendered:
    """A voice's sentences, of which those least recently said are forgotten."""

    def __init__(self, synthesizer: Synthesizer, limit: int = _CACHE_BYTES) -> None:
        self.synthesizer = synthesizer
        self._limit = limit
        self._sounds: OrderedDict[str, Samples] = OrderedDict()

    def get(self, sentence: str) -> Samples:
        if sentence not in self._sounds:
            self._sounds[sentence] = self._render(sentence)
        self._sounds.move_to_end(sentence)
        sound = self._sounds[sentence]
        while sum(kept.nbytes for kept in self._sounds.values()) > self._limit:
            self._sounds.popitem(last=False)
        return sound

    def _render(self, sentence: str) -> Samples:
        if isinstance(sentence, Chime):
            return ring(sentence, self.synthesizer.rate)
        return self.synthesizer.render(sentence)


class Voice:
    """Any thread may call it. It renders ahead only when no line waits and `ear_busy` is false.

    While `gives_way` is true, lines wait.
    """

    def __init__(
        self,
        synthesizer: Synthesizer,
        speaker: Speaker,
        report: Callable[[Report], None],
        ear_busy: Callable[[], bool],
        gives_way: Callable[[], bool] = lambda: False,
    ) -> None:
        self.seconds_spoken = 0.0
        self._synthesizer = synthesizer
        self._rendered = Rendered(synthesizer)
        self._speaker = speaker
        self._report = report
        self._ear_busy = ear_busy
        self._gives_way = gives_way
        self._changed = threading.Condition()
        self._due: deque[_Sentence] = deque()
        self._ahead: deque[str] = deque()
        self._lines = 0  # numbered from 1
        self._over = 0  # the last line that has been said or dropped
        self._steps = 0
        self._failing = False
        self._closed = False
        self._thread = threading.Thread(target=self._work, name="voice", daemon=True)

    @property
    def speaking(self) -> bool:
        return self._over < self._lines

    def start(self) -> None:
        self._thread.start()

    def say(self, sentences: Sequence[str]) -> None:
        with self._changed:
            self._lines += bool(sentences)
            for count, text in enumerate(sentences, 1):
                self._due.append(_Sentence(text, self._lines, last=count == len(sentences)))
            self._changed.notify_all()

    def hush(self) -> None:
        with self._changed:
            if self.speaking and self._speaker.live:
                self._due.clear()
                self._speaker.clear()
                self._ended(self._lines)

    def prepare(self, sentences: Sequence[str]) -> None:
        with self._changed:
            self._ahead = deque(sentences)
            self._changed.notify_all()

    def change_volume(self, steps: int) -> None:
        self._steps = min(max(self._steps + steps, _QUIETEST), _LOUDEST)

    def switch(self, synthesizer: Synthesizer) -> None:
        with self._changed:
            self._synthesizer = synthesizer
            self._ahead.clear()
            self._changed.notify_all()

    def wait(self, timeout: float | None = None) -> None:
        """Until all has been said."""
        with self._changed:
            self._changed.wait_for(lambda: self._closed or not self.speaking, timeout)

    def close(self) -> None:
        with self._changed:
            self._closed = True
            self._changed.notify_all()
        if self._thread.is_alive():
            self._thread.join()
        self._rendered.synthesizer.close()
        self._synthesizer.close()

    def _work(self) -> None:
        while (job := self._next()) is not None:
            if self._rendered.synthesizer is not self._synthesizer:
                self._rendered.synthesizer.close()
                self._rendered = Rendered(self._synthesizer)
            try:
                if isinstance(job, _Sentence):
                    self._speak(job)
                else:
                    self._rendered.get(job)
                self._failing = False
            except UserError as error:
                self._failed(job, error)

    def _next(self) -> _Sentence | str | None:
        with self._changed:
            while not self._closed:
                if self._due and not self._gives_way():
                    return self._due.popleft()
                if self._ahead and not (self._due or self._ear_busy()):
                    return self._ahead.popleft()
                self._changed.wait(_YIELD_SECONDS if self._due or self._ahead else None)
            return None

    def _speak(self, sentence: _Sentence) -> None:
        rate = self._rendered.synthesizer.rate
        sound = self._rendered.get(sentence.text) * np.float32(10 ** (self._steps * _STEP_DB / 20))
        if self._steps > 0:
            sound = np.tanh(sound)
        with self._changed:
            if sentence.line <= self._over:
                return
            if self._due or not sentence.last:
                sound = np.pad(sound, (0, round(pause_after(sentence.text) * rate)))
            self.seconds_spoken += len(sound) / rate
            ended = partial(self._ended, sentence.line) if sentence.last else None
            self._speaker.play(Clip(sound, rate, sentence.line, ended))

    def _failed(self, job: _Sentence | str, error: UserError) -> None:
        if not self._failing:
            self._report(Notice(str(error)))
        self._failing = True
        self.prepare(())
        if isinstance(job, _Sentence) and job.last:
            with self._changed:
                self._speaker.clear()
                self._ended(job.line)

    def _ended(self, line: int) -> None:
        with self._changed:
            if line > self._over:
                self._over = line
                if not self.speaking:
                    self._report(LineEnded())
                    self._changed.notify_all()
