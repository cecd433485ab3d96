"""All that anyone outside the game may know about it."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from ftd_voice.game.awards import Award, awards_for
from ftd_voice.game.cards import COPIES, Hint
from ftd_voice.game.events import Revealed
from ftd_voice.game.log import Log
from ftd_voice.game.moves import Slip
from ftd_voice.game.rules import Rules
from ftd_voice.game.score import Evening, Penalty, Score, Turn, totals_of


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
    scores: Mapping[str, Score]  # in seating order, with those who left
    winners: tuple[str, ...]  # empty until a game for points is over
    last: Revealed | None
    history: tuple[Revealed, ...]  # empty when blind
    turns: tuple[Turn, ...]  # one for each used card, also when blind
    penalties: tuple[Penalty, ...]
    log: Log  # when blind, empty until the deck is over
    answered: bool  # a real dealer's last answer can be taken back or corrected
    slip: Slip | None  # what an undo would take back in place of the last guess
    away: tuple[str, ...]  # the players who sit out
    rules_open: bool  # nobody has guessed yet, so variants can be chosen and the cap raised
    next_rules: Rules  # for the rematch: `rules`, with what has been set since the last card
    earlier: Evening

    @property
    def totals(self) -> Mapping[str, int]:
        """Each score as one number: points, or else sips and penalty points together."""
        return totals_of(self.scores, points=self.rules.points)

    @property
    def evening_scores(self) -> Mapping[str, Score]:
        """Over all of the evening's decks, this one included, for all who have played."""
        return self.earlier.scores_with(self.scores)

    @property
    def evening(self) -> Mapping[str, int]:
        """Like `totals`, for the evening."""
        return totals_of(self.evening_scores, points=self.rules.points)

    @property
    def awards(self) -> tuple[Award, ...]:
        """This deck's, once it is over."""
        return awards_for(self.log) if self.phase is Phase.OVER else ()

    @property
    def evening_awards(self) -> tuple[Award, ...]:
        return awards_for(self.earlier.log + self.log)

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
