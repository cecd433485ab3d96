"""The checks behind `ftd-voice doctor`. Each prints a line, and none waits for a key."""

import math
from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from functools import partial
from queue import SimpleQueue
from typing import TypeVar

import numpy as np
from rich.console import Console
from rich.live import Live
from rich.text import Text

from ftd_voice.audio.buffers import Framer, to_samples
from ftd_voice.audio.device_messages import Direction
from ftd_voice.audio.echo import BLOCK, EchoControl
from ftd_voice.audio.microphone import Microphone, silent_hint
from ftd_voice.audio.speakers import Clip, Loudspeaker
from ftd_voice.audio.wiring import Wiring
from ftd_voice.cli.sound import Hearing, voice_for
from ftd_voice.cli.table_phone import no_network
from ftd_voice.errors import UserError
from ftd_voice.hearing.engines import is_set_up
from ftd_voice.hearing.recognizer import Recognizer
from ftd_voice.language.grammar import load_grammar
from ftd_voice.runtime.listener import first_guesses
from ftd_voice.screens.web.network import lan_address
from ftd_voice.sound import Samples
from ftd_voice.speaking.synthesizer import Synthesizer
from ftd_voice.translation import tr

T = TypeVar("T")

_METER_SECONDS = 3
_METER_WIDTH, _METER_RANGE_DB = 30, 75
_FAINT = 0.003
_CLIPPED_SHARE = 0.01
_ECHO_SECONDS = 1.5  # listened for after the voice has finished
_WORD_SECONDS = 5
_TEST_RANK = 10
_INDENT = " " * 6
_COUNTING = "1, 2, 3, 4, 5, 6, 7, 8."  # which every voice reads in its own language


class Checkup:
    def __init__(self, language: str, wiring: Wiring, hearing: Hearing, voice: str | None) -> None:
        self._language = language
        self._wiring = wiring
        self._hearing = hearing
        self._voice = voice
        self._console = Console(markup=False, emoji=False, highlight=False, soft_wrap=True)
        self._sound: SimpleQueue[tuple[Direction, Samples | None, int | None]] = SimpleQueue()
        self._echo = EchoControl()
        self._blocks = Framer(BLOCK)
        self._opened = ExitStack()
        self._failures = 0

    def run(self) -> bool:
        """Whether all is well. A check that needs a failed one is left out."""
        with self._opened:
            own = [way for way in Direction if not self._wiring.by_phone(way)]
            listed = self._check(tr("Devices"), self._list_devices) if own else None
            if self._wiring.wants_phone:
                self._check(tr("Table phone"), _find_network)
            recognizer = self._check(tr("Recognizer"), self._load_recognizer)
            voice = self._check(tr("Voice"), self._load_voice)
            speaker = microphone = None
            if listed and Direction.OUT in own:
                speaker = self._check(tr("Speaker"), self._open_speaker)
            if listed and Direction.IN in own:
                microphone = self._check(tr("Microphone"), self._open_microphone)
            if microphone and self._check(tr("Level"), self._level):
                if speaker and voice:
                    self._check(tr("Echo"), lambda: self._measure_echo(speaker, voice))
                if recognizer and microphone.format:
                    self._check(tr("Test word"), lambda: self._hear_word(recognizer, speaker, voice))
        self._console.print(
            tr("Mend what failed, and run this again.") if self._failures else tr("Ready to play.")
        )
        return not self._failures

    def _check(self, name: str, check: Callable[[], tuple[T, str]]) -> T | None:
        try:
            result, finding = check()
        except UserError as error:
            self._failures += 1
            self._console.print(
                Text.assemble((tr("FAIL").ljust(len(_INDENT)), "bold red"), f"{name}: {error}")
            )
            return None
        self._console.print(Text.assemble(("ok    ", "green"), f"{name}: {finding}"))
        return result

    def _list_devices(self) -> tuple[bool, str]:
        if not self._wiring.devices:
            raise UserError(tr("None was found. Connect a microphone and a speaker, or play with --text."))
        lines = [tr("choose with --mic and --speaker, by number or name")]
        for device in self._wiring.devices:
            roles = [_role(way, way in device.default) for way in Direction if device.channels[way]]
            lines.append(f"{device.number:8}  {device.name} ({device.system}): {', '.join(roles)}")
        return True, "\n".join(lines)

    def _load_recognizer(self) -> tuple[Recognizer, str]:
        engine, model = self._hearing.engine, self._hearing.model
        if not is_set_up(engine, model, self._language):
            raise UserError(tr("Its model is not ready. Run `ftd-voice setup` while you have a network."))
        recognizer = self._hearing.load_taught(self._language, self._console.print)
        return recognizer, tr("{model} loads for --lang {code}", model=model or engine, code=self._language)

    def _load_voice(self) -> tuple[Synthesizer, str]:
        voice = self._opened.enter_context(closing(voice_for(self._language, self._voice)))
        if not voice.render(_COUNTING).any():
            raise UserError(tr("{voice} is silent. Choose another with --voice.", voice=voice.name))
        return voice, voice.name

    def _open_speaker(self) -> tuple[Loudspeaker, str]:
        speaker = Loudspeaker(
            self._wiring.device(Direction.OUT),
            lambda block, line: self._sound.put((Direction.OUT, block, line)),
            partial(self._connected, Direction.OUT),
        )
        return self._opened.enter_context(closing(speaker)), str(speaker.format)

    def _open_microphone(self) -> tuple[Microphone, str]:
        microphone = Microphone(
            self._wiring.device(Direction.IN),
            lambda block: self._sound.put((Direction.IN, block, None)),
            partial(self._connected, Direction.IN),
        )
        return self._opened.enter_context(closing(microphone)), str(microphone.format)

    def _level(self) -> tuple[bool, str]:
        blocks = []
        with Live(console=self._console, transient=True, refresh_per_second=15) as live:
            for block in self._listen(_METER_SECONDS):
                blocks.append(np.abs(block))
                meter = _meter(np.concatenate(blocks[-5:]).max())
                live.update(Text(_INDENT + tr("Say something. {meter}", meter=meter)))
        sound = np.concatenate(blocks)
        if not sound.any():
            raise UserError(silent_hint())
        if np.mean(sound > 0.99) > _CLIPPED_SHARE:
            raise UserError(tr("The microphone is overloaded. Turn its level down in the system's settings."))
        meter = _meter(sound.max())
        if sound.max() < _FAINT:
            return True, tr(
                "{meter} at the loudest. If you spoke, turn the microphone up or try --mic", meter=meter
            )
        return True, tr("{meter} at the loudest", meter=meter)

    def _measure_echo(self, speaker: Loudspeaker, voice: Synthesizer) -> tuple[bool, str]:
        counting = voice.render(_COUNTING)
        speaker.play(Clip(counting, voice.rate, line=1))
        for _ in self._listen(len(counting) / voice.rate + _ECHO_SECONDS):
            pass
        if (delay := self._echo.delay) is None:
            return True, tr("none. If you did not hear the counting, turn the speaker up or try --speaker")
        found = tr("the dealer's voice comes back after {ms} ms.", ms=round(max(delay, 0) * 1000))
        if self._echo.converged:
            return True, found + " " + tr("It is cancelled, so players may answer over it")
        return True, found + " " + tr("It is not cancelled yet, so players should let the dealer finish")

    def _hear_word(
        self, recognizer: Recognizer, speaker: Loudspeaker | None, voice: Synthesizer | None
    ) -> tuple[bool, str]:
        word = load_grammar(self._language).value_words[_TEST_RANK][0]
        self._console.print(_INDENT + tr('Say "{word}" now.', word=word))
        heard = self._words(recognizer, _WORD_SECONDS)
        if _TEST_RANK in heard:
            return True, tr('heard "{word}"', word=word)
        if not heard and speaker and voice:
            speaker.play(Clip(voice.render(f"{word}."), voice.rate, line=2))
            if _TEST_RANK in self._words(recognizer, 2 * _ECHO_SECONDS):
                return True, tr('heard "{word}" from the speaker, since nobody said it', word=word)
        raise UserError(
            tr(
                'Did not hear "{word}". Put the microphone within arm\'s reach, check --mic and --lang, '
                "or let `ftd-voice teach` learn your voice.",
                word=word,
            )
        )

    def _words(self, recognizer: Recognizer, seconds: float) -> list[int | None]:
        ranks = []
        for _, decision in first_guesses(recognizer, self._listen(seconds)):
            ranks.append(decision.intent.rank if decision.intent else None)
            if ranks[-1] == _TEST_RANK:
                break
        recognizer.reset()
        return ranks

    def _listen(self, seconds: float) -> Iterator[Samples]:
        """The microphone's next seconds."""
        wanted = to_samples(seconds)
        while wanted > 0:
            direction, samples, line = self._sound.get()
            if samples is None:
                raise UserError(
                    tr("The microphone has stopped. Plug it in again, or try --mic.")
                    if direction is Direction.IN
                    else tr("The speaker has stopped. Plug it in again, or try --speaker.")
                )
            if direction is Direction.OUT:
                self._echo.play(samples, line)
            else:
                for block in self._blocks(samples):
                    self._echo.hear(block)
                wanted -= len(samples)
                yield samples

    def _connected(self, direction: Direction, connected: bool) -> None:
        if not connected:
            self._sound.put((direction, None, None))


def _find_network() -> tuple[bool, str]:
    if (address := lan_address()) is None:
        raise UserError(no_network())
    return True, tr(
        "phones reach this computer at {address}. The phone's own sound is tried in the game", address=address
    )


def _role(direction: Direction, default: bool) -> str:
    if direction is Direction.IN:
        return tr("default microphone") if default else tr("microphone")
    return tr("default speaker") if default else tr("speaker")


def _meter(peak: float) -> str:
    decibels = max(20 * math.log10(peak + 1e-12), -_METER_RANGE_DB)
    bar = "#" * round(_METER_WIDTH * (1 + min(decibels, 0) / _METER_RANGE_DB))
    return f"[{bar:.<{_METER_WIDTH}}] {decibels:.0f} dB"
