"""What the listener tells the policy, and what the policy answers."""

from dataclasses import dataclass
from enum import Enum, auto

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
    addressed: bool = False  # it was said while the talk button was held


class Action(Enum):
    PLAY = auto()  # a move is made, a command done or a question answered
    READ_BACK = auto()
    NOT_CAUGHT = auto()
    IGNORE = auto()


@dataclass(frozen=True)
class Decision:
    action: Action = Action.IGNORE
    intent: Intent | None = None  # what is played or read back
    text: str = ""  # the likeliest words, unless they are a long shot
    confidence: float = 0.0

    @property
    def label(self) -> str:
        """The `decision` field of `hear` and of the `heard` event."""
        return {Action.PLAY: "accept", Action.READ_BACK: "confirm"}.get(self.action, "ignore")
