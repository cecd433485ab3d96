"""What every screen is shown, and what it can send back."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Protocol

from ftd_voice.game.manner import Manner
from ftd_voice.game.rules import Rules
from ftd_voice.host.announcement import Announcement
from ftd_voice.host.request import Request
from ftd_voice.host.status import Status


class EarState(StrEnum):
    OFF = auto()  # a typed game, or the models are still loading
    LISTENING = auto()
    SPEAKING = auto()
    LOST = auto()  # the microphone or the speaker is gone, and is being reopened


@dataclass(frozen=True)
class LastHeard:
    text: str
    decision: str  # accept, confirm or ignore


@dataclass(frozen=True)
class Level:
    """How loud it is at the microphone, in dB below full scale."""

    microphone: float  # the last fraction of a second
    room: float  # the noise floor
    too_loud: bool = False  # a call in an ordinary voice would not stand out


@dataclass(frozen=True)
class Loading:
    """The dealer cannot listen yet. Typing and tapping work."""

    text: str  # what is being done, in the table's language
    fraction: float | None = None  # of that step, from 0 to 1, where it is known


@dataclass(frozen=True)
class NewGame:
    """A game set up on a screen. It replaces the one being played, so the screen asks first.

    The screen has checked the language, the players and the rules before it sends them.
    """

    language: str
    players: tuple[str, ...]
    rules: Rules
    manner: Manner = field(default_factory=Manner)


@dataclass(frozen=True)
class Scene:
    """All that a screen may show. It holds public facts only."""

    language: str
    status: Status | None = None  # None until a game is set up
    ear: EarState = EarState.OFF
    heard: LastHeard | None = None
    notices: tuple[str, ...] = ()  # what is wrong right now, such as a full disk, in the table's language
    offer: NewGame | None = None  # what a form starts from while there is no game; it may lack players
    level: Level | None = None  # None while no microphone is open
    loading: Loading | None = None
    typing: bool = True  # whether someone can type at a terminal


Send = Callable[[Request | NewGame], None]
"""Puts a screen's input on the one queue. Any thread may call it, and it never blocks."""


class Screen(Protocol):
    def show(self, scene: Scene, announcements: Sequence[Announcement]) -> None:
        """Show the scene as it is after `announcements`, which may be none. It must not block the game."""

    def close(self) -> None:
        """Finish showing, and stop any threads."""
