"""Puts the ear and the voice together on the chosen devices or files."""

import threading
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from functools import partial

from ftd_voice.audio.device_messages import Direction
from ftd_voice.audio.files import stream_sound
from ftd_voice.audio.microphone import Microphone
from ftd_voice.audio.speakers import FileSpeaker, Loudspeaker, Speaker
from ftd_voice.audio.wiring import Wiring
from ftd_voice.hearing.recognizer import Features, Recognizer
from ftd_voice.language.intents import Expectation, Intent
from ftd_voice.runtime.ear import Ear
from ftd_voice.runtime.listening import FileListening, Listening, LiveListening
from ftd_voice.runtime.table_sound import EarChanged, LineEnded, Notice, Report
from ftd_voice.runtime.turn_taking import TurnTaker
from ftd_voice.runtime.voice import Voice
from ftd_voice.screens.screen import EarState
from ftd_voice.speaking.synthesizer import Synthesizer

_FINISHING_SECONDS = 60


class SoundSystem:
    """The real `TableSound`. It owns the synthesizer. A device that cannot be opened raises UserError."""

    def __init__(
        self,
        wiring: Wiring,
        recognizer: Recognizer,
        synthesizer: Synthesizer,
        report: Callable[[Report], None],
    ) -> None:
        self._report = report
        self._recognizer = recognizer
        self._turns = TurnTaker(Ear(recognizer))
        self._lock = threading.Lock()
        self._lost: set[Direction] = set()
        self._state = EarState.OFF
        self._started = False
        self._finishing = False
        with ExitStack() as opened:
            opened.callback(synthesizer.close)
            self._open(wiring, synthesizer, opened)
            self._opened = opened.pop_all()

    def start(self) -> None:
        self._started = True
        self._show_state()
        self._listening.start()
        self._voice.start()

    def now(self) -> float:
        return self._listening.now()

    def say(self, sentences: Sequence[str]) -> None:
        self._voice.say(sentences)
        self._show_state()

    def hush(self) -> None:
        self._voice.hush()

    def prepare(self, sentences: Sequence[str]) -> None:
        if isinstance(self._listening, LiveListening):  # a file waits for the voice, so nothing is gained
            self._voice.prepare(sentences)

    def expect(self, expectation: Expectation, prompt: int) -> None:
        self._listening.do(partial(self._turns.expect, expectation, prompt))

    def handled(self, report: Report) -> None:
        self._listening.handled(report)

    def learn(self, intent: Intent, features: Features) -> None:
        self._listening.do(partial(self._recognizer.learn, intent, features))

    def change_volume(self, steps: int) -> None:
        self._voice.change_volume(steps)

    def switch(self, recognizer: Recognizer, synthesizer: Synthesizer) -> None:
        """Go on in another language, on the same devices."""
        self._recognizer = recognizer
        self._listening.do(partial(self._turns.change_ear, Ear(recognizer)))
        self._voice.switch(synthesizer)

    def close(self, finish: bool = False) -> None:
        self._finishing = finish
        with self._opened:
            if self._started and (finish or not self._speaker.live):
                self._voice.wait(_FINISHING_SECONDS)

    def _open(self, wiring: Wiring, synthesizer: Synthesizer, opened: ExitStack) -> None:
        live = LiveListening(self._turns, self._report)
        self._listening: Listening = live
        self._speaker: Speaker
        if wiring.audio_out:
            self._speaker = FileSpeaker(wiring.audio_out)
        else:
            connected = partial(self._connected, Direction.OUT)
            self._speaker = Loudspeaker(wiring.device(Direction.OUT), live.played, connected)
        opened.callback(lambda: self._speaker.close(drain=self._finishing))
        self._voice = Voice(synthesizer, self._speaker, self._voiced, lambda: self._turns.ear.talking)
        if wiring.audio_in:
            blocks = stream_sound(wiring.audio_in)
            self._listening = FileListening(self._turns, self._report, blocks, self._voice)
        else:
            connected = partial(self._connected, Direction.IN)
            opened.callback(Microphone(wiring.device(Direction.IN), live.heard, connected).close)
        opened.callback(self._listening.close)
        opened.callback(self._voice.close)  # first, since an input file may be waiting for it

    def _voiced(self, report: Report) -> None:
        self._report(report)
        if isinstance(report, LineEnded):
            self._show_state()

    def _connected(self, direction: Direction, connected: bool) -> None:
        if not connected:
            self._lost.add(direction)
            self._report(Notice(f"The {direction.noun} is gone. Plug it in again; typing still works."))
            self._listening.do(self._turns.interrupt)
        elif direction in self._lost:
            self._lost.remove(direction)
            self._report(Notice(f"The {direction.noun} is back."))
        self._show_state()

    def _show_state(self) -> None:
        if not self._started:
            return
        with self._lock:
            working = EarState.SPEAKING if self._voice.speaking else EarState.LISTENING
            state = EarState.LOST if self._lost else working
            if state is not self._state:
                self._state = state
                self._report(EarChanged(state))
