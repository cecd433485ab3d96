"""What the dealer last said, how long ago, and the call that it still has to make."""

import math
from collections.abc import Sequence

from ftd_voice.game import events
from ftd_voice.host.announcement import Announcement, sentences_of
from ftd_voice.language import replies
from ftd_voice.language.wording import Sentences

LETTERS_PER_SECOND = 15  # the pace assumed for a line until the voice reports its end
_SECONDS_AFTER_ANSWER = 0.5  # before a call whose breath was filled by a question

_ASIDES = (replies.Repeat, replies.Reminder, replies.Suggestion, replies.Volume, replies.NotCaught)
_ANSWERING_A_GUESS = (events.Guessed, events.Hinted, events.Revealed)
_LEAVING_A_GUESS = (
    events.Undone,
    events.Skipped,
    events.CardReturned,
    replies.Start,
    replies.Paused,
    replies.WarmUpBegan,
)
_HOLD = replies.Paused(brief=True)
_REPLACING_THE_CALL = (
    *_ANSWERING_A_GUESS,
    *(events.TurnBegan, events.TooFewPlayers, replies.Start, replies.Quit),
    *(
        replies.WhoseTurn,
        replies.Reminder,
        replies.Repeat,
        replies.WarmUpBegan,
        replies.VerdictAwaited,
        events.CardAwaited,
    ),
)


class Timeline:
    """The host's sense of time. Silence is counted from the end of the dealer's last line."""

    def __init__(self) -> None:
        self.now = 0.0
        self.last_said = ""
        self.repeatable: list[Announcement] = []  # the last line that is worth hearing again
        self.line_end = 0.0
        self.guess_told = -math.inf  # the end of the line that answered the last guess
        self.result: events.Revealed | None = None  # what that line told, if it ended a turn
        self._telling_guess = False
        self._speaking = False  # the voice has not reported the end of the last line
        self._call: Announcement | None = None
        self._breath_began = 0.0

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
        if any(isinstance(event, _REPLACING_THE_CALL) for event in happened):
            self._call = next((line for line in announcements if line.held), None)
            self._breath_began = math.inf
        if not (spoken or answers):  # a real dealer's hint is not spoken, but it ends a silence
            return
        self.last_said = " ".join(sentences_of(spoken))  # a refusal must not outlast the answer that is taken
        worth_it = [line for line in spoken if not isinstance(line.event, _ASIDES)]
        self.repeatable = worth_it if worth_it or answers else self.repeatable
        self._begin_line(sentences_of([line for line in spoken if not line.held]))
        self._telling_guess = answers
        if answers:
            self.guess_told = self.line_end
            self.result = next((event for event in happened if isinstance(event, events.Revealed)), None)
        elif any(isinstance(event, _LEAVING_A_GUESS) and event != _HOLD for event in happened):
            self.guess_told, self.result = -math.inf, None
        else:
            self.guess_told = min(self.guess_told, self.now)

    def take_call(self) -> Sentences:
        """The speech of the held call, once, when its breath is over. The dealer begins to say it."""
        call = self._call
        if call is None or self._speaking:
            return ()
        answered = self.line_end > self._breath_began and self.silence < _SECONDS_AFTER_ANSWER
        if answered or self.now < self._breath_began + call.breath:
            return ()
        self._call = None
        self._begin_line(call.sentences)
        self._telling_guess = self.result is not None  # the table shouts at a result after the call too
        if self._telling_guess:
            self.guess_told = self.line_end
        return call.held

    def line_ended(self, now: float) -> None:
        self.line_end, self._speaking = now, False
        self._breath_began = min(self._breath_began, now)
        if self._telling_guess:
            self.guess_told = now
        self._telling_guess = False

    def _begin_line(self, sentences: Sentences) -> None:
        self.line_end = self.now + len(" ".join(sentences)) / LETTERS_PER_SECOND
        self._speaking = bool(sentences)
