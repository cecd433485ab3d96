"""The lines that tell the score, and the end of a deck or an evening."""

from collections.abc import Mapping, Sequence

from ftd_voice.game import events
from ftd_voice.game.events import Outcome
from ftd_voice.game.score import Score, highest
from ftd_voice.game.units import Unit
from ftd_voice.game.view import View
from ftd_voice.language import replies
from ftd_voice.language.announcer.dispatch import announce
from ftd_voice.language.intents import Detail
from ftd_voice.language.wording import Sentences, Wording


@announce.register
def _score(event: replies.Score, words: Wording, view: View) -> Sentences:
    scope = () if event.evening is None else words.line("evening")
    if event.name is not None:
        own = _totals({event.name: event.scores.get(event.name, Score())}, words)
        return scope + (own or words.line(f"total_no_{view.rules.unit(event.name)}", name=event.name))
    told = _standing(event, words, view) if event.asked else _totals(event.scores, words)
    return scope + (told or words.line(f"no_{view.rules.unit()}"))


def _totals(scores: Mapping[str, Score], words: Wording) -> Sentences:
    """Everyone who has a total, the highest first. Points, of which more is better, come by themselves."""
    said: Sentences = ()
    for points in (False, True):
        for name in sorted(scores, key=lambda name: -scores[name].total(points=points)):
            for unit in (Unit.POINTS,) if points else (Unit.SIPS, Unit.PENALTIES):
                if amount := scores[name].amount(unit):
                    key = "total_sips" if unit is Unit.SIPS else "total_points"
                    said += words.line(key, name=name, amount=words.amount(amount, unit))
    return said


def _standing(event: replies.Score, words: Wording, view: View) -> Sentences:
    """Who is best or worst off. The most points win, or the fewest sips."""
    totals = event.totals
    if not any(totals.values()):
        return ()
    best = event.asked is Detail.WINNER
    names = highest(totals if best == view.rules.points else {name: -total for name, total in totals.items()})
    key = f"{'best' if best else 'worst'}_{'so_far' if view.cards_left else 'in_the_end'}"
    return words.line(key, names=words.listed(names), amount=_amount_of(names, event.scores, words, view))


def _amount_of(names: Sequence[str], scores: Mapping[str, Score], words: Wording, view: View) -> str:
    """The total of one player in its units, or the bare number that several share, as one may be dry."""
    score = scores[names[0]]
    if len(names) > 1:
        return words.line("each", n=words.number(score.total(points=view.rules.points)))[0]
    units = [unit for unit in Unit if score.amount(unit)] or [view.rules.unit(names[0])]
    return words.listed([words.amount(score.amount(unit), unit) for unit in units])


@announce.register
def _end(event: events.Ended, words: Wording, view: View) -> Sentences:
    result = _winners(event, words)
    if words.lively:
        result = result or _victims(words, view)
    else:
        hits = sum(turn.outcome is not Outcome.MISS for turn in view.turns)
        result += _totals(
            {name: each for name, each in view.scores.items() if name not in event.winners}, words
        )
        result += words.line("hits", cards=words.amount(hits, "cards")) if hits else words.line("no_hits")
    return words.line("end") + result


def _winners(event: events.Ended, words: Wording) -> Sentences:
    if not event.winners:
        return ()
    amount = words.amount(event.totals[event.winners[0]], Unit.POINTS)
    key = "winner" if len(event.winners) == 1 else "tie"
    return words.line(key, names=words.listed(event.winners), amount=amount)


def _victims(words: Wording, view: View) -> Sentences:
    names = highest(view.totals)
    amount = _amount_of(names, view.scores, words, view)
    return words.line("victim" if len(names) == 1 else "victims", names=words.listed(names), amount=amount)


@announce.register
def _quit(event: replies.Quit, words: Wording, view: View) -> Sentences:
    if view.earlier.decks:
        return words.line("evening") + _totals(view.evening_scores, words) + words.line("quit")
    return (_totals(view.scores, words) if view.cards_left else ()) + words.line("quit")
