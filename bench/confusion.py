"""Draws which value was taken for which."""

from collections import Counter
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

_VALUES = ["A", *map(str, range(2, 11)), "J", "Q", "K"]


def plot_confusion(pairs: dict[str, Counter[tuple[int, int]]], path: Path) -> None:
    """`pairs` counts, per language, the rank said and the rank played or read back, 0 for none."""
    figure = Figure(figsize=(4.6 * len(pairs), 4.4), layout="constrained")
    for axes, (lang, counts) in zip(
        figure.subplots(1, len(pairs), squeeze=False)[0], pairs.items(), strict=True
    ):
        matrix = np.array([[counts[said, heard] for heard in [*range(1, 14), 0]] for said in range(2, 14)])
        shares = matrix / np.maximum(matrix.sum(axis=1, keepdims=True), 1)
        axes.imshow(shares, cmap="Blues", vmin=0, vmax=1)
        for row, column in np.argwhere(matrix):
            colour = "white" if shares[row, column] > 0.5 else "black"
            axes.text(column, row, matrix[row, column], ha="center", va="center", size=8, color=colour)
        axes.set(title=lang, xlabel="played or read back", ylabel="said")
        axes.set_xticks(range(14), [*_VALUES, "none"])
        axes.set_yticks(range(12), _VALUES[1:])
    path.parent.mkdir(parents=True, exist_ok=True)
    figure.savefig(path, dpi=80)
