"""What reaches the host from the table, whether it was spoken, typed or tapped."""

from dataclasses import dataclass
from enum import StrEnum, auto

from ftd_voice.language.intents import Intent


class Source(StrEnum):
    VOICE = auto()
    TYPED = auto()
    TAPPED = auto()


@dataclass(frozen=True)
class Request:
    """One thing said to the dealer.

    `intent` is None for a try that failed: a typed line that was not understood, or a call that the
    policy did not catch. Ignored speech is no request at all.

    `prompt` is `Status.prompt` as it was when the player began to speak or tapped. A move, an undo or an
    answer meant for an earlier prompt is dropped. None, as for typed lines, means whichever is current.
    """

    intent: Intent | None
    source: Source = Source.TYPED
    sure: bool = True  # False when the policy wants it read back
    prompt: int | None = None

    @property
    def spoken(self) -> bool:
        return self.source is Source.VOICE
