"""Noticing that the table is not getting through."""

from ftd_voice.language.replies import Event, Suggestion

FAILURES_BEFORE_SUGGESTION = 2


class Failures:
    def __init__(self) -> None:
        self._in_a_row = 0
        self._before_last_move: int | None = None  # None once that move is taken back
        self._told_to_rephrase = False

    def fail(self, *, unreadable: bool = False) -> list[Event]:
        """Count a failure, and suggest a better way at the second in a row.

        `unreadable` is a typed line that was not understood. Speakers are told only once for each move,
        since what sounds like failed tries may be a conversation.
        """
        self._in_a_row += 1
        if self._in_a_row < FAILURES_BEFORE_SUGGESTION or (self._told_to_rephrase and not unreadable):
            return []
        self._in_a_row = 0
        self._told_to_rephrase |= not unreadable
        return [Suggestion(typed=unreadable)]

    def understood(self) -> None:
        self._in_a_row = 0

    def moved(self) -> None:
        self._before_last_move, self._in_a_row = self._in_a_row, 0
        self._told_to_rephrase = False

    def corrected(self) -> list[Event]:
        """The last move only seemed to be a success."""
        self._in_a_row += self._before_last_move or 0
        self._before_last_move = None
        return self.fail()

    def undone(self, *, spoken: bool) -> list[Event]:
        """A spoken undo most likely follows a mishearing. Going further back is no new failure."""
        if spoken and self._before_last_move is not None:
            return self.corrected()
        if not spoken:
            self.understood()
        return []
