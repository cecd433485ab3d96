"""The lines that tell the score, and the end of a deck or an evening."""

from collections.abc import Mapping

from ftd_voice.game import events
from ftd_voice.game.events import Outcome
from ftd_voice.game.score import highest
from ftd_voice.game.view import View
from ftd_voice.language import replies
from ftd_voice.language.announcer.dispatch import announce, unit_of
from ftd_voice.language.wording import Sentences, Wording


@announce.register
def _score(event: replies.Score, words: Wording, view: View) -> Sentences:
    totals = event.totals if event.evening is None else event.evening
    scope = () if event.evening is None else words.line("evening")
    if event.name is None:
        return scope + (_totals(totals, words, view) or words.line(f"no_{unit_of(view)}"))
    if not totals.get(event.name):
        return scope + words.line(f"total_no_{unit_of(view, event.name)}", name=event.name)
    return scope + _totals({event.name: totals[event.name]}, words, view)


def _totals(totals: Mapping[str, int], words: Wording, view: View) -> Sentences:
    """Everyone who has a total, the highest first."""
    said: Sentences = ()
    for name in sorted(filter(totals.get, totals), key=lambda name: -totals[name]):
        unit = unit_of(view, name)
        key = "total_sips" if unit == "sips" else "total_points"
        said += words.line(key, name=name, amount=words.amount(totals[name], unit))
    return said


@announce.register
def _end(event: events.Ended, words: Wording, view: View) -> Sentences:
    result = _winners(event, words)
    if words.lively:
        result = result or _victims(event.totals, words, view)
    else:
        others = {name: total for name, total in event.totals.items() if name not in event.winners}
        hits = sum(turn.outcome is not Outcome.MISS for turn in view.turns)
        result += _totals(others, words, view)
        result += words.line("hits", cards=words.amount(hits, "cards")) if hits else words.line("no_hits")
    return words.line("end") + result + words.line("play_again")


def _winners(event: events.Ended, words: Wording) -> Sentences:
    if not event.winners:
        return ()
    amount = words.amount(event.totals[event.winners[0]], "points")
    key = "winner" if len(event.winners) == 1 else "tie"
    return words.line(key, names=words.listed(event.winners), amount=amount)


def _victims(totals: Mapping[str, int], words: Wording, view: View) -> Sentences:
    names = highest(totals)
    total = totals[names[0]]
    if len(names) > 1:  # one may be dry and another not, so the unit is left out
        return words.line("victims", names=words.listed(names), n=words.number(total))
    return words.line("victim", name=names[0], amount=words.amount(total, unit_of(view, names[0])))


@announce.register
def _quit(event: replies.Quit, words: Wording, view: View) -> Sentences:
    if sum(view.evening.values()) > sum(view.totals.values()):
        return words.line("evening") + _totals(view.evening, words, view) + words.line("quit")
    untold = _totals(event.totals, words, view) if view.cards_left else ()
    return untold + words.line("quit")
