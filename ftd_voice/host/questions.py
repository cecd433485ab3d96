"""Answers to the table's questions. They see only the public view, and change nothing."""

from collections.abc import Callable

from ftd_voice.game import events
from ftd_voice.game.advice import advise
from ftd_voice.game.cards import COPIES
from ftd_voice.game.refusal import Reason
from ftd_voice.game.view import Phase, View
from ftd_voice.language import replies
from ftd_voice.language.intents import Intent, Kind
from ftd_voice.language.replies import Event


def standing_hint(view: View) -> list[Event]:
    """The hint, if a second guess is awaited."""
    if view.phase is not Phase.GUESS or view.guesser is None or view.hint is None:
        return []
    return [replies.HintRepeated(view.guesser, view.hint.guess, view.hint.direction)]


def whats_awaited(view: View) -> list[Event]:
    """Who is to say what, for a table that has lost the thread."""
    if view.phase is Phase.OVER:
        return [replies.Refusal(Reason.GAME_OVER)]
    if view.guesser is None:
        return [events.TooFewPlayers()]
    if view.phase is Phase.CARD:
        return [events.CardAwaited(view.dealer)]
    if view.pending is not None:
        return [replies.VerdictAwaited(view.dealer, view.pending)]
    return [replies.WhoseTurn(view.guesser), *standing_hint(view)]


def _whose_turn(intent: Intent, view: View) -> list[Event]:
    if view.pending is not None and view.guesser is not None:
        return [replies.WhoseTurn(view.guesser), *whats_awaited(view)]
    return whats_awaited(view)


def _count(intent: Intent, view: View) -> list[Event]:
    if view.used is None:
        return [replies.Refusal(Reason.BLIND)]
    assert intent.rank is not None
    used = view.used[intent.rank]
    return [replies.Count(intent.rank, COPIES - used, used, asked=intent.kind)]


def _overview(intent: Intent, view: View) -> list[Event]:
    return [replies.Refusal(Reason.BLIND) if view.left is None else replies.Overview(view.left)]


def _advice(intent: Intent, view: View) -> list[Event]:
    advice = advise(view)
    odds = f"{advice.chance.numerator}/{advice.chance.denominator}"
    return [replies.Advice(advice.rank, float(advice.chance), odds)]


QUESTIONS: dict[Kind, Callable[[Intent, View], list[Event]]] = {
    Kind.COUNT_LEFT: _count,
    Kind.COUNT_USED: _count,
    Kind.OVERVIEW: _overview,
    Kind.ADVICE: _advice,
    Kind.WHOSE_TURN: _whose_turn,
    Kind.CARDS_LEFT: lambda _, view: [replies.CardsLeft(view.cards_left)],
    Kind.WHO_DEALS: lambda _, view: [replies.WhoDeals(view.dealer)],
    Kind.SCORE: lambda _, view: [replies.Score(view.totals)],
    Kind.STREAK: lambda _, view: [replies.Streak(view.streak)],
    Kind.RULES: lambda _, view: [replies.RulesTold()],
    Kind.HELP: lambda _, view: [replies.Help()],
}
"""How each question is answered. Advice may raise Refused."""
