"""The lines of a turn: the call, the hint, the result and the remarks on it."""

from ftd_voice.game import events
from ftd_voice.game.events import Handover
from ftd_voice.game.units import Unit
from ftd_voice.game.view import View
from ftd_voice.language import replies
from ftd_voice.language.announcer.dispatch import announce, slots
from ftd_voice.language.replies import Topic
from ftd_voice.language.wording import Sentences, Wording

_NAMED_MISSES = ("first_miss", "second_miss")
_SOCIALS_IN_FULL = 2


def _familiar(view: View) -> bool:
    """Once everyone has heard a round of whole sentences, the short ones will do."""
    return len(view.turns) > len(view.players)


@announce.register
def _turn(event: events.TurnBegan, words: Wording, view: View) -> Sentences:
    # After a change of dealer the same player can be up twice running, which would sound like a mistake.
    last = view.turns[-1] if view.turns else None
    if words.lively and last and last.player == event.player and last.dealer != view.dealer:
        return words.line("turn_again", player=event.player)
    return words.line("turn_short" if _familiar(view) else "turn", player=event.player)


@announce.register
def _hint(event: events.Hinted, words: Wording, view: View) -> Sentences:
    if view.rules.real_deck:  # the dealer has just said it
        return ()
    return words.line(f"hint_{event.direction}", **slots(event, words))


@announce.register
def _hint_repeated(event: replies.HintRepeated, words: Wording, view: View) -> Sentences:
    return words.plain.line(f"hint_{event.direction}", **slots(event, words))


@announce.register
def _verdict_awaited(event: replies.VerdictAwaited, words: Wording, view: View) -> Sentences:
    return words.line("verdict_second" if view.hint else "verdict_first", **slots(event, words))


@announce.register
def _reminder(event: replies.Reminder, words: Wording, view: View) -> Sentences:
    return words.line("reminder_tried" if event.tried else "reminder", player=event.player)


@announce.register
def _reveal(event: events.Revealed, words: Wording, view: View) -> Sentences:
    verdict = words.line(f"verdict_on_{event.outcome}", **slots(event, words))
    streak = () if words.lively else _streak_so_far(event.streak, words, view)  # lively, it is a remark
    return verdict + payment(event.to, event.amount, scored_in(event.to, view), words, view) + streak


def scored_in(to: str, view: View) -> Unit:
    """The unit of the last result. A player may have gone dry since."""
    return view.turns[-1].unit if view.turns else view.rules.unit(to)


def payment(
    to: str, amount: int, unit: Unit, words: Wording, view: View, *, in_full: bool = False
) -> Sentences:
    """Who drinks or scores how much. After the first round, sips go without saying unless told `in_full`."""
    key = "pay_sips_short" if unit is Unit.SIPS and _familiar(view) and not in_full else f"pay_{unit}"
    return words.line(key, to=to, n=words.number(amount), amount=words.amount(amount, unit))


def _streak_so_far(misses: int, words: Wording, view: View) -> Sentences:
    to_go = view.rules.misses - misses
    if not misses or not to_go or not view.cards_left:  # a full streak is told with the new dealer
        return ()
    if _familiar(view) and to_go > 1:
        return ()
    if misses <= len(_NAMED_MISSES):
        return words.line(_NAMED_MISSES[misses - 1])
    return words.line("streak", misses=words.amount(misses, "misses"))


@announce.register
def _social(event: events.Social, words: Wording, view: View) -> Sentences:
    if sum(bool(turn.social) for turn in view.turns) > _SOCIALS_IN_FULL:  # the table knows what to do by now
        dry = words.line("social_dry_short", names=words.listed(event.dry)) if event.dry else ()
        return words.line("social_short", **slots(event, words)) + dry
    return words.line("social", **slots(event, words)) + social_payment(event.players, event.dry, words)


def social_payment(players: tuple[str, ...], dry: tuple[str, ...], words: Wording) -> Sentences:
    """A sip for everyone, and a penalty point for those who are dry."""
    penalty = words.line("social_dry", names=words.listed(dry)) if dry else ()
    if len(dry) == len(players):
        return penalty
    return penalty + words.line("social_others" if dry else "social_all")


@announce.register
def _dealer(event: events.DealerChanged, words: Wording, view: View) -> Sentences:
    if event.cause in (Handover.UNDONE, Handover.DRAWN):
        return words.line(f"dealer_{event.cause}", dealer=event.dealer)
    # The lively dealer has already said that it was coming.
    in_a_row = event.cause is Handover.STREAK and view.rules.misses > 1 and not words.lively
    why = words.line("in_a_row", n=words.number(view.rules.misses)) if in_a_row else ()
    return why + words.line("dealer", dealer=event.dealer)


@announce.register
def _remark(event: replies.Remark, words: Wording, view: View) -> Sentences:
    # For points the dealer gains by a miss, so losing the deck is no release.
    topic = "nearly_out" if event.topic is Topic.NEARLY_FREE and view.rules.points else event.topic
    count, amount = event.count or 0, words.amount(event.amount or 0, view.rules.unit(event.player))
    key = f"remark_{topic}_again" if event.again else f"remark_{topic}"
    return words.line(key, player=event.player, n=words.number(count), amount=amount)
