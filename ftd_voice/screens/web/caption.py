"""The dealer's last line as the page shows it, in every language, for as long as it holds."""

from collections.abc import Sequence
from typing import Any

from ftd_voice.game import events
from ftd_voice.game.manner import Style
from ftd_voice.game.refusal import Reason
from ftd_voice.host.announcement import Announcement
from ftd_voice.host.status import Status
from ftd_voice.language import replies
from ftd_voice.language.announcer import announce
from ftd_voice.language.catalog import languages, read_part
from ftd_voice.language.wording import LivelyWording, load_wording

# These lines tell people what to say or type. The page has buttons, so it has words of its own for them.
_OWN_WORDS: dict[object, str | None] = {
    replies.Paused: "said_paused",
    replies.StillPaused: "said_paused",
    events.TooFewPlayers: "said_too_few",
    Reason.TOO_FEW_PLAYERS: "said_too_few",
    events.Ended: "said_over",
    replies.PlayAgain: None,
    replies.Awarded: None,  # they have a place of their own
    Reason.GAME_OVER: "said_over",
    replies.Suggestion: "said_suggestion",
}


class Caption:
    def __init__(self) -> None:
        self._readers = [_Reader(language.code) for language in languages()]
        self._said: dict[str, str] = {}
        self._prompt: int | None = None
        self._refused = False
        self._not_caught = 0
        self._lines = 0

    def follow(self, status: Status, announcements: Sequence[Announcement]) -> None:
        spoken = [line for line in announcements if line.sentences]
        moved_on, self._prompt = status.prompt != self._prompt, status.prompt
        if any(map(_is_not_caught, announcements)):
            self._not_caught += 1
        elif spoken or moved_on:
            self._not_caught = 0
        # A real dealer's hint and an expired read-back are silent, but they end the line before them.
        if spoken or moved_on:
            self._said = {reader.language: reader.text(spoken, status) for reader in self._readers}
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


class _Reader:
    """Words the dealer's lines for those who read one language."""

    def __init__(self, language: str) -> None:
        self.language = language
        self._reworded: dict[str, str] = {}  # by the dealer's sentence, since Repeat says those again

    def text(self, spoken: Sequence[Announcement], status: Status) -> str:
        return " ".join(text for line in spoken for text in self._worded(line, status) if text)

    def _worded(self, line: Announcement, status: Status) -> list[str]:
        if not isinstance(line.event, replies.Repeat):
            self._reworded |= dict.fromkeys(line.sentences, "")
            self._reworded[line.sentences[0]] = whole = self._whole(line, status)
            return [whole]
        return [self._reworded.get(sentence, sentence) for sentence in line.sentences]

    def _whole(self, line: Announcement, status: Status) -> str:
        kind = line.event.reason if isinstance(line.event, replies.Refusal) else type(line.event)
        if kind in _OWN_WORDS:
            return str(read_part(self.language, "page")[key]) if (key := _OWN_WORDS[kind]) else ""
        if self.language == status.language:
            return line.say
        wording = LivelyWording if status.manner.style is Style.LIVELY else load_wording
        return " ".join(announce(line.event, wording(self.language), status.view))


def _is_not_caught(line: Announcement) -> bool:
    event = line.event
    return isinstance(event, replies.NotCaught) or (isinstance(event, replies.Reminder) and event.tried)
