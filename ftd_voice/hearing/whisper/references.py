"""How near an utterance is to each word of the lexicon, by synthetic takes in the encoder's own terms."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ftd_voice.hearing.whisper.lexicon import Lexicon
from ftd_voice.hearing.whisper.mel import Floats
from ftd_voice.hearing.whisper.projection import Projection, fit_projection, unit
from ftd_voice.hearing.whisper.rooms import Rooms
from ftd_voice.hearing.whisper.warping import Templates, align
from ftd_voice.sound import Samples

# Each take is placed twice, and successive takes go round these crowd levels. None is a quiet room.
_CROWD_BELOW_DB = ((None, 16), (22, 11))
_TAKES_PER_REFERENCE = 3
_NEAREST_REFERENCES = 2
_NEAREST_DECOYS = 3


def derive_references(
    lexicon: Lexicon,
    encode: Callable[[Samples], Floats],
    trained: Projection | None,
    track: Callable[[list[Any]], Iterable[Any]],
) -> dict[str, NDArray[Any]]:
    """The arrays for `References`, but for the handicaps. `track` may show the progress through a list."""
    takes = lexicon.takes()
    rooms = Rooms([samples for _, samples in takes])
    features: dict[str, list[Floats]] = defaultdict(list)
    for index, (word, samples) in enumerate(track(takes)):
        # Not in step with the pronunciations, which alternate from take to take.
        for level in _CROWD_BELOW_DB[(index + 1) // 2 % 2]:
            features[word].append(encode(rooms.place(samples, level)))
    projection = trained or fit_projection(
        [features[word] for word in features if word not in lexicon.decoys]
    )
    references = {word: _blend([projection(take) for take in takes]) for word, takes in features.items()}
    projected = [reference for blended in references.values() for reference in blended]
    return {
        "mean": projection.mean,
        "matrix": projection.matrix,
        "frames": np.concatenate(projected).astype(np.float16),
        "lengths": np.array([len(take) for take in projected]),
        "words": np.array([word for word, blended in references.items() for _ in blended]),
    }


def _blend(takes: list[Floats]) -> list[Floats]:
    """A few references, each the mean of all takes in the timing of one. Averaging takes out their noise."""
    return [
        unit(anchor + sum(take[align(anchor, take)] for take in takes))
        for anchor in takes[::_TAKES_PER_REFERENCE]
    ]


@dataclass(frozen=True)
class Distances:
    """Mean cosine distances from an utterance, by one way of aligning."""

    words: dict[str, float]
    decoy: float  # to the nearest decoys


class References:
    def __init__(self, lexicon: Lexicon, arrays: Mapping[str, NDArray[Any]]) -> None:
        self.project = Projection(arrays["mean"], arrays["matrix"])
        values, handicaps = arrays["values"].tolist(), arrays["handicaps"].tolist()
        self.handicaps: dict[str, float] = dict(zip(values, handicaps, strict=True))
        frames, words = arrays["frames"].astype(np.float32), arrays["words"]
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
