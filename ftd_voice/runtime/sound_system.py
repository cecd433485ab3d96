"""Puts listening and speaking together on the chosen devices or files."""

import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial

from ftd_voice.audio.device_messages import Direction
from ftd_voice.audio.files import stream_sound
from ftd_voice.audio.wiring import Wiring
from ftd_voice.hearing.recognizer import Recognizer
from ftd_voice.language.intents import Expectation
from ftd_voice.runtime.inputs import FileInput, LiveInput
from ftd_voice.runtime.listener import Listener
from ftd_voice.runtime.switchboard import Switchboard
from ftd_voice.runtime.table_sound import EarChanged, LineEnded, Report
from ftd_voice.runtime.turn_taking import TurnTaker
from ftd_voice.runtime.voice import Voice
from ftd_voice.screens.screen import EarState
from ftd_voice.speaking.synthesizer import Synthesizer

_FINISHING_SECONDS = 60
_GLANCE_SECONDS = 0.05
_TICK = 0.001  # so that rounding cannot leave a breath unfinished


class SoundSystem:
    """Mute until `set_voice` and deaf until `set_recognizer`, which any thread may call, again and again.

    Each opens its device the first time, and raises UserError if it cannot. The rest is for the main loop.
    """

    def __init__(self, wiring: Wiring, report: Callable[[Report], None]) -> None:
        self.wiring = wiring
        self._report = report
        self._turns = TurnTaker()
        self._live = LiveInput(self._turns, report, self.hush, lambda idle: self.switchboard.doze(idle))
        self._file = (
            FileInput(self._turns, report, stream_sound(wiring.audio_in)) if wiring.audio_in else None
        )
        self._input = self._file or self._live
        self._voice: Voice | None = None
        self.switchboard = Switchboard(wiring, self._live, report, self._show_state, self.hush)
        self._opening = threading.Lock()
        self._showing = threading.Lock()
        self._state = EarState.OFF
        self._breath = self._breathed = 0.0  # seconds that an input file is to wait, and has waited
        self._started = self._hears = self._speaks = self._spoke = self._closed = False

    def __enter__(self) -> "SoundSystem":
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        self.close(finish=error is None)

    def set_voice(self, synthesizer: Synthesizer) -> None:
        """Speak with this synthesizer from now on. It is closed when it is done with."""
        with self._opening, ExitStack() as unused:
            unused.callback(synthesizer.close)
            if self._closed:
                return
            if self._voice:
                self._voice.switch(synthesizer)
            else:
                self.switchboard.open(Direction.OUT)
                self._voice = Voice(
                    synthesizer,
                    self.switchboard,
                    self._voiced,
                    ear_busy=lambda: self._turns.talking,
                    gives_way=lambda: self._live.player_has_floor,
                )
                if self._started:
                    self._voice.start()
            unused.pop_all()
            self._speaks = True

    def set_recognizer(self, recognizer: Recognizer | None) -> None:
        """Listen with this recognizer from now on, or with None not at all."""
        with self._opening:
            if recognizer and not (self._file or self._closed):
                self.switchboard.open(Direction.IN)
        self._input.do(partial(self._turns.set_listener, Listener(recognizer) if recognizer else None))
        self._hears = recognizer is not None
        self._show_state()

    def drop_language(self) -> None:
        """Be deaf and mute until `set_recognizer` and `set_voice` are called again."""
        self.hush()
        self._speaks = False
        self.set_recognizer(None)

    def start(self) -> None:
        """Begin to listen and speak. Call it once, after the first `expect` and `say`."""
        with self._opening:
            self._started = True
            self._show_state()
            self._input.start()
            if self._voice:
                self._voice.start()

    def now(self) -> float:
        """The host's clock, in seconds. It follows an input file, which runs faster than real time."""
        if self._file and self._voice:
            self._file.seconds_waited = self._voice.seconds_spoken + self._breathed
        return self._input.now()

    @property
    def speaking(self) -> bool:
        return self._voice is not None and self._voice.speaking

    @property
    def reads_file(self) -> bool:
        """Whether the main loop is to call `advance` whenever it has nothing else to do."""
        return self._file is not None and self._started and self._hears

    def advance(self) -> None:
        """Hear the next stretch of the input file, unless the dealer is speaking."""
        if self._spoke and self._voice:  # one more round, so that the line's end is handled first
            self._spoke = self._voice.speaking
            self._voice.wait(_GLANCE_SECONDS)
        elif self._breath:
            self._breathed, self._breath = self._breathed + self._breath + _TICK, 0.0
        elif self._file:
            self._file.advance()

    def say(self, sentences: Sequence[str], breath: float = 0.0) -> None:
        """Speak a line, after whatever is being said. An input file also waits out the `breath` after it."""
        if self._voice and self._speaks:
            self._spoke, self._breath = True, breath
            self._voice.say(sentences)
            self._show_state()

    def hush(self) -> None:
        """Drop all that has not been said yet."""
        if self._voice:
            self._voice.hush()

    def prepare(self, sentences: Sequence[str]) -> None:
        """Render these ahead in idle moments, the first first. Replaces the previous wish."""
        if (
            self._voice and self._speaks and not self._file
        ):  # a file waits for the voice, so nothing is gained
            self._voice.prepare(sentences)

    def expect(self, expectation: Expectation, prompt: int) -> None:
        """Tell the listener what the host now waits for."""
        self._input.do(partial(self._turns.expect, expectation, prompt))

    def change_volume(self, steps: int) -> None:
        if self._voice:
            self._voice.change_volume(steps)

    def close(self, finish: bool = False) -> None:
        """Release threads, devices and files. With `finish`, say the rest of the line first."""
        with self._opening, ExitStack() as opened:
            if self._closed:
                return
            self._closed = True
            opened.callback(self.switchboard.close, drain=finish)
            opened.callback(self._input.close)
            if self._voice:
                opened.callback(self._voice.close)
                if self._started and (finish or not self.switchboard.live):
                    self._voice.wait(_FINISHING_SECONDS)

    def _voiced(self, report: Report) -> None:
        self._report(report)
        if isinstance(report, LineEnded):
            self._show_state()

    def _ear_state(self) -> EarState:
        if self.switchboard.missing:
            return EarState.OFF if self.switchboard.awaits_first_phone else EarState.LOST
        if not self._hears:
            return EarState.OFF
        return EarState.SPEAKING if self.speaking else EarState.LISTENING

    def _show_state(self) -> None:
        if not self._started:
            return
        with self._showing:
            state = self._ear_state()
            if state is not self._state:
                self._state = state
                self._report(EarChanged(state))
