"""Finds a Vosk model, loads it and checks that it can be held to a grammar."""

from pathlib import Path

import vosk

from ftd_voice.errors import UserError
from ftd_voice.hearing.vosk.archive import archives, fetch_archive
from ftd_voice.language.catalog import Language

_SILENT = -3  # Kaldi's log level below errors; a failure is reported from here, in one line
_UNKNOWN_WORDS = ("[unk]", "<UNK>", "<unk>")


class Model:
    def __init__(self, folder: Path) -> None:
        _check_layout(folder)
        vosk.SetLogLevel(_SILENT)
        self.folder = folder
        try:
            self.handle = vosk.Model(str(folder))
        except Exception as error:  # The library raises no narrower class.
            raise UserError(
                f"The Vosk model in {folder} is damaged. Delete that folder and fetch the model again."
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
            f"Vosk publishes no {language.english_name} model. "
            "Use --engine whisper, or give --model the folder of a Vosk model of your own."
        )
    if choice and (folder := Path(choice).expanduser()).is_dir():
        return folder
    if archive := archives().get(name):
        return fetch_archive(archive)
    raise UserError(f"There is no folder {name!r}. Give --model the folder of an unpacked Vosk model.")


def _check_layout(folder: Path) -> None:
    """Vosk only logs that it ignores a grammar, so the files are asked instead."""

    def has(part: str, file: str) -> bool:
        return (folder / part / file).is_file() or (folder / file).is_file()  # older models are flat

    if not has("am", "final.mdl"):
        raise UserError(f"{folder} is no Vosk model. Give --model the folder that holds am/final.mdl.")
    if has("graph", "HCLG.fst") or not (has("graph", "HCLr.fst") and has("graph", "Gr.fst")):
        raise UserError(
            f"The Vosk model in {folder} cannot be held to a grammar. "
            "Use one with 'small' or 'lgraph' in its name."
        )
