"""Loads the recognizer and the voice as the options ask. It is slow to import, so a typed game never does."""

from collections.abc import Callable
from contextlib import ExitStack, nullcontext
from dataclasses import dataclass

from ftd_voice.audio.wiring import Wiring
from ftd_voice.hearing.engines import load_recognizer
from ftd_voice.hearing.recognizer import Recognizer
from ftd_voice.language.catalog import load_language
from ftd_voice.language.intents import Kind
from ftd_voice.native import missing_runtime
from ftd_voice.progress import watching
from ftd_voice.runtime.inbox import Inbox
from ftd_voice.runtime.model_switcher import Models, ModelSwitcher
from ftd_voice.runtime.sound_system import SoundSystem
from ftd_voice.runtime.table_sound import Notice
from ftd_voice.screens.screen import Loading
from ftd_voice.speaking.synthesizer import Synthesizer
from ftd_voice.speaking.voices import load_voice
from ftd_voice.storage.files import Unreadable
from ftd_voice.storage.voices import load_voices
from ftd_voice.translation import tr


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
        if recognizer.fingerprint is None:
            return recognizer
        try:
            examples = load_voices(language, recognizer.fingerprint, recognizer.feature_width)
        except Unreadable as problem:
            warn(tr("Taught voices are not used: {problem}", problem=problem))
            return recognizer
        for kind, rank, features in examples:
            recognizer.learn(rank if kind == Kind.GUESS else None, features)
        return recognizer


def voice_for(language: str, choice: str | None, *, retry: bool = False) -> Synthesizer:
    facts = load_language(language)
    return load_voice(choice, facts.piper_voice, facts.espeak_voice, retry)


def open_sound(
    opened: ExitStack,
    wiring: Wiring,
    hearing: Hearing,
    voice: str | None,
    inbox: Inbox,
    language: str,
    *,
    patient: bool,
) -> ModelSwitcher:
    """The sound system, which `opened` will close, with `language` loaded or on its way."""
    on_screens = not patient  # A patient start has no screens yet, so its progress goes to standard error.

    def load(language: str, report: Callable[[Loading], None]) -> Models:
        reporting = watching(lambda text, share: report(Loading(text, share)))
        with missing_runtime(), reporting if on_screens else nullcontext():
            return _load_models(hearing, voice, lambda text: inbox.put(Notice(text)), language)

    switcher = ModelSwitcher(
        opened.enter_context(SoundSystem(wiring, inbox.put)), load, lambda: inbox.put(None), patient=patient
    )
    switcher.load_first(language)
    on_screens = True
    return switcher


def _load_models(hearing: Hearing, voice: str | None, warn: Callable[[str], None], language: str) -> Models:
    # A chosen voice comes first, so that a typo in it shows before the long download. The default one
    # comes last, so that a start without a network ends before the voice is given up for lost.
    with ExitStack() as on_failure:
        chosen = voice_for(language, voice) if voice else None
        if chosen:
            on_failure.callback(chosen.close)
        recognizer = hearing.load_taught(language, warn)
        on_failure.pop_all()
    return Models(recognizer, chosen or voice_for(language, None))
