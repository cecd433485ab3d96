"""All that anyone outside the game may know about it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from ftd_voice.game.cards import COPIES, Hint
from ftd_voice.game.events import Revealed
from ftd_voice.game.rules import Rules
from ftd_voice.game.score import Evening, Turn


class Phase(StrEnum):
    """What the game waits for."""

    GUESS = auto()  # the second one if a hint stands
    VERDICT = auto()  # a real dealer's answer to `View.pending`
    CARD = auto()  # a real dealer naming the card
    PLAYERS = auto()  # someone to join
    OVER = auto()


@dataclass(frozen=True)
class View:
    """A snapshot with no deck and no seed in it. A blind game's has no board and no past cards either.

    After the last card its rules and score stay as they were, whoever joins and whatever is set.
    """

    rules: Rules
    phase: Phase
    players: tuple[str, ...]  # those in the game now, clockwise, with any who sit out
    dealer: str
    guesser: str | None  # None in the phases PLAYERS and OVER
    hint: Hint | None
    pending: int | None  # the guess that a real dealer is answering
    streak: int
    cards_left: int  # with the card being guessed
    used: Mapping[int, int] | None  # for every rank, lowest first; None when blind
    totals: Mapping[str, int]  # sips or points, in seating order, with those who left
    winners: tuple[str, ...]  # empty until a game for points is over
    last: Revealed | None
    history: tuple[Revealed, ...]  # empty when blind
    turns: tuple[Turn, ...]  # one for each used card, also when blind
    away: tuple[str, ...]  # the players who sit out
    rules_open: bool  # nobody has guessed yet, so variants can be chosen and the cap raised
    next_rules: Rules  # for the rematch: `rules`, with what has been set since the last card
    earlier: Evening

    @property
    def evening(self) -> Mapping[str, int]:
        """The totals over all of the evening's decks in this one's unit, this one included."""
        return self.earlier.totals_with(self.totals, points=self.rules.points)

    @property
    def deck_number(self) -> int:
        """Which of the evening's decks this is, from 1."""
        return self.earlier.decks + 1

    @property
    def left(self) -> Mapping[int, int] | None:
        """How many of each rank have not been shown, lowest first. None when blind."""
        return None if self.used is None else {rank: COPIES - used for rank, used in self.used.items()}

    @property
    def fitting(self) -> frozenset[int]:
        """The ranks that agree with the hint. Used-up ranks stay in: noticing them is the players' job."""
        return self.rules.fitting(self.hint)

    @property
    def sprinting(self) -> bool:
        return self.rules.sprinting(self.cards_left)
