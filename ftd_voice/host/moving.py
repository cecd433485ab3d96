"""From an intent to the game's move."""

from collections.abc import Callable

from ftd_voice.game import moves
from ftd_voice.game.cards import Direction
from ftd_voice.language.intents import Intent, Kind

# A missing name or amount becomes one that the game refuses, with its reason.
MOVES: dict[Kind, Callable[[Intent], moves.Move]] = {
    Kind.GUESS: lambda intent: moves.Guess(_rank(intent)),
    Kind.CORRECT: lambda intent: moves.Correct(_rank(intent)),
    Kind.UNDO: lambda intent: moves.Undo(),
    Kind.JOIN: lambda intent: moves.Join(intent.name or ""),
    Kind.LEAVE: lambda intent: moves.Leave(intent.name or ""),
    Kind.SKIP: lambda intent: moves.Skip(intent.name),
    Kind.CAP: lambda intent: moves.SetCap(intent.amount or 0),
    Kind.HIGHER: lambda intent: moves.ReportHint(Direction.HIGHER),
    Kind.LOWER: lambda intent: moves.ReportHint(Direction.LOWER),
    Kind.RIGHT: lambda intent: moves.ReportRight(),
    Kind.WRONG: lambda intent: moves.ReportWrong(),
    Kind.CARD: lambda intent: moves.ReportCard(_rank(intent)),
}


def _rank(intent: Intent) -> int:
    assert intent.rank is not None
    return intent.rank
