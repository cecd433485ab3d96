"""References from the table's own voices."""

from collections import deque

import numpy as np

from ftd_voice.hearing.whisper.mel import Floats
from ftd_voice.hearing.whisper.warping import Templates
from ftd_voice.language.intents import Intent

_TAKES_PER_INTENT = 6
_FEWEST_INTENTS = 4  # to tell what is near from what merely has the same voice
_MARGIN = 0.15
_WEIGHT = 15.0
MOST_ODDS = 3.0  # so that a wrong label cannot overrule clear speech, and then confirm itself


class Learned:
    """A take from the same voice and room is nearer than any synthetic one, whatever word it holds.

    So takes are compared only with each other. A meaning gains when its takes are clearly nearer than
    those of the typical other meaning. One that has no takes, or has many, gains nothing by that.
    """

    def __init__(self) -> None:
        self._takes: dict[Intent, deque[Floats]] = {}
        self._templates: Templates | None = None

    def add(self, intent: Intent, frames: Floats) -> None:
        self._takes.setdefault(intent, deque(maxlen=_TAKES_PER_INTENT)).append(frames)
        self._templates = None

    def odds(self, frames: Floats) -> dict[Intent, float]:
        """The log odds to add to each meaning."""
        if len(self._takes) < _FEWEST_INTENTS:
            return {}
        leads = self.leads(frames)
        return {intent: min(max(lead - _MARGIN, 0) * _WEIGHT, MOST_ODDS) for intent, lead in leads.items()}

    def leads(self, frames: Floats) -> dict[Intent, float]:
        if self._templates is None:
            self._templates = Templates([take for takes in self._takes.values() for take in takes])
        distances = self._templates.as_whole(self._templates.costs(frames))
        groups = np.split(distances, np.cumsum([len(takes) for takes in self._takes.values()])[:-1])
        nearest = np.array([np.sort(group)[:2].mean() for group in groups])
        return dict(zip(self._takes, (np.median(nearest) - nearest).tolist(), strict=True))
