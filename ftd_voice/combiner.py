"""Turns named evidence into probabilities: one linear model, whose weights `training.fit` writes."""

import json
from collections.abc import Mapping, Sequence
from math import exp, tanh

from ftd_voice.bundle import bundled

Evidence = Mapping[str, float]
"""What speaks for or against a hypothesis, by the name of its weight."""

WEIGHTS_FILE = bundled("models") / "weights.json"
WEIGHTS: dict[str, float] = json.loads(WEIGHTS_FILE.read_text(encoding="utf-8"))["weights"]


def log_odds(evidence: Evidence) -> float:
    return sum(WEIGHTS[name] * value for name, value in evidence.items())


def probability(evidence: Evidence) -> float:
    return (1 + tanh(log_odds(evidence) / 2)) / 2  # the logistic function, in a form that cannot overflow


def posteriors(rivals: Sequence[float]) -> list[float]:
    """The probability of each of several rivals, from their log odds. The rest is table talk's."""
    top = max([0.0, *rivals])
    shares = [exp(each - top) for each in rivals]
    total = sum(shares) + exp(-top)
    return [share / total for share in shares]


def named(scorer: str, **evidence: float) -> dict[str, float]:
    return {f"{scorer}.{name}": float(value) for name, value in evidence.items()}
