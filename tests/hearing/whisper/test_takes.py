"""Made-up features: each frame is a word's own part plus a part that the whole voice shares."""

import numpy as np
import pytest

from ftd_voice.hearing.whisper.search.lexicon import Lexicon
from ftd_voice.hearing.whisper.search.projection import unit
from ftd_voice.hearing.whisper.search.references import Distance
from ftd_voice.hearing.whisper.search.takes import TableTakes
from ftd_voice.hearing.whisper.search.words import candidates
from ftd_voice.language.grammar import load_grammar
from ftd_voice.language.intents import Expectation, Lesson

RANDOM = np.random.default_rng(0)
VOICE, WORDS = RANDOM.normal(size=96), RANDOM.normal(size=(14, 40, 96))
LEXICON, START = Lexicon("no"), load_grammar("no").spoken(Expectation())
REFERENCES = dict.fromkeys(LEXICON.words, Distance(0.3, 0.3))


def take(rank, voice=VOICE):
    return unit(voice + WORDS[rank] + 0.5 * RANDOM.normal(size=(40, 96)))


def lessons(ranks, player="Kari"):
    return tuple(Lesson(take(rank), rank, player) for rank in ranks)


def changes(said, learned, stage="references"):
    """What the lessons add to the log odds of each value."""

    def log_odds(known):
        takes = TableTakes().compare(frames, known)
        words = candidates(LEXICON, START, REFERENCES, 0, takes)
        values = (each for each in words if each.word in LEXICON.common and each.intent.rank)
        return {each.intent.rank: each.hypothesis(f"nordic.{stage}").log_odds for each in values}

    frames = take(said)
    before, after = log_odds(()), log_odds(learned)
    return {rank: after[rank] - before[rank] for rank in before if after[rank] != before[rank]}


@pytest.mark.parametrize("stage", ["references", "decoder"])
def test_only_the_word_that_was_said_gains(stage):
    [(rank, gain)] = changes(5, lessons(range(2, 9)), stage).items()
    assert rank == 5
    assert gain > 3


def test_a_value_never_said_loses_nothing_to_one_said_all_evening():
    assert changes(12, lessons([*range(2, 9), *[7] * 50])) == {}


def test_one_take_is_enough():
    assert list(changes(7, lessons([7]))) == [7]


def test_the_guessers_own_takes_count_most():
    own, anothers = lessons([7]), (Lesson(take(7, VOICE + 0.5 * RANDOM.normal(size=96)), 7, "Per"),)
    assert changes(7, own + anothers)[7] > changes(7, anothers)[7] + 0.5 > 1


def test_what_was_no_guess_counts_against_every_value_when_it_comes_again():
    against = changes(0, (Lesson(take(0), None),))
    assert len(against) == 13
    assert max(against.values()) < -0.5
    assert changes(7, (Lesson(take(0), None),)) == {}
