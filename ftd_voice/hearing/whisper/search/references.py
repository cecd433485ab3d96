"""How near an utterance is to each word of the lexicon, by synthetic takes in the encoder's own terms.

The encoder's frames depend on the whole utterance. A word among others is about three times as far from
itself said alone as another voice is. So there are two sets of references: lone words, and running ones.
"""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ftd_voice.hearing.whisper.model.mel import Floats
from ftd_voice.hearing.whisper.search.lexicon import Lexicon
from ftd_voice.hearing.whisper.search.projection import Projection, unit
from ftd_voice.hearing.whisper.search.warping import Templates

_NEAREST_REFERENCES = 2
_NEAREST_DECOYS = 3


@dataclass(frozen=True)
class Distances:
    """Mean cosine distances from an utterance, by one way of aligning."""

    words: dict[str, float]
    decoy: float  # to the nearest decoys


class _Set:
    def __init__(self, arrays: Mapping[str, NDArray[Any]], name: str, words: list[str], decoys: list[str]):
        frames, owners = unit(arrays[f"{name}.frames"].astype(np.float32)), arrays[f"{name}.words"]
        self.templates = Templates(np.split(frames, np.cumsum(arrays[f"{name}.lengths"])[:-1]))
        self._words = words
        self._of_words = np.array([np.flatnonzero(owners == word) for word in words])
        self._of_decoys = np.array([np.flatnonzero(owners == word) for word in decoys])

    def by_word(self, distances: Floats) -> Distances:
        words = np.sort(distances[self._of_words])[:, :_NEAREST_REFERENCES].mean(axis=1)
        decoys = np.sort(distances[self._of_decoys].min(axis=1))
        by_word = dict(zip(self._words, words.tolist(), strict=True))
        return Distances(by_word, float(decoys[:_NEAREST_DECOYS].mean()))


class References:
    """Frames are compared after `project`."""

    def __init__(self, lexicon: Lexicon, arrays: Mapping[str, NDArray[Any]]) -> None:
        self.project = Projection(arrays["mean"], arrays["matrix"])
        self.biases: dict[str, float] = dict(
            zip(arrays["values"].tolist(), arrays["biases"].tolist(), strict=True)
        )
        self._lone = _Set(arrays, "lone", lexicon.lone, lexicon.decoys)
        self._running = _Set(arrays, "running", lexicon.running + lexicon.decoys, lexicon.decoys)

    def compare(self, frames: Floats) -> tuple[Distances, Distances]:
        """With each lone word as the whole utterance, and as a part of it."""
        templates = self._lone.templates
        costs = templates.costs(frames)
        return self._lone.by_word(templates.as_whole(costs)), self._lone.by_word(templates.as_part(costs))

    def look_inside(self, frames: Floats) -> Distances:
        """With each running word and decoy, wherever in the utterance it fits best."""
        templates = self._running.templates
        return self._running.by_word(templates.as_part(templates.costs(frames)))
