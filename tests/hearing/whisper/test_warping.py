import itertools

import numpy as np
import pytest

from ftd_voice.hearing.whisper.search.projection import unit
from ftd_voice.hearing.whisper.search.warping import Templates, align


def frames(count, seed):
    return unit(np.random.default_rng(seed).normal(size=(count, 24)))


def cheapest(costs, starts, ends):
    """By trying every path that takes one row at a time, and none, one or two columns."""
    paths = (
        np.cumsum([start, *steps])
        for start in starts
        for steps in itertools.product(range(3), repeat=len(costs) - 1)
    )
    return min(costs[np.arange(len(costs)), path].mean() for path in paths if path[-1] in ends)


@pytest.mark.parametrize("seed", range(3))
def test_both_distances_equal_brute_force(seed):
    heard, references = frames(17, seed), [frames(count, 10 + seed + count) for count in (19, 22, 20)]
    templates = Templates(references)
    costs = templates.costs(heard)
    wholes = [1 - heard[6:-4] @ reference[4:-2].T for reference in references]
    parts = [1 - reference[10:-6] @ heard.T for reference in references]
    whole = [cheapest(each, range(4), range(each.shape[1] - 4, each.shape[1])) for each in wholes]
    assert templates.as_whole(costs) == pytest.approx(whole, abs=1e-5)
    assert templates.as_part(costs) == pytest.approx(
        [cheapest(p, range(17), range(17)) for p in parts], abs=1e-5
    )


def test_a_word_inside_talk_is_a_part_but_not_the_whole():
    reference = frames(40, 1)
    templates = Templates([reference])
    costs = templates.costs(np.concatenate([frames(30, 2), reference, frames(30, 3)]))
    assert templates.as_part(costs)[0] == pytest.approx(0, abs=1e-5)
    assert templates.as_whole(costs)[0] > 0.4


def test_a_slower_take_is_aligned_frame_by_frame():
    quick = frames(12, 4)
    assert align(np.repeat(quick, 2, axis=0), quick) == [index // 2 for index in range(24)]
