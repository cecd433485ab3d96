"""The finished turns in full, from which awards and records are worked out."""

from dataclasses import dataclass

from ftd_voice.game.odds import Odds


@dataclass(frozen=True)
class LoggedTurn:
    deck: int  # which of the evening's, from 1
    number: int  # which of that deck's cards, from 1
    player: str
    dealer: str
    guesses: tuple[Odds, ...]  # one or two
    card: int
    distance: int  # in ranks from the last guess; 0 for a hit

    @property
    def hit(self) -> bool:
        return not self.distance


Log = tuple[LoggedTurn, ...]
