"""What the dealer learns from what happens after a take. A take is here only a name."""

import pytest

from ftd_voice.game.rules import Rules
from ftd_voice.host.first_guess import FirstGuess
from ftd_voice.host.utterance import Utterance
from ftd_voice.language.hypothesis import Hypothesis
from ftd_voice.language.intents import Detail, Intent, Kind
from tests.host.party import PLAYERS, Party, i_said, typing


def learned(party):
    return [(each.take, each.rank, each.player) for each in party.status.expectation.lessons]


def test_a_guess_that_stands_is_a_take_of_its_guesser():
    party = Party("9,Q")
    for take, rank in enumerate((2, 5, 7)):
        party.say(rank, after=9, take=take + 1)
    assert learned(party) == [(1, 2, "Kari"), (2, 5, "Kari"), (3, 7, "Per")]


@pytest.mark.parametrize(
    "then", [lambda p: p.say(Kind.YES), lambda p: p.say(9), lambda p: p.tap(9), lambda p: p.type(9)]
)
def test_an_unsure_try_is_learned_once_it_is_settled(then):
    party = Party("K")
    party.mumble(9, take="unsure")
    assert learned(party) == []
    then(party)
    assert learned(party) == [("unsure", 9, "Kari")]


def test_a_try_that_was_misheard_is_the_value_that_is_then_typed():
    party = Party("K")
    party.mumble(2, take="tolv")
    typing(Kind.NO, 12)(party)
    assert learned(party) == [("tolv", 12, "Kari")]


def test_a_stray_word_before_a_clear_guess_is_learned_as_talk():
    party = Party("K")
    party.mumble(2, take="sneeze")
    party.type(Kind.NO)
    party.say(12, take="dame")
    assert learned(party) == [("sneeze", None, None), ("dame", 12, "Kari")]


def test_a_shouted_number_is_not_learned_as_talk():
    party = Party("9,Q")
    typing(2, 5)(party)
    party.say(9, after=0.3, take="shout")
    party.say(7, take="sju")
    assert learned(party) == [("sju", 7, "Per")]


def test_a_phrase_is_no_take_of_its_value():
    party = Party("K")
    party.say(7, text="i guess seven", take="phrase")
    assert learned(party) == []


def test_an_undo_takes_the_lesson_back_and_the_next_guess_tells_what_it_was():
    party = Party("K")
    party.say(5, take="five")
    party.say(7, take="eleven")
    party.type(Kind.UNDO)
    assert learned(party) == [("five", 5, "Kari")]
    party.type(11)
    assert learned(party) == [("five", 5, "Kari"), ("eleven", 11, "Kari")]


def test_a_correction_relabels_and_a_change_of_mind_takes_back():
    def after(correction):
        party = Party("K")
        party.say(5, take="word")
        party.type(correction)
        return learned(party)

    assert after(i_said(9)) == [("word", 9, "Kari")]
    assert after(Intent(Kind.GUESS, 9, detail=Detail.INSTEAD)) == []


def test_a_players_newer_takes_replace_only_their_own_of_that_value():
    party = Party(",".join("2345" * 3), misses=99)
    for take in range(1, 13):
        party.say(13, after=20, take=take)
        party.type(1)
    assert [take for take, _, player in learned(party) if player == "Kari"] == [7, 9, 11]
    assert [take for take, _, player in learned(party) if player == "Per"] == [8, 10, 12]


def test_lessons_follow_a_new_name_and_outlast_the_deck_but_not_the_language():
    party = Party("K")
    party.say(5, take="five")
    party.type(Intent(Kind.RENAME, name="Kari", other="Karin"))
    party.host.new_game("en", PLAYERS, Rules(), party.now)
    typing(7, Kind.UNDO)(party)
    assert learned(party) == [("five", 5, "Karin")]
    party.host.new_game("da", PLAYERS, Rules(), party.now)
    assert learned(party) == []


def test_the_warm_up_learns_a_word_that_is_misheard_twice_and_not_a_cough():
    party = Party("K")
    party.type(Intent(Kind.WARM_UP, name="Per"))
    party.hear({}, after=1, take="cough")
    party.say(1, after=1, take="ace")
    party.say(10, after=1, take="two")
    party.say(10, after=1, take="two again")
    assert learned(party) == [("ace", 1, "Per"), ("two again", 2, "Per")]
    assert (party.status.warm_up.rank, party.host.game.moves) == (3, ())


def test_hear_learns_as_play_does():
    dealer = FirstGuess()
    for start, log_odds in ((0, 0), (3, 9)):
        nine = Hypothesis("nine", Intent(Kind.GUESS, 9), log_odds)
        dealer.decide(Utterance((nine,), start, start + 0.5, take=f"at {start}"))
    assert [(each.take, each.rank) for each in dealer.expectation.lessons] == [("at 0", 9), ("at 3", 9)]
