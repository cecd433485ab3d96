"""Files that carry a format version, are private to the user, and are never seen half written."""

import glob
import os
import tempfile
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from ftd_voice.errors import UserError

T = TypeVar("T")

_PARTIAL = ".partial"


class Unreadable(UserError):
    """A file is there but cannot be used. The message names it."""

    def __init__(self, path: Path, cause: str = "is damaged", remedy: str = "Move or delete it.") -> None:
        super().__init__(f"{path} {cause}, and is left as it is. {remedy}")


class TooNew(Unreadable):
    def __init__(self, path: Path) -> None:
        super().__init__(path, "is from a newer ftd-voice", "Upgrade to open it.")


class _Envelope(msgspec.Struct):
    format: int
    content: msgspec.Raw = msgspec.Raw()


@dataclass(frozen=True)
class VersionedFile(Generic[T]):
    """One value as JSON. `schema` is its type: a dataclass, or anything else that msgspec handles."""

    path: Path
    schema: type[T]
    format: int

    def read(self) -> T | None:
        """The value, or None if there is no file. Raises Unreadable for a file that cannot be used."""
        try:
            envelope = msgspec.json.decode(self.path.read_bytes(), type=_Envelope)
            if envelope.format == self.format:
                return msgspec.json.decode(envelope.content, type=self.schema)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            raise Unreadable(self.path, f"cannot be read ({error.strerror})", "Check it.") from error
        except (ValueError, RecursionError, UserError) as error:  # UserError: a value that checks itself
            raise Unreadable(self.path) from error
        raise TooNew(self.path) if envelope.format > self.format else Unreadable(self.path)

    def write(self, value: T) -> None:
        """Replace the file. Whatever happens, it holds the whole old value or the whole new one.

        Raises OSError, which `cannot_write` puts into words.
        """
        data = msgspec.json.encode({"format": self.format, "content": value})
        folder = self.path.parent
        make_private_folder(folder)
        # mkstemp makes the file readable by its owner alone.
        descriptor, partial = tempfile.mkstemp(_PARTIAL, f"{self.path.name}.", folder)
        try:
            with os.fdopen(descriptor, "wb") as file:
                file.write(data + b"\n")
                file.flush()
                os.fsync(file.fileno())
            Path(partial).replace(self.path)
        finally:
            Path(partial).unlink(missing_ok=True)
        _sync(folder)

    def remove(self) -> None:
        """Delete the file, and whatever a killed write has left beside it."""
        for path in (self.path, *self.path.parent.glob(f"{glob.escape(self.path.name)}.*{_PARTIAL}")):
            path.unlink(missing_ok=True)


def make_private_folder(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def cannot_write(what: str, folder: Path, error: OSError) -> str:
    """One line for the user, with the cause and the remedy."""
    return (
        f"Cannot save {what} in {folder} ({error.strerror or error}). "
        "Make room there, or set FTD_VOICE_HOME to another folder."
    )


def _sync(folder: Path) -> None:
    """Make a rename outlast a power cut. Windows and some file systems cannot, and do without."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
