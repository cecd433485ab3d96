"""Loads the ear and the voice as the options ask. It is slow to import, so a typed game never does."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import dataclass

from ftd_voice.audio.wiring import Wiring
from ftd_voice.hearing.engines import load_recognizer
from ftd_voice.hearing.recognizer import Recognizer
from ftd_voice.language.catalog import load_language
from ftd_voice.language.intents import Expectation, Intent, Kind
from ftd_voice.runtime.ear import Ear, Heard
from ftd_voice.runtime.sound_system import SoundSystem
from ftd_voice.runtime.table_sound import Report
from ftd_voice.sound import Samples
from ftd_voice.speaking.synthesizer import Synthesizer
from ftd_voice.speaking.voices import load_voice
from ftd_voice.storage.files import Unreadable
from ftd_voice.storage.voices import load_voices


@dataclass(frozen=True)
class Hearing:
    engine: str
    model: str | None
    wake_word: bool = False

    def load(self, language: str) -> Recognizer:
        """A recognizer that has learned nothing. The first time, its model is downloaded and built."""
        wake_word = load_language(language).wake_word if self.wake_word else None
        return load_recognizer(self.engine, self.model, language, wake_word)

    def load_taught(self, language: str, warn: Callable[[str], None]) -> Recognizer:
        """A recognizer that knows the voices that `teach` has kept."""
        recognizer = self.load(language)
        try:
            examples = load_voices(language, recognizer.fingerprint) if recognizer.fingerprint else []
        except Unreadable as problem:
            warn(f"Taught voices are not used: {problem}")
            return recognizer
        for kind, rank, features in examples:
            if kind in tuple(Kind):
                recognizer.learn(Intent(Kind(kind), rank), features)
        return recognizer


def voice_for(language: str, choice: str | None, *, retry: bool = False) -> Synthesizer:
    facts = load_language(language)
    return load_voice(choice, facts.piper_voice, facts.espeak_voice, retry)


def utterances(recognizer: Recognizer, blocks: Iterable[Samples]) -> Iterator[Heard]:
    """What the live path hears in a stream, while a first guess is awaited."""
    ear, expectation = Ear(recognizer), Expectation()
    for block in blocks:
        yield from ear.feed(block, expectation)
    yield from ear.flush(expectation)


class SoundDesk:
    """Keeps the sound system in the language of the game, which a screen may change."""

    def __init__(
        self,
        wiring: Wiring,
        hearing: Hearing,
        voice: str | None,
        report: Callable[[Report], None],
        warn: Callable[[str], None],
    ) -> None:
        self._wiring = wiring
        self._hearing = hearing
        self._voice = voice
        self._report = report
        self._warn = warn
        self._language: str | None = None
        self._system: SoundSystem | None = None

    def __enter__(self) -> "SoundDesk":
        return self

    def __exit__(self, error: type[BaseException] | None, *_: object) -> None:
        if self._system:
            self._system.close(finish=error is None)

    def sound_for(self, language: str) -> SoundSystem:
        """Raises UserError, and stays in the former language, if a model cannot be had."""
        if self._system is None:
            self._system = SoundSystem(self._wiring, *self._load(language), self._report)
        elif language != self._language:
            self._system.switch(*self._load(language))
        self._language = language
        return self._system

    def _load(self, language: str) -> tuple[Recognizer, Synthesizer]:
        # A chosen voice comes first, so that a typo in it shows before the long download. The default one
        # comes last, so that a start without a network ends before the voice is given up for lost.
        with ExitStack() as on_failure:
            chosen = voice_for(language, self._voice) if self._voice else None
            if chosen:
                on_failure.callback(chosen.close)
            recognizer = self._hearing.load_taught(language, self._warn)
            on_failure.pop_all()
        return recognizer, chosen or voice_for(language, None)
