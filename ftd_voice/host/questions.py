"""Answers to the table's questions. They see only the public view, and change nothing."""

from collections.abc import Callable

from ftd_voice.game import events
from ftd_voice.game.advice import advise
from ftd_voice.game.cards import COPIES, Direction, Hint
from ftd_voice.game.names import find_name
from ftd_voice.game.refusal import Reason
from ftd_voice.game.view import Phase, View
from ftd_voice.language import replies
from ftd_voice.language.intents import Detail, Intent, Kind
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


def _count_range(intent: Intent, view: View) -> list[Event]:
    left = view.left
    if left is None:
        return [replies.Refusal(Reason.BLIND)]
    assert intent.rank is not None
    side = Hint(intent.rank, Direction.LOWER if intent.detail is Detail.BELOW else Direction.HIGHER)
    cards = sum(left[rank] for rank in view.rules.fitting(side))
    return [replies.CountRange(side.guess, side.direction, cards)]


def _last_turn(intent: Intent, view: View) -> list[Event]:
    if view.last is None:
        return [replies.Refusal(Reason.NO_TURN_YET)]
    return [replies.LastTurn(**vars(view.last), asked=intent.detail)]


def _score(intent: Intent, view: View) -> list[Event]:
    evening = view.evening if intent.detail is Detail.EVENING else None
    name = intent.name and find_name(intent.name, (*view.evening, *view.players))
    if intent.name and not name:
        return [replies.Refusal(Reason.UNKNOWN_PLAYER)]
    scores = view.scores if evening is None else view.evening_scores
    asked = intent.detail if evening is None else None
    return [replies.Score(view.totals, name or None, evening, scores, asked)]


def _streak(intent: Intent, view: View) -> list[Event]:
    if intent.detail is not Detail.CHANGE:
        return [replies.Streak(view.streak)]
    if view.phase is Phase.OVER:
        return [replies.Refusal(Reason.GAME_OVER)]
    return [replies.Streak(view.streak, to_go=view.rules.misses - view.streak)]


def _overview(intent: Intent, view: View) -> list[Event]:
    return [replies.Refusal(Reason.BLIND) if view.left is None else replies.Overview(view.left)]


def _advice(intent: Intent, view: View) -> list[Event]:
    advice = advise(view)
    odds = f"{advice.chance.numerator}/{advice.chance.denominator}"
    return [replies.Advice(advice.rank, float(advice.chance), odds)]


QUESTIONS: dict[Kind, Callable[[Intent, View], list[Event]]] = {
    Kind.COUNT_LEFT: _count,
    Kind.COUNT_USED: _count,
    Kind.COUNT_RANGE: _count_range,
    Kind.LAST_TURN: _last_turn,
    Kind.OVERVIEW: _overview,
    Kind.ADVICE: _advice,
    Kind.WHOSE_TURN: _whose_turn,
    Kind.CARDS_LEFT: lambda _, view: [replies.CardsLeft(view.cards_left)],
    Kind.WHO_DEALS: lambda _, view: [replies.WhoDeals(view.dealer)],
    Kind.SCORE: _score,
    Kind.STREAK: _streak,
    Kind.RULES: lambda intent, view: [replies.RulesTold(intent.detail)],
    Kind.HELP: lambda _, view: [replies.Help()],
}
"""How each question is answered. Advice may raise Refused."""
