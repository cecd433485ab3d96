"""Dynamic time warping of one utterance against many references at once, on cosine distance.

Frames have unit length. Each step takes one frame on one side and none, one or two on the other, so
a whole row of every reference's table is a few array operations.
"""

from collections.abc import Sequence

import numpy as np

from ftd_voice.hearing.whisper.model.mel import Floats

# Frames to drop from an utterance as it is cut, with its margins, before and after the speech.
_WHOLE = slice(4, -2)  # a reference with most of its margins
_CORE = slice(10, -6)  # the word alone
_HEARD = slice(6, -4)
_SLACK = 4  # frames of a reference's margin that may be skipped
_FAR = np.float32(1e3)
_UNLIKE = 1.2  # stands for any distance between lengths that cannot be aligned


class Templates:
    def __init__(self, references: Sequence[Floats]) -> None:
        kept = [reference[_WHOLE] for reference in references]
        lengths = np.array([len(frames) for frames in kept])
        # End to end, behind two impassable frames each, so that no path steps from one into the next.
        self._last = np.cumsum(lengths + 2) - 1
        self._first = self._last - lengths + 1
        wall = np.zeros_like(kept[0], shape=(2, kept[0].shape[1]))
        self._frames = np.concatenate([part for frames in kept for part in (wall, frames)]).T.copy()
        self._walls = np.concatenate([self._first - 1, self._first - 2])
        self._core_first = self._first + _CORE.start - _WHOLE.start
        self._core_lengths = np.array([len(reference[_CORE]) for reference in references])

    def costs(self, heard: Floats) -> Floats:
        """The distance of every frame heard (rows) from every reference frame."""
        costs: Floats = heard @ self._frames
        np.subtract(1, costs, out=costs)
        costs[:, self._walls] = _FAR
        return costs

    def as_whole(self, costs: Floats) -> Floats:
        """Per reference, the mean distance when it must account for all that was heard."""
        rows = costs[_HEARD]
        slack = np.arange(_SLACK)[:, None]
        totals = np.full(costs.shape[1], _FAR)
        totals[self._first + slack] = rows[0, self._first + slack]
        for row in rows[1:]:
            totals[2:] = np.minimum(np.minimum(totals[2:], totals[1:-1]), totals[:-2]) + row[2:]
        return np.asarray(np.minimum(totals[self._last - slack].min(axis=0) / len(rows), _UNLIKE))

    def as_part(self, costs: Floats) -> Floats:
        """Per reference, the mean distance of its word from the best stretch of what was heard."""
        order = np.argsort(-self._core_lengths)  # longest first: those that go on are always a prefix
        first, lengths = self._core_first[order], self._core_lengths[order]
        totals = costs.take(first, axis=1)
        for step in range(1, lengths[0]):
            going = totals[:, : np.count_nonzero(lengths > step)]
            best = going.copy()
            np.minimum(best[1:], going[:-1], out=best[1:])
            np.minimum(best[2:], going[:-2], out=best[2:])
            np.add(best, costs.take(first[: going.shape[1]] + step, axis=1), out=going)
        return np.asarray((totals.min(axis=0) / lengths)[np.argsort(order)], dtype=np.float32)


def with_margins(word: Floats) -> Floats:
    """A reference for `as_part`, from the frames of a word alone."""
    return np.pad(word, ((_CORE.start, -_CORE.stop), (0, 0)), mode="edge")


def align(one: Floats, other: Floats) -> list[int]:
    """For each frame of `one`, the frame of `other` that says the same."""
    totals = np.full((len(one), len(other) + 2), _FAR)
    costs = 1 - one @ other.T
    totals[0, 2:5] = costs[0, :3]
    for row in range(1, len(one)):
        above = totals[row - 1]
        totals[row, 2:] = np.minimum(np.minimum(above[2:], above[1:-1]), above[:-2]) + costs[row]
    path = [len(other) - 1 - int(totals[-1, :-4:-1].argmin())]
    for above in totals[-2::-1]:
        path.append(max(path[-1] - int(above[path[-1] : path[-1] + 3][::-1].argmin()), 0))
    return path[::-1]
