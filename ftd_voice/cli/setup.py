"""`ftd-voice setup`"""

from ftd_voice.cli.options import Engine, EngineName, Lang, Model, Voice
from ftd_voice.language.catalog import languages, load_language
from ftd_voice.paths import models_folder
from ftd_voice.translation import tr


def setup(
    lang: Lang = None, engine: Engine = EngineName.WHISPER, model: Model = None, voice: Voice = None
) -> None:
    """Download and build all that is needed to play offline, in every language unless --lang names one."""
    from ftd_voice.cli.sound import Hearing, voice_for

    chosen = languages() if lang is None else (load_language(lang),)
    if lang is None and engine is EngineName.VOSK and model is None:
        chosen = tuple(language for language in chosen if language.vosk_model)
    for language in chosen:
        Hearing(engine, model).load(language.code)
        voice_for(language.code, voice, retry=True).close()
        print(tr("Ready: {language}.", language=language.name), flush=True)
    print(tr("Playing needs no network now. The models are in {folder}.", folder=models_folder()))
