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


class PhoneState(StrEnum):
    OFF = auto()  # nobody has asked for a phone
    AWAITED = auto()  # one is asked for, and none has come yet
    CONNECTED = auto()
    LOST = auto()  # it sleeps, has left or has no network


@dataclass(frozen=True)
class TablePhone:
    """The phone that is, or can become, the dealer's microphone and speaker."""

    state: PhoneState = PhoneState.OFF
    url: str | None = None  # None while its page is not served
    microphone: bool = True  # what it is used for while it is connected
    speaker: bool = True

    @property
    def wanted(self) -> bool:
        """Whether the table should be shown the way to its page."""
        return self.url is not None and self.state in (PhoneState.AWAITED, PhoneState.LOST)


@dataclass(frozen=True)
class UsePhone:
    """Asks for a table phone, and serves its page. With neither part, the phone is let go."""

    microphone: bool
    speaker: bool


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
    away: tuple[str, ...] = ()  # those who sit out from the start
    new_evening: bool = False  # the totals of earlier decks are dropped


@dataclass(frozen=True)
class Peek:
    """The dealer's phone asks for the hidden card. `show` gets it, or None if it may not be seen."""

    player: str
    show: Callable[[int | None], None]


@dataclass(frozen=True)
class PeekEnded:
    """The dealer has let go of the button."""


@dataclass(frozen=True)
class SeatTaken:
    """A phone has taken a player's seat."""

    player: str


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
    phone: TablePhone | None = None  # None in a game that has no use for one, such as a typed game


ScreenInput = Request | NewGame | Peek | PeekEnded | SeatTaken
"""What a screen has to tell the main loop."""

Send = Callable[[ScreenInput | UsePhone], None]
"""Passes a screen's input on. Any thread may call it, and it never blocks."""


class Screen(Protocol):
    def show(self, scene: Scene, announcements: Sequence[Announcement]) -> None:
        """Show the scene as it is after `announcements`, which may be none. It must not block the game."""

    def close(self) -> None:
        """Finish showing, and stop any threads."""
