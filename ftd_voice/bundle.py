"""The data that ships with the program."""

from pathlib import Path
from typing import Literal


def bundled(name: Literal["grammars", "models"]) -> Path:
    """A data folder: inside the package in a wheel, beside it in a checkout."""
    package = Path(__file__).parent
    in_wheel = package / "data" / name
    return in_wheel if in_wheel.is_dir() else package.parent / name
