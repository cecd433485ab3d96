"""The host's own events: all that the dealer says beside what happens in the game."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto

from ftd_voice.game import events, score
from ftd_voice.game.awards import Feat
from ftd_voice.game.cards import Direction, Hint
from ftd_voice.game.events import Outcome
from ftd_voice.game.log import LoggedTurn
from ftd_voice.game.manner import Pace, Style
from ftd_voice.game.records import Records
from ftd_voice.game.refusal import Reason
from ftd_voice.language.intents import Detail, Kind

WHEN_SET = {"in_json": "when set"}
"""Marks a field that JSON leaves out while it has its default."""

# Where the game stands


@dataclass(frozen=True)
class Start:
    dealer: str
    player: str | None  # None if a resumed game is over or short of players
    resumed: bool


@dataclass(frozen=True)
class Listening:
    """The recognizer has become ready in the middle of a game."""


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
    brief: bool = field(default=False, metadata=WHEN_SET)  # only the call waits, and a guess is still played


@dataclass(frozen=True)
class StillPaused:
    """A move was typed or tapped in a pause, and is not played."""


@dataclass(frozen=True)
class Resumed:
    brief: bool = field(default=False, metadata=WHEN_SET)


@dataclass(frozen=True)
class Quit:
    totals: Mapping[str, int]


class Topic(StrEnum):
    """What a table would notice about a result. The comments name the fields of `Remark` that it uses."""

    CLOSE = auto()  # `player` missed by one
    FAR = auto()  # `player` missed by `count`, which is ten or more
    RECORD = auto()  # `player`'s miss cost `amount`, more than any other this evening
    NEARLY_FREE = auto()  # one more miss, and `player` is rid of the deck
    HIT_AGAIN = auto()  # `player` has been hit `count` times since taking the deck
    RUN = auto()  # `count` hits in a row on `player`
    LAST_TEN = auto()
    FINISH = auto()  # `player` dealt the last `count` cards, which cost them `amount`


@dataclass(frozen=True)
class Remark:
    topic: Topic
    player: str | None = None
    count: int | None = None
    amount: int | None = None
    again: bool = field(default=False, metadata=WHEN_SET)  # it has been made before in this deck


# The ending


@dataclass(frozen=True)
class Awarded:
    """The fields of an `Award`, for the deck or for the whole `evening`."""

    topic: Feat
    player: str
    amount: int
    turn: LoggedTurn
    evening: bool = False


@dataclass(frozen=True)
class PlayAgain:
    """The deck's ending has been told."""


@dataclass(frozen=True)
class RecordFell:
    topic: Feat
    player: str
    amount: int
    former: int  # the amount that it beat


# The dealer's peek


@dataclass(frozen=True)
class Peeking:
    """The dealer begins or ceases to look at the hidden card. Nothing is said."""

    dealer: str
    on: bool


@dataclass(frozen=True)
class DealerSeated:
    """A phone has taken the dealer's seat, from which the hidden card can be seen."""

    dealer: str


# The warm-up


@dataclass(frozen=True)
class WarmUpBegan:
    player: str


@dataclass(frozen=True)
class WarmUp:
    """`player` is asked to say `rank`."""

    player: str
    rank: int


@dataclass(frozen=True)
class WarmUpEnded:
    player: str
    learned: int  # how many of the values were heard


# The dealer's manner


@dataclass(frozen=True)
class PaceSet:
    pace: Pace


@dataclass(frozen=True)
class StyleSet:
    style: Style


@dataclass(frozen=True)
class Pronounced:
    """From now on the voice reads `spoken` for `player`. The runtime keeps it for later evenings."""

    player: str
    spoken: str


# Answers to questions


@dataclass(frozen=True)
class LastTurn:
    """The last `Revealed` once more."""

    player: str
    dealer: str
    guess: int
    card: int
    outcome: Outcome
    to: str
    amount: int
    streak: int
    asked: Detail | None = field(default=None, metadata=WHEN_SET)  # DRINKER or LAST_CARD alone


@dataclass(frozen=True)
class CountRange:
    rank: int
    direction: Direction
    left: int  # the cards on that side of `rank`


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
    name: str | None = field(default=None, metadata=WHEN_SET)  # the one player asked about
    evening: Mapping[str, int] | None = field(default=None, metadata=WHEN_SET)  # the totals over all decks
    scores: Mapping[str, score.Score] = field(default_factory=dict)  # the deck's or the evening's, by unit
    asked: Detail | None = field(default=None, metadata=WHEN_SET)  # WINNER or LOSER alone


@dataclass(frozen=True)
class RecordsTold:
    records: Records


@dataclass(frozen=True)
class Streak:
    misses: int
    to_go: int | None = field(default=None, metadata=WHEN_SET)  # the misses until the deck moves on


@dataclass(frozen=True)
class Advice:
    rank: int
    chance: float  # of a hit in this turn
    odds: str  # the same as an exact fraction, such as "3/13"


@dataclass(frozen=True)
class RulesTold:
    asked: Detail | None = field(default=None, metadata=WHEN_SET)  # ACE alone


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
    detail: Detail | None = field(default=None, metadata=WHEN_SET)
    other: str | None = field(default=None, metadata=WHEN_SET)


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
    | Listening
    | WhoseTurn
    | HintRepeated
    | VerdictAwaited
    | Reminder
    | Paused
    | StillPaused
    | Resumed
    | Quit
    | Remark
    | Awarded
    | PlayAgain
    | RecordFell
    | Peeking
    | DealerSeated
    | WarmUpBegan
    | WarmUp
    | WarmUpEnded
    | PaceSet
    | StyleSet
    | Pronounced
    | LastTurn
    | Count
    | CountRange
    | Overview
    | CardsLeft
    | WhoDeals
    | Score
    | RecordsTold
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
    events.Penalized: "penalty",
    RulesTold: "rules",
    Awarded: "award",
    RecordFell: "record",
    RecordsTold: "records",
}


def event_name(event: Event) -> str:
    """What the event is called in JSON and in `lines.yaml`: as a rule, its class in snake case."""
    kind = type(event)
    return _SHORT_NAMES.get(kind) or re.sub(r"(?<!^)(?=[A-Z])", "_", kind.__name__).lower()
