"""Compares an utterance with the table's own takes, which are references in the very voices and room."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ftd_voice.hearing.whisper.model.mel import Floats
from ftd_voice.hearing.whisper.search.references import log_distance
from ftd_voice.hearing.whisper.search.warping import Templates
from ftd_voice.language.intents import Lesson


@dataclass(frozen=True)
class Likeness:
    """The log distance of one utterance from each lesson's take."""

    lessons: Sequence[Lesson] = ()
    distances: Sequence[float] = ()

    def nearest(self, rank: int | None, player: str | None = None) -> float:
        """Among the takes of this value, or with None of what was no guess. Infinite if there is none."""
        pairs = zip(self.lessons, self.distances, strict=True)
        own = (far for lesson, far in pairs if lesson.rank == rank and player in (None, lesson.player))
        return min(own, default=math.inf)


class TableTakes:
    def __init__(self) -> None:
        self._lessons: Sequence[Lesson] = ()
        self._templates: Templates | None = None

    def compare(self, frames: Floats, lessons: Sequence[Lesson]) -> Likeness:
        if not lessons:
            return Likeness()
        if self._templates is None or lessons != self._lessons:
            self._lessons, self._templates = lessons, Templates([np.asarray(each.take) for each in lessons])
        costs = self._templates.costs(frames)
        pairs = zip(
            self._templates.as_whole(costs).tolist(), self._templates.as_part(costs).tolist(), strict=True
        )
        return Likeness(lessons, [log_distance(*pair) for pair in pairs])
