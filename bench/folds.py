"""Hears each person with weights that were fitted without them. `training.fit` writes those to bench/out."""

import zlib
from contextlib import AbstractContextManager
from unittest.mock import patch

from bench.cache import remembered
from bench.recordings import Recording, Split, body_sounds, repeaters
from ftd_voice.combiner import WEIGHTS

FOLDS = (0, 1)


class Folds:
    """A fold holds those who are both fitted on and measured: Nordic people, repeaters and laughs."""

    def __init__(self, split: Split) -> None:
        part = split.measurement
        people = (
            sorted({clip.speaker for clip in part.guesses(lang)}) for lang in {r.lang for r in part.speech}
        )
        groups = [*(few for few in people if len(few) <= len(FOLDS)), repeaters(part.speech)]
        self._speakers = {name: n % len(FOLDS) for group in groups for n, name in enumerate(group)}
        self._weights: dict[int, dict[str, float]] = {}

    def of(self, clip: Recording) -> int | None:
        if body_sounds([clip]):
            return zlib.crc32(clip.text.encode()) % len(FOLDS)
        return self._speakers.get(clip.speaker)

    def without(self, clip: Recording) -> AbstractContextManager[object]:
        self._weights = self._weights or remembered("folds", _not_fitted)
        return patch.dict(WEIGHTS, self._weights.get(self.of(clip), {}))


def _not_fitted() -> None:
    raise SystemExit("Run training.fit first: it writes the weights that leave out each speaker.")
