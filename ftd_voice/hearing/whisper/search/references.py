"""How near an utterance is to each word of the lexicon, by synthetic takes in the encoder's own terms."""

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


class References:
    def __init__(self, lexicon: Lexicon, arrays: Mapping[str, NDArray[Any]]) -> None:
        self.project = Projection(arrays["mean"], arrays["matrix"].astype(np.float32))
        self.biases: dict[str, float] = dict(
            zip(arrays["values"].tolist(), arrays["biases"].tolist(), strict=True)
        )
        frames, words = unit(arrays["frames"].astype(np.float32)), arrays["words"]
        self._templates = Templates(np.split(frames, np.cumsum(arrays["lengths"])[:-1]))
        self._words = [word for word in lexicon.words if word not in lexicon.decoys]
        self._word_references = np.array([np.flatnonzero(words == word) for word in self._words])
        self._decoy_references = np.array([np.flatnonzero(words == word) for word in lexicon.decoys])

    def compare(self, frames: Floats) -> tuple[Distances, Distances]:
        """With each word as the whole utterance, and as a part of it. `frames` are projected."""
        costs = self._templates.costs(frames)
        return self._by_word(self._templates.as_whole(costs)), self._by_word(self._templates.as_part(costs))

    def _by_word(self, distances: Floats) -> Distances:
        words = np.sort(distances[self._word_references])[:, :_NEAREST_REFERENCES].mean(axis=1)
        decoys = np.sort(distances[self._decoy_references].min(axis=1))
        by_word = dict(zip(self._words, words.tolist(), strict=True))
        return Distances(by_word, float(decoys[:_NEAREST_DECOYS].mean()))
