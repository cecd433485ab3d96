"""An event together with the words for it."""

from dataclasses import asdict, dataclass, fields
from typing import Any

from ftd_voice.language.replies import WHEN_SET, Event, event_name


@dataclass(frozen=True)
class Announcement:
    event: Event
    sentences: tuple[str, ...] = ()  # whole phrases, which a voice can render and keep one by one
    speech: tuple[str, ...] = ()  # what the voice is to render now: respelled, with chimes, or held back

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
