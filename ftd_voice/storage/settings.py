"""Last time's answers, to offer again. They are only a convenience, so trouble with them stops nothing."""

from contextlib import suppress
from dataclasses import dataclass

from ftd_voice.game.setup import Setup
from ftd_voice.paths import home_folder
from ftd_voice.storage.files import TooNew, Unreadable, VersionedFile

_FORMAT = 1


@dataclass(frozen=True)
class Settings:
    language: str
    setup: Setup
    phones: bool = False  # the set-up's last answer to whether phones will join


def load_settings() -> Settings | None:
    """None the first time, and when the file cannot be used."""
    try:
        return _file().read()
    except Unreadable:
        return None


def save_settings(settings: Settings) -> None:
    """Replaces a damaged file but not a newer one. A full disk is left for the game's save to report."""
    try:
        _file().read()
    except TooNew:
        return
    except Unreadable:
        pass
    with suppress(OSError):
        _file().write(settings)


def remember_game(language: str, setup: Setup) -> None:
    """However a game was set up, it is offered next time. Only the set-up's question changes `phones`."""
    last = load_settings()
    save_settings(Settings(language, setup, last is not None and last.phones))


def _file() -> VersionedFile[Settings]:
    return VersionedFile(home_folder() / "settings.json", Settings, _FORMAT)
