"""Follows the dealer's voice from the speaker back into the microphone, and cancels it there.

The two streams are counted in samples, each from its own start. There are no threads or clocks here.
"""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from statistics import median

import numpy as np

from ftd_voice.audio.cancelling import BLOCK, LEAD, Cancelled, Canceller
from ftd_voice.audio.echo_delay import LONGEST_DELAY, find_echo, find_scrap
from ftd_voice.audio.own_voice import only_echo
from ftd_voice.audio.tape import Tape, power, span
from ftd_voice.sound import HEARING_RATE, Samples

_JITTER = span(0.12)  # how far the two streams may arrive out of order
_SPEAKER_GONE = span(0.5)
_AFTERGLOW = span(0.03)
_REVERBERATION = span(1.0)
_SEARCH_EVERY = span(0.2)
_SEARCH_WINDOW = span(1.2)
_MISSES_TO_FORGET = 6
_SCRAP = span(0.35)
_CONTEXT = span(1.5)
_LONGEST_JUDGED = span(5)
_LOUD = 1e-4  # the power of a block in which the dealer is heard


@dataclass
class Line:
    """Where one of the dealer's lines lies in the played stream."""

    number: int
    start: int
    end: int


class Echo:
    def __init__(self) -> None:
        self.microphone = Tape()
        self.shift: int | None = None  # a sound's place in the microphone, less its place when played
        self.lines: deque[Line] = deque(maxlen=8)
        self.played = Tape()
        self._unanswered = 0
        self._misses = 0
        self._found = False  # whether this line's echo has been found
        self._former: int | None = None  # the shift, if it has changed during this line
        self._canceller = Canceller()
        self._room: deque[float] = deque([0.0], maxlen=span(4) // BLOCK)

    @property
    def converged(self) -> bool:
        """Whether little was left of the dealer's last seconds of speech, or there was no echo to cancel."""
        return self._canceller.converged

    @property
    def alignment(self) -> int:
        """The shift, or that of an instant echo while none is known."""
        return self._instant if self.shift is None else self.shift

    @property
    def delay(self) -> float | None:
        """Seconds from handing the speaker a sound to getting it from the microphone, if there is an echo."""
        return None if self.shift is None else (self.shift - self._instant) / HEARING_RATE

    @property
    def _instant(self) -> int:
        return self.microphone.end - self.played.end

    def play(self, block: Samples, line: int | None) -> None:
        """Take note of a block that the speaker has taken, silent ones too."""
        if line is not None:
            if not self.lines or self.lines[-1].number != line:
                self.lines.append(Line(line, self.played.end, 0))
                self._found, self._former = False, None
            self.lines[-1].end = self.played.end + len(block)
        self.played.append(block)
        self._unanswered = 0

    def hear(self, block: Samples) -> Cancelled | None:
        """Take a BLOCK of the microphone. None means that the dealer is not in it."""
        self.microphone.append(block)
        self._unanswered += BLOCK
        if self._unanswered > _SPEAKER_GONE:
            self.played.append(np.zeros_like(block))
        self._follow()
        start = self.microphone.end - BLOCK - self.alignment
        cancelled = None
        if self._spoke_since(start - _REVERBERATION):
            played = None if self.shift is None else self.played.read(start + LEAD, start + LEAD + BLOCK)
            testing = power(self.played.read(start, start + BLOCK)) > _LOUD
            cancelled = self._canceller.cancel(block, played, median(self._room), testing)
        if self._spoke_since(start - _AFTERGLOW):
            return cancelled
        self._room.append(power(block))
        return None

    def explains(self, passed: Samples, end: int) -> bool:
        """Whether `passed`, which ends at `end` of the microphone, is only the dealer, at whatever delay."""
        passed = passed[-_LONGEST_JUDGED:]
        start = end - len(passed)
        if not self._may_echo(start - _REVERBERATION):
            return False
        played = list(self._suspects(start, end))
        return bool(played) and only_echo(self.microphone.read(start - _CONTEXT, end), passed, played)

    def _suspects(self, start: int, end: int) -> Iterator[Samples]:
        """What may have echoed in a stretch of the microphone, aligned with it and its context."""
        after_line = not self._spoke_since(start - self.alignment)
        wary = self.converged if self.shift is None else self._found and after_line
        # The delay may just have changed, so it is also sought in this very stretch.
        shifts = {
            self.shift,
            self._former,
            self._search(start - _JITTER, end, wary),
            self._stutter(start, end),
        }
        for shift in shifts:
            if shift is None:
                continue
            yield from self._lines_within(start - _CONTEXT, end, shift)
            if self.shift is not None and shift != self.shift:  # a stutter moves only what follows it
                context = self.played.read(start - _CONTEXT - self.shift, start - self.shift)
                yield np.concatenate([context, self.played.read(start - shift, end - shift)])

    def _stutter(self, start: int, end: int) -> int | None:
        """The shift of a short sound, if it is a scrap of a line that the speaker has held up."""
        if self.shift is None or end - start > _SCRAP:
            return None
        longest = self.shift + _SCRAP
        index = find_scrap(
            self.microphone.read(start, end), self.played.read(start - longest, end - self.shift)
        )
        return None if index is None else longest - index

    def _lines_within(self, start: int, end: int, shift: int) -> Iterator[Samples]:
        """Each line alone, aligned with a stretch of the microphone. The volume may differ between them."""
        for line in self.lines:
            first, last = max(line.start + shift, start), min(line.end + shift, end)
            if first < last and (sound := self.played.read(first - shift, last - shift)).any():
                yield np.pad(sound, (first - start, end - last))

    def _spoke_since(self, place: int) -> bool:
        return bool(self.lines) and self.lines[-1].end > place

    def _may_echo(self, since: int) -> bool:
        return self._spoke_since(since - self._instant - LONGEST_DELAY)

    def _follow(self) -> None:
        """Look for the echo several times a second, for as long as it can come."""
        end = self.microphone.end
        if end % _SEARCH_EVERY or not self._may_echo(end - _SEARCH_EVERY):
            return
        wary = self.shift is not None or self.converged
        shift = self._search(end - _SEARCH_WINDOW, end, wary, self.shift)
        if shift is None:
            place = end - self.alignment
            self._misses += power(self.played.read(place - _SEARCH_WINDOW, place)) > _LOUD
            if self._misses < _MISSES_TO_FORGET and self._possible(self.alignment):
                return
        self._misses, self._found = 0, shift is not None
        if shift != self.shift:
            self._former, self.shift = self.shift, shift
            self._canceller.doubt()

    def _possible(self, shift: int) -> bool:
        return -_JITTER <= shift - self._instant <= LONGEST_DELAY

    def _search(self, start: int, end: int, wary: bool, shift: int | None = None) -> int | None:
        longest = self._instant + LONGEST_DELAY
        played = self.played.read(start - longest, end - self._instant + _JITTER)
        known = None if shift is None else longest - shift
        index = find_echo(self.microphone.read(start, end), played, known, wary)
        return None if index is None else longest - index
