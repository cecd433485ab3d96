"""The table's taught voices: a recognizer's features of what was said, never the sound."""

import hashlib
import shutil
from collections.abc import Iterable, Sized
from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, NamedTuple

import msgspec
import numpy as np
from filelock import FileLock
from numpy.typing import NDArray

from ftd_voice.errors import UserError
from ftd_voice.game.cards import ACE, KING
from ftd_voice.paths import home_folder
from ftd_voice.storage.files import Unreadable, VersionedFile, make_private_folder, why_unwritable
from ftd_voice.translation import tr

MAX_EXAMPLES = 520  # forty players' values, in one language
MAX_EXAMPLE_BYTES = 1_000_000  # about 13 s of whisper-small's features

_FORMAT = 1
_STORED_FLOAT = np.dtype("<f2")


class Example(NamedTuple):
    kind: str  # an intent's kind
    rank: int | None
    features: NDArray[np.float16]  # a row per frame


@dataclass(frozen=True)
class _StoredExample:
    kind: str
    rank: Annotated[int, msgspec.Meta(ge=ACE, le=KING)] | None
    shape: tuple[int, int]
    values: bytes

    def __post_init__(self) -> None:
        if not _usable(self.features()):
            raise ValueError("the features are unusable")

    def features(self) -> NDArray[np.float16]:
        return np.frombuffer(self.values, _STORED_FLOAT).reshape(self.shape).astype(np.float16)


@dataclass(frozen=True)
class _Record:
    language: str
    fingerprint: str
    examples: list[_StoredExample]


def load_voices(language: str, fingerprint: str, width: int | None = None) -> list[Example]:
    """What was taught to this recognizer, oldest first. `width` is the features that it has in a frame.

    Raises Unreadable for a damaged or newer file.
    """
    examples: list[Example] = []
    # The released files are named by the checkpoint alone, whichever adapter made them.
    for name in dict.fromkeys((fingerprint.partition("+")[0], fingerprint)):
        record = (file := _file(language, name)).read()
        examples += [Example(e.kind, e.rank, e.features()) for e in record.examples] if record else []
        if width is not None and any(example.features.shape[1] != width for example in examples):
            raise Unreadable(file.path)
    return examples


def check_room(known: Sized) -> None:
    """Raises UserError if no further player can be taught. Nobody's takes give way to another's."""
    if len(known) >= MAX_EXAMPLES:
        raise UserError(
            tr(
                "The dealer already knows {count} words, and keeps no more. Run `ftd-voice teach --forget`.",
                count=len(known),
            )
        )


def add_voices(language: str, fingerprint: str, examples: Iterable[Example]) -> None:
    """Keep more examples, beside all that are there.

    An example that is empty, too long or not all numbers is left out.
    Raises UserError, and loses nothing, if the file cannot be read or written.
    """
    file = _file(language, fingerprint)
    added = [
        _StoredExample(kind, rank, (len(rows), rows.shape[1]), rows.astype(_STORED_FLOAT).tobytes())
        for kind, rank, rows in examples
        if _usable(rows)
    ]
    try:
        make_private_folder(_folder())
        with FileLock(file.path.with_suffix(".lock"), mode=0o600):
            record = file.read()
            known = record.examples if record else []
            file.write(_Record(language, fingerprint, known + added))
    except OSError as error:
        failure = tr("Cannot save the voices in {folder}.", folder=_folder())
        raise UserError(f"{failure} {why_unwritable(error)}") from error


def forget_voices() -> bool:
    """Delete all that was taught, in every language. Returns whether there was anything."""
    folder = _folder()
    if not folder.is_dir():
        return False
    try:
        shutil.rmtree(folder)
    except OSError as error:
        raise UserError(
            tr(
                "Cannot delete {folder} ({cause}). Delete it by hand.",
                folder=folder,
                cause=error.strerror or error,
            )
        ) from error
    return True


def _usable(features: NDArray[np.float16]) -> bool:
    return 0 < features.nbytes <= MAX_EXAMPLE_BYTES and bool(np.isfinite(features).all())


def _folder() -> Path:
    return home_folder() / "voices"


def _file(language: str, fingerprint: str) -> VersionedFile[_Record]:
    checkpoint = hashlib.sha256(fingerprint.encode()).hexdigest()[:16]  # a fingerprint may hold any character
    return VersionedFile(_folder() / f"{language}-{checkpoint}.json", _Record, _FORMAT)
