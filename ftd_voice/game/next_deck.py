"""What one deck hands on to the next of the evening."""

from dataclasses import replace

from ftd_voice.game.log import Log
from ftd_voice.game.names import find_name
from ftd_voice.game.score import Evening
from ftd_voice.game.setup import Setup
from ftd_voice.game.view import View


def carried_over(view: View, log: Log, setup: Setup) -> tuple[Setup, Evening]:
    """The next set-up with any dry player who returns in it, and the evening with this deck put away.

    A set-up says whether those who were at the table are dry. Of the others it knows nothing.
    """
    evening = view.earlier.after(view.turns, view.scores, log)
    gone_all_deck = [name for name in evening.dry if not find_name(name, (*view.scores, *view.players))]
    dry = (*gone_all_deck, *view.next_rules.dry)
    back = [name for name in dry if name not in view.players and find_name(name, setup.players)]
    absent = tuple(name for name in dry if not find_name(name, setup.players))
    rules = replace(setup.rules, dry=(*setup.rules.dry, *back))
    return replace(setup, rules=rules), replace(evening, dry=absent)
