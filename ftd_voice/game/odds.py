"""The exact odds of a guess, from the cards that have not been shown."""

from collections.abc import Mapping
from dataclasses import dataclass

from ftd_voice.game.cards import Hint
from ftd_voice.game.rules import Rules


@dataclass(frozen=True)
class Odds:
    """A guess, played against each card that the hidden one could be."""

    rank: int
    cards: int
    at_once: int  # those that it hits
    hits: int  # those that it hits, or that the best second guess after it does
    best: int  # the most `hits` of any guess


def possible_cards(rules: Rules, left: Mapping[int, int], hint: Hint | None) -> dict[int, int]:
    """How many of each rank the hidden card could be."""
    return {rank: left[rank] for rank in rules.fitting(hint) if left.get(rank)}


def hits_by_guess(rules: Rules, cards: Mapping[int, int], *, second: bool) -> dict[int, int]:
    """For every rank, how many of `cards` the turn would hit with that guess."""
    counts = [cards.get(rank, 0) for rank in rules.order]
    return {
        rank: counts[at] + (0 if second else max(counts[:at], default=0) + max(counts[at + 1 :], default=0))
        for at, rank in enumerate(rules.order)
    }


def odds_of(rank: int, rules: Rules, left: Mapping[int, int], hint: Hint | None) -> Odds:
    cards = possible_cards(rules, left, hint)
    hits = hits_by_guess(rules, cards, second=hint is not None)
    return Odds(rank, sum(cards.values()), cards.get(rank, 0), hits[rank], max(hits.values()))
