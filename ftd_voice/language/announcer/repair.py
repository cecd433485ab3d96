"""The lines that put things right: read-backs, undoing and refusals."""

from ftd_voice.game import events
from ftd_voice.game.events import Outcome
from ftd_voice.game.refusal import Reason
from ftd_voice.game.view import View
from ftd_voice.language import replies
from ftd_voice.language.announcer.dispatch import announce, slots, unit_of
from ftd_voice.language.intents import Detail, Kind
from ftd_voice.language.wording import Sentences, Wording


@announce.register
def _silence(event: replies.Expired | replies.NotUnderstood, words: Wording, view: View) -> Sentences:
    return ()


@announce.register
def _undone(event: events.Undone, words: Wording, view: View) -> Sentences:
    new_card = () if view.rules.real_deck else words.line("new_card")
    hint = words.line(f"still_{event.hint.direction}", **slots(event.hint, words)) if event.hint else ()
    return words.line("undone") + new_card + hint


@announce.register
def _corrected(event: events.Corrected, words: Wording, view: View) -> Sentences:
    """A first guess is played anew on another card. Unless that is said, its hint sounds like cheating."""
    first_guess = view.hint is not None or (view.last is not None and view.last.outcome is Outcome.FIRST)
    swapped = first_guess and not view.rules.real_deck
    return words.line("corrected") + (words.line("new_card") if swapped else ())


@announce.register
def _confirm(event: replies.Confirm, words: Wording, view: View) -> Sentences:
    if event.against is None:
        return words.line("confirm", rank=words.card(event.rank))
    hint = words.line(f"against_{event.against.direction}", **slots(event.against, words))
    return hint + words.line("confirm_against", rank=words.card(event.rank))


@announce.register
def _confirm_command(event: replies.ConfirmCommand, words: Wording, view: View) -> Sentences:
    filled = slots(event, words) | {"amount": words.amount(event.amount or 0, unit_of(view))}
    if event.intent is Kind.VARIANT:
        key = "confirm_variant_off" if event.amount == 0 else "confirm_variant"
        return words.line(key, variant=words.variant(str(event.detail), event.name))
    if event.detail in (Detail.AWAY, Detail.BACK):
        return words.line(f"confirm_{event.detail}", **filled)
    return words.line(f"confirm_{event.intent}", **filled)


@announce.register
def _suggestion(event: replies.Suggestion, words: Wording, view: View) -> Sentences:
    return words.line("suggest_typed" if event.typed else "suggest_spoken")


@announce.register
def _refusal(event: replies.Refusal, words: Wording, view: View) -> Sentences:
    if event.reason is Reason.TOO_FEW_PLAYERS:
        return announce(events.TooFewPlayers(), words, view)
    return words.line(f"refusal_{event.reason}", owner=words.owner(event.name or ""), **slots(event, words))
