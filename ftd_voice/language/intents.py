"""What the table can mean, whether it is spoken, typed or tapped."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto


class Kind(StrEnum):
    GUESS = auto()
    CORRECT = auto()  # "jeg sa ni"
    COUNT_LEFT = auto()
    COUNT_USED = auto()
    OVERVIEW = auto()
    COUNT_RANGE = auto()  # how many cards are left above or below a rank
    CARDS_LEFT = auto()
    LAST_TURN = auto()
    WHOSE_TURN = auto()
    WHO_DEALS = auto()
    SCORE = auto()
    STREAK = auto()
    REPEAT = auto()
    RULES = auto()
    HELP = auto()
    ADVICE = auto()
    RECORDS = auto()
    YES = auto()
    NO = auto()
    UNDO = auto()
    PAUSE = auto()
    RESUME = auto()
    JOIN = auto()
    LEAVE = auto()
    SKIP = auto()
    HAND_DECK = auto()
    PRONOUNCE = auto()  # "Christine uttales Kristine", only typed
    RENAME = auto()  # only typed
    RESEAT = auto()
    PENALTY = auto()  # "Per drikker to ekstra"
    WARM_UP = auto()  # "lær stemmen min"
    CAP = auto()
    VARIANT = auto()
    NEW_GAME = auto()
    REMATCH = auto()
    QUIT = auto()
    LOUDER = auto()
    QUIETER = auto()
    SLOWER = auto()
    FASTER = auto()
    # A real dealer's reports. Yes and no do as RIGHT and WRONG too, and a bare value as CARD.
    HIGHER = auto()
    LOWER = auto()
    RIGHT = auto()
    WRONG = auto()
    CARD = auto()


class Doubt(StrEnum):
    """Why a wording, however clearly heard, may not be meant for the dealer."""

    EVERYDAY = auto()  # a bare "en" or "one"
    CHEER = auto()  # a bare "konge", which is also what people shout at a result
    AMID_TALK = auto()  # it may belong to the talk around it, as the five in "five, touch wood"


class Detail(StrEnum):
    """Which of the things that a kind covers is meant. `parse` does not print it."""

    INSTEAD = auto()  # guess or correct: "no, nine", which replaces a guess that was just made
    EXCLAIMED = auto()  # guess: "damn, a nine", which is a groan if that card was just shown
    GO_ON = auto()  # yes: "go on", which is no yes to quitting
    ANSWER = auto()  # undo, higher, lower or card: a real dealer takes back or corrects their last answer
    MISSPOKE = auto()  # undo: "jeg sa feil", which is about a real dealer's answer if that came last
    ABOVE = auto()  # count_range
    BELOW = auto()
    TURN = auto()  # repeat: "hæ?", "hallo?", which ask for the turn and the hint
    HINT = auto()  # repeat: "over eller under?"
    ACE = auto()  # rules: "er ess høyest?"
    DRINKER = auto()  # last_turn: "hvem drikker?", "hvor mye skal jeg drikke?"
    LAST_CARD = auto()  # last_turn: "hva var forrige kort?"
    CHANGE = auto()  # streak: "når bytter vi dealer?"
    EVENING = auto()  # score: over all decks
    WINNER = auto()  # score: "hvem vant?"
    LOSER = auto()
    BEFORE = auto()  # reseat: in front of the other player, and not after them
    SWAP = auto()
    BRIEF = auto()  # pause: "vent litt"
    NEXT = auto()  # skip: "neste", which hurries the game along and passes over nobody
    SITTING_OUT = auto()  # skip: "Per står over", for this turn if it is his, and otherwise until back
    AWAY = auto()  # skip: "Kari er på do", who sits out until back
    BACK = auto()  # join: "Kari er tilbake"
    # variant: each is turned on, or off by an amount of 0
    KIND_DEALER = auto()
    BLIND = auto()
    SPRINT = auto()
    POINTS = auto()
    SOCIAL = auto()
    DRAWN_DEALER = auto()
    DRY = auto()  # with the player's name
    LIVELY = auto()  # the dealer's style
    PLAIN = auto()
    QUICK = auto()  # the pace
    NORMAL = auto()
    SLOW = auto()


@dataclass(frozen=True)
class Intent:
    kind: Kind
    rank: int | None = None  # 1 to 13, ace as 1
    name: str | None = None  # the player that it is about
    amount: int | None = None  # the new cap, or a penalty
    spoken_as: str | None = None  # how the voice should say `name`
    other: str | None = None  # the new name for `name`, or the player to sit beside
    doubt: Doubt | None = field(default=None, compare=False)
    detail: Detail | None = field(default=None, compare=False)


class Awaiting(StrEnum):
    """What the dealer is waiting for. `OPEN` tells what can be said meanwhile."""

    GUESS = auto()
    ANSWER = auto()  # yes, no or another value, after a read-back
    VERDICT = auto()  # a real dealer's over, under, right or wrong
    CARD = auto()  # a real dealer naming the card
    RESUME = auto()
    PLAYERS = auto()  # someone to join or come back
    NEW_GAME = auto()  # the deck is empty
    WARM_UP = auto()  # the value that a player is asked to say


REPORTS = frozenset({Kind.HIGHER, Kind.LOWER, Kind.RIGHT, Kind.WRONG, Kind.CARD})
TYPED_ONLY = frozenset({Kind.PRONOUNCE, Kind.RENAME})
_SPOKEN = frozenset(Kind) - TYPED_ONLY

OPEN: Mapping[Awaiting, frozenset[Kind]] = {
    Awaiting.GUESS: _SPOKEN - REPORTS,
    Awaiting.ANSWER: _SPOKEN,
    Awaiting.VERDICT: _SPOKEN,
    Awaiting.CARD: _SPOKEN,
    Awaiting.RESUME: frozenset({Kind.RESUME}),
    Awaiting.PLAYERS: frozenset({Kind.RESUME, Kind.JOIN, Kind.QUIT}),
    Awaiting.NEW_GAME: _SPOKEN - REPORTS - {Kind.GUESS},
    Awaiting.WARM_UP: frozenset({Kind.GUESS, Kind.NO, Kind.PAUSE, Kind.RESUME, Kind.REPEAT}),
}
"""What can be said aloud at each moment, for the grammar and the policy alike. Typing is not narrowed."""


def is_open(intent: Intent, awaiting: Awaiting) -> bool:
    """A real dealer can correct an answer whenever it could be undone."""
    return (Kind.UNDO if intent.detail is Detail.ANSWER else intent.kind) in OPEN[awaiting]


@dataclass(frozen=True, eq=False)
class Lesson:
    """A take from this table, and what it turned out to be."""

    take: object  # as the recognizer gave it: features, never sound
    rank: int | None  # None for what was no guess
    player: str | None = None


@dataclass(frozen=True)
class Expectation:
    """The public facts that help to understand what is said next."""

    awaiting: Awaiting = Awaiting.GUESS
    players: tuple[str, ...] = ()
    answered: bool = False  # a real dealer has just given a hint or a card, and may correct it
    addressed: bool = False  # what comes is certainly for the dealer, and needs no wake word
    lessons: tuple[Lesson, ...] = field(default=(), compare=False, repr=False)
