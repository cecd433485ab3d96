"""The host's own events: all that the dealer says beside what happens in the game."""

import re
from collections.abc import Mapping
from dataclasses import dataclass

from ftd_voice.game import events
from ftd_voice.game.cards import Direction, Hint
from ftd_voice.game.refusal import Reason
from ftd_voice.language.intents import Kind

# Where the game stands


@dataclass(frozen=True)
class Start:
    dealer: str
    player: str | None  # None if a resumed game is over or short of players
    resumed: bool


@dataclass(frozen=True)
class WhoseTurn:
    player: str


@dataclass(frozen=True)
class HintRepeated:
    player: str
    guess: int
    direction: Direction


@dataclass(frozen=True)
class VerdictAwaited:
    """A real dealer is asked to answer `guess`."""

    dealer: str
    guess: int


@dataclass(frozen=True)
class Reminder:
    """The table has long been waiting for `player`."""

    player: str
    tried: bool = False  # they did say something, which was not caught


@dataclass(frozen=True)
class Paused:
    pass


@dataclass(frozen=True)
class StillPaused:
    """A move was typed or tapped in a pause, and is not played."""


@dataclass(frozen=True)
class Resumed:
    pass


@dataclass(frozen=True)
class Quit:
    totals: Mapping[str, int]


# Answers to questions


@dataclass(frozen=True)
class Count:
    rank: int
    left: int
    used: int
    asked: Kind  # COUNT_LEFT or COUNT_USED


@dataclass(frozen=True)
class Overview:
    left: Mapping[int, int]  # lowest rank first


@dataclass(frozen=True)
class CardsLeft:
    cards: int


@dataclass(frozen=True)
class WhoDeals:
    dealer: str


@dataclass(frozen=True)
class Score:
    totals: Mapping[str, int]


@dataclass(frozen=True)
class Streak:
    misses: int


@dataclass(frozen=True)
class Advice:
    rank: int
    chance: float  # of a hit in this turn
    odds: str  # the same as an exact fraction, such as "3/13"


@dataclass(frozen=True)
class RulesTold:
    pass


@dataclass(frozen=True)
class Help:
    pass


@dataclass(frozen=True)
class Repeat:
    sentences: tuple[str, ...]


@dataclass(frozen=True)
class Volume:
    steps: int  # up, or down if negative. The runtime turns the knob.


# Repair


@dataclass(frozen=True)
class Confirm:
    """A guess is read back."""

    rank: int
    against: Hint | None = None  # the hint that it contradicts


@dataclass(frozen=True)
class ConfirmCommand:
    """Anything else that waits for a yes. The fields are those of its intent."""

    intent: Kind
    rank: int | None = None
    name: str | None = None
    amount: int | None = None


@dataclass(frozen=True)
class Cancelled:
    """A read-back was answered with no."""


@dataclass(frozen=True)
class Expired:
    """A read-back got no answer. Most likely it was table talk, so nothing is said."""


@dataclass(frozen=True)
class NotCaught:
    """A call was most likely a guess, but too unclear even to be read back."""


@dataclass(frozen=True)
class NotUnderstood:
    """A typed line meant nothing to the dealer. Nothing is said."""


@dataclass(frozen=True)
class Suggestion:
    """A better way to be understood, after two failures in a row."""

    typed: bool


@dataclass(frozen=True)
class Refusal:
    reason: Reason
    rank: int | None = None
    name: str | None = None


Reply = (
    Start
    | WhoseTurn
    | HintRepeated
    | VerdictAwaited
    | Reminder
    | Paused
    | StillPaused
    | Resumed
    | Quit
    | Count
    | Overview
    | CardsLeft
    | WhoDeals
    | Score
    | Streak
    | Advice
    | RulesTold
    | Help
    | Repeat
    | Volume
    | Confirm
    | ConfirmCommand
    | Cancelled
    | Expired
    | NotCaught
    | NotUnderstood
    | Suggestion
    | Refusal
)
Event = events.Event | Reply

_SHORT_NAMES: dict[type, str] = {
    events.Hinted: "hint",
    events.Revealed: "reveal",
    events.DealerChanged: "dealer",
    events.TurnBegan: "turn",
    events.SprintBegan: "sprint",
    events.Ended: "end",
    RulesTold: "rules",
}


def event_name(event: Event) -> str:
    """What the event is called in JSON and in `lines.yaml`: as a rule, its class in snake case."""
    kind = type(event)
    return _SHORT_NAMES.get(kind) or re.sub(r"(?<!^)(?=[A-Z])", "_", kind.__name__).lower()
