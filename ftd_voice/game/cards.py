"""The cards. Suits never matter, so a card is its rank: 1 to 13, with the ace as 1 also when it is high."""

from dataclasses import dataclass
from enum import StrEnum, auto

ACE, JACK, QUEEN, KING = 1, 11, 12, 13
RANKS = range(ACE, KING + 1)
COPIES = 4
DECK_SIZE = COPIES * len(RANKS)

Cards = tuple[int, ...]
"""Ranks in the order they are drawn."""


class Direction(StrEnum):
    """Where the card lies, seen from the guess."""

    HIGHER = auto()
    LOWER = auto()


@dataclass(frozen=True)
class Hint:
    guess: int
    direction: Direction
