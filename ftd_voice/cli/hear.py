"""`ftd-voice hear`"""

from typing import Annotated

from typer import Argument

from ftd_voice.cli.options import Engine, EngineName, Lang, Model, WakeWord, required_language
from ftd_voice.host.utterance import Action
from ftd_voice.screens.json_lines import intent_fields, print_json


def hear(
    files: Annotated[list[str], Argument(metavar="FILE...", help="WAV, FLAC, Ogg or MP3.")],
    lang: Lang = None,
    engine: Engine = EngineName.WHISPER,
    model: Model = None,
    wake_word: WakeWord = False,
) -> None:
    """Tell what the dealer hears in sound files, as JSON."""
    from ftd_voice.audio.files import stream_sound
    from ftd_voice.cli.sound import Hearing
    from ftd_voice.runtime.listener import first_guesses

    language = required_language(lang)
    for file in files:  # before the slow part
        next(stream_sound(file))
    recognizer = Hearing(engine, model, wake_word).load(language)
    for file in files:
        for heard, decision in first_guesses(recognizer, stream_sound(file)):
            print_json(
                {
                    "file": file,
                    "start": round(heard.utterance.start, 3),
                    "end": round(heard.utterance.end, 3),
                    **intent_fields(decision.intent),
                    "decision": decision.label,
                    "not_caught": decision.action is Action.NOT_CAUGHT,
                    "reason": decision.reason,
                    "ms": round(heard.ms, 1),
                    "text": decision.text,
                    "confidence": round(decision.confidence, 3),
                }
            )
