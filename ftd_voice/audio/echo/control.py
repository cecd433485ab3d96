"""Follows the dealer's voice from the speaker back into the microphone, and cancels it there.

The two streams are counted in samples, each from its own start. There are no threads or clocks here.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass, replace
from statistics import median

import numpy as np

from ftd_voice.audio.buffers import RingBuffer, power, to_samples
from ftd_voice.audio.echo.cancellers import BLOCK, LEAD, Cancelled, Canceller
from ftd_voice.audio.echo.delay import LONGEST_DELAY, find_echo, find_short_echo
from ftd_voice.audio.echo.residual import double_talk, only_echo
from ftd_voice.sound import HEARING_RATE, Samples

_JITTER = to_samples(0.12)  # how far the two streams may arrive out of order
_ORDER = to_samples(0.1)  # a line may start this long before it is announced
_RENDERING = to_samples(2.0)  # or this long after
_SPEAKER_GONE = to_samples(0.5)
_ECHO_TAIL = to_samples(0.03)
_REVERBERATION = to_samples(1.0)
_SEARCH_EVERY = to_samples(0.2)
_SEARCH_WINDOW = to_samples(1.2)
_MISSES_TO_FORGET = 6
_SHORT = to_samples(0.35)
_CONTEXT = to_samples(1.5)
_LONGEST_JUDGED = to_samples(5)
_LOUD = 1e-4  # the power of a block in which the dealer is heard


@dataclass
class Line:
    """Where one of the dealer's lines lies in the played stream."""

    number: int
    start: int
    end: int


class EchoControl:
    def __init__(self) -> None:
        self._microphone = RingBuffer()
        self._shift: int | None = None  # a sound's place in the microphone, less its place when played
        self._lines: deque[Line] = deque(maxlen=8)
        self._played = RingBuffer()
        self._unanswered = 0
        self._misses = 0
        self._found = False  # whether this line's echo has been found
        self._former: int | None = None  # the shift, if it has changed during this line
        self._canceller = Canceller()
        self.muffled_until = 0  # the end of the last block of the microphone that cancelling has muffled
        self._room: deque[float] = deque([0.0], maxlen=to_samples(4) // BLOCK)

    @property
    def converged(self) -> bool:
        """Whether little was left of the dealer's last seconds of speech, or there was no echo to cancel."""
        return self._canceller.converged

    @property
    def expected(self) -> bool:
        """Whether the dealer's voice may be on its way to the microphone."""
        return self._may_echo(self._microphone.end)

    @property
    def samples_played(self) -> int:
        return self._played.end

    @property
    def _alignment(self) -> int:
        """The shift, or that of an instant echo while none is known."""
        return self._instant if self._shift is None else self._shift

    @property
    def delay(self) -> float | None:
        """Seconds from handing the speaker a sound to getting it from the microphone, if there is an echo."""
        return None if self._shift is None else (self._shift - self._instant) / HEARING_RATE

    @property
    def _instant(self) -> int:
        return self._microphone.end - self._played.end

    def play(self, block: Samples, line: int | None) -> None:
        """Take note of a block that the speaker has taken, silent ones too."""
        if line is not None:
            if not self._lines or self._lines[-1].number != line:
                self._lines.append(Line(line, self._played.end, 0))
                self._found, self._former = False, None
            self._lines[-1].end = self._played.end + len(block)
        self._played.append(block)
        self._unanswered = 0

    def hear(self, block: Samples) -> Cancelled | None:
        """Take a BLOCK of the microphone. None means that the dealer is not in it."""
        self._microphone.append(block)
        self._unanswered += BLOCK
        if self._unanswered > _SPEAKER_GONE:
            self._played.append(np.zeros_like(block))
        shift = self._shift
        self._follow()
        start = self._microphone.end - BLOCK - self._alignment
        cancelled = None
        if self._spoke_since(start - _REVERBERATION):
            played = None if self._shift is None else self._played.read(start + LEAD, start + LEAD + BLOCK)
            testing = power(self._played.read(start, start + BLOCK)) > _LOUD
            cancelled = self._canceller.cancel(block, played, median(self._room), testing)
            cancelled = replace(cancelled, realigned=shift != self._shift)
        if self._spoke_since(start - _ECHO_TAIL):
            if cancelled and cancelled.muffled:
                self.muffled_until = self._microphone.end
            return cancelled
        self._room.append(power(block))
        return None

    def explains(self, passed: Samples, end: int) -> bool:
        """Whether `passed`, which ends at `end` of the microphone, is only the dealer, at whatever delay."""
        passed = passed[-_LONGEST_JUDGED:]
        start = end - len(passed)
        if not self._may_echo(start - _REVERBERATION):
            return False
        heard = self._microphone.read(start, end)
        before = self._microphone.read(start - _REVERBERATION, start)
        if self.muffled_until <= start and double_talk(heard, passed, before, self._canceller.most_left):
            return False
        played = list(self._possible_echoes(start, end))
        return bool(played) and only_echo(self._microphone.read(start - _CONTEXT, end), passed, played)

    def line_heard(self, played: int) -> tuple[int, int] | None:
        """Where in the microphone the line lies that was begun when so many samples had been played."""
        line = next((line for line in self._lines if -_ORDER <= line.start - played < _RENDERING), None)
        return (line.start + self._alignment, line.end + self._alignment) if line else None

    def someone_spoke(self, start: int, end: int, amplitude: float) -> bool:
        """Whether a stretch of the microphone has this root mean square, and is not only the dealer."""
        sound = self._microphone.read(start, end)
        return bool(sound.std() > amplitude) and not self.explains(sound, end)

    def _possible_echoes(self, start: int, end: int) -> Iterator[Samples]:
        """What may have echoed in a stretch of the microphone, aligned with it and its context."""
        after_line = not self._spoke_since(start - self._alignment)
        strict = self.converged if self._shift is None else self._found and after_line
        # The delay may just have changed, so it is also sought in this very stretch.
        shifts = {
            self._shift,
            self._former,
            self._search(start - _JITTER, end, strict),
            self._stutter(start, end),
        }
        for shift in shifts:
            if shift is None:
                continue
            yield from self._lines_within(start - _CONTEXT, end, shift)
            if self._shift is not None and shift != self._shift:  # a stutter moves only what follows it
                context = self._played.read(start - _CONTEXT - self._shift, start - self._shift)
                yield np.concatenate([context, self._played.read(start - shift, end - shift)])

    def _stutter(self, start: int, end: int) -> int | None:
        """The shift of a short sound, if it is a piece of a line that the speaker has held up."""
        if self._shift is None or end - start > _SHORT:
            return None
        longest = self._shift + _SHORT
        index = find_short_echo(
            self._microphone.read(start, end), self._played.read(start - longest, end - self._shift)
        )
        return None if index is None else longest - index

    def _lines_within(self, start: int, end: int, shift: int) -> Iterator[Samples]:
        """Each line alone, aligned with a stretch of the microphone. The volume may differ between them."""
        for line in self._lines:
            first, last = max(line.start + shift, start), min(line.end + shift, end)
            if first < last and (sound := self._played.read(first - shift, last - shift)).any():
                yield np.pad(sound, (first - start, end - last))

    def _spoke_since(self, place: int) -> bool:
        return bool(self._lines) and self._lines[-1].end > place

    def _may_echo(self, since: int) -> bool:
        return self._spoke_since(since - self._instant - LONGEST_DELAY)

    def _follow(self) -> None:
        """Look for the echo several times a second, for as long as it can come."""
        end = self._microphone.end
        if end % _SEARCH_EVERY or not self._may_echo(end - _SEARCH_EVERY):
            return
        strict = self._shift is not None or self.converged
        shift = self._search(end - _SEARCH_WINDOW, end, strict, self._shift)
        if shift is None:
            place = end - self._alignment
            self._misses += power(self._played.read(place - _SEARCH_WINDOW, place)) > _LOUD
            if self._misses < _MISSES_TO_FORGET and self._possible(self._alignment):
                return
        self._misses, self._found = 0, shift is not None
        if shift != self._shift:
            self._former, self._shift = self._shift, shift
            self._canceller.reconverge()

    def _possible(self, shift: int) -> bool:
        return -_JITTER <= shift - self._instant <= LONGEST_DELAY

    def _search(self, start: int, end: int, strict: bool, shift: int | None = None) -> int | None:
        longest = self._instant + LONGEST_DELAY
        played = self._played.read(start - longest, end - self._instant + _JITTER)
        known = None if shift is None else longest - shift
        index = find_echo(self._microphone.read(start, end), played, known, strict)
        return None if index is None else longest - index
