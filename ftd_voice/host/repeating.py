"""Saying it again, for a table that did not hear or has lost the thread."""

from collections.abc import Sequence

from ftd_voice.game import events
from ftd_voice.game.view import View
from ftd_voice.host.announcement import Announcement, sentences_of
from ftd_voice.host.questions import standing_hint, whats_awaited
from ftd_voice.language import replies
from ftd_voice.language.intents import Detail, Intent
from ftd_voice.language.replies import Event


def repeat(intent: Intent, last: Sequence[Announcement], view: View) -> list[Event]:
    """The part that is asked for, or else the `last` line with any hint that stands."""
    if intent.detail is Detail.HINT:
        return standing_hint(view) or whats_awaited(view)
    if intent.detail is Detail.TURN:
        return whats_awaited(view)
    if not last or any(isinstance(line.event, replies.Confirm | replies.ConfirmCommand) for line in last):
        return whats_awaited(view)  # an expired question must not be asked again
    said: list[Event] = [replies.Repeat(sentences_of(last))]
    hint_told = any(isinstance(line.event, events.Hinted | replies.HintRepeated) for line in last)
    return said if hint_told else said + standing_hint(view)
