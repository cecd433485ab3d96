"""Decides what the ear gets to hear while the dealer speaks, and which prompt an utterance answers.

Between lines the ear gets the microphone untouched. During a line it gets nothing, unless the echo is being
cancelled and someone speaks up. Whatever it makes out near a line is checked against what was played.
There are no threads or clocks here: time is the number of samples heard.
"""

from collections import deque
from dataclasses import replace
from typing import NamedTuple

from ftd_voice.audio.cancelling import BLOCK, Cancelled
from ftd_voice.audio.echo import Echo
from ftd_voice.audio.tape import Blocks, Tape, span
from ftd_voice.hearing.recognizer import Decision, Recognition
from ftd_voice.language.intents import Expectation, Kind
from ftd_voice.runtime.ear import Ear, Heard
from ftd_voice.runtime.table_sound import Overheard
from ftd_voice.sound import Samples

_BREATH = span(0.6)  # what follows an utterance sooner than this was not said in answer to the dealer
_GIST = span(0.6)  # how much of a line a player must have heard to be answering it
_ORDER = span(0.1)  # a line may start this long before its prompt is known
_RENDERING = span(2.0)  # or this long after
_PRE_ROLL = span(0.3)
_SPEAKING_UP_BLOCKS = 3
_CUT_OFF = span(0.15)
_SYLLABLE = span(0.3)


class _Prompt(NamedTuple):
    """A prompt's number, and how far each stream had come when it was set."""

    number: int
    heard: int
    played: int


class TurnTaker:
    """With an input file there is no speaker to hear, and `play` is never called."""

    def __init__(self, ear: Ear) -> None:
        self.ear = ear
        self.echo = Echo()
        self._expectation = Expectation()
        self._prompts: deque[_Prompt] = deque(maxlen=4)
        self._last_move: tuple[int, int] | None = None  # when it ended, and the prompt that it answered
        self._blocks = Blocks(BLOCK)
        self._passed = Tape()  # the microphone as the ear got it, or would have
        self._resumed = 0  # where the ear's unbroken stretch of the microphone begins
        self._offset = 0  # a sound's place in the microphone, less its place in the ear
        self._muffled = 0  # where the canceller last muffled the microphone
        self._in_line = False
        self._listening = True
        self._standing_out = 0

    def expect(self, expectation: Expectation, prompt: int) -> None:
        self._expectation = expectation
        if not self._prompts or self._prompts[-1].number != prompt:
            self._prompts.append(_Prompt(prompt, self.echo.microphone.end, self.echo.played.end))

    def change_ear(self, ear: Ear) -> None:
        self.ear, self._listening = ear, False

    def interrupt(self) -> None:
        """The microphone's stream is broken here."""
        self.ear.reset()
        self._listening = False

    def play(self, block: Samples, line: int | None) -> None:
        self.echo.play(block, line)

    def hear(self, samples: Samples) -> list[Overheard]:
        return [report for block in self._blocks(samples) for report in self._judge(self._listen(block))]

    def flush(self) -> list[Overheard]:
        """The input is over."""
        return self._judge(self.ear.flush(self._expectation))

    def _listen(self, block: Samples) -> list[Heard]:
        shift = self.echo.shift
        cancelled = self.echo.hear(block)
        self._passed.append(cancelled.samples if cancelled else block)
        if cancelled and cancelled.muffled and self._listening:
            self._muffled = self._passed.end
        begins = cancelled is not None and not self._in_line
        self._in_line = cancelled is not None
        if cancelled and self._listening:
            carries_on = self.echo.converged and self.ear.talking
            if (begins and not carries_on) or shift != self.echo.shift:
                self.interrupt()
        start = self._passed.end - BLOCK
        if not self._listening:
            if cancelled and not self._speaks_up(cancelled):
                return []
            start -= _PRE_ROLL if cancelled else 0
            self._listening, self._resumed, self._offset = True, start, start - span(self.ear.position)
            self._standing_out = 0
        return self.ear.feed(self._passed.read(start, self._passed.end), self._expectation)

    def _speaks_up(self, cancelled: Cancelled) -> bool:
        self._standing_out = self._standing_out + 1 if cancelled.stands_out else 0
        return self.echo.converged and self._standing_out >= _SPEAKING_UP_BLOCKS

    def _judge(self, utterances: list[Heard]) -> list[Overheard]:
        reports = []
        for heard in utterances:
            start, end = span(heard.start) + self._offset, span(heard.end) + self._offset
            if self._is_echo(start, end):
                continue
            prompt = self._prompt_at(start)
            if heard.recognition.decision is not Decision.IGNORE:
                self._last_move = end, prompt
            damaged = start + _CUT_OFF < self._muffled or self._began_earlier(start, end)
            reports.append(Overheard(_doubted(heard.recognition) if damaged else heard.recognition, prompt))
        return reports

    def _is_echo(self, start: int, end: int) -> bool:
        return self.echo.explains(self._passed.read(start, end), end)

    def _began_earlier(self, start: int, end: int) -> bool:
        """Whether the speaker was already speaking when the ear began to listen."""
        if not self._resumed or start > self._resumed + _SYLLABLE:
            return False
        before = self.echo.microphone.read(self._resumed - _CUT_OFF, self._resumed)
        as_loud = before.std() > 0.3 * self._passed.read(start, end).std()
        return bool(as_loud) and not self.echo.explains(before, self._resumed)

    def _prompt_at(self, start: int) -> int:
        if self._last_move and start < self._last_move[0] + _BREATH:
            return self._last_move[1]
        known = (prompt.number for prompt in reversed(self._prompts) if self._known_from(prompt) <= start)
        return next(known, self._prompts[0].number if self._prompts else 0)

    def _known_from(self, prompt: _Prompt) -> int:
        """When the table had heard enough of the line that came with a prompt."""
        for line in self.echo.lines:
            if -_ORDER <= line.start - prompt.played < _RENDERING:
                return min(line.start + _GIST, line.end - _ORDER) + self.echo.alignment
        return prompt.heard


def _doubted(recognition: Recognition) -> Recognition:
    """Part of a word can be another value, as with thirteen and ten."""
    if recognition.intent and recognition.intent.kind is Kind.GUESS:
        return replace(recognition, decision=Decision.CONFIRM)
    return recognition
