"""One saved game on disk: its language, set-up, shuffle and moves, and what the evening holds beside them."""

from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Any

import msgspec

from ftd_voice.bundle import bundled
from ftd_voice.errors import UserError
from ftd_voice.game import moves
from ftd_voice.game.deck import Shuffle
from ftd_voice.game.game import Game
from ftd_voice.game.manner import Manner
from ftd_voice.game.names import MAX_NAME_LENGTH, find_name, shows_blank
from ftd_voice.game.refusal import Refused
from ftd_voice.game.rules import Rules
from ftd_voice.game.score import Evening
from ftd_voice.game.setup import Setup
from ftd_voice.storage.files import Unreadable, VersionedFile
from ftd_voice.translation import tr

_FORMAT = 2
_USUAL_MANNER = Manner()

# Spelled out, so that renaming a class cannot change the format.
_TAGS: dict[type[moves.Move], str] = {
    moves.Guess: "guess",
    moves.Undo: "undo",
    moves.TakeBack: "take_back",
    moves.Correct: "correct",
    moves.Join: "join",
    moves.Leave: "leave",
    moves.Skip: "skip",
    moves.SitOut: "sit_out",
    moves.HandDeck: "hand_deck",
    moves.DrawDealer: "draw_dealer",
    moves.Rename: "rename",
    moves.Reseat: "reseat",
    moves.Penalize: "penalty",
    moves.SetCap: "cap",
    moves.SetVariant: "variant",
    moves.SetDry: "dry",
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
    manner: Manner = _USUAL_MANNER
    paused: bool = False


@dataclass(frozen=True)
class _SetupRecord:
    players: tuple[str, ...]
    rules: Rules


@dataclass(frozen=True)
class _Record:
    """The first saves of format 1 lack the fields that have a default."""

    language: str
    setup: _SetupRecord
    shuffle: Shuffle
    moves: list[tuple[str, dict[str, Any]]]
    earlier: Evening = field(default_factory=Evening)
    manner: Manner = _USUAL_MANNER
    paused: bool = False


class SaveFile:
    def __init__(self, path: Path) -> None:
        self.path = path
        self._file = VersionedFile(path, _Record, _FORMAT, {1: _from_format_1})

    def read(self) -> SavedGame | None:
        """The game, replayed. None if there is no file; raises Unreadable if it cannot be played."""
        record = self._file.read()
        if record is None:
            return None
        if record.language not in (folder.name for folder in bundled("grammars").iterdir()):
            raise Unreadable(self.path, tr("is in a language that this ftd-voice lacks"))
        try:
            setup = Setup(tuple(map(_visible, record.setup.players)), record.setup.rules)
            played = [_move(tag, fields) for tag, fields in record.moves]
            game = Game(setup, record.shuffle, played, record.earlier)
        except (KeyError, ValueError, Refused, UserError) as error:
            raise Unreadable(self.path) from error
        return SavedGame(record.language, game, record.manner, record.paused)

    def write(self, language: str, game: Game, manner: Manner = _USUAL_MANNER, paused: bool = False) -> None:
        played = [(_TAGS[type(move)], msgspec.to_builtins(move)) for move in game.moves]
        setup = _SetupRecord(game.setup.players, game.setup.rules)
        self._file.write(_Record(language, setup, game.shuffle, played, game.earlier, manner, paused))

    def remove(self) -> None:
        self._file.remove()


def _from_format_1(record: _Record) -> _Record:
    """It counted a dry player's penalty points from earlier decks as sips."""
    earlier, dry = record.earlier, record.setup.rules.dry
    penalties = {name: total for name, total in earlier.sips.items() if find_name(name, dry)}
    sips = {name: 0 if name in penalties else total for name, total in earlier.sips.items()}
    return replace(record, earlier=replace(earlier, sips=sips, penalties=penalties))


def _move(tag: str, fields: dict[str, Any]) -> moves.Move:
    if isinstance(name := fields.get("name"), str):
        fields = fields | {"name": _visible(name)}
    move: moves.Move = msgspec.convert(fields, _MOVE_BY_TAG[tag])
    return move


def _visible(name: str) -> str:
    """Older saves can hold a name that shows as blank, which a game refuses."""
    return f"?{name}"[:MAX_NAME_LENGTH] if name and shows_blank(name) else name
