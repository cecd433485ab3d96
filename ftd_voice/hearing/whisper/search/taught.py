"""References from the voices that `ftd-voice teach` has recorded."""

from collections import deque
from collections.abc import Callable

import numpy as np

from ftd_voice.hearing.whisper.model.mel import Floats
from ftd_voice.hearing.whisper.search.warping import Templates
from ftd_voice.language.intents import Intent, Kind

_TAKES_PER_INTENT = 6
_FEWEST_INTENTS = 4  # to tell what is near from what merely has the same voice
_MARGIN = 0.15
_WEIGHT = 15.0
MOST_LOG_ODDS = 3.0  # so that a wrong label cannot overrule clear speech


class Taught:
    """A take from the same voice and room is nearer than any synthetic one, whatever word it holds.

    So takes are compared only with each other. A meaning gains when its takes are clearly nearer than
    those of the typical other meaning. One that has no takes, or has many, gains nothing by that.
    """

    def __init__(self) -> None:
        self._takes: dict[Intent, deque[Floats]] = {}
        self._templates: Templates | None = None

    def add(self, intent: Intent, frames: Floats) -> None:
        self._takes.setdefault(_wording(intent), deque(maxlen=_TAKES_PER_INTENT)).append(frames)
        self._templates = None

    def log_odds(self, frames: Floats) -> Callable[[Intent | None], float]:
        """The log odds that the takes add to a meaning, for an utterance with these projected frames."""
        leads = self._leads(frames) if len(self._takes) >= _FEWEST_INTENTS else {}
        gains = {key: min(max(lead - _MARGIN, 0) * _WEIGHT, MOST_LOG_ODDS) for key, lead in leads.items()}
        return lambda intent: gains.get(_wording(intent), 0.0) if intent else 0.0

    def _leads(self, frames: Floats) -> dict[Intent, float]:
        if self._templates is None:
            self._templates = Templates([take for takes in self._takes.values() for take in takes])
        distances = self._templates.as_whole(self._templates.costs(frames))
        groups = np.split(distances, np.cumsum([len(takes) for takes in self._takes.values()])[:-1])
        nearest = np.array([np.sort(group)[:2].mean() for group in groups])
        return dict(zip(self._takes, (np.median(nearest) - nearest).tolist(), strict=True))


def _wording(intent: Intent) -> Intent:
    """What a take speaks for. A sentence is near by most of its words, so it says nothing of its value."""
    if intent.kind is Kind.GUESS:
        return Intent(Kind.GUESS, intent.rank)
    return Intent(Kind.COUNT_LEFT if intent.kind is Kind.COUNT_USED else intent.kind)
