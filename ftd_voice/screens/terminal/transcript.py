"""The game as plain lines that follow each other, for a pipe, a log or a screen reader."""

from collections.abc import Sequence

from rich.console import Console

from ftd_voice.host.announcement import Announcement
from ftd_voice.language.replies import NotUnderstood, Start
from ftd_voice.screens.screen import LastHeard, Scene
from ftd_voice.screens.terminal.board import Board, heard_line
from ftd_voice.screens.terminal.words import words


def dealer_line(language: str, announcements: Sequence[Announcement]) -> str:
    """What is said, and a hint for a typed line that the dealer passes over in silence."""
    if said := " ".join(each.say for each in announcements if each.sentences):
        return said
    puzzled = any(isinstance(each.event, NotUnderstood) for each in announcements)
    return str(words(language, "typing")["not_understood"]) if puzzled else ""


class Transcript:
    """Prints the board again whenever a turn is scored or taken back, or the players change."""

    def __init__(self) -> None:
        self._console = Console()
        self._heard: LastHeard | None = None
        self._printed: object = None

    def show(self, scene: Scene, announcements: Sequence[Announcement]) -> None:
        if scene.heard is not self._heard:
            self._heard = scene.heard
            self._console.print(heard_line(scene))
        if line := dealer_line(scene.language, announcements):
            print(line, flush=True)
        started = any(isinstance(each.event, Start) for each in announcements)
        if scene.status is None:
            return
        view = scene.status.view
        standing = (view.turns, view.players, view.guesser)
        if started or standing != self._printed:
            self._printed = standing
            self._console.print(Board(scene.status))

    def close(self) -> None:
        """Every line is already out."""
