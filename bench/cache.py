"""Keeps what the network made of each sound in bench/out, so that other weights are tried without it.

Delete that folder after a change to the network, the references, a prompt or the grammar.
"""

import hashlib
import pickle
from collections.abc import Callable, Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np

from ftd_voice.hearing.whisper.model.mel import Floats
from ftd_voice.hearing.whisper.scores import Scorers, Scores
from ftd_voice.hearing.whisper.search.references import Distance
from ftd_voice.language.grammar import Position
from ftd_voice.language.hypothesis import Hypothesis
from ftd_voice.sound import Samples

FOLDER = Path(__file__).parent / "out"
_WORDS_AHEAD = 6


def remembered(name: str, make: Callable[[], Any]) -> Any:
    """What `make` gives, worked out only the first time."""
    file = FOLDER / f"{name}.pickle"
    if file.exists():
        return pickle.loads(file.read_bytes())
    keep(name, made := make())
    return made


def keep(name: str, value: object) -> None:
    FOLDER.mkdir(exist_ok=True)
    (unfinished := FOLDER / f"{name}.tmp").write_bytes(pickle.dumps(value))
    unfinished.replace(FOLDER / f"{name}.pickle")


def key(samples: Samples) -> str:
    return hashlib.sha1(samples.tobytes()).hexdigest()


class CachedScores(Scores):
    """Sentences are those of a first guess, and the search is not run again for other weights."""

    def __init__(self, scorers: Scorers, samples: Samples, known: dict[str, Any]) -> None:
        super().__init__(scorers, samples)
        self._known = known

    @cached_property
    def frames(self) -> Floats:
        return self._once("frames", lambda: Scores.frames.func(self).astype(np.float16)).astype(np.float32)

    @property
    def distances(self) -> dict[str, Distance]:
        return self._once("distances", lambda: Scores.distances.func(self))

    @property
    def nearness(self) -> dict[str, float]:
        return self._once("nearness", lambda: Scores.nearness.func(self))

    @property
    def burst(self) -> float:
        return self._once("burst", lambda: Scores.burst.func(self))

    def log_probs(self, words: Sequence[str]) -> dict[str, float]:
        known = self._known.setdefault("log_probs", {})
        if missing := [word for word in words if word not in known]:
            # Encoding the sound again costs more than a few words that the next lessons may ask for.
            values = [word for word in self._scorers.lexicon.common if word not in known] if known else []
            nearest = sorted(values, key=lambda word: sum(self.distances[word]))[:_WORDS_AHEAD]
            known |= super().log_probs(list(dict.fromkeys(missing + nearest)))
        return {word: known[word] for word in words}

    def sentences(self, start: Position) -> list[Hypothesis]:
        return [each.given({}) for each in self._once("sentences", lambda: Scores.sentences(self, start))]

    def spotted(self, start: Position) -> list[Hypothesis]:
        return [each.given({}) for each in self._once("spotted", lambda: Scores.spotted(self, start))]

    def _once(self, name: str, make: Callable[[], Any]) -> Any:
        if name not in self._known:
            self._known[name] = make()
        return self._known[name]
