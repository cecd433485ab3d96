"""`ftd-voice doctor`"""

from typer import Exit

from ftd_voice.cli.interview import likely_language
from ftd_voice.cli.options import Engine, EngineName, Lang, Mic, Model, Speaker, Voice
from ftd_voice.language.catalog import resolve_language
from ftd_voice.storage.settings import load_settings


def doctor(
    lang: Lang = None,
    engine: Engine = EngineName.WHISPER,
    model: Model = None,
    voice: Voice = None,
    mic: Mic = None,
    speaker: Speaker = None,
) -> None:
    """Check the devices, the models, the voice and the echo, and listen for a test word."""
    from ftd_voice.audio.wiring import Wiring
    from ftd_voice.cli.checkup import Checkup
    from ftd_voice.cli.sound import Hearing

    language = likely_language(load_settings()) if lang is None else resolve_language(lang)
    if not Checkup(language, Wiring(mic, speaker), Hearing(engine, model), voice).run():
        raise Exit(1)
