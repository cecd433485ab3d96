"""Made-up features: each frame is a word's own part plus a part that the whole voice shares."""

import numpy as np

from ftd_voice.hearing.whisper.learned import MOST_ODDS, Learned
from ftd_voice.hearing.whisper.projection import unit
from ftd_voice.language.intents import Intent, Kind

RANDOM = np.random.default_rng(0)
VOICE, WORDS = RANDOM.normal(size=96), RANDOM.normal(size=(14, 40, 96))


def take(rank):
    return unit(VOICE + WORDS[rank] + 0.5 * RANDOM.normal(size=(40, 96)))


def taught(ranks):
    learned = Learned()
    for rank in ranks:
        learned.add(Intent(Kind.GUESS, rank), take(rank))
    return learned


def gainers(learned, rank):
    return {intent.rank: odds for intent, odds in learned.odds(take(rank)).items() if odds > 0}


def test_only_the_word_that_was_said_gains_and_by_a_bounded_amount():
    assert gainers(taught(range(2, 9)), 5) == {5: MOST_ODDS}


def test_a_value_never_heard_loses_nothing_to_one_said_all_evening():
    assert gainers(taught([*range(2, 9), *[7] * 50]), 12) == {}


def test_old_takes_give_way_to_new_ones():
    learned = taught(range(2, 9))
    learned.add(Intent(Kind.GUESS, 9), take(10))
    assert 9 in gainers(learned, 10)
    for _ in range(10):
        learned.add(Intent(Kind.GUESS, 9), take(9))
    assert 9 not in gainers(learned, 10)


def test_too_few_words_say_nothing_about_a_voice():
    assert taught([7, 7, 8]).odds(take(7)) == {}
