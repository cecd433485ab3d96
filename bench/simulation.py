"""The real listener, policy and host behind a simulated microphone. The dealer's lines only take time."""

from collections.abc import Sequence

import numpy as np

from ftd_voice.audio.buffers import to_samples
from ftd_voice.hearing.recognizer import Recognizer
from ftd_voice.host.announcement import Announcement
from ftd_voice.host.host import Host
from ftd_voice.host.request import Request
from ftd_voice.host.timeline import LETTERS_PER_SECOND
from ftd_voice.language.intents import Intent
from ftd_voice.runtime.listener import Listener
from ftd_voice.runtime.turn_taking import TurnTaker
from ftd_voice.sound import HEARING_RATE, Samples

_STEP = to_samples(0.02)


class Simulation:
    def __init__(self, host: Host, recognizer: Recognizer, noise: Samples) -> None:
        self.host = host
        self.noise = noise  # repeated without end
        self.said: list[Announcement] = []
        self._turns = TurnTaker(Listener(recognizer))
        self._air = np.zeros(0, np.float32)  # what is on its way to the microphone
        self._line_end: float | None = None
        self._call_due = 0.0  # by when the held call of the next player is made, unless it is replaced
        self._answer(host.start(0))

    def sound(self, samples: Samples, echo_seconds: float = 0) -> None:
        """Let someone say this, and wait until they have. Its last seconds may be the room's echo."""
        self._air = np.pad(self._air, (0, max(len(samples) - len(self._air), 0)))
        self._air[: len(samples)] += samples
        self.wait(len(samples) / HEARING_RATE - echo_seconds)

    def type(self, intent: Intent) -> None:
        self._answer(self.host.handle(Request(intent), self._turns.position))

    def wait(self, seconds: float) -> None:
        for _ in range(round(to_samples(seconds) / _STEP)):
            step = np.take(self.noise, np.arange(_STEP) + to_samples(self._turns.position), mode="wrap")
            step[: len(self._air)] += self._air[:_STEP]
            self._air = self._air[_STEP:]
            for utterance in self._turns.hear(step):
                self._answer(self.host.hear(utterance, self._turns.position)[1])
            self._keep_time(self._turns.position)

    def let_dealer_finish(self) -> None:
        while self._line_end is not None:
            self.wait(0.1)

    def let_dealer_call(self) -> None:
        """Wait out what is left of the breath after a result, and the call of the next player."""
        self.let_dealer_finish()
        while self._turns.position < self._call_due:
            self.wait(0.1)
        self.let_dealer_finish()

    def _keep_time(self, now: float) -> None:
        if self._line_end is not None and now >= self._line_end:
            self._line_end = None
            self.host.line_ended(now)
        if call := self.host.take_call(now):
            self._speak(call)
            self._call_due = 0.0
        if to_samples(now) % (25 * _STEP) == 0:
            self._answer(self.host.tick(now))

    def _answer(self, announcements: list[Announcement]) -> None:
        self.said += announcements
        self._speak([sentence for line in announcements if not line.held for sentence in line.sentences])
        for line in (line for line in announcements if line.held):
            self._call_due = (self._line_end or 0) + line.breath + 1
        if announcements:
            status = self.host.status
            self._turns.expect(status.expectation, status.prompt)

    def _speak(self, sentences: Sequence[str]) -> None:
        if sentences:
            self._line_end = self._turns.position + len(" ".join(sentences)) / LETTERS_PER_SECOND
