"""Compares an utterance with the table's own takes, which are references in the very voices and room.

Only a value's nearest take counts. That is the guesser's own, once they have said it.
"""

from collections.abc import Mapping, Sequence

import numpy as np

from ftd_voice.hearing.whisper.model.mel import Floats
from ftd_voice.hearing.whisper.search.references import log_distance
from ftd_voice.hearing.whisper.search.warping import Templates
from ftd_voice.language.intents import Lesson

Nearest = Mapping[int | None, float]
"""The log distance to the nearest take of each rank that has any. None stands for what was no guess."""


class TableTakes:
    def __init__(self) -> None:
        self._lessons: Sequence[Lesson] = ()
        self._templates: Templates | None = None

    def compare(self, frames: Floats, lessons: Sequence[Lesson]) -> Nearest:
        if not lessons:
            return {}
        if self._templates is None or lessons != self._lessons:
            self._lessons, self._templates = lessons, Templates([np.asarray(each.take) for each in lessons])
        costs = self._templates.costs(frames)
        whole, part = self._templates.as_whole(costs).tolist(), self._templates.as_part(costs).tolist()
        nearest: dict[int | None, float] = {}
        for lesson, distance in zip(lessons, map(log_distance, whole, part), strict=True):
            nearest[lesson.rank] = min(distance, nearest.get(lesson.rank, distance))
        return nearest
