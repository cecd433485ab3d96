"""Players' names: what a name may be, and when two spellings are the same person."""

import unicodedata
from collections.abc import Iterable

from ftd_voice.errors import UserError

MAX_NAME_LENGTH = 40

_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"  # invisible, but emoji and Persian need them
_CONTROL_CATEGORIES = ("Cc", "Cf", "Cs")


def clean_name(text: str) -> str:
    """The name as it is shown: composed accents and single spaces. Raises UserError if it cannot be one."""
    name = unicodedata.normalize("NFC", " ".join(text.lstrip("\N{BYTE ORDER MARK}").split()))
    if len(name) > MAX_NAME_LENGTH:
        raise UserError(
            f"The name that starts {name[:12]!r} is too long. Use at most {MAX_NAME_LENGTH} characters."
        )
    if any(unicodedata.category(char) in _CONTROL_CATEGORIES and char not in _JOINERS for char in name):
        raise UserError(f"The name {name!r} holds a control character. Type it again as plain text.")
    if "," in name:
        raise UserError(f"The name {name!r} holds a comma, which separates names. Leave the comma out.")
    if not _identity(name):
        raise UserError("A name is empty. Give every player a name.")
    return name


def find_name(name: str, names: Iterable[str]) -> str | None:
    """The one of `names` that is the same name, in whatever case or Unicode form."""
    wanted = _identity(name)
    return next((known for known in names if _identity(known) == wanted), None)


def split_names(text: str) -> tuple[str, ...]:
    """Read "Ola, Kari,,Per" as three names."""
    return tuple(name for item in text.split(",") if (name := item.strip()))


def _identity(name: str) -> str:
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name).casefold())
    return " ".join("".join(char for char in folded if char not in _JOINERS).split())
