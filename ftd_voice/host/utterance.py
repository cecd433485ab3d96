"""What the listener tells the policy, and what the policy answers."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, StrEnum, auto

from ftd_voice.combiner import Evidence
from ftd_voice.language.hypothesis import Hypothesis
from ftd_voice.language.intents import Intent


@dataclass(frozen=True)
class Utterance:
    """The recognizer's hypotheses and the listener's facts. Times are seconds on the host's clock."""

    hypotheses: tuple[Hypothesis, ...]
    start: float
    end: float
    level_db: float = 0.0  # of its peak, against full scale
    rise_db: float = 30.0  # of its peak, above the noise floor
    prompt: int | None = None  # the one that the table knew of when it began; None for the current one
    damaged: bool = False  # its start was cut off, or echo cancelling muffled it
    addressed: bool = False  # the talk button was held, or the wake word came alone just before
    too_long: bool = False  # for anything that is said to the dealer, so it was not recognised
    take: object | None = field(default=None, compare=False, repr=False)  # for a `Lesson`


@dataclass(frozen=True, eq=False)
class Meaning:
    """A hypothesis in its situation."""

    hypothesis: Hypothesis
    intent: Intent | None  # what it asks for just now
    said: float  # the probability that these were the words
    meant: float  # and that they were for the dealer too
    facts: Evidence  # behind `meant`
    reactions: Sequence[Evidence]  # behind each way of saying it in passing


class Reason(StrEnum):
    """Why speech was neither played nor read back."""

    TALK = auto()
    TOO_LONG = auto()
    UNSURE = auto()
    REACTION = auto()  # a shout at the result, or counting
    NOT_OPEN = auto()  # it means nothing just now
    STALE = auto()  # it was begun before the table knew of the latest prompt


class Action(Enum):
    PLAY = auto()  # a move is made, a command done or a question answered
    READ_BACK = auto()
    NOT_CAUGHT = auto()
    IGNORE = auto()


@dataclass(frozen=True)
class Decision:
    action: Action = Action.IGNORE
    intent: Intent | None = None  # what is played or read back
    text: str = ""  # the likeliest words, unless it is taken for talk
    confidence: float = 0.0
    reason: Reason | None = None
    meanings: Sequence[Meaning] = field(default=(), compare=False, repr=False)

    @property
    def label(self) -> str:
        """The `decision` field of `hear` and of the `heard` event."""
        return {Action.PLAY: "accept", Action.READ_BACK: "confirm"}.get(self.action, "ignore")
