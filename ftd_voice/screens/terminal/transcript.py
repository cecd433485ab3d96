"""The game as plain lines that follow each other, for a pipe, a log or a screen reader."""

from collections.abc import Sequence

from rich.console import Console
from rich.text import Text

from ftd_voice.errors import notify
from ftd_voice.host.announcement import Announcement
from ftd_voice.language.replies import NotCaught, NotUnderstood, Start
from ftd_voice.screens.screen import LastHeard, Loading, Scene
from ftd_voice.screens.terminal.board import Board, peeking_line
from ftd_voice.screens.terminal.ear import heard_line, phone_line
from ftd_voice.screens.terminal.words import words

_PROGRESS_STEP = 20  # per cent


def dealer_line(language: str, announcements: Sequence[Announcement]) -> str:
    """What is said, or a hint in place of a try that the dealer answers without words."""
    if said := " ".join(each.say for each in announcements if each.sentences):
        return said
    if not_caught(announcements):
        return str(words(language, "ear")["not_caught"])
    puzzled = any(isinstance(each.event, NotUnderstood) for each in announcements)
    return str(words(language, "typing")["not_understood"]) if puzzled else ""


def not_caught(announcements: Sequence[Announcement]) -> bool:
    return any(isinstance(each.event, NotCaught) for each in announcements)


class Transcript:
    """Prints the board again whenever the score or the seats change."""

    def __init__(self) -> None:
        self._console = Console()
        self._heard: LastHeard | None = None
        self._printed: object = None
        self._progress: str | None = None
        self._states: list[Text] = []

    def show(self, scene: Scene, announcements: Sequence[Announcement]) -> None:
        progress = _progress_line(scene.loading) if scene.loading else None
        if progress and progress != self._progress:
            notify(progress)
        self._progress = progress
        states = [phone_line(scene), peeking_line(scene)]
        for state in states:
            if state and state not in self._states:
                self._console.print(state)
        self._states = states
        if scene.heard is not self._heard:
            self._heard = scene.heard
            self._console.print(heard_line(scene))
        if line := dealer_line(scene.language, announcements):
            print(line, flush=True)
        started = any(isinstance(each.event, Start) for each in announcements)
        if scene.status is None:
            return
        view = scene.status.view
        standing = (view.turns, view.scores, view.players, view.guesser, view.dealer, view.away)
        if started or standing != self._printed:
            self._printed = standing
            self._console.print(Board(scene.status))

    def close(self) -> None:
        """Every line is already out."""


def _progress_line(loading: Loading) -> str:
    """In a few steps, so that it does not drown the game."""
    if loading.fraction is None:
        return loading.text
    return f"{loading.text} {int(100 * loading.fraction) // _PROGRESS_STEP * _PROGRESS_STEP}%"
