"""The logistic regressions that turn evidence into log odds. `training.calibrate` writes their weights."""

import json
from collections.abc import Mapping
from pathlib import Path

from ftd_voice.bundle import bundled

OTHER_LANGUAGES = "other"  # the constant of a language that has no voices to calibrate on


def weights_file() -> Path:
    return bundled("models") / "weights.json"


class Regression:
    def __init__(self, name: str, code: str) -> None:
        fitted = json.loads(weights_file().read_text(encoding="utf-8"))[name]
        self.weights: dict[str, float] = fitted["weights"]
        self._constant: float = fitted["constants"].get(code, fitted["constants"][OTHER_LANGUAGES])

    def __call__(self, evidence: Mapping[str, float]) -> float:
        return self._constant + sum(weight * evidence[name] for name, weight in self.weights.items())
