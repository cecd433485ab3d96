"""Prompt numbers, which keep two answers to one prompt from counting twice."""

from ftd_voice.host.request import Request
from ftd_voice.language.intents import Kind

_ANSWERS = frozenset({Kind.YES, Kind.NO})
_TIED_TO_THE_TURN = frozenset(
    {
        *(Kind.GUESS, Kind.CORRECT, Kind.UNDO, Kind.SKIP, Kind.RESUME, Kind.NEW_GAME, Kind.REMATCH),
        *(Kind.HIGHER, Kind.LOWER, Kind.RIGHT, Kind.WRONG, Kind.CARD),
    }
)


class Prompts:
    """A move is good until the game moves on. A yes or no is good only for the very prompt it answers."""

    def __init__(self) -> None:
        self.current = 0
        self._game_moved_at = 0

    def read_back_changed(self) -> None:
        self.current += 1

    def game_moved(self) -> None:
        self.current += 1
        self._game_moved_at = self.current

    def is_stale(self, request: Request) -> bool:
        if request.prompt is None:
            return False
        if request.kind in _ANSWERS:
            return request.prompt != self.current
        if request.kind in _TIED_TO_THE_TURN:
            return not self._game_moved_at <= request.prompt <= self.current
        return False
