"""The options that several commands share."""

from enum import StrEnum, auto
from pathlib import Path
from typing import Annotated

from typer import Option

from ftd_voice.errors import UserError
from ftd_voice.language.catalog import languages, resolve_language
from ftd_voice.translation import set_table_language, tr

SOUND = "Sound"


class EngineName(StrEnum):
    WHISPER = auto()
    VOSK = auto()


def _word_messages_in(given: str | None) -> str | None:
    if given is not None:
        set_table_language(resolve_language(given))
    return given


Lang = Annotated[
    str | None,
    Option(
        "--lang",
        metavar="CODE",
        help="The language, by its code or its name.",
        show_default=False,
        callback=_word_messages_in,
        is_eager=True,
    ),
]
Engine = Annotated[
    EngineName,
    Option("--engine", metavar="|".join(EngineName), help="The speech recognizer.", rich_help_panel=SOUND),
]
Model = Annotated[
    str | None,
    Option(
        "--model",
        metavar="NAME",
        help="whisper-tiny, whisper-base, whisper-small (the default), a hub name or a folder.",
        rich_help_panel=SOUND,
    ),
]
Voice = Annotated[
    str | None,
    Option(
        "--voice",
        metavar="NAME",
        help="A Piper voice, an .onnx file or a system voice.",
        rich_help_panel=SOUND,
    ),
]
Mic = Annotated[
    str | None,
    Option(
        "--mic",
        metavar="DEVICE",
        help="A microphone's number or name in `doctor`, or phone.",
        rich_help_panel=SOUND,
    ),
]
Speaker = Annotated[
    str | None,
    Option(
        "--speaker",
        metavar="DEVICE",
        help="A speaker's number or name in `doctor`, or phone.",
        rich_help_panel=SOUND,
    ),
]
AudioIn = Annotated[
    Path | None,
    Option(
        "--audio-in",
        metavar="FILE",
        help="Listen to a file instead of the microphone.",
        rich_help_panel=SOUND,
    ),
]
WakeWord = Annotated[
    bool,
    Option(
        "--wake-word",
        metavar="",
        help="For very loud rooms: hear only what starts with the wake word, as in 'dealer, seven'.",
        rich_help_panel=SOUND,
    ),
]


def required_language(given: str | None) -> str:
    """The code of the language that --lang names."""
    if given is None:
        codes = ", ".join(language.code for language in languages())
        raise UserError(tr("No language is chosen. Give --lang with one of {codes}.", codes=codes))
    return resolve_language(given)
