"""Where the user's files are, and how one is put in place."""

import os
import time
from pathlib import Path

import platformdirs

from ftd_voice.errors import UserError
from ftd_voice.translation import tr

_APP = "ftd-voice"
_SCANNER_WAITS = (0.01, 0.03, 0.06, 0.1, 0.3, 0.5)  # seconds


def home_folder() -> Path:
    """Saves, settings and learned voices."""
    return _moved_by("FTD_VOICE_HOME") or platformdirs.user_data_path(_APP, appauthor=False)


def models_folder() -> Path:
    """Downloaded and built models. All of it can be fetched or built again."""
    return _moved_by("FTD_VOICE_MODELS") or platformdirs.user_cache_path(_APP, appauthor=False)


def put_in_place(finished: Path, target: Path) -> None:
    """`Path.replace`, tried for a second: Windows refuses it while a virus scanner reads either file."""
    for wait in _SCANNER_WAITS:
        try:
            finished.replace(target)
        except PermissionError:
            time.sleep(wait)
        else:
            return
    finished.replace(target)


def _moved_by(variable: str) -> Path | None:
    value = os.environ.get(variable)
    try:
        return Path(value).expanduser() if value else None
    except RuntimeError:
        raise UserError(
            tr(
                "{variable} is {value!r}, but that home folder is unknown. Set it to a full path.",
                variable=variable,
                value=value,
            )
        ) from None
