"""What happened in a game. Every event is public: none tells of a card that has not been shown."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import StrEnum, auto

from ftd_voice.game.cards import Direction, Hint
from ftd_voice.game.moves import Place, Slip
from ftd_voice.game.rules import Preset, Variant
from ftd_voice.game.units import Unit


class Outcome(StrEnum):
    FIRST = auto()
    SECOND = auto()
    MISS = auto()


class Handover(StrEnum):
    """Why the deck changed hands."""

    STREAK = auto()
    LEFT = auto()
    UNDONE = auto()  # the miss that passed it on was undone or corrected
    AWAY = auto()  # the dealer sits out
    HANDED = auto()  # the table asked for it
    DRAWN = auto()


@dataclass(frozen=True)
class UnusualTableSize:
    """The preset was written for `fewest` to `most` players (None: or more), and there are `players`."""

    players: int
    preset: Preset
    fewest: int
    most: int | None


@dataclass(frozen=True)
class Guessed:
    """A guess waits for a real dealer's answer."""

    player: str
    guess: int


@dataclass(frozen=True)
class Hinted:
    """A first guess was wrong. With a real deck, the dealer has already said this aloud."""

    player: str
    guess: int
    direction: Direction


@dataclass(frozen=True)
class CardAwaited:
    """A real dealer has called the second guess wrong, and is to name the card."""

    dealer: str


@dataclass(frozen=True)
class Revealed:
    player: str
    dealer: str
    guess: int
    card: int
    outcome: Outcome
    to: str  # who drinks or scores
    amount: int
    streak: int  # missed turns in a row, this one included; 0 after a hit


@dataclass(frozen=True)
class Social:
    """The card just shown was the last of `rank`, so each of `players` takes a sip."""

    rank: int
    players: tuple[str, ...]
    dry: tuple[str, ...] = ()  # those of them who get a penalty point instead


@dataclass(frozen=True)
class DealerChanged:
    dealer: str
    cause: Handover


@dataclass(frozen=True)
class SprintBegan:
    pass


@dataclass(frozen=True)
class TurnBegan:
    """`player` is to guess. It is the last event of its move."""

    player: str


@dataclass(frozen=True)
class Undone:
    """`player`'s guess is taken back. With the built-in deck, a new card is drawn."""

    player: str
    guess: int
    hint: Hint | None  # the hint that still stands


@dataclass(frozen=True)
class TakenBack:
    """`player` was skipped, was given a penalty or answered as a real dealer, and that no longer counts."""

    what: Slip
    player: str


@dataclass(frozen=True)
class Corrected:
    """`player` said `guess`, not `heard`. What the right guess leads to follows."""

    player: str
    heard: int
    guess: int


@dataclass(frozen=True)
class Joined:
    player: str


@dataclass(frozen=True)
class Left:
    player: str


@dataclass(frozen=True)
class Skipped:
    player: str


@dataclass(frozen=True)
class SatOut:
    player: str


@dataclass(frozen=True)
class CameBack:
    """`player` sits out no longer."""

    player: str


@dataclass(frozen=True)
class Renamed:
    player: str
    former: str


@dataclass(frozen=True)
class Reseated:
    player: str
    beside: str
    place: Place
    players: tuple[str, ...]  # the new circle, clockwise


@dataclass(frozen=True)
class Penalized:
    player: str
    amount: int  # negative in a game for points
    unit: Unit


@dataclass(frozen=True)
class CardReturned:
    """A turn was broken off after a guess, so its card is shuffled back."""


@dataclass(frozen=True)
class TooFewPlayers:
    """The game waits until someone joins."""


@dataclass(frozen=True)
class CapSet:
    cap: int


@dataclass(frozen=True)
class VariantSet:
    variant: Variant
    on: bool


@dataclass(frozen=True)
class DrySet:
    player: str
    on: bool


@dataclass(frozen=True)
class Ended:
    totals: Mapping[str, int]  # in seating order, with those who left
    winners: tuple[str, ...]  # several in a tie; none when the game is for sips


Event = (
    UnusualTableSize
    | Guessed
    | Hinted
    | CardAwaited
    | Revealed
    | Social
    | DealerChanged
    | SprintBegan
    | TurnBegan
    | Undone
    | TakenBack
    | Corrected
    | Joined
    | Left
    | Skipped
    | SatOut
    | CameBack
    | Renamed
    | Reseated
    | Penalized
    | CardReturned
    | TooFewPlayers
    | CapSet
    | VariantSet
    | DrySet
    | Ended
)
