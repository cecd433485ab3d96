"""The breath before the next call. The party's lines end at once, so it begins with the result."""

import pytest

from ftd_voice.game.manner import Manner, Pace, Style
from ftd_voice.host.request import Request
from ftd_voice.language.intents import Detail, Intent, Kind
from tests.host.party import Party, typing

HANG_ON = Intent(Kind.PAUSE, detail=Detail.BRIEF)
CALL = ("Your turn, Pair.",)


def after_a_miss(sips=4, pace=Pace.NORMAL, **rules):
    party = Party("K,5", manner=Manner(Style.PLAIN, pace), **rules)
    party.result = typing(1, 13 - sips)(party)
    return party


def called_after(party, most=60):
    """The seconds until the call is made, or None."""
    for tenths in range(10 * most):
        if call := party.host.take_call(party.now + tenths / 10 + 1e-9):
            assert call == CALL
            return tenths / 10
    return None


@pytest.mark.parametrize(
    ("pace", "seconds"),
    [(Pace.QUICK, [0.2, 0.8, 2.0]), (Pace.NORMAL, [1.1, 2.6, 6.0]), (Pace.SLOW, [2.5, 5.5, 12.0])],
)
def test_the_breath_grows_with_the_sips_up_to_a_limit(pace, seconds):
    assert [called_after(after_a_miss(sips, pace)) for sips in (1, 4, 11)] == seconds


@pytest.mark.parametrize("rules", [{"points": True}, {"dry": ("Kari",)}])
def test_nobody_waits_for_one_who_does_not_drink(rules):
    assert called_after(after_a_miss(11, **rules)) == 0.6


def test_the_turn_is_announced_with_the_result_and_spoken_once_after_it():
    party = after_a_miss()
    assert (party.result[-1].say, party.result[-1].speech) == ("Your turn, Per.", ())
    assert (called_after(party), called_after(party)) == (2.6, None)


def test_the_breath_begins_when_the_voice_has_told_the_result():
    party = Party("10")
    party.host.handle(Request(Intent(Kind.GUESS, 10)), party.now)
    assert called_after(party, most=20) is None
    party.now = 20
    party.host.line_ended(party.now)
    assert called_after(party) == 3.1


def test_an_early_guess_is_played_and_nobody_is_called():
    party = after_a_miss()
    assert party.say(8, after=0.5).names == ["hint"]
    assert called_after(party) is None


def test_a_question_in_the_breath_does_not_lose_the_call():
    party = after_a_miss()
    party.now += 5
    party.type(Kind.LAST_TURN)
    assert called_after(party) == 0.5


@pytest.mark.parametrize("question", [Kind.WHOSE_TURN, Kind.REPEAT, Kind.RESUME])
def test_a_player_who_has_been_named_is_not_called_again(question):
    party = after_a_miss()
    assert "Per" in party.type(question).say
    assert called_after(party) is None


def test_hang_on_holds_the_call_and_the_reminder_until_carry_on():
    party = after_a_miss()
    assert party.say(HANG_ON, after=0.5).json("paused")["brief"]
    assert (party.status.holding, party.status.paused) == (True, False)
    assert (called_after(party), party.wait(600)) == (None, [])
    going_on = party.say(Kind.RESUME)
    assert (going_on.names, going_on.say) == (["resumed", "whose_turn"], "It's Per's turn.")
    assert (party.status.holding, called_after(party)) == (False, None)


def test_a_guess_ends_a_hold():
    party = after_a_miss()
    party.say(HANG_ON)
    assert party.say(8).names == ["resumed", "hint"]
    assert party.wait(31).names[0] == "reminder"


def test_a_pause_holds_the_call_too():
    party = after_a_miss()
    party.type(Kind.PAUSE)
    assert called_after(party) is None


def test_slower_and_faster_step_through_the_paces_and_a_tap_sets_one():
    party = Party()
    asked = (Kind.SLOWER, Kind.SLOWER, Kind.FASTER, Kind.FASTER, Kind.FASTER)
    paces = [party.say(kind).json("pace_set")["pace"] for kind in asked]
    assert paces == ["slow", "slow", "normal", "quick", "quick"]
    party.tap(Intent(Kind.VARIANT, detail=Detail.SLOW))
    assert party.status.manner.pace is Pace.SLOW
