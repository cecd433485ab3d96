"""Made-up features: each frame is a word's own part plus a part that the whole voice shares."""

import numpy as np

from ftd_voice.hearing.whisper.search.projection import unit
from ftd_voice.hearing.whisper.search.taught import MOST_LOG_ODDS, Taught
from ftd_voice.language.intents import Intent, Kind

RANDOM = np.random.default_rng(0)
VOICE, WORDS = RANDOM.normal(size=96), RANDOM.normal(size=(14, 40, 96))


def take(rank):
    return unit(VOICE + WORDS[rank] + 0.5 * RANDOM.normal(size=(40, 96)))


def taught(ranks):
    voices = Taught()
    for rank in ranks:
        voices.add(Intent(Kind.GUESS, rank), take(rank))
    return voices


def gainers(voices, rank):
    log_odds = voices.log_odds(take(rank))
    return {each: gain for each in range(1, 14) if (gain := log_odds(Intent(Kind.GUESS, each)))}


def test_only_the_word_that_was_said_gains_and_by_a_bounded_amount():
    assert gainers(taught(range(2, 9)), 5) == {5: MOST_LOG_ODDS}


def test_a_value_never_heard_loses_nothing_to_one_said_all_evening():
    assert gainers(taught([*range(2, 9), *[7] * 50]), 12) == {}


def test_old_takes_give_way_to_new_ones():
    voices = taught(range(2, 9))
    voices.add(Intent(Kind.GUESS, 9), take(10))
    assert 9 in gainers(voices, 10)
    for _ in range(10):
        voices.add(Intent(Kind.GUESS, 9), take(9))
    assert 9 not in gainers(voices, 10)


def test_too_few_words_say_nothing_about_a_voice():
    assert gainers(taught([7, 7, 8]), 7) == {}


def test_a_taught_question_speaks_for_the_question_and_not_for_its_value():
    voices = taught(range(2, 9))
    voices.add(Intent(Kind.COUNT_LEFT, 10), take(0))
    log_odds = voices.log_odds(take(0))
    counts = [Intent(kind, rank) for kind in (Kind.COUNT_LEFT, Kind.COUNT_USED) for rank in (9, 10)]
    assert {log_odds(count) for count in counts} == {MOST_LOG_ODDS}
    assert log_odds(Intent(Kind.GUESS, 10)) == 0
