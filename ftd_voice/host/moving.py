"""From an intent to the game's move."""

from collections.abc import Callable
from typing import TypeVar

from ftd_voice.game import events, moves
from ftd_voice.game.cards import Direction
from ftd_voice.game.rules import Variant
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


MOVES: dict[Kind, Callable[[Intent], moves.Move]] = {
    Kind.GUESS: lambda intent: moves.Guess(_given(intent.rank)),
    Kind.CORRECT: lambda intent: moves.Correct(_given(intent.rank)),
    Kind.UNDO: lambda intent: moves.Undo(),
    Kind.JOIN: lambda intent: moves.Join(_given(intent.name)),
    Kind.LEAVE: lambda intent: moves.Leave(_given(intent.name)),
    Kind.SKIP: lambda intent: (moves.SitOut if intent.detail is Detail.AWAY else moves.Skip)(intent.name),
    Kind.HAND_DECK: lambda intent: moves.HandDeck(intent.name),
    Kind.VARIANT: _rule_change,
    Kind.CAP: lambda intent: moves.SetCap(_given(intent.amount)),
    Kind.HIGHER: lambda intent: moves.ReportHint(Direction.HIGHER),
    Kind.LOWER: lambda intent: moves.ReportHint(Direction.LOWER),
    Kind.RIGHT: lambda intent: moves.ReportRight(),
    Kind.WRONG: lambda intent: moves.ReportWrong(),
    Kind.CARD: lambda intent: moves.ReportCard(_given(intent.rank)),
}


def leaves_the_turn_alone(event: Event) -> bool:
    """Whether a guess that was on its way when this happened is still good."""
    players = events.Joined | events.Left | events.SatOut | events.CameBack
    return isinstance(event, players | events.CapSet | events.VariantSet | events.DrySet)


def _given(slot: _Slot | None) -> _Slot:
    assert slot is not None  # an incomplete intent is not understood, and never gets here
    return slot
