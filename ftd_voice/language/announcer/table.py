"""The lines that open a game, and those about its rules and the dealer's manner."""

from ftd_voice.game import events
from ftd_voice.game.rules import Rules, Variant
from ftd_voice.game.units import Unit
from ftd_voice.game.view import View
from ftd_voice.language import replies
from ftd_voice.language.announcer.dispatch import announce
from ftd_voice.language.intents import Detail
from ftd_voice.language.wording import Sentences, Wording


@announce.register
def _start(event: replies.Start, words: Wording, view: View) -> Sentences:
    if event.resumed:
        return words.line("start_resumed", dealer=event.dealer)
    dealer = words.line("dealer_drawn" if view.rules.draw_dealer else "who_deals", dealer=event.dealer)
    return _ace(words, view) + dealer + words.line("start", player=event.player)


def _ace(words: Wording, view: View) -> Sentences:
    return words.line("ace_high" if view.rules.ace_high else "ace_low")


@announce.register
def _table_size(event: events.UnusualTableSize, words: Wording, view: View) -> Sentences:
    if event.most is not None and event.players > event.most:
        return words.line("many_players", n=words.number(event.most))
    return words.line("few_players", n=words.number(event.fewest))


@announce.register
def _too_few(event: events.TooFewPlayers, words: Wording, view: View) -> Sentences:
    return words.line("too_few_players") + (() if view.away else words.line("how_to_add"))


@announce.register
def _cap_set(event: events.CapSet, words: Wording, view: View) -> Sentences:
    return _when(words, view) + _cap(event.cap, words, view)


def _cap(cap: int, words: Wording, view: View) -> Sentences:
    return words.line("cap", amount=words.amount(cap, view.rules.unit()))


@announce.register
def _variant_set(event: events.VariantSet, words: Wording, view: View) -> Sentences:
    if event.variant is Variant.KIND_DEALER:
        return _when(words, view) + _misses(view.next_rules, words)
    return _when(words, view) + words.line(f"{event.variant}_{'on' if event.on else 'off'}")


@announce.register
def _dry_set(event: events.DrySet, words: Wording, view: View) -> Sentences:
    return words.line("dry_on" if event.on else "dry_off", names=event.player)


@announce.register
def _reseated(event: events.Reseated, words: Wording, view: View) -> Sentences:
    return words.line(f"reseated_{event.place}", player=event.player, beside=event.beside)


@announce.register
def _penalty(event: events.Penalized, words: Wording, view: View) -> Sentences:
    key = "penalty_points" if event.unit is Unit.POINTS else "penalty"
    return words.line(key, player=event.player, amount=words.amount(abs(event.amount), event.unit))


@announce.register
def _warm_up_ended(event: replies.WarmUpEnded, words: Wording, view: View) -> Sentences:
    return words.line("warm_up_done" if event.learned else "warm_up_dropped", player=event.player)


def _when(words: Wording, view: View) -> Sentences:
    return () if view.cards_left else words.line("next_deck")


def _misses(rules: Rules, words: Wording) -> Sentences:
    if rules.misses == 1:
        return words.line("rules_every_miss")
    return words.line("rules_misses", misses=words.amount(rules.misses, "misses"))


@announce.register
def _rules(event: replies.RulesTold, words: Wording, view: View) -> Sentences:
    if event.asked is Detail.ACE:
        return _ace(words, view)
    rules, unit = view.rules, view.rules.unit()
    first, second = (words.amount(amount, unit) for amount in rules.sips)
    said = _ace(words, view) + words.line(f"rules_{unit}", first=first, second=second)
    if rules.cap is not None:
        said += _cap(rules.cap, words, view)
    said += _misses(rules, words)
    variants = {"sprint_on": rules.sprint, "blind_on": rules.blind, "social_on": rules.social}
    variants["peek_on"] = rules.peek
    said += tuple(sentence for key, on in variants.items() if on for sentence in words.line(key))
    dry = rules.dry and not rules.points
    return said + (words.line("dry_on", names=words.listed(rules.dry)) if dry else ())


@announce.register
def _paused(event: replies.Paused, words: Wording, view: View) -> Sentences:
    return words.line("holding" if event.brief else "paused")


@announce.register
def _resumed(event: replies.Resumed, words: Wording, view: View) -> Sentences:
    return () if event.brief else words.line("resumed")


@announce.register
def _volume(event: replies.Volume, words: Wording, view: View) -> Sentences:
    return words.line("louder" if event.steps > 0 else "quieter")


@announce.register
def _pace(event: replies.PaceSet, words: Wording, view: View) -> Sentences:
    return words.line(f"pace_{event.pace}")


@announce.register
def _style(event: replies.StyleSet, words: Wording, view: View) -> Sentences:
    return words.line(f"style_{event.style}")
