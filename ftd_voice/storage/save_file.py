"""One saved game on disk: its language, set-up, shuffle and moves."""

from dataclasses import dataclass
from pathlib import Path
from typing import Any

import msgspec

from ftd_voice.game import moves
from ftd_voice.game.deck import Shuffle
from ftd_voice.game.game import Game
from ftd_voice.game.refusal import Refused
from ftd_voice.game.setup import Setup
from ftd_voice.paths import bundled
from ftd_voice.storage.files import Unreadable, VersionedFile

_FORMAT = 1

# Spelled out, so that renaming a class cannot change the format.
_TAGS: dict[type[moves.Move], str] = {
    moves.Guess: "guess",
    moves.Undo: "undo",
    moves.Correct: "correct",
    moves.Join: "join",
    moves.Leave: "leave",
    moves.Skip: "skip",
    moves.SetCap: "cap",
    moves.ReportHint: "hint",
    moves.ReportRight: "right",
    moves.ReportWrong: "wrong",
    moves.ReportCard: "card",
}
_MOVE_BY_TAG = {tag: move for move, tag in _TAGS.items()}


@dataclass(frozen=True)
class SavedGame:
    language: str
    game: Game


@dataclass(frozen=True)
class _Record:
    language: str
    setup: Setup
    shuffle: Shuffle
    moves: list[tuple[str, dict[str, Any]]]


class SaveFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._file = VersionedFile(path, _Record, _FORMAT)

    def read(self) -> SavedGame | None:
        """The game, replayed. None if there is no file; raises Unreadable if it cannot be played."""
        record = self._file.read()
        if record is None:
            return None
        if record.language not in (folder.name for folder in bundled("grammars").iterdir()):
            raise Unreadable(self.path, "is in a language that this ftd-voice lacks")
        try:
            played = [msgspec.convert(fields, _MOVE_BY_TAG[tag]) for tag, fields in record.moves]
            return SavedGame(record.language, Game(record.setup, record.shuffle, played))
        except (KeyError, ValueError, Refused) as error:
            raise Unreadable(self.path) from error

    def write(self, language: str, game: Game) -> None:
        played = [(_TAGS[type(move)], msgspec.to_builtins(move)) for move in game.moves]
        self._file.write(_Record(language, game.setup, game.shuffle, played))

    def remove(self) -> None:
        self._file.remove()
