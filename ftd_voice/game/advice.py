"""The best guess and its exact odds, from public facts alone."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction
from typing import NamedTuple

from ftd_voice.game.cards import Direction, Hint
from ftd_voice.game.odds import hits_by_guess, possible_cards
from ftd_voice.game.refusal import Reason, Refused
from ftd_voice.game.rules import Rules
from ftd_voice.game.view import Phase, View

_NO_GUESS_TO_MAKE = {
    Phase.VERDICT: Reason.REPORT_AWAITED,
    Phase.CARD: Reason.REPORT_AWAITED,
    Phase.PLAYERS: Reason.TOO_FEW_PLAYERS,
    Phase.OVER: Reason.GAME_OVER,
}


@dataclass(frozen=True)
class Advice:
    rank: int
    chance: Fraction  # of a hit in this turn, if any second guess follows the advice too
    expected_cost: Fraction  # the guesser's sips, or the dealer's points


def advise(view: View) -> Advice:
    """The guess with the best chance of a hit over the guesses that remain, then the fewest expected sips.

    Between equals it prefers a hit at once, then the middle of the cards, then the lower rank.
    Raises Refused in a blind game and when no guess is awaited.
    """
    left = view.left
    if left is None:
        raise Refused(Reason.BLIND)
    if view.phase is not Phase.GUESS:
        raise Refused(_NO_GUESS_TO_MAKE[view.phase])
    cards = possible_cards(view.rules, left, view.hint)
    best = _best(view.rules, cards, second=view.hint is not None)
    total = sum(cards.values())
    return Advice(best.rank, Fraction(best.hits, total), Fraction(best.cost, total))


class _Choice(NamedTuple):
    """A guess, played against each card that the hidden one could be."""

    rank: int
    hits: int
    cost: int


def _best(rules: Rules, cards: Mapping[int, int], *, second: bool) -> _Choice:
    def cost(guess: int) -> int:
        if second:
            return sum(count * rules.miss_cost(guess, card) for card, count in cards.items())
        sides = (possible_cards(rules, cards, Hint(guess, direction)) for direction in Direction)
        return sum(_best(rules, side, second=True).cost for side in sides if side)

    def preference(choice: _Choice) -> tuple[int, ...]:
        distance = sum(count * rules.distance(choice.rank, card) for card, count in cards.items())
        return choice.cost, -cards.get(choice.rank, 0), distance, rules.height(choice.rank)

    hits = hits_by_guess(rules, cards, second=second)
    most = max(hits.values())
    return min((_Choice(rank, most, cost(rank)) for rank in hits if hits[rank] == most), key=preference)
