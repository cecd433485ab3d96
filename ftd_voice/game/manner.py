"""How the dealer leads a game. It is kept with the game, but changes no move and no score."""

from dataclasses import dataclass
from enum import StrEnum, auto


class Style(StrEnum):
    LIVELY = auto()  # varied wordings, remarks and chimes
    PLAIN = auto()  # one wording for everything


class Pace(StrEnum):
    """How long the table gets to drink before the next player is called. The quickest is first."""

    QUICK = auto()
    NORMAL = auto()
    SLOW = auto()


@dataclass(frozen=True)
class Manner:
    style: Style = Style.LIVELY
    pace: Pace = Pace.NORMAL
