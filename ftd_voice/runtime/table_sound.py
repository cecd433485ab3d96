"""What listening and speaking report to the main loop. A typed game imports this without NumPy."""

from dataclasses import dataclass

from ftd_voice.host.utterance import Utterance
from ftd_voice.screens.screen import EarState, Level, TablePhone


@dataclass(frozen=True)
class LineEnded:
    """The voice had nothing left to say, because it finished or was interrupted."""


@dataclass(frozen=True)
class EarChanged:
    state: EarState


@dataclass(frozen=True)
class PhoneChanged:
    phone: TablePhone


@dataclass(frozen=True)
class SpeakerCame:
    """A line was lost for want of a speaker, and now there is one."""


@dataclass(frozen=True)
class Notice:
    """One line for the table about a device or the voice. Play goes on."""

    text: str


@dataclass(frozen=True)
class InputEnded:
    """The input file is over, and nothing more will be heard."""


Report = Utterance | Level | LineEnded | EarChanged | PhoneChanged | SpeakerCame | Notice | InputEnded
