"""Finds a Vosk model, loads it and checks that it can be held to a grammar."""

import os
from pathlib import Path

import vosk

from ftd_voice.errors import UserError
from ftd_voice.hearing.vosk.archive import archives, fetch_archive
from ftd_voice.language.catalog import Language
from ftd_voice.native import ascii_path
from ftd_voice.translation import tr

_SILENT = -3  # Kaldi's log level below errors; a failure is reported from here, in one line
_UNKNOWN_WORDS = ("[unk]", "<UNK>", "<unk>")


class Model:
    def __init__(self, folder: Path) -> None:
        _check_layout(folder)
        vosk.SetLogLevel(_SILENT)
        self.folder = folder
        path = str(ascii_path(folder))
        try:
            self.handle = vosk.Model(path)
        except Exception as error:  # The library raises no narrower class.
            raise UserError(
                tr(
                    "The Vosk model in {folder} is damaged. Delete that folder and fetch the model again.",
                    folder=folder,
                )
            ) from error
        self.unknown_word = next(filter(self.knows, _UNKNOWN_WORDS), None)
        """What it answers for speech outside the grammar, if it has such a word."""

    def knows(self, word: str) -> bool:
        return bool(self.handle.vosk_model_find_word(word) >= 0)


def find_model(choice: str | None, language: Language) -> Path:
    """The folder for `--model`: a folder itself, a name in the catalogue, or None for the language's own."""
    name = choice or language.vosk_model
    if name is None:
        raise UserError(
            tr(
                "Vosk publishes no model for {language}. "
                "Use --engine whisper, or give --model the folder of a Vosk model of your own.",
                language=language.name,
            )
        )
    if choice and (folder := Path(os.path.expanduser(choice))).is_dir():
        return folder
    if archive := archives().get(name):
        return fetch_archive(archive)
    raise UserError(
        tr("There is no folder {name!r}. Give --model the folder of an unpacked Vosk model.", name=name)
    )


def _check_layout(folder: Path) -> None:
    """Vosk only logs that it ignores a grammar, so the files are asked instead."""

    def has(part: str, file: str) -> bool:
        return (folder / part / file).is_file() or (folder / file).is_file()  # older models are flat

    if not has("am", "final.mdl"):
        raise UserError(
            tr("{folder} is no Vosk model. Give --model the folder that holds am/final.mdl.", folder=folder)
        )
    if has("graph", "HCLG.fst") or not (has("graph", "HCLr.fst") and has("graph", "Gr.fst")):
        raise UserError(
            tr(
                "The Vosk model in {folder} cannot be held to a grammar. "
                "Use one with 'small' or 'lgraph' in its name.",
                folder=folder,
            )
        )
