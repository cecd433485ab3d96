"""What can be done to a game. Moves are plain data, so resuming a game is replaying them.

A move that can put a card back has a `deck`. Leave it out: the game shuffles, and records the new order
there, so that a replay needs no random numbers.
"""

from dataclasses import dataclass, field
from enum import StrEnum, auto

from ftd_voice.game.cards import Cards, Direction
from ftd_voice.game.rules import Variant


@dataclass(frozen=True)
class Guess:
    rank: int


@dataclass(frozen=True)
class Undo:
    """Take back the last guess and all that followed from it. Changes of players and of rules stay.

    Just after a skip or a penalty, the game plays and records a `TakeBack` of that in its place.
    """

    deck: Cards | None = field(default=None, repr=False)


class Slip(StrEnum):
    SKIP = auto()
    PENALTY = auto()
    ANSWER = auto()  # a real dealer's


@dataclass(frozen=True)
class TakeBack:
    """Take back the last step of this kind, and no guess."""

    what: Slip
    deck: Cards | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Correct:
    """The last guess was misheard, and was really `rank`."""

    rank: int
    deck: Cards | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Join:
    """A newcomer sits after the last name. One who left or sat out has their seat and total again."""

    name: str


@dataclass(frozen=True)
class Leave:
    name: str
    deck: Cards | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Skip:
    """Pass over the guesser. A name, if given, must be the guesser's."""

    name: str | None = None
    deck: Cards | None = field(default=None, repr=False)


@dataclass(frozen=True)
class SitOut:
    """Pass over a player until they join again. Without a name, it is the guesser."""

    name: str | None = None
    deck: Cards | None = field(default=None, repr=False)


@dataclass(frozen=True)
class HandDeck:
    """Make a player the dealer. Without a name, it is the one left of the dealer."""

    name: str | None = None
    deck: Cards | None = field(default=None, repr=False)


@dataclass(frozen=True)
class DrawDealer:
    """Draw the dealer by lot, before the first guess. Leave `name` out: the game records who was drawn."""

    name: str | None = None
    deck: Cards | None = field(default=None, repr=False)


@dataclass(frozen=True)
class Rename:
    """The player keeps their seat, and their turns and totals of the whole evening."""

    name: str
    new_name: str


class Place(StrEnum):
    AFTER = auto()
    BEFORE = auto()
    SWAP = auto()


@dataclass(frozen=True)
class Reseat:
    """Move a player in the circle. The dealer keeps the deck and the guesser the turn."""

    name: str
    beside: str
    place: Place = Place.AFTER


@dataclass(frozen=True)
class Penalize:
    """Sips by the table's own rule, whatever the cap. In a game for points, points are taken off."""

    name: str
    amount: int


@dataclass(frozen=True)
class SetCap:
    """Any cap before the first guess; after it, none higher than the present one.

    After the last card this and the next two moves are for the rematch.
    """

    cap: int


@dataclass(frozen=True)
class SetVariant:
    variant: Variant
    on: bool = True


@dataclass(frozen=True)
class SetDry:
    name: str
    on: bool = True


@dataclass(frozen=True)
class ReportHint:
    """A real dealer says over or under. After a second guess it only means wrong."""

    direction: Direction


@dataclass(frozen=True)
class ReportRight:
    """A real dealer says that the guess is the card."""


@dataclass(frozen=True)
class ReportWrong:
    """A real dealer says that the second guess is not the card."""


@dataclass(frozen=True)
class ReportCard:
    """A real dealer names the card, with or without saying right or wrong first."""

    rank: int


Report = ReportHint | ReportRight | ReportWrong | ReportCard
Interruption = Leave | Skip | SitOut | HandDeck
"""The moves that can break off a turn."""
RuleChange = SetCap | SetVariant | SetDry
Step = Guess | Report | Join | Interruption | DrawDealer | Rename | Reseat | Penalize | RuleChange
"""The moves that go forwards."""
Move = Step | Undo | TakeBack | Correct
