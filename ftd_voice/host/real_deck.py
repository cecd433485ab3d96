"""Hearing a real dealer, whose words differ from a guesser's only by when they are said."""

from ftd_voice.game.events import Outcome
from ftd_voice.game.view import Phase, View
from ftd_voice.language.intents import Intent, Kind

_VERDICTS = {Kind.YES: Kind.RIGHT, Kind.NO: Kind.WRONG}


def as_verdict(kind: Kind, view: View) -> Kind:
    """Yes and no are right and wrong while a guess waits for the dealer."""
    return _VERDICTS.get(kind, kind) if view.phase is Phase.VERDICT else kind


def awaits_hint(view: View) -> bool:
    """Whether the dealer is answering a first guess, when no value is due from anyone."""
    return view.pending is not None and view.hint is None


def may_correct(kind: Kind, view: View) -> bool:
    """Whether the dealer's last answer could have been this instead. Only a first guess gets a hint."""
    after_first = view.hint is not None or (view.last is not None and view.last.outcome is Outcome.FIRST)
    return view.answered and (kind is Kind.CARD or after_first)


def kind_of_value(view: View) -> Kind:
    """A bare value is the dealer's card once the second guess is made, and otherwise a guess."""
    return Kind.CARD if view.pending is not None and view.hint is not None else Kind.GUESS


def may_be_the_guesser_again(heard: Intent | None, view: View) -> bool:
    """As the dealer's card, the second guess said again would score a hit. Voices are not told apart."""
    return view.phase is Phase.VERDICT and heard == Intent(Kind.GUESS, view.pending)


def is_the_guess_again(intent: Intent, view: View) -> bool:
    """Whether a value is the one that waits for the dealer's answer."""
    return view.phase is Phase.VERDICT and intent.rank == view.pending
