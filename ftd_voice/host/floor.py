"""What the dealer last said, and how long ago."""

import math
from collections.abc import Sequence

from ftd_voice.game import events
from ftd_voice.host.announcement import Announcement
from ftd_voice.language import replies
from ftd_voice.language.wording import Sentences

CHEER_SECONDS = 2.0
LETTERS_PER_SECOND = 15  # the pace assumed for a line until the voice reports its end

_ASIDES = (replies.Repeat, replies.Reminder, replies.Suggestion, replies.Volume)


class Floor:
    """The host's sense of time. Silence is counted from the end of the dealer's last line."""

    def __init__(self) -> None:
        self.last_said = ""
        self.repeatable: list[Announcement] = []  # the last line that is worth hearing again
        self._now = 0.0
        self._line_end = 0.0
        self._result_end = -math.inf
        self._telling_result = False

    @property
    def silence(self) -> float:
        return self._now - self._line_end

    @property
    def cheering(self) -> bool:
        """Whether a result is so fresh that the table may still be shouting at it."""
        return self._now - self._result_end <= CHEER_SECONDS

    def advance(self, now: float) -> None:
        self._now = now

    def note(self, announcements: Sequence[Announcement]) -> None:
        """The dealer begins to say these."""
        spoken = [announcement for announcement in announcements if announcement.sentences]
        if any(isinstance(line.event, events.Hinted) for line in announcements):
            self._line_end = self._now  # a real dealer's hint is not spoken, but it ends a silence
        if not spoken:
            return
        self.last_said = " ".join(sentences_of(spoken))
        self.repeatable = [line for line in spoken if not isinstance(line.event, _ASIDES)] or self.repeatable
        self._line_end = self._now + len(self.last_said) / LETTERS_PER_SECOND
        self._telling_result = any(isinstance(line.event, events.Revealed) for line in spoken)
        if self._telling_result:
            self._result_end = self._line_end
        elif any(isinstance(line.event, events.Hinted | events.Guessed | events.Undone) for line in spoken):
            self._result_end = -math.inf
        else:
            self._result_end = min(self._result_end, self._now)

    def line_ended(self, now: float) -> None:
        self._line_end = now
        if self._telling_result:
            self._result_end = now
        self._telling_result = False


def sentences_of(announcements: Sequence[Announcement]) -> Sentences:
    return tuple(sentence for announcement in announcements for sentence in announcement.sentences)
