"""An event together with the words for it."""

from collections.abc import Sequence
from dataclasses import asdict, dataclass, fields
from typing import Any

from ftd_voice.language.replies import WHEN_SET, Event, event_name
from ftd_voice.language.wording import Sentences


@dataclass(frozen=True)
class Announcement:
    event: Event
    sentences: Sentences = ()  # whole phrases, as they are shown
    speech: Sentences = ()  # the same for the voice, which renders them one by one: respelled, with chimes
    held: Sentences = ()  # in place of `speech`, for a call that comes after a breath
    breath: float = 0.0  # its length in seconds

    @property
    def name(self) -> str:
        return event_name(self.event)

    @property
    def say(self) -> str:
        """The spoken line. Empty for an event that is only shown."""
        return " ".join(self.sentences)

    def to_json(self) -> dict[str, Any]:
        """The event's name and fields, and `say` if it is spoken, ready for `json.dumps`."""
        spoken = {"say": self.say} if self.sentences else {}
        values = asdict(self.event)
        for field in fields(self.event):
            if field.metadata == WHEN_SET and values[field.name] == field.default:
                del values[field.name]
        return {"event": self.name, **values, **spoken}


def sentences_of(announcements: Sequence[Announcement]) -> Sentences:
    return tuple(sentence for announcement in announcements for sentence in announcement.sentences)
