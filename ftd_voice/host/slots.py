"""The rank, name or amount that an intent needs before it can be acted on."""

from dataclasses import replace

from ftd_voice.game.cards import RANKS
from ftd_voice.game.view import View
from ftd_voice.language.intents import Detail, Intent, Kind

_WITH_RANK = {Kind.GUESS, Kind.CARD, Kind.CORRECT, Kind.COUNT_LEFT, Kind.COUNT_USED, Kind.COUNT_RANGE}
_WITH_NAME = {Kind.JOIN, Kind.LEAVE, Kind.HAND_DECK, Kind.PRONOUNCE, Kind.RENAME, Kind.RESEAT, Kind.PENALTY}
_WITH_OTHER = {Kind.RENAME, Kind.RESEAT}
_WITH_AMOUNT = {Kind.CAP, Kind.PENALTY}


def filled_in(intent: Intent, view: View) -> Intent:
    """With the name that goes without saying: the next dealer, the guesser, or the only one away."""
    if intent.name is None and intent.kind is Kind.HAND_DECK:
        circle = [name for name in view.players if name not in view.away]
        left_of_dealer = circle.index(view.dealer) + 1 if view.dealer in circle else 0
        return replace(intent, name=circle[left_of_dealer % len(circle)])
    if intent.name is None and intent.kind is Kind.WARM_UP:
        return replace(intent, name=view.guesser)
    if intent.name is None and intent.detail is Detail.BACK and len(view.away) == 1:
        return replace(intent, name=view.away[0])
    return intent


def is_complete(intent: Intent) -> bool:
    if intent.kind in _WITH_RANK:
        return intent.rank in RANKS
    if (intent.kind in _WITH_OTHER and intent.other is None) or (
        intent.kind in _WITH_AMOUNT and intent.amount is None
    ):
        return False
    if intent.kind in _WITH_NAME or intent.detail is Detail.DRY:
        return intent.name is not None
    return intent.kind is not Kind.VARIANT or intent.detail is not None
