"""The warm-up, in which one player says each value once. What is learned from it is the ear's business."""

from ftd_voice.game.cards import RANKS
from ftd_voice.language.replies import WarmUp, WarmUpEnded

SECONDS_OF_SILENCE = 7.0  # after which the player is taken to have gone
SECONDS_IN_ALL = 55.0
_TRIES = 2  # at one value


class WarmingUp:
    def __init__(self, player: str, now: float) -> None:
        self.asking = WarmUp(player, RANKS[0])
        self._began = now
        self._failures = 0
        self._learned = 0

    def heard(self, rank: int | None) -> WarmUp | WarmUpEnded:
        """What to say next. `rank` is None for a try that was not caught."""
        player, wanted = self.asking.player, self.asking.rank
        self._learned += rank == wanted
        self._failures += rank != wanted
        if rank == wanted or self._failures == _TRIES:
            if wanted == RANKS[-1]:
                return self.ended
            self.asking, self._failures = WarmUp(player, wanted + 1), 0
        return self.asking

    def is_overdue(self, now: float, silence: float) -> bool:
        return silence > SECONDS_OF_SILENCE or now - self._began > SECONDS_IN_ALL

    @property
    def ended(self) -> WarmUpEnded:
        return WarmUpEnded(self.asking.player, self._learned)
