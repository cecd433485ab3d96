"""Files that carry a format version, are private to the user, and are never seen half written."""

import errno
import glob
import os
import tempfile
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path
from typing import Generic, TypeVar

import msgspec

from ftd_voice.errors import UserError
from ftd_voice.paths import put_in_place
from ftd_voice.translation import tr

T = TypeVar("T")

_PARTIAL = ".partial"


class Unreadable(UserError):
    """A file is there but cannot be used. The message names it."""

    def __init__(self, path: Path, cause: str | None = None, remedy: str | None = None) -> None:
        super().__init__(
            tr(
                "{path} {cause}, and is left as it is. {remedy}",
                path=path,
                cause=cause or tr("is damaged"),
                remedy=remedy or tr("Move or delete it."),
            )
        )


class TooNew(Unreadable):
    def __init__(self, path: Path) -> None:
        super().__init__(path, tr("is from a newer ftd-voice"), tr("Upgrade to open it."))


class _Envelope(msgspec.Struct):
    format: int
    content: msgspec.Raw = msgspec.Raw()


@dataclass(frozen=True)
class VersionedFile(Generic[T]):
    """One value as JSON. `schema` is its type: a dataclass, or anything else that msgspec handles."""

    path: Path
    schema: type[T]
    format: int
    # For each earlier format that `schema` reads too, what brings such a value up to date
    upgrades: Mapping[int, Callable[[T], T]] = field(default_factory=dict)

    def read(self) -> T | None:
        """The value, or None if there is no file. Raises Unreadable for a file that cannot be used."""
        try:
            envelope = msgspec.json.decode(self.path.read_text("utf-8-sig"), type=_Envelope)
            if envelope.format == self.format or envelope.format in self.upgrades:
                value = msgspec.json.decode(envelope.content, type=self.schema)
                return value if envelope.format == self.format else self.upgrades[envelope.format](value)
        except (FileNotFoundError, NotADirectoryError):
            return None
        except OSError as error:
            cause = tr("cannot be read ({cause})", cause=error.strerror)
            raise Unreadable(self.path, cause, tr("Check it.")) from error
        except (ValueError, RecursionError, UserError) as error:  # UserError: a value that checks itself
            raise Unreadable(self.path, tr("is damaged ({cause})", cause=str(error)[:200])) from error
        raise TooNew(self.path) if envelope.format > self.format else Unreadable(self.path)

    def write(self, value: T) -> None:
        """Replace the file. Whatever happens, it holds the whole old value or the whole new one.

        Raises OSError, which `why_unwritable` puts into words.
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
            put_in_place(Path(partial), self.path)
        finally:
            with suppress(OSError):  # so that the cause of a failure is the one that is told
                Path(partial).unlink()
        _sync(folder)

    def remove(self) -> None:
        """Delete the file, and whatever a killed write has left beside it."""
        for path in (self.path, *self.path.parent.glob(f"{glob.escape(self.path.name)}.*{_PARTIAL}")):
            path.unlink(missing_ok=True)


def make_private_folder(folder: Path) -> None:
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)


def why_unwritable(error: OSError) -> str:
    """The cause and the remedy, to follow a sentence that names the folder."""
    if error.errno in (errno.ENOSPC, errno.EDQUOT):
        return tr("The disk is full. Make room there, or set FTD_VOICE_HOME to another folder.")
    if error.errno == errno.EROFS:
        return tr("The disk is read-only. Set FTD_VOICE_HOME to another folder.")
    if isinstance(error, PermissionError):
        return tr("Writing there is not allowed. Allow it, or set FTD_VOICE_HOME to another folder.")
    return tr("{cause}. Set FTD_VOICE_HOME to another folder.", cause=error.strerror or error)


def _sync(folder: Path) -> None:
    """Make a rename outlast a power cut. Windows and some file systems cannot, and do without."""
    with suppress(OSError):
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            os.fsync(descriptor)
        finally:
            os.close(descriptor)
