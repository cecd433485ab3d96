"""How the voice is to say the players' names, kept from one evening to the next."""

from ftd_voice.errors import UserError
from ftd_voice.game.names import find_name
from ftd_voice.paths import home_folder
from ftd_voice.storage.files import VersionedFile, why_unwritable
from ftd_voice.translation import tr

_FORMAT = 1

SpokenNames = dict[str, dict[str, str]]
"""By language, each name with the spelling that the voice reads in its place."""


def load_spoken_names() -> SpokenNames:
    """Empty the first time. Raises Unreadable for a file that is damaged or newer."""
    return _file().read() or {}


def save_spoken_name(language: str, name: str, spoken: str) -> None:
    """Raises UserError if the file cannot be read or written, and then leaves it as it is."""
    known = load_spoken_names()
    names = known.setdefault(language, {})
    names[find_name(name, names) or name] = spoken
    try:
        _file().write(known)
    except OSError as error:
        failure = tr("Cannot save how the name is said in {folder}.", folder=home_folder())
        raise UserError(f"{failure} {why_unwritable(error)}") from error


def _file() -> VersionedFile[SpokenNames]:
    return VersionedFile(home_folder() / "names.json", SpokenNames, _FORMAT)
