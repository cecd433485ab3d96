import pytest

from ftd_voice.hearing.recognizer import Decision
from ftd_voice.hearing.whisper.readings import Reading, decide
from ftd_voice.language.intents import Awaiting, Doubt, Expectation, Intent, Kind

NINE, TEN, YES = Intent(Kind.GUESS, 9), Intent(Kind.GUESS, 10), Intent(Kind.YES)
OVER_NINE = Expectation(likely=frozenset(range(10, 14)))


def decided(odds, expectation=None):
    readings = [Reading("words", intent, value) for intent, value in odds]
    recognition = decide(readings, expectation or Expectation())
    return recognition.decision, recognition.intent


@pytest.mark.parametrize(
    ("odds", "expected"),
    [
        ([(NINE, 4), (TEN, 0)], (Decision.ACCEPT, NINE)),
        ([(NINE, 9), (TEN, 8.8)], (Decision.CONFIRM, NINE)),
        ([(NINE, 9), (TEN, 7.5)], (Decision.CONFIRM, NINE)),
        ([(NINE, 9), (None, 8.5)], (Decision.ACCEPT, NINE)),
        ([(NINE, 0)], (Decision.CONFIRM, NINE)),
        ([(NINE, 0), (NINE, 0)], (Decision.ACCEPT, NINE)),
        ([(NINE, -3)], (Decision.IGNORE, None)),
        ([(Intent(Kind.UNDO), 1.2)], (Decision.CONFIRM, Intent(Kind.UNDO))),
        ([(Intent(Kind.UNDO), 0.5)], (Decision.IGNORE, None)),
        ([(Intent(Kind.GUESS, 1, doubt=Doubt.EVERYDAY), 9)], (Decision.CONFIRM, Intent(Kind.GUESS, 1))),
        ([], (Decision.IGNORE, None)),
    ],
)
def test_only_a_clear_winner_is_played(odds, expected):
    assert decided(odds) == expected


def test_the_hint_settles_a_close_call_but_rules_nothing_out():
    assert decided([(NINE, 5.2), (TEN, 5)], OVER_NINE) == (Decision.ACCEPT, TEN)
    assert decided([(NINE, 9), (TEN, 3)], OVER_NINE) == (Decision.ACCEPT, NINE)


def test_yes_counts_only_as_an_answer():
    assert decided([(YES, 9), (NINE, 2)]) == (Decision.IGNORE, None)
    assert decided([(YES, 1)], Expectation(Awaiting.ANSWER)) == (Decision.ACCEPT, YES)


@pytest.mark.parametrize("intent", [None, Intent(Kind.NO)])
def test_more_is_expected_after_a_beginning_or_a_no(intent):
    assert decide([Reading("words", intent, 5, opens=True)], Expectation()).unfinished
    assert not decide([Reading("words", intent, -5, opens=True)], Expectation()).unfinished
