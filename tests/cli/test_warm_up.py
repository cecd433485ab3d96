import numpy as np
import pytest

from ftd_voice.cli.warm_up import WarmUp, warm_up_lines
from ftd_voice.host.utterance import Utterance
from ftd_voice.language.catalog import languages
from ftd_voice.language.hypothesis import Hypothesis
from ftd_voice.language.intents import Intent, Kind
from ftd_voice.runtime.listener import Heard


def take(rank, mark):
    """An utterance heard as `rank`, or ignored. `mark` tells its features from the others'."""
    features = None if mark is None else np.full((1, 1), mark, np.float16)
    hypotheses = () if rank is None else (Hypothesis("nine", Intent(Kind.GUESS, rank), 9),)
    return Heard(Utterance(hypotheses, 0, 1, take=features), 0, features)


def kept(takes, *, second_tries):
    warm_up = WarmUp("en", second_tries=second_tries)
    warm_up.give(iter(takes))
    return [(example.rank, example.features.item()) for example in warm_up.examples], warm_up.summary()


@pytest.mark.parametrize("language", languages(), ids=lambda language: language.code)
def test_it_asks_for_the_thirteen_values(language):
    assert list(warm_up_lines(language.code).values()) == [Intent(Kind.GUESS, rank) for rank in range(1, 14)]


def test_at_a_microphone_a_cough_is_not_learned_but_a_word_misheard_twice_is(capsys):
    takes = [take(None, 1), take(1, 2), take(2, 3), take(9, 4), take(9, 5)]
    examples, summary = kept(takes, second_tries=True)

    assert examples == [(1, 2), (2, 3), (3, 5)]
    assert summary == "Right at once: 1 of 3. Learned: 3."
    assert 'Say "three" ... would have been heard as "nine"' in capsys.readouterr().out


def test_in_a_recording_each_utterance_is_the_next_line():
    assert kept([take(9, 1), take(None, None), take(3, 3)], second_tries=False)[0] == [(1, 1), (3, 3)]
