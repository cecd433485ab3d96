"""From an event to the dealer's sentences.

The choice of line is made here and the words are in `lines.yaml`, so a template holds no logic. An event
with no function of its own has one line, under its name, with its fields as slots.
"""

from ftd_voice.language.announcer import answers, awards, repair, scores, table, turns  # noqa: F401  (they register)
from ftd_voice.language.announcer.dispatch import announce

__all__ = ["announce"]
