"""How near an utterance is to each word of the lexicon, by synthetic takes in the encoder's own terms.

The encoder's frames depend on the whole utterance. A word among others is about three times as far from
itself said alone as another voice is. So there are two sets of references: lone words, and running ones.
"""

import math
from collections.abc import Mapping
from statistics import fmean
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from ftd_voice.hearing.whisper.model.mel import Floats
from ftd_voice.hearing.whisper.search.lexicon import Lexicon
from ftd_voice.hearing.whisper.search.projection import Projection, unit
from ftd_voice.hearing.whisper.search.warping import Templates

_NEAREST_REFERENCES = 2
NEAREST_DECOYS = 3
_IDENTICAL = 0.05  # two takes by a person are never nearer, but a recording that is played again is


class Distance(NamedTuple):
    """The mean cosine distance of a word from an utterance, by two ways of aligning."""

    whole: float  # the word must account for all that was heard
    part: float  # it takes the stretch where it fits best


def log_distance(whole: float, part: float) -> float:
    return math.log(max((whole + part) / 2, _IDENTICAL))


class _Set:
    def __init__(self, arrays: Mapping[str, NDArray[Any]], name: str) -> None:
        frames, owners = unit(arrays[f"{name}.frames"].astype(np.float32)), arrays[f"{name}.words"]
        self.templates = Templates(np.split(frames, np.cumsum(arrays[f"{name}.lengths"])[:-1]))
        self._words = list(dict.fromkeys(owners.tolist()))
        own = [np.flatnonzero(owners == word) for word in self._words]
        most = max(map(len, own))  # Shorter rows are filled up with an index past the end.
        self._of_words = np.array([np.pad(each, (0, most - len(each)), constant_values=-1) for each in own])

    def by_word(self, distances: Floats) -> dict[str, float]:
        nearest = np.sort(np.append(distances, np.inf)[self._of_words])[:, :_NEAREST_REFERENCES].mean(axis=1)
        return dict(zip(self._words, nearest.tolist(), strict=True))


class References:
    """Frames are compared after `project`."""

    def __init__(self, lexicon: Lexicon, arrays: Mapping[str, NDArray[Any]]) -> None:
        self.project = Projection(arrays["mean"], arrays["matrix"])
        self.biases: dict[str, float] = dict(
            zip(arrays["values"].tolist(), arrays["biases"].tolist(), strict=True)
        )
        self._lone, self._running, self._decoys = (
            _Set(arrays, "lone"),
            _Set(arrays, "running"),
            lexicon.decoys,
        )

    def compare(self, frames: Floats) -> dict[str, Distance]:
        """With each lone word and decoy."""
        templates = self._lone.templates
        costs = templates.costs(frames)
        whole, part = (
            self._lone.by_word(templates.as_whole(costs)),
            self._lone.by_word(templates.as_part(costs)),
        )
        return {word: Distance(whole[word], part[word]) for word in whole}

    def look_inside(self, frames: Floats) -> dict[str, float]:
        """How much nearer than the nearest decoys each running word is, wherever it fits best."""
        templates = self._running.templates
        distances = self._running.by_word(templates.as_part(templates.costs(frames)))
        by_chance = fmean(sorted(distances.pop(word) for word in self._decoys)[:NEAREST_DECOYS])
        return {word: by_chance - distance for word, distance in distances.items()}
