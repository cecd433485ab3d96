"""The lines that the next guess may call for. The hidden card has no say in which."""

from collections.abc import Iterator

from ftd_voice.game import events
from ftd_voice.game.cards import RANKS, Direction, Hint
from ftd_voice.game.events import Outcome
from ftd_voice.game.view import View
from ftd_voice.language import replies
from ftd_voice.language.announcer import announce
from ftd_voice.language.announcer.turns import payment
from ftd_voice.language.wording import Wording


def upcoming(words: Wording, view: View) -> list[str]:
    """Hints, verdicts and read-backs, those needed soonest first.

    What a miss costs is left out: it is rendered while its verdict, the longest, is being said.
    """
    return list(dict.fromkeys(_sentences(words, view))) if view.guesser else []


def _sentences(words: Wording, view: View) -> Iterator[str]:
    ranks = sorted(RANKS, key=lambda rank: rank not in view.fitting)
    hints = [sentence for event in _hints(view) for sentence in announce(event, words, view)]
    hit = Outcome.SECOND if view.hint else Outcome.FIRST
    hits = [sentence for rank in ranks for sentence in _opening(rank, hit, words, view)]
    misses = [sentence for rank in ranks for sentence in _opening(rank, Outcome.MISS, words, view)]
    yield from (misses + hits + hints if view.hint else hints + hits + misses)
    amount = view.rules.hit_amount(view.cards_left, second=view.hint is not None)
    yield from payment(view.dealer, amount, view.rules.unit(view.dealer), words, view)
    yield from announce(replies.NotCaught(), words, view)
    for rank in ranks:
        yield from announce(replies.Confirm(rank), words, view)
    if view.hint:
        yield announce(replies.Confirm(view.hint.guess, against=view.hint), words, view)[0]


def _hints(view: View) -> list[replies.Event]:
    if view.rules.real_deck:
        return [*(events.Guessed("", rank) for rank in RANKS), events.CardAwaited(view.dealer)]
    hints = (Hint(rank, direction) for rank in RANKS for direction in Direction)
    return [events.Hinted("", hint.guess, hint.direction) for hint in hints if view.rules.fitting(hint)]


def _opening(rank: int, outcome: Outcome, words: Wording, view: View) -> tuple[str, ...]:
    """A result up to the payment, which is its last sentence when there is no streak to tell."""
    result = events.Revealed("", "", rank, rank, outcome, to="", amount=1, streak=0)
    return announce(result, words, view)[:-1]
