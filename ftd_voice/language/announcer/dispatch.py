"""The one function that the other modules register their events with, and the slots that they share."""

from functools import singledispatch

from ftd_voice.game.cards import Hint
from ftd_voice.game.view import View
from ftd_voice.language.replies import Event, event_name
from ftd_voice.language.wording import Sentences, Wording

_RANK_FIELDS = ("rank", "guess", "card")


@singledispatch
def announce(event: Event, words: Wording, view: View) -> Sentences:
    """The sentences for an event, given the view after it. None at all for an event that is only shown."""
    return words.line(event_name(event), **slots(event, words))


def slots(event: Event | Hint, words: Wording) -> dict[str, object]:
    """The event's fields, with each rank as its card."""
    fields = vars(event)
    return fields | {name: words.card(fields[name]) for name in _RANK_FIELDS if fields.get(name)}
