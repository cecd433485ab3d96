"""Players' names: what a name may be, and when two spellings are the same person."""

import unicodedata
from collections.abc import Iterable
from dataclasses import replace
from typing import TYPE_CHECKING, TypeVar

from ftd_voice.errors import UserError
from ftd_voice.translation import tr

if TYPE_CHECKING:
    from _typeshed import DataclassInstance

MAX_NAME_LENGTH = 40

_Entry = TypeVar("_Entry", bound="DataclassInstance")
_NAME_FIELDS = ("player", "dealer", "to", "social", "dry")

_JOINERS = "\N{ZERO WIDTH JOINER}\N{ZERO WIDTH NON-JOINER}"  # invisible, but emoji and Persian need them
_CONTROL_CATEGORIES = ("Cc", "Cf", "Cs")
# Direction marks, embeddings and isolates, a zero-width space and a byte order mark: a name that is copied
# from a contact list or a chat brings them along unseen.
_PASTED = dict.fromkeys(
    [0x061C, 0x200B, 0x200E, 0x200F, *range(0x202A, 0x202F), *range(0x2066, 0x206A), 0xFEFF]
)
# The Hangul fillers and the empty Braille cell count as letters and symbols, but have no ink.
_INKLESS = "\u115f\u1160\u3164\uffa0\u2800"


def clean_name(text: str) -> str:
    """The name as it is shown: composed accents and single spaces. Raises UserError if it cannot be one."""
    name = unicodedata.normalize("NFC", " ".join(text.translate(_PASTED).split()))
    if len(name) > MAX_NAME_LENGTH:
        raise UserError(
            tr(
                "The name that starts {start!r} is too long. Use at most {most} characters.",
                start=name[:12],
                most=MAX_NAME_LENGTH,
            )
        )
    if any(unicodedata.category(char) in _CONTROL_CATEGORIES and char not in _JOINERS for char in name):
        raise UserError(
            tr("The name {name!r} holds a control character. Type it again as plain text.", name=name)
        )
    if "," in name:
        raise UserError(
            tr("The name {name!r} holds a comma, which separates names. Leave the comma out.", name=name)
        )
    if shows_blank(name):
        raise UserError(tr("A name is empty, or shows as blank. Give every player a name."))
    return name


def shows_blank(name: str) -> bool:
    """Whether it holds nothing but spaces, joiners, marks with no letter under them, and the like."""
    return all(char in _INKLESS or unicodedata.category(char)[0] in "MZ" or char in _JOINERS for char in name)


def find_name(name: str, names: Iterable[str]) -> str | None:
    """The one of `names` that is the same name, in whatever case or Unicode form."""
    wanted = _identity(name)
    return next((known for known in names if _identity(known) == wanted), None)


def renamed_in(entries: Iterable[_Entry], name: str, new_name: str) -> tuple[_Entry, ...]:
    """Turns and the like, with the new name wherever they name that player."""

    def renamed(value: object) -> object:
        if isinstance(value, tuple):
            return tuple(map(renamed, value))
        return new_name if isinstance(value, str) and find_name(value, [name]) else value

    return tuple(
        replace(entry, **{key: renamed(value) for key, value in vars(entry).items() if key in _NAME_FIELDS})
        for entry in entries
    )


def split_names(text: str) -> tuple[str, ...]:
    """Read "Ola, Kari,,Per" as three names."""
    return tuple(name for item in text.translate(_PASTED).split(",") if (name := item.strip()))


def parse_spoken_name(text: str) -> tuple[str, str]:
    """Read "Christine=Kristine" as a name, and the spelling that the voice is to read in its place."""
    name, _, spoken = text.partition("=")
    if not (name.strip() and spoken.strip()):
        raise UserError(
            tr(
                "Cannot read {text!r} as a name and how it is said. Give both: Christine=Kristine.",
                text=text[:MAX_NAME_LENGTH],
            )
        )
    return clean_name(name), clean_name(spoken)


def _identity(name: str) -> str:
    folded = unicodedata.normalize("NFKC", unicodedata.normalize("NFKC", name.translate(_PASTED)).casefold())
    return " ".join("".join(char for char in folded if char not in _JOINERS).split())
