"""The breath between a result and the next call, in which the table drinks."""

from typing import NamedTuple

from ftd_voice.game.manner import Pace
from ftd_voice.game.score import SOCIAL_SIPS
from ftd_voice.game.units import Unit
from ftd_voice.game.view import View


class _Breath(NamedTuple):
    """In seconds."""

    least: float
    for_each_sip: float
    most: float


_BREATHS = {
    Pace.QUICK: _Breath(0.0, 0.2, 2.0),
    Pace.NORMAL: _Breath(0.6, 0.5, 6.0),
    Pace.SLOW: _Breath(1.5, 1.0, 12.0),
}


def breath_seconds(pace: Pace, view: View) -> float:
    """The silence after the last turn's result. It grows with the sips of whoever has the most to drink."""
    turn, breath = view.turns[-1], _BREATHS[pace]
    sips = turn.amount if turn.unit is Unit.SIPS else 0
    sips += SOCIAL_SIPS if turn.social else 0
    return min(breath.least + sips * breath.for_each_sip, breath.most)


def stepped(pace: Pace, steps: int) -> Pace:
    """So many steps slower, or quicker if negative, as far as there are paces."""
    paces = list(Pace)
    return paces[min(max(paces.index(pace) + steps, 0), len(paces) - 1)]
