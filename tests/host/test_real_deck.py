import pytest

from ftd_voice.language.intents import Awaiting, Intent, Kind
from tests.host.party import Party, i_said, in_each_language, saying


def card(rank):
    return Intent(Kind.CARD, rank)


@pytest.fixture
def party():
    return Party(real_deck=True)


def test_the_guess_is_echoed_and_the_dealers_hint_is_not(party):
    assert party.say(7).say == "Seven, got it."
    assert party.status.expectation.awaiting is Awaiting.VERDICT
    assert party.say(Kind.HIGHER).json("hint") == {
        "event": "hint",
        "player": "Kari",
        "guess": 7,
        "direction": "higher",
    }


@pytest.mark.parametrize("verdict", [Kind.RIGHT, Kind.YES])
def test_a_hit(party, verdict):
    assert saying(7, verdict)(party).say == "Seven, correct! Ola drinks five sips. Your turn, Per."


@pytest.mark.parametrize("verdict", [Kind.WRONG, Kind.NO, Kind.LOWER])
def test_the_card_is_asked_for_after_the_second_miss(verdict):
    assert in_each_language(saying(7, Kind.HIGHER, 10, verdict), real_deck=True) == [
        "Hvilket kort var det?",
        "Hvilket kort var det?",
        "What was the card?",
    ]


@pytest.mark.parametrize("report", [(Kind.WRONG, 12), (Kind.WRONG, card(12)), (12,), (card(12),)])
def test_the_dealer_names_the_card(party, report):
    reveal = saying(7, Kind.HIGHER, 10, *report)(party).json("reveal")
    assert (reveal["card"], reveal["to"], reveal["amount"]) == (12, "Kari", 2)


def test_a_wrong_first_guess_needs_a_direction(party):
    assert saying(7, Kind.NO)(party).say == "Is the card higher or lower?"


def test_a_value_in_place_of_the_hint_asks_the_dealer(party):
    assert saying(7, 9)(party).say == "Ola, is it seven, higher or lower?"


def test_a_second_guess_said_twice_is_not_taken_for_a_hit(party):
    assert saying(7, Kind.HIGHER, 10, 10)(party).say == "Was the card a ten?"
    assert party.say(Kind.NO).say == "Fine, never mind. Ola, is ten right or wrong?"


@pytest.mark.parametrize("correction", [9, i_said(9)])
def test_a_fifth_ten_is_queried_and_corrected(party, correction):
    saying(*[10, Kind.RIGHT] * 4, 7, Kind.HIGHER, 8, Kind.WRONG)(party)
    assert party.say(10).say == "That would make five tens. Name the card again, or undo."
    reveal = party.say(correction).json("reveal")
    assert (reveal["guess"], reveal["card"]) == (8, 9)


def test_a_card_against_the_hint_is_queried():
    assert in_each_language(saying(7, Kind.HIGHER, 10, Kind.WRONG, 5), real_deck=True) == [
        "En femmer passer ikke med hintet. Si kortet på nytt, eller angre.",
        "En femmer passer ikke med dit første svar. Sig kortet igen, eller fortryd.",
        "A five doesn't fit the hint. Name the card again, or undo.",
    ]


def test_a_misheard_guess_is_corrected_before_the_dealer_answers(party):
    assert saying(10, card(4), i_said(9))(party).say == "I'll change that. Nine, got it."


def test_undo_draws_no_new_card(party):
    assert saying(7, Kind.HIGHER, Kind.UNDO)(party).say == "I've taken that back. Your turn, Kari."


def test_an_unsure_report_waits_for_a_yes(party):
    party.say(7)
    assert party.mumble(Kind.LOWER).say == "Did the dealer say lower?"
    assert party.say(Kind.YES).json("hint")["direction"] == "lower"


def test_a_spoken_report_with_no_guess_to_answer_is_a_comment(party):
    assert party.say(card(12)) == party.say(Kind.RIGHT) == party.say(Kind.YES) == []
    assert party.type(Kind.HIGHER).say == "Someone has to guess first."


def test_the_reminder_goes_to_whoever_is_awaited(party):
    party.say(7)
    assert party.wait(40).say == "Ola, we're waiting for you. Ola, is it seven, higher or lower?"
    party.say(Kind.HIGHER)
    assert party.wait(1) == []


def test_the_dealers_whole_phrase_for_the_guessed_card_is_a_hit(party):
    assert saying(7, Kind.HIGHER, 10, card(10))(party).json("reveal")["outcome"] == "second"


@pytest.mark.parametrize(("answer", "outcome"), [(Kind.YES, "second"), (9, "miss")])
def test_a_card_that_was_called_wrong_is_queried(party, answer, outcome):
    assert saying(7, Kind.HIGHER, 10, Kind.WRONG, 10)(party).say == "You said ten was wrong. Was that a hit?"
    assert party.say(answer).json("reveal")["outcome"] == outcome


@pytest.mark.parametrize("again", [Intent(Kind.GUESS, 10), card(10)])
def test_tapping_the_second_guess_again_scores_no_hit(party, again):
    for step in (7, Kind.HIGHER, 10):
        party.tap(step)
    assert party.tap(again).names == ["verdict_awaited"]
    assert party.tap(Kind.RIGHT).json("reveal")["outcome"] == "second"


def test_a_refusal_goes_when_the_answer_is_taken(party):
    party.type(13)
    assert party.type(Kind.HIGHER).names == ["refusal"]
    party.type(Kind.LOWER)
    assert party.status.last_said == ""
    assert party.type(Kind.REPEAT).say == "It's Kari's turn. King? Lower."
