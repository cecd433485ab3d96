"""Chooses the speech engine. Each is imported only when chosen, since both are slow to load."""

from pathlib import Path

from ftd_voice.hearing.recognizer import Recognizer
from ftd_voice.language.catalog import load_language


def load_recognizer(engine: str, model: str | None, code: str, wake_word: str | None = None) -> Recognizer:
    """A recognizer for one language, after downloading and building what is missing."""
    if engine == "vosk":
        from ftd_voice.hearing.vosk import load_vosk

        return load_vosk(model, code, wake_word)
    from ftd_voice.hearing.whisper.model.checkpoint import find_checkpoint
    from ftd_voice.hearing.whisper.recognizer import WhisperRecognizer

    return WhisperRecognizer(find_checkpoint(model), code, wake_word)


def is_set_up(engine: str, model: str | None, code: str) -> bool:
    """Whether `load_recognizer` can do without the network."""
    if engine == "vosk":
        from ftd_voice.hearing.vosk.archive import archives

        archive = archives().get(model or load_language(code).vosk_model or "")
        return archive is None or archive.folder.is_dir()
    from ftd_voice.hearing.whisper.model.checkpoint import locate

    source = locate(model)
    return isinstance(source, Path) or not source.missing
