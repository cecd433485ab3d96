"""Where the program's own data and the user's files are."""

import os
from pathlib import Path
from typing import Literal

import platformdirs

_APP = "ftd-voice"


def bundled(name: Literal["grammars", "models"]) -> Path:
    """A data folder that ships with the program: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    in_wheel = package / "data" / name
    return in_wheel if in_wheel.is_dir() else package.parent / name


def home_folder() -> Path:
    """Saves, settings and learned voices."""
    return _moved_by("FTD_VOICE_HOME") or platformdirs.user_data_path(_APP, appauthor=False)


def models_folder() -> Path:
    """Downloaded and built models. All of it can be fetched or built again."""
    return _moved_by("FTD_VOICE_MODELS") or platformdirs.user_cache_path(_APP, appauthor=False)


def _moved_by(variable: str) -> Path | None:
    value = os.environ.get(variable)
    return Path(value).expanduser() if value else None
