"""A checkpoint's adapter: a small change to the encoder that lets it see through rooms and crowds.

`training.encoder` writes it. It is added to the weights when the graph is built, so it costs no time.
"""

import hashlib
from collections.abc import Callable
from pathlib import Path

import numpy as np

from ftd_voice.bundle import bundled
from ftd_voice.hearing.whisper.model.checkpoint import Checkpoint
from ftd_voice.hearing.whisper.model.mel import Floats


def adapter_file(checkpoint: Checkpoint) -> Path:
    return bundled("models") / "adapters" / f"{checkpoint.fingerprint}.npz"


def adapter_digest(checkpoint: Checkpoint) -> str:
    """What the adapter adds to a fingerprint, since it changes the features too."""
    file = adapter_file(checkpoint)
    return f"+{hashlib.sha256(file.read_bytes()).hexdigest()[:8]}" if file.exists() else ""


def adapted_weights(checkpoint: Checkpoint) -> Callable[[str], Floats]:
    """Like `checkpoint.weight`, with the adapter added if one ships for this checkpoint."""
    if not adapter_file(checkpoint).exists():
        return checkpoint.weight
    with np.load(adapter_file(checkpoint)) as file:
        factors: dict[str, Floats] = {name: factor.astype(np.float32) for name, factor in file.items()}

    def weight(name: str) -> Floats:
        own = checkpoint.weight(name)
        if f"{name}.up" not in factors:
            return own
        return own + (factors[f"{name}.up"] @ factors[f"{name}.down"]).reshape(own.shape)

    return weight
