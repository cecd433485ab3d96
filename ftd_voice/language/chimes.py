"""The dealer's few sounds, and where they go in a line."""

from enum import StrEnum

from ftd_voice.game import events
from ftd_voice.language.replies import Event
from ftd_voice.language.wording import Sentences


class Chime(StrEnum):
    """Stands among a line's sentences. No name can pass for one, as none holds a control character."""

    HIT = "\ahit"
    NEW_DEALER = "\anew dealer"
    SOCIAL = "\asocial"
    END = "\aend"


def with_chime(event: Event, sentences: Sentences) -> Sentences:
    """The event's sentences with its chime, if it has one. No chime delays a verdict."""
    match event:
        case events.Revealed(outcome=events.Outcome.FIRST):
            return (*sentences[:1], Chime.HIT, *sentences[1:])
        case events.DealerChanged(cause=events.Handover.STREAK):
            return (Chime.NEW_DEALER, *sentences)
        case events.Social():
            return (Chime.SOCIAL, *sentences)
        case events.Ended():
            return (Chime.END, *sentences)
        case _:
            return sentences
