"""The answers to questions about the cards and the turn."""

from collections import defaultdict

from ftd_voice.game.cards import COPIES
from ftd_voice.game.view import View
from ftd_voice.language import replies
from ftd_voice.language.announcer.dispatch import announce, slots
from ftd_voice.language.announcer.turns import payment, scored_in, social_payment
from ftd_voice.language.intents import Detail, Kind
from ftd_voice.language.wording import Sentences, Wording


@announce.register
def _last_turn(event: replies.LastTurn, words: Wording, view: View) -> Sentences:
    card = words.line("last_card", **slots(event, words))
    if event.asked is Detail.LAST_CARD:
        return card
    paid = payment(event.to, event.amount, scored_in(event.to, view), words.plain, view, in_full=True)
    if view.turns and view.turns[-1].social:
        paid += social_payment(view.turns[-1].social, view.turns[-1].dry, words.plain)
    return paid if event.asked is Detail.DRINKER else card + paid


@announce.register
def _whose_turn(event: replies.WhoseTurn, words: Wording, view: View) -> Sentences:
    return words.line("whose_turn", owner=words.owner(event.player))


@announce.register
def _count_range(event: replies.CountRange, words: Wording, view: View) -> Sentences:
    key = f"range_{event.direction}" if event.left else f"range_none_{event.direction}"
    return words.line(key, cards=words.amount(event.left, "cards"), rank=words.card(event.rank))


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
        return said + words.line("overview_rest_used" if said else "deck_empty")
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
        return words.line("deck_empty")
    return words.line("cards_left", cards=words.amount(event.cards, "cards"))


@announce.register
def _streak(event: replies.Streak, words: Wording, view: View) -> Sentences:
    if event.to_go is not None:
        return words.line("misses_to_go", misses=words.amount(event.to_go, "misses"))
    if not event.misses:
        return words.line("no_streak")
    return words.line("streak", misses=words.amount(event.misses, "misses"))


@announce.register
def _advice(event: replies.Advice, words: Wording, view: View) -> Sentences:
    key = "advice_second" if view.hint else "advice_first"
    return words.line(key, card=words.card(event.rank), n=words.number(round(100 * event.chance)))


@announce.register
def _help(event: replies.Help, words: Wording, view: View) -> Sentences:
    dealing = words.line("help_real_deck") if view.rules.real_deck else ()
    questions = words.line("help_blind" if view.rules.blind else "help_counts")
    return words.line("help_guess") + dealing + questions + words.line("help_commands")


@announce.register
def _repeat(event: replies.Repeat, words: Wording, view: View) -> Sentences:
    return event.sentences
