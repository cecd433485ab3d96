"""What passes between the game and the process that holds a sound device."""

from dataclasses import dataclass
from enum import Enum, auto

BLOCKS_A_SECOND = 50
CLEAR = "clear"
DOZE, WAKE = "doze", "wake"
IDLE = (0, 0)


class Direction(Enum):
    IN = "input"
    OUT = "output"


@dataclass(frozen=True)
class Device:
    number: int
    name: str
    system: str  # ALSA, Core Audio, MME and so on
    rate: int
    channels: dict[Direction, int]
    default: set[Direction]


@dataclass(frozen=True)
class Listing:
    """Asks for a list of `Device`."""


@dataclass(frozen=True)
class Opening:
    direction: Direction
    device: Device | None  # None follows the system's default


@dataclass(frozen=True)
class Opened:
    name: str
    rate: int
    channels: int

    def __str__(self) -> str:
        return f"{self.name}, {self.rate} Hz, {'mono' if self.channels == 1 else 'stereo'}"


class Fault(Enum):
    NO_LIBRARY = auto()
    NO_ANSWER = auto()
    NO_DEVICE = auto()


@dataclass(frozen=True)
class Failure:
    cause: Fault | str  # a text is PortAudio's own
