"""Whether the dealer is looking at the hidden card. The card itself is never kept here."""

from collections.abc import Sequence

from ftd_voice.game import events
from ftd_voice.language import replies
from ftd_voice.language.replies import Event, Peeking

_CHANGING_CARD_OR_DEALER = (
    *(events.Revealed, events.Undone, events.Corrected, events.TakenBack, events.CardReturned),
    *(events.DealerChanged, events.Renamed, events.TooFewPlayers, replies.Start, replies.Quit),
)


class Peek:
    def __init__(self) -> None:
        self.dealer: str | None = None  # while they look

    def begin(self, dealer: str) -> list[Event]:
        was, self.dealer = self.dealer, dealer
        return [] if was else [Peeking(dealer, on=True)]

    def end(self) -> list[Event]:
        was, self.dealer = self.dealer, None
        return [Peeking(was, on=False)] if was else []

    def ended_by(self, happened: Sequence[Event]) -> list[Event]:
        return self.end() if any(isinstance(event, _CHANGING_CARD_OR_DEALER) for event in happened) else []
