"""`ftd-voice teach`"""

from contextlib import closing
from typing import Annotated

from typer import Option

from ftd_voice.cli.interview import choose_language
from ftd_voice.cli.options import AudioIn, Engine, EngineName, Lang, Mic, Model
from ftd_voice.errors import UserError, notify
from ftd_voice.storage.settings import load_settings
from ftd_voice.translation import tr


def teach(
    lang: Lang = None,
    forget: Annotated[
        bool, Option("--forget", metavar="", help="Delete all taught voices, in every language.")
    ] = False,
    engine: Engine = EngineName.WHISPER,
    model: Model = None,
    mic: Mic = None,
    audio_in: AudioIn = None,
) -> None:
    """Teach the dealer a player's voice. It keeps what the model made of it, never the sound."""
    from ftd_voice.storage.voices import add_voices, check_room, forget_voices, load_voices

    if forget:
        print(tr("The taught voices are deleted.") if forget_voices() else tr("No voices have been taught."))
        return
    if engine is not EngineName.WHISPER:
        raise UserError(tr("The {engine} engine cannot learn voices. Leave out --engine.", engine=engine))

    from ftd_voice.audio.wiring import Wiring
    from ftd_voice.cli.sound import Hearing
    from ftd_voice.cli.warm_up import WarmUp
    from ftd_voice.runtime.listener import listen

    language = choose_language(lang, load_settings())
    wiring = Wiring(mic=mic, audio_in=audio_in)
    wiring.check_input()
    recognizer = Hearing(engine, model).load_taught(language, notify)
    assert recognizer.fingerprint is not None
    # A file that cannot be added to shows before anyone speaks.
    check_room(load_voices(language, recognizer.fingerprint, recognizer.feature_width))
    warm_up = WarmUp(language, second_tries=audio_in is None)
    try:
        with closing(wiring.listen()) as blocks:
            warm_up.give(listen(recognizer, blocks))
    finally:  # What was said before a Ctrl-C is kept too.
        if warm_up.examples:
            add_voices(language, recognizer.fingerprint, warm_up.examples)
            print(f"\n{warm_up.summary()}")
    if not warm_up.examples:
        raise UserError(tr("Nothing could be learned. Say each line on its own, with a pause after it."))
