"""Prompt numbers, which keep two answers to one prompt from counting twice."""

from ftd_voice.language.intents import Kind

_ANSWERS = frozenset({Kind.YES, Kind.NO})
_TIED_TO_THE_TURN = frozenset(
    {
        *(Kind.GUESS, Kind.CORRECT, Kind.UNDO, Kind.SKIP, Kind.HAND_DECK, Kind.WARM_UP),
        *(Kind.RESUME, Kind.NEW_GAME, Kind.REMATCH),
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

    def is_stale(self, kind: Kind, prompt: int | None) -> bool:
        """Whether this kind of intent comes too late for the prompt that it answers."""
        if prompt is None:
            return False
        if kind in _ANSWERS:
            return prompt != self.current
        if kind in _TIED_TO_THE_TURN:
            return not self._game_moved_at <= prompt <= self.current
        return False
