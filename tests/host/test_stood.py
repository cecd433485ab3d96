from ftd_voice.language.intents import Kind
from tests.host.party import Party, i_said

DECK = "10,2,3,4,5"


def stood_later(party):
    party.play_cards(4)
    return party.host.take_stood()


def test_a_guess_stands_two_cards_after_its_own():
    party = Party(DECK)
    party.say(7, token="first")
    party.say(9, token="second")
    party.play_cards(1)
    assert party.host.take_stood() == []
    party.play_cards(1)
    assert party.host.take_stood() == [("first", 7), ("second", 9)]
    assert stood_later(party) == []


def test_undo_takes_back_the_right_guesses():
    party = Party(DECK)
    party.say(7, token="kept")
    party.say(9, token="undone")
    party.type(13)
    party.say(Kind.UNDO)
    party.say(Kind.UNDO)
    assert stood_later(party) == [("kept", 7)]


def test_a_corrected_guess_does_not_stand():
    party = Party(DECK)
    party.say(7, token="kept")
    party.say(9, token="misheard")
    party.say(i_said(10), token="correction")
    assert stood_later(party) == [("kept", 7)]


def test_a_confirmed_read_back_stands():
    party = Party(DECK)
    party.mumble(9, token="unsure")
    party.say(Kind.YES, token="yes")
    assert stood_later(party) == [("unsure", 9)]


def test_a_read_back_that_is_put_right_stands_with_the_value_played():
    party = Party(DECK)
    party.mumble(9, token="unsure")
    party.say(i_said(10), token="correction")
    assert stood_later(party) == [("unsure", 10)]


def test_a_read_back_followed_by_another_guess_may_have_been_talk():
    party = Party(DECK)
    party.mumble(9, token="unsure")
    party.say(4, token="clear")
    assert stood_later(party) == [("clear", 4)]


def test_the_last_guesses_stand_when_the_next_game_begins():
    party = Party(DECK)
    party.say(7, token="last")
    party.say(Kind.NEW_GAME)
    party.say(Kind.YES)
    assert party.host.take_stood() == [("last", 7)]
