"""The lines that put things right: read-backs, undoing and refusals."""

from ftd_voice.game import events
from ftd_voice.game.events import Outcome
from ftd_voice.game.moves import Place, Slip
from ftd_voice.game.refusal import Reason
from ftd_voice.game.view import View
from ftd_voice.language import replies
from ftd_voice.language.announcer.dispatch import announce, slots
from ftd_voice.language.intents import Detail, Kind
from ftd_voice.language.wording import Sentences, Wording


@announce.register
def _silence(
    event: replies.Expired | replies.NotUnderstood | replies.Peeking, words: Wording, view: View
) -> Sentences:
    return ()


@announce.register
def _undone(event: events.Undone, words: Wording, view: View) -> Sentences:
    new_card = () if view.rules.real_deck else words.line("new_card")
    hint = words.line(f"still_{event.hint.direction}", **slots(event.hint, words)) if event.hint else ()
    return words.line("undone") + new_card + hint


@announce.register
def _taken_back(event: events.TakenBack, words: Wording, view: View) -> Sentences:
    said = words.line(f"taken_back_{event.what}", player=event.player)
    if event.what is not Slip.SKIP or view.hint is None:
        return said
    new_card = () if view.rules.real_deck else words.line("new_card")
    return said + new_card + words.line(f"still_{view.hint.direction}", **slots(view.hint, words))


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
    filled = slots(event, words) | {"amount": words.amount(event.amount or 0, view.rules.unit(event.name))}
    if event.intent is Kind.VARIANT:
        key = "confirm_variant_off" if event.amount == 0 else "confirm_variant"
        return words.line(key, variant=words.variant(str(event.detail), event.name))
    if event.detail in (Detail.AWAY, Detail.BACK):
        return words.line(f"confirm_{event.detail}", **filled)
    if event.intent is Kind.RESEAT:
        return words.line(f"confirm_seat_{event.detail or Place.AFTER}", **filled)
    if event.intent is Kind.UNDO and (slip := event.detail or view.slip):
        return words.line(f"confirm_undo_{slip}")
    if event.intent is Kind.PENALTY and view.rules.points:
        return words.line("confirm_penalty_points", **filled)
    return words.line(f"confirm_{event.intent}", **filled)


@announce.register
def _suggestion(event: replies.Suggestion, words: Wording, view: View) -> Sentences:
    return words.line("suggest_typed" if event.typed else "suggest_spoken")


@announce.register
def _refusal(event: replies.Refusal, words: Wording, view: View) -> Sentences:
    if event.reason is Reason.TOO_FEW_PLAYERS:
        return announce(events.TooFewPlayers(), words, view)
    if event.reason is Reason.USED_UP:  # only a card can follow a second guess, and only a hint a first
        remedy = "name_the_card" if view.hint else "refusal_hint_awaited"
        return words.line("refusal_used_up", **slots(event, words)) + words.line(remedy)
    return words.line(f"refusal_{event.reason}", owner=words.owner(event.name or ""), **slots(event, words))
