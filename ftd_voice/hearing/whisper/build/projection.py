"""Where a checkpoint's projection comes from.

The default checkpoint ships with one that `training.projection` trained on people. For any other, one is
fitted to the synthetic takes by linear discriminant analysis.
"""

from collections.abc import Sequence
from pathlib import Path

import numpy as np

from ftd_voice.bundle import bundled
from ftd_voice.hearing.whisper.model.checkpoint import Checkpoint
from ftd_voice.hearing.whisper.model.mel import Floats
from ftd_voice.hearing.whisper.search.projection import Projection, unit
from ftd_voice.hearing.whisper.search.warping import align

_DIMENSIONS = 96
_SHRINKAGE = 0.5  # strong, since synthetic voices vary less than people do
_PARTNERS = 3
_SPEECH = slice(8, -4)


def trained_file(checkpoint: Checkpoint) -> Path:
    return bundled("models") / "projections" / f"{checkpoint.fingerprint}.npz"


def trained_projection(checkpoint: Checkpoint) -> Projection | None:
    if not trained_file(checkpoint).exists():
        return None
    with np.load(trained_file(checkpoint)) as arrays:
        return Projection(arrays["mean"], arrays["matrix"].astype(np.float32))


def fit_projection(words: Sequence[Sequence[Floats]]) -> Projection:
    """`words` holds, for each word, the features of its takes."""
    frames = np.concatenate([take[_SPEECH] for takes in words for take in takes])
    mean, spread = frames.mean(axis=0), frames.std(axis=0) + 1e-6
    frames = (frames - mean) / spread
    total = frames.T @ frames / len(frames)
    within = _within_words([[(take[_SPEECH] - mean) / spread for take in takes] for takes in words])
    within += _SHRINKAGE * np.trace(within) / len(within) * np.eye(len(within), dtype=np.float32)
    whitening = np.linalg.inv(np.linalg.cholesky(within)).T
    directions = np.linalg.eigh(whitening.T @ total @ whitening).eigenvectors[:, -_DIMENSIONS:]
    return Projection(mean, (whitening @ directions / spread[:, None]).astype(np.float32))


def _within_words(words: Sequence[Sequence[Floats]]) -> Floats:
    random = np.random.default_rng(0)
    scatter, count = np.zeros((words[0][0].shape[1],) * 2, np.float32), 0
    for takes in words:
        differences = []
        for index, take in enumerate(takes):
            for offset in random.integers(1, len(takes), size=_PARTNERS):
                partner = takes[(index + offset) % len(takes)]
                differences.append(take - partner[align(unit(take), unit(partner))])
        stacked = np.concatenate(differences)
        scatter += stacked.T @ stacked
        count += len(stacked)
    return scatter / np.float32(2 * count)
