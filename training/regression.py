"""Multinomial logistic regression over named evidence, with table talk as the last class."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_array

from ftd_voice.combiner import Evidence

_RIDGE = 0.02  # on standardised weights, against the sum of the rows' weights


class Row(NamedTuple):
    """One utterance."""

    rivals: Sequence[Evidence]
    right: Sequence[bool]  # for each rival, and last for talk
    weight: float = 1.0
    fold: int | None = None


def fit(rows: Sequence[Row], free: Sequence[str], weights: Mapping[str, float]) -> dict[str, float]:
    """The weights named in `free`. All others stay as they are in `weights`."""
    columns = {name: index for index, name in enumerate(free)}
    rivals = [evidence for row in rows for evidence in (*row.rivals, {})]
    cells = [
        (n, columns[name], x) for n, each in enumerate(rivals) for name, x in each.items() if name in columns
    ]
    at, column, values = map(np.array, zip(*cells, strict=True))
    features = csr_array((values, (at, column)), shape=(len(rivals), len(free)))
    scale = np.sqrt((features**2).sum(axis=0) / np.maximum((features != 0).sum(axis=0), 1)) + 1e-6
    offsets = np.array([sum(weights[k] * x for k, x in each.items() if k not in columns) for each in rivals])
    right = np.concatenate([row.right if any(row.right) else [*row.right[:-1], True] for row in rows])
    sizes, counts = np.array([len(row.right) for row in rows]), np.array([row.weight for row in rows])
    firsts = np.cumsum(sizes) - sizes

    def loss(standard: np.ndarray) -> tuple[float, np.ndarray]:
        log_odds = features @ (standard / scale) + offsets
        (of_all, shares), (of_right, right_shares) = (
            _softmax(each, firsts, sizes) for each in (log_odds, np.where(right, log_odds, -np.inf))
        )
        slope = features.T @ ((shares - right_shares) * np.repeat(counts, sizes)) / scale
        return counts @ (of_all - of_right) + _RIDGE * standard @ standard, slope + 2 * _RIDGE * standard

    fitted = minimize(loss, np.zeros(len(free)), jac=True, method="L-BFGS-B").x / scale
    return dict(zip(free, fitted.round(2).tolist(), strict=True))


def _softmax(log_odds: np.ndarray, firsts: np.ndarray, sizes: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
    """Each row's log sum, and each rival's share of its row."""
    totals = np.logaddexp.reduceat(log_odds, firsts)
    return totals, np.exp(log_odds - np.repeat(totals, sizes))
