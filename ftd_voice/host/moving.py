"""From an intent to the game's move."""

from collections.abc import Callable
from typing import TypeVar

from ftd_voice.game import events, moves
from ftd_voice.game.cards import Direction
from ftd_voice.game.game import Game
from ftd_voice.game.moves import Place, Slip
from ftd_voice.game.names import find_name
from ftd_voice.game.refusal import Reason, Refused
from ftd_voice.game.rules import Variant
from ftd_voice.game.view import View
from ftd_voice.language.intents import Detail, Intent, Kind
from ftd_voice.language.replies import Event

_Slot = TypeVar("_Slot")


def _rule_change(intent: Intent) -> moves.Move:
    on = intent.amount != 0
    if intent.detail is Detail.DRAWN_DEALER:
        return moves.DrawDealer()
    if intent.detail is Detail.DRY:
        return moves.SetDry(_given(intent.name), on)
    return moves.SetVariant(Variant(_given(intent.detail)), on)


def _penalty(intent: Intent) -> moves.Penalize:
    return moves.Penalize(_given(intent.name), _given(intent.amount))


_MOVES: dict[Kind, Callable[[Intent], moves.Move]] = {
    Kind.GUESS: lambda intent: moves.Guess(_given(intent.rank)),
    Kind.CORRECT: lambda intent: moves.Correct(_given(intent.rank)),
    Kind.UNDO: lambda intent: moves.TakeBack(Slip.ANSWER) if intent.detail is Detail.ANSWER else moves.Undo(),
    Kind.JOIN: lambda intent: moves.Join(_given(intent.name)),
    Kind.LEAVE: lambda intent: moves.Leave(_given(intent.name)),
    Kind.SKIP: lambda intent: (moves.SitOut if intent.detail is Detail.AWAY else moves.Skip)(intent.name),
    Kind.HAND_DECK: lambda intent: moves.HandDeck(intent.name),
    Kind.RENAME: lambda intent: moves.Rename(_given(intent.name), _given(intent.other)),
    Kind.RESEAT: lambda intent: moves.Reseat(
        _given(intent.name), _given(intent.other), Place(intent.detail or Place.AFTER)
    ),
    Kind.PENALTY: _penalty,
    Kind.VARIANT: _rule_change,
    Kind.CAP: lambda intent: moves.SetCap(_given(intent.amount)),
    Kind.HIGHER: lambda intent: moves.ReportHint(Direction.HIGHER),
    Kind.LOWER: lambda intent: moves.ReportHint(Direction.LOWER),
    Kind.RIGHT: lambda intent: moves.ReportRight(),
    Kind.WRONG: lambda intent: moves.ReportWrong(),
    Kind.CARD: lambda intent: moves.ReportCard(_given(intent.rank)),
}


def play(intent: Intent, game: Game) -> list[events.Event]:
    """Make the intent's move, or raise Refused."""
    move = _MOVES[intent.kind](intent)
    if isinstance(move, moves.Report) and intent.detail is Detail.ANSWER:
        return game.correct_answer(move)
    if isinstance(move, moves.Correct) and intent.name:
        _check_last_guesser(intent.name, game.view)
    return game.play(move)


def check(intent: Intent, game: Game) -> None:
    """Raise Refused for a move that it would be no use to read back. The game stays as it is."""
    if intent.kind is Kind.PENALTY:
        game.check(_penalty(intent))


def _check_last_guesser(name: str, view: View) -> None:
    last = view.guesser if view.hint or view.pending else view.last and view.last.player
    if last and not find_name(name, [last]):
        unheard = find_name(name, [view.guesser or ""])
        raise Refused(Reason.NOTHING_TO_CORRECT if unheard else Reason.NOT_THEIR_GUESS, name=last)


def leaves_the_turn_alone(event: Event) -> bool:
    """Whether a guess that was on its way when this happened is still good."""
    players = events.Joined | events.Left | events.SatOut | events.CameBack | events.Renamed | events.Reseated
    return isinstance(event, players | events.Penalized | events.CapSet | events.VariantSet | events.DrySet)


def _given(slot: _Slot | None) -> _Slot:
    assert slot is not None  # an incomplete intent is not understood, and never gets here
    return slot
