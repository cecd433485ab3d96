"""The dealer's last line as the page shows it, for as long as it holds."""

from collections.abc import Sequence
from typing import Any

from ftd_voice.game import events
from ftd_voice.game.refusal import Reason
from ftd_voice.host.announcement import Announcement
from ftd_voice.host.status import Status
from ftd_voice.language import replies
from ftd_voice.language.catalog import read_part

# These lines tell people what to say or type. The page has buttons, so it has words of its own for them.
_OWN_WORDS: dict[object, str] = {
    replies.Paused: "said_paused",
    replies.StillPaused: "said_paused",
    events.TooFewPlayers: "said_too_few",
    Reason.TOO_FEW_PLAYERS: "said_too_few",
    events.Ended: "said_over",
    Reason.GAME_OVER: "said_over",
    replies.Suggestion: "said_suggestion",
}


class Caption:
    def __init__(self, status: Status | None) -> None:
        self._said = status.last_said if status else ""
        self._prompt = status and status.prompt
        self._refused = False
        self._not_caught = 0
        self._lines = 0
        self._reworded: dict[str, str] = {}  # kept by sentence, since Repeat says them again

    def follow(self, status: Status, announcements: Sequence[Announcement]) -> None:
        spoken = [line for line in announcements if line.sentences]
        moved_on, self._prompt = status.prompt != self._prompt, status.prompt
        if any(map(_is_not_caught, announcements)):
            self._not_caught += 1
        elif spoken or moved_on:
            self._not_caught = 0
        # A real dealer's hint and an expired read-back are silent, but they end the line before them.
        if spoken or moved_on:
            self._said = " ".join(text for line in spoken for text in self._worded(line, status.language))
            self._refused = any(isinstance(line.event, replies.Refusal) for line in spoken)
            self._lines += bool(spoken)

    def fields(self) -> dict[str, Any]:
        """`lines` counts the lines so far, and `not_caught` the calls in a row that were too unclear."""
        return {
            "said": self._said,
            "lines": self._lines,
            "refused": self._refused,
            "not_caught": self._not_caught,
        }

    def _worded(self, line: Announcement, language: str) -> list[str]:
        kind = line.event.reason if isinstance(line.event, replies.Refusal) else type(line.event)
        if kind in _OWN_WORDS:
            self._reworded |= dict.fromkeys(line.sentences, "")
            self._reworded[line.sentences[0]] = read_part(language, "page")[_OWN_WORDS[kind]]
        if kind not in _OWN_WORDS and kind is not replies.Repeat:
            return list(line.sentences)
        return [text for sentence in line.sentences if (text := self._reworded.get(sentence, sentence))]


def _is_not_caught(line: Announcement) -> bool:
    event = line.event
    return isinstance(event, replies.NotCaught) or (isinstance(event, replies.Reminder) and event.tried)
