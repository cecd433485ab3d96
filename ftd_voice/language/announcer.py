"""From an event to the dealer's sentences.

The choice of line is made here and the words are in `lines.yaml`, so a template holds no logic. An event
with no function of its own has one line, under its name, with its fields as slots.
"""

from collections import defaultdict
from collections.abc import Mapping
from functools import singledispatch

from ftd_voice.game import events
from ftd_voice.game.cards import COPIES, Hint
from ftd_voice.game.events import Handover, Outcome
from ftd_voice.game.view import View
from ftd_voice.language import replies
from ftd_voice.language.intents import Kind
from ftd_voice.language.replies import Event, event_name
from ftd_voice.language.wording import Sentences, Wording

_RANK_FIELDS = ("rank", "guess", "card")
_NAMED_MISSES = ("first_miss", "second_miss")


@singledispatch
def announce(event: Event, words: Wording, view: View) -> Sentences:
    """The sentences for an event, given the view after it. None at all for an event that is only shown."""
    return words.line(event_name(event), **_slots(event, words))


def _slots(event: Event | Hint, words: Wording) -> dict[str, object]:
    fields = vars(event)
    return fields | {name: words.card(fields[name]) for name in _RANK_FIELDS if fields.get(name)}


def _style(view: View) -> str:
    """Once everyone has heard a round of whole sentences, the short ones will do."""
    return "short" if len(view.turns) > len(view.players) else "long"


def _unit(view: View) -> str:
    return "points" if view.rules.points else "sips"


@announce.register
def _silence(event: replies.Expired | replies.NotUnderstood, words: Wording, view: View) -> Sentences:
    return ()


# A turn


@announce.register
def _start(event: replies.Start, words: Wording, view: View) -> Sentences:
    if event.resumed:
        return words.line("start_resumed", dealer=event.dealer)
    return _ace(words, view) + words.line("start", dealer=event.dealer, player=event.player)


def _ace(words: Wording, view: View) -> Sentences:
    return words.line("ace_high" if view.rules.ace_high else "ace_low")


@announce.register
def _table_size(event: events.UnusualTableSize, words: Wording, view: View) -> Sentences:
    if event.most is not None and event.players > event.most:
        return words.line("many_players", n=words.number(event.most))
    return words.line("few_players", n=words.number(event.fewest))


@announce.register
def _turn(event: events.TurnBegan, words: Wording, view: View) -> Sentences:
    return words.line(f"turn_{_style(view)}", player=event.player)


@announce.register
def _hint(event: events.Hinted, words: Wording, view: View) -> Sentences:
    if view.rules.real_deck:  # the dealer has just said it
        return ()
    return words.line(f"hint_{event.direction}", **_slots(event, words))


@announce.register
def _hint_repeated(event: replies.HintRepeated, words: Wording, view: View) -> Sentences:
    return words.line(f"hint_{event.direction}", **_slots(event, words))


@announce.register
def _verdict_awaited(event: replies.VerdictAwaited, words: Wording, view: View) -> Sentences:
    return words.line("verdict_second" if view.hint else "verdict_first", **_slots(event, words))


@announce.register
def _reminder(event: replies.Reminder, words: Wording, view: View) -> Sentences:
    return words.line("reminder_tried" if event.tried else "reminder", player=event.player)


@announce.register
def _reveal(event: events.Revealed, words: Wording, view: View) -> Sentences:
    opening = words.line("miss" if event.outcome is Outcome.MISS else "hit", **_slots(event, words))
    unit = _unit(view)
    payment = words.line(f"{unit}_{_style(view)}", to=event.to, amount=words.amount(event.amount, unit))
    return opening + payment + _streak_so_far(event.streak, words, view)


def _streak_so_far(misses: int, words: Wording, view: View) -> Sentences:
    to_go = view.rules.misses - misses
    if not misses or not to_go or not view.cards_left:  # a full streak is told with the new dealer
        return ()
    if _style(view) == "short" and to_go > 1:
        return ()
    if misses <= len(_NAMED_MISSES):
        return words.line(_NAMED_MISSES[misses - 1])
    return words.line("streak", misses=words.amount(misses, "misses"))


@announce.register
def _dealer(event: events.DealerChanged, words: Wording, view: View) -> Sentences:
    if event.cause is Handover.UNDONE:
        return words.line("dealer_again", dealer=event.dealer)
    in_a_row = event.cause is Handover.STREAK and view.rules.misses > 1
    why = words.line("in_a_row", n=words.number(view.rules.misses)) if in_a_row else ()
    return why + words.line("dealer", dealer=event.dealer)


@announce.register
def _undone(event: events.Undone, words: Wording, view: View) -> Sentences:
    new_card = () if view.rules.real_deck else words.line("new_card")
    hint = words.line(f"still_{event.hint.direction}", **_slots(event.hint, words)) if event.hint else ()
    return words.line("undone") + new_card + hint


@announce.register
def _cap_set(event: events.CapSet, words: Wording, view: View) -> Sentences:
    return _cap(event.cap, words, view)


def _cap(cap: int, words: Wording, view: View) -> Sentences:
    return words.line("cap", amount=words.amount(cap, _unit(view)))


# The score and the end


@announce.register
def _score(event: replies.Score, words: Wording, view: View) -> Sentences:
    return _totals(event.totals, words, view) or words.line(f"no_{_unit(view)}")


def _totals(totals: Mapping[str, int], words: Wording, view: View) -> Sentences:
    """Everyone who has a total, the highest first."""
    unit = _unit(view)
    said: Sentences = ()
    for name in sorted(filter(totals.get, totals), key=lambda name: -totals[name]):
        said += words.line(f"total_{unit}", name=name, amount=words.amount(totals[name], unit))
    return said


@announce.register
def _end(event: events.Ended, words: Wording, view: View) -> Sentences:
    others = {name: total for name, total in event.totals.items() if name not in event.winners}
    hits = sum(turn.outcome is not Outcome.MISS for turn in view.turns)
    summary = words.line("hits", cards=words.amount(hits, "cards")) if hits else words.line("no_hits")
    result = _winners(event, words) + _totals(others, words, view)
    return words.line("end") + result + summary + words.line("play_again")


def _winners(event: events.Ended, words: Wording) -> Sentences:
    if not event.winners:
        return ()
    amount = words.amount(event.totals[event.winners[0]], "points")
    key = "winner" if len(event.winners) == 1 else "tie"
    return words.line(key, names=words.listed(event.winners), amount=amount)


@announce.register
def _quit(event: replies.Quit, words: Wording, view: View) -> Sentences:
    untold = _totals(event.totals, words, view) if view.cards_left else ()
    return untold + words.line("quit")


# Questions


@announce.register
def _count(event: replies.Count, words: Wording, view: View) -> Sentences:
    if event.asked is Kind.COUNT_USED:
        return _cards_of_rank("used", event.rank, event.used, words)
    return _cards_of_rank("left", event.rank, event.left, words)


def _cards_of_rank(state: str, rank: int, count: int, words: Wording) -> Sentences:
    form = {0: "none", 1: "one", COPIES: "all"}.get(count, "some")
    return words.line(f"{state}_{form}", card=words.card(rank), n=words.number(count))


@announce.register
def _overview(event: replies.Overview, words: Wording, view: View) -> Sentences:
    """The ranks in groups by how many are left. The largest group is just "the rest"."""
    groups = defaultdict(list)
    for rank, left in event.left.items():
        groups[left].append(rank)
    rest = max(groups, key=lambda left: (len(groups[left]), left))
    said: Sentences = ()
    for left in sorted(groups.keys() - {rest}):
        said += _group(groups[left], left, words)
    if not rest:
        return said + words.line("overview_rest_used" if said else "end")
    return said + words.line("overview_rest" if said else "overview_all", n=words.number(rest))


def _group(ranks: list[int], left: int, words: Wording) -> Sentences:
    if len(ranks) == 1:
        return _cards_of_rank("left", ranks[0], left, words)
    plurals = [words.card(rank).plural for rank in ranks]
    if not left:
        return words.line("overview_none", cards=words.listed(plurals, "or"))
    return words.line("overview_some", cards=words.listed(plurals), n=words.number(left))


@announce.register
def _cards_left(event: replies.CardsLeft, words: Wording, view: View) -> Sentences:
    if not event.cards:
        return words.line("end")
    return words.line("cards_left", cards=words.amount(event.cards, "cards"))


@announce.register
def _streak(event: replies.Streak, words: Wording, view: View) -> Sentences:
    if not event.misses:
        return words.line("no_streak")
    return words.line("streak", misses=words.amount(event.misses, "misses"))


@announce.register
def _advice(event: replies.Advice, words: Wording, view: View) -> Sentences:
    key = "advice_second" if view.hint else "advice_first"
    return words.line(key, card=words.card(event.rank), n=words.number(round(100 * event.chance)))


@announce.register
def _rules(event: replies.RulesTold, words: Wording, view: View) -> Sentences:
    rules, unit = view.rules, _unit(view)
    first, second = (words.amount(amount, unit) for amount in rules.sips)
    said = _ace(words, view) + words.line(f"rules_{unit}", first=first, second=second)
    if rules.cap is not None:
        said += _cap(rules.cap, words, view)
    if rules.misses == 1:
        said += words.line("rules_every_miss")
    else:
        said += words.line("rules_misses", misses=words.amount(rules.misses, "misses"))
    variants = {"rules_sprint": rules.sprint, "rules_blind": rules.blind}
    return said + tuple(sentence for key, on in variants.items() if on for sentence in words.line(key))


@announce.register
def _help(event: replies.Help, words: Wording, view: View) -> Sentences:
    dealing = words.line("help_real_deck") if view.rules.real_deck else ()
    questions = words.line("help_blind" if view.rules.blind else "help_counts")
    return words.line("help_guess") + dealing + questions + words.line("help_commands")


@announce.register
def _repeat(event: replies.Repeat, words: Wording, view: View) -> Sentences:
    return event.sentences


@announce.register
def _volume(event: replies.Volume, words: Wording, view: View) -> Sentences:
    return words.line("louder" if event.steps > 0 else "quieter")


# Repair


@announce.register
def _confirm(event: replies.Confirm, words: Wording, view: View) -> Sentences:
    if event.against is None:
        return words.line("confirm", rank=words.card(event.rank))
    hint = words.line(f"against_{event.against.direction}", **_slots(event.against, words))
    return hint + words.line("confirm_against", rank=words.card(event.rank))


@announce.register
def _confirm_command(event: replies.ConfirmCommand, words: Wording, view: View) -> Sentences:
    slots = _slots(event, words) | {"amount": words.amount(event.amount or 0, _unit(view))}
    return words.line(f"confirm_{event.intent}", **slots)


@announce.register
def _suggestion(event: replies.Suggestion, words: Wording, view: View) -> Sentences:
    return words.line("suggest_typed" if event.typed else "suggest_spoken")


@announce.register
def _refusal(event: replies.Refusal, words: Wording, view: View) -> Sentences:
    return words.line(f"refusal_{event.reason}", **_slots(event, words))
