"""Which spoken guesses were heard right, judging by the table's letting them stand."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ftd_voice.game import events, moves

CARDS_TO_STAND = 3  # the guess's own card and two more

Stood = tuple[object, int]
"""A request's token, and the rank that it turned out to mean."""


@dataclass
class _Played:
    cards_left: int  # when it was played
    labels: list[Stood] = field(default_factory=list)


class StandingGuesses:
    """Follows the game's latest guesses, spoken or not, so that each undo takes back the right one."""

    def __init__(self) -> None:
        self._recent: list[_Played] = []
        self._stood: list[Stood] = []

    def follow(
        self, move: moves.Move, happened: Sequence[events.Event], cards_left: int, tokens: Sequence[object]
    ) -> None:
        """Take note of a move that was played with `cards_left` in the deck."""
        if isinstance(move, moves.Guess):
            labels = [(token, move.rank) for token in tokens if token is not None]
            self._recent.append(_Played(cards_left, labels))
        elif self._recent and isinstance(happened[0], events.Undone):
            self._recent.pop()
        elif self._recent and isinstance(happened[0], events.Corrected):
            self._recent[-1].labels.clear()

    def settle(self, cards_left: int) -> None:
        while self._recent and self._recent[0].cards_left - cards_left >= CARDS_TO_STAND:
            self._stood += self._recent.pop(0).labels

    def settle_all(self) -> None:
        """The game is left behind, so nothing in it can be undone any more."""
        self.settle(-CARDS_TO_STAND)

    def take(self) -> list[Stood]:
        stood, self._stood = self._stood, []
        return stood
