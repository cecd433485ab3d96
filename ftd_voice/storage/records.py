"""The table's records. Each evening's best is kept apart, so that an undo can take a record back."""

from collections.abc import Callable
from contextlib import suppress

from filelock import FileLock

from ftd_voice.errors import UserError
from ftd_voice.game.records import Records, best_of
from ftd_voice.paths import home_folder
from ftd_voice.storage.files import Unreadable, VersionedFile, make_private_folder
from ftd_voice.translation import tr

_FORMAT = 1
_LOCK_SECONDS = 0.5

_ByEvening = dict[str, Records]
"""By the name of the evening's save, the oldest first."""


def load_records(*, apart_from: str | None = None) -> Records:
    """The best of all evenings, or of all but one. Raises Unreadable for a file that is damaged or newer."""
    evenings = _file().read() or {}
    return best_of(award for name, best in evenings.items() if name != apart_from for award in best)


def forget_records() -> bool:
    """Whether there were any."""
    file = _file()
    try:
        found = file.path.exists()
        file.remove()
    except OSError as error:
        raise UserError(
            tr("Cannot delete {path} ({cause}). Delete it by hand.", path=file.path, cause=error.strerror)
        ) from error
    return found


class RecordKeeper:
    """Keeps the file up to date with the evening being played. Trouble never raises."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._kept: tuple[str, Records] | None = None

    def others(self, evening: str) -> Records:
        try:
            return load_records(apart_from=evening)
        except Unreadable as problem:
            self._warn(tr("The table's records are not kept: {problem}", problem=problem))
            return ()

    def keep(self, evening: str, best: Records) -> None:
        """It costs nothing if nothing has changed. A full disk is left for the game's save to report."""
        if self._kept == (evening, best):
            return
        file = _file()
        with suppress(OSError, Unreadable):
            make_private_folder(file.path.parent)
            # Another game may be adding its evening.
            with FileLock(file.path.with_suffix(".lock"), _LOCK_SECONDS, mode=0o600):
                evenings = file.read() or {}
                if evenings.get(evening, ()) != best:
                    file.write(evenings | {evening: best})
            self._kept = evening, best


def _file() -> VersionedFile[_ByEvening]:
    return VersionedFile(home_folder() / "records.json", _ByEvening, _FORMAT)
