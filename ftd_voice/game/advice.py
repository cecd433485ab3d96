"""The best guess and its exact odds, from public facts alone."""

from collections.abc import Mapping
from dataclasses import dataclass
from fractions import Fraction

from ftd_voice.game.cards import Direction, Hint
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


@dataclass(frozen=True)
class _Tally:
    """A guess played against each card that the hidden one could be."""

    rank: int
    hits: int
    cost: int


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
    cards = _fitting(view.rules, left, view.hint)
    best = _best_second(view.rules, cards) if view.hint else _best_first(view.rules, cards)
    total = sum(cards.values())
    return Advice(best.rank, Fraction(best.hits, total), Fraction(best.cost, total))


def _best_first(rules: Rules, cards: Mapping[int, int]) -> _Tally:
    def tally(guess: int) -> _Tally:
        sides = (_fitting(rules, cards, Hint(guess, direction)) for direction in Direction)
        seconds = [_best_second(rules, side) for side in sides if side]
        hits = cards.get(guess, 0) + sum(second.hits for second in seconds)
        return _Tally(guess, hits, sum(second.cost for second in seconds))

    return _best(rules, cards, [tally(guess) for guess in rules.order])


def _best_second(rules: Rules, cards: Mapping[int, int]) -> _Tally:
    def tally(guess: int) -> _Tally:
        cost = sum(count * rules.miss_cost(guess, card) for card, count in cards.items())
        return _Tally(guess, cards[guess], cost)

    return _best(rules, cards, [tally(guess) for guess in cards])


def _best(rules: Rules, cards: Mapping[int, int], tallies: list[_Tally]) -> _Tally:
    def preference(tally: _Tally) -> tuple[int, ...]:
        height = rules.height(tally.rank)
        distance = sum(count * abs(rules.height(card) - height) for card, count in cards.items())
        return -tally.hits, tally.cost, -cards.get(tally.rank, 0), distance, height

    return min(tallies, key=preference)


def _fitting(rules: Rules, cards: Mapping[int, int], hint: Hint | None) -> dict[int, int]:
    return {rank: cards[rank] for rank in rules.fitting(hint) if cards.get(rank)}
