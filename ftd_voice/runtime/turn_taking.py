"""Decides what the listener gets to hear while the dealer speaks, and which prompt an utterance answers.

Between lines the listener gets the microphone untouched. During a line it gets nothing, unless the echo is
being cancelled and someone speaks up. Whatever it makes out near a line is checked against what was played.
There are no threads or clocks here: time is the number of samples heard.
"""

from collections import Counter, deque
from dataclasses import replace
from enum import StrEnum
from typing import NamedTuple

from ftd_voice.audio.buffers import Framer, RingBuffer, to_samples
from ftd_voice.audio.echo import BLOCK, Cancelled, EchoControl
from ftd_voice.host.utterance import Utterance
from ftd_voice.language.hypothesis import likeliest
from ftd_voice.language.intents import Expectation
from ftd_voice.runtime.listener import Heard, Listener
from ftd_voice.sound import HEARING_RATE, Samples

_SAME_TURN = to_samples(
    0.6
)  # what follows an utterance sooner than this was not said in answer to the dealer
_ENOUGH_OF_LINE = to_samples(0.6)  # how much of a line a player must have heard to be answering it
_END_OF_LINE = to_samples(0.1)  # or all of a short line but this
_PRE_ROLL = to_samples(0.3)
_SPEAKING_UP_BLOCKS = 3
_CUT_OFF = to_samples(0.15)
_SYLLABLE = to_samples(0.3)
_SAME_VOICE_AMPLITUDE = 0.3  # of an utterance's, from which the sound before it was its beginning
_ADDRESSED = 0.3  # the probability from which an utterance was for the dealer


class Dropped(StrEnum):
    """Why an utterance that the listener had begun to hear was not passed on."""

    ECHO = "it was the dealer's own voice"
    LINE_BEGAN = "a line began whose echo could not be cancelled"
    DELAY_CHANGED = "the echo's delay changed"
    INTERRUPTED = "the microphone was interrupted"


class _Prompt(NamedTuple):
    """A prompt's number, and how far each stream had come when it was set."""

    number: int
    heard: int
    played: int


class TurnTaker:
    """With an input file there is no speaker to hear, and `play` is never called."""

    def __init__(self, listener: Listener | None = None) -> None:
        self.listener = listener
        self.echo = EchoControl()
        self.dropped: Counter[Dropped] = Counter()
        self._expectation = Expectation()
        self._prompts: deque[_Prompt] = deque(maxlen=4)
        self._last_addressed: tuple[int, int] | None = None  # when it ended, and the prompt that it answered
        self._blocks = Framer(BLOCK)
        self._passed = RingBuffer()  # the microphone as the listener got it, or would have
        self._resumed = 0  # where the listener's unbroken stretch of the microphone begins
        self._offset = 0  # a sound's place in the microphone, less its place in the listener
        self._in_line = False
        self._listening = True
        self._deaf = False
        self._standing_out = 0

    def expect(self, expectation: Expectation, prompt: int) -> None:
        self._expectation = expectation
        if not self._prompts or self._prompts[-1].number != prompt:
            self._prompts.append(_Prompt(prompt, self._passed.end, self.echo.samples_played))

    @property
    def position(self) -> float:
        """Seconds of microphone so far."""
        return self._passed.end / HEARING_RATE

    @property
    def talking(self) -> bool:
        return (listener := self.listener) is not None and listener.talking

    @property
    def idle(self) -> bool:
        """Whether nobody speaks, so that it does no harm if the next sound comes a little late."""
        return not (self.talking or self.echo.expected)

    def set_listener(self, listener: Listener | None) -> None:
        self.listener, self._listening = listener, False

    def set_deaf(self, deaf: bool) -> None:
        """While it is deaf the listener gets nothing, however well the echo is cancelled."""
        self._deaf = deaf
        if deaf:
            self.interrupt()

    def interrupt(self, reason: Dropped = Dropped.INTERRUPTED) -> None:
        """The microphone's stream is broken here."""
        if self.talking:
            self.dropped[reason] += 1
        if self.listener:
            self.listener.reset()
        self._listening = False

    def play(self, block: Samples, line: int | None) -> None:
        self.echo.play(block, line)

    def hear(self, samples: Samples) -> list[Utterance]:
        return [each for block in self._blocks(samples) for each in self._with_facts(self._listen(block))]

    def flush(self) -> list[Utterance]:
        """The input is over."""
        return self._with_facts(self.listener.flush(self._expectation)) if self.listener else []

    def _listen(self, block: Samples) -> list[Heard]:
        cancelled = self.echo.hear(block)
        self._passed.append(cancelled.samples if cancelled else block)
        begins = cancelled is not None and not self._in_line
        self._in_line = cancelled is not None
        if cancelled and cancelled.realigned:
            self.interrupt(Dropped.DELAY_CHANGED)
        elif begins and not (self.echo.converged and self.talking):
            self.interrupt(Dropped.LINE_BEGAN)
        if self.listener is None or self._deaf:
            return []
        start = self._passed.end - BLOCK
        if not self._listening:
            if cancelled and not self._speaks_up(cancelled):
                return []
            start -= _PRE_ROLL if cancelled else 0
            self._listening, self._resumed = True, start
            self._offset = start - to_samples(self.listener.position)
            self._standing_out = 0
        heard = self.listener.feed(self._passed.read(start, self._passed.end), self._expectation)
        if heard and cancelled:  # else what is left of the echo would be recognised next
            self.interrupt()
        return heard

    def _speaks_up(self, cancelled: Cancelled) -> bool:
        self._standing_out = self._standing_out + 1 if cancelled.stands_out else 0
        return self.echo.converged and self._standing_out >= _SPEAKING_UP_BLOCKS

    def _with_facts(self, heard: list[Heard]) -> list[Utterance]:
        """The utterances that are not the dealer's own, timed on the microphone's clock."""
        utterances = []
        for utterance in (each.utterance for each in heard):
            start, end = to_samples(utterance.start) + self._offset, to_samples(utterance.end) + self._offset
            if self.echo.explains(self._passed.read(start, end), end):
                self.dropped[Dropped.ECHO] += 1
                continue
            prompt = self._prompt_at(start)
            if likeliest(utterance.hypotheses)[1] >= _ADDRESSED:
                self._last_addressed = end, prompt
            damaged = start + _CUT_OFF < self.echo.muffled_until or self._began_earlier(start, end)
            timed = replace(utterance, start=start / HEARING_RATE, end=end / HEARING_RATE)
            utterances.append(replace(timed, prompt=prompt, damaged=damaged))
        return utterances

    def _began_earlier(self, start: int, end: int) -> bool:
        """Whether the speaker was already speaking when the listener began to listen."""
        if not self._resumed or start > self._resumed + _SYLLABLE:
            return False
        amplitude = _SAME_VOICE_AMPLITUDE * float(self._passed.read(start, end).std())
        return self.echo.someone_spoke(self._resumed - _CUT_OFF, self._resumed, amplitude)

    def _prompt_at(self, start: int) -> int:
        if self._last_addressed and start < self._last_addressed[0] + _SAME_TURN:
            return self._last_addressed[1]
        known = (prompt.number for prompt in reversed(self._prompts) if self._known_from(prompt) <= start)
        return next(known, self._prompts[0].number if self._prompts else 0)

    def _known_from(self, prompt: _Prompt) -> int:
        """When the table had heard enough of the line that came with a prompt."""
        line = self.echo.line_heard(prompt.played)
        return min(line[0] + _ENOUGH_OF_LINE, line[1] - _END_OF_LINE) if line else prompt.heard
