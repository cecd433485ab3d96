"""What the dealer last said, and how long ago."""

import math
from collections.abc import Sequence

from ftd_voice.game import events
from ftd_voice.host.announcement import Announcement
from ftd_voice.language import replies
from ftd_voice.language.wording import Sentences

LETTERS_PER_SECOND = 15  # the pace assumed for a line until the voice reports its end

_ASIDES = (replies.Repeat, replies.Reminder, replies.Suggestion, replies.Volume, replies.NotCaught)
_ANSWERING_A_GUESS = (events.Guessed, events.Hinted, events.Revealed)
_LEAVING_A_GUESS = (events.Undone, events.Skipped, events.CardReturned, replies.Start, replies.Paused)


class Floor:
    """The host's sense of time. Silence is counted from the end of the dealer's last line."""

    def __init__(self) -> None:
        self.now = 0.0
        self.last_said = ""
        self.repeatable: list[Announcement] = []  # the last line that is worth hearing again
        self.line_end = 0.0
        self.guess_told = -math.inf  # the end of the line that answered the last guess
        self.result: events.Revealed | None = None  # what that line told, if it ended a turn
        self._telling_guess = False

    @property
    def silence(self) -> float:
        return self.now - self.line_end

    def advance(self, now: float) -> None:
        self.now = now

    def note(self, announcements: Sequence[Announcement]) -> None:
        """The dealer begins to say these."""
        spoken = [announcement for announcement in announcements if announcement.sentences]
        happened = [announcement.event for announcement in announcements]
        answers = any(isinstance(event, _ANSWERING_A_GUESS) for event in happened)
        if not (spoken or answers):  # a real dealer's hint is not spoken, but it ends a silence
            return
        if spoken:
            self.last_said = " ".join(sentences_of(spoken))
            self.repeatable = [
                line for line in spoken if not isinstance(line.event, _ASIDES)
            ] or self.repeatable
        self.line_end = self.now + (len(self.last_said) / LETTERS_PER_SECOND if spoken else 0)
        self._telling_guess = answers
        if answers:
            self.guess_told = self.line_end
            self.result = next((event for event in happened if isinstance(event, events.Revealed)), None)
        elif any(isinstance(event, _LEAVING_A_GUESS) for event in happened):
            self.guess_told, self.result = -math.inf, None
        else:
            self.guess_told = min(self.guess_told, self.now)

    def line_ended(self, now: float) -> None:
        self.line_end = now
        if self._telling_guess:
            self.guess_told = now
        self._telling_guess = False


def sentences_of(announcements: Sequence[Announcement]) -> Sentences:
    return tuple(sentence for announcement in announcements for sentence in announcement.sentences)
