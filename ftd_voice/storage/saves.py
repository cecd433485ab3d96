"""The folder of saved games. Each evening has one file, which the program playing it holds locked."""

import secrets
import time
from collections.abc import Callable
from contextlib import suppress
from datetime import datetime
from pathlib import Path

from filelock import FileLock, Timeout

from ftd_voice.game.game import Game
from ftd_voice.game.manner import Manner
from ftd_voice.paths import home_folder
from ftd_voice.storage.files import Unreadable, make_private_folder, why_unwritable
from ftd_voice.storage.save_file import SavedGame, SaveFile
from ftd_voice.translation import tr

KEPT_EVENINGS = 20
RECENT_HOURS = 12
RETRY_SECONDS = 3


class _Claim:
    """The sole right to a save. The system takes it back if the program is killed."""

    def __init__(self, path: Path) -> None:
        """Raises Timeout at once if a running game holds the save, and OSError if it cannot be locked."""
        self.file = SaveFile(path)
        self._lock_path = path.with_suffix(".lock")
        self._lock = FileLock(self._lock_path, timeout=0, mode=0o600, thread_local=False)
        self._lock.acquire()

    def release(self, *, remove: bool = False) -> None:
        with suppress(OSError):
            if remove:
                self.file.remove()
        self._lock.release()
        # Deleting a lock that someone may be about to take is safe only when there is nothing left to guard.
        with suppress(OSError):
            if not self.file.path.exists():
                self._lock_path.unlink()


class Saves:
    """Keeps the evening that this program plays. Trouble never raises: `warn` gets one line about it."""

    def __init__(self, warn: Callable[[str], None]) -> None:
        self._warn = warn
        self._folder = home_folder() / "saves"
        self.evening = _new_name()  # the name of its save
        self._claim: _Claim | None = None
        self._written: object = None  # what tells the saved state of the game from a later one
        self._unsaved: SavedGame | None = None
        self._failed_at: float | None = None
        self.held_elsewhere = False  # whether `resume` passed over a game that is running
        self.recent = False  # whether the game that it took was played in the last RECENT_HOURS

    def resume(self) -> SavedGame | None:
        """Take over the last played game that is not running, finished or not.

        Damaged and newer saves on the way are named.
        """
        self.close()
        for written, path in self._newest_first():
            try:
                if saved := self._take_over(path):
                    self.recent = time.time() - written < RECENT_HOURS * 3600
                    return saved
            except Timeout:
                self.held_elsewhere = True
            except Unreadable as problem:
                self._warn(tr("The saved game {problem}", problem=problem))
        return None

    def save(self, language: str, game: Game, manner: Manner | None = None, *, paused: bool = False) -> None:
        """Bring the save up to date; it costs nothing if nothing has changed. A failure is told once.

        The evening's next game takes the place of the last in one step, so one of them is always on disk.
        """
        saved = SavedGame(language, game, manner or Manner(), paused)
        self._unsaved = None if _state(saved) == self._written else saved
        self._write()

    def catch_up(self) -> None:
        """Try a failed save again, every few seconds. Call it in idle moments."""
        if self._failed_at is not None and time.monotonic() - self._failed_at >= RETRY_SECONDS:
            self._write()

    def close(self) -> None:
        """Let go of the evening, which can then be resumed. What is saved after this is a new evening."""
        self._write()
        if self._claim:
            self._claim.release()
        self._claim = self._written = self._unsaved = None
        self.evening = _new_name()

    def _write(self) -> None:
        if (saved := self._unsaved) is None:
            return
        try:
            self._claim = self._claim or self._claim_new_file()
            self._claim.file.write(saved.language, saved.game, saved.manner, saved.paused)
        except OSError as error:
            if self._failed_at is None:
                why = why_unwritable(error)
                self._warn(
                    tr("Cannot save the game in {folder}. {why} Play goes on.", folder=self._folder, why=why)
                )
            self._failed_at = time.monotonic()
            return
        if self._failed_at is not None:
            self._warn(tr("The game is saved again."))
        if self._written is None:
            self._prune()
        self._written, self._unsaved, self._failed_at = _state(saved), None, None

    def _take_over(self, path: Path) -> SavedGame | None:
        try:
            claim = _Claim(path)
        except Timeout:
            raise
        except OSError:  # A full or read-only disk: the game goes on as a copy, in a new file.
            return SaveFile(path).read()
        saved = None
        try:
            saved = claim.file.read()
        finally:
            if saved is None:
                claim.release()
            else:
                self._claim, self.evening = claim, path.stem
        return saved

    def _claim_new_file(self) -> _Claim:
        make_private_folder(self._folder)
        return _Claim(self._folder / f"{self.evening}.json")

    def _prune(self) -> None:
        """Delete the oldest saves, but none that is in use, damaged or newer."""
        for _, path in self._newest_first()[KEPT_EVENINGS:]:
            with suppress(OSError):
                claim, readable = _Claim(path), False
                with suppress(Unreadable):
                    readable = claim.file.read() is not None
                claim.release(remove=readable)

    def _newest_first(self) -> list[tuple[float, Path]]:
        """Each save, after the time when it was written."""
        found = []
        with suppress(OSError):
            for path in self._folder.glob("*.json"):
                with suppress(OSError):  # another game may delete its save meanwhile
                    found.append((path.stat().st_mtime, path))
        return sorted(found, reverse=True)


def _new_name() -> str:
    return f"{datetime.now():%Y-%m-%d-%H%M%S-%f}-{secrets.token_hex(2)}"


def _state(saved: SavedGame) -> object:
    """Moves are only ever added, so their number stands for them."""
    return saved.game, len(saved.game.moves), saved.manner, saved.paused
