import pytest

from ftd_voice.language.intents import Intent, Kind
from tests.host.party import Party, typing


@pytest.mark.parametrize("intent", [9, Kind.UNDO, Kind.SKIP, Intent(Kind.CORRECT, 8)])
def test_two_taps_on_one_prompt_make_one_move(intent):
    party = Party("2,10")
    typing(2, 7)(party)
    prompt = party.status.prompt
    party.tap(intent, prompt)
    assert party.tap(intent, prompt) == []
    assert len(party.host.game.moves) == 3


def test_a_tap_and_a_spoken_guess_play_one_guess():
    party = Party("10")
    prompt = party.status.prompt
    party.tap(7, prompt)
    assert party.say(9, prompt=prompt) == party.mumble(9, prompt=prompt) == []


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda party: party.say(Kind.SCORE),
        lambda party: party.mumble(9),
        lambda party: party.type(Intent(Kind.JOIN, name="Liv")),
        lambda party: party.wait(60),
    ],
)
def test_a_guess_is_good_until_the_game_moves_on(meanwhile):
    party = Party("10")
    prompt = party.status.prompt
    assert meanwhile(party)
    assert party.tap(7, prompt).say == "Seven? Higher."


def test_a_yes_answers_only_the_question_it_was_meant_for():
    party = Party()
    party.mumble(9)
    prompt = party.status.prompt
    party.say(Kind.QUIT)
    assert party.tap(Kind.YES, prompt) == []
    assert not party.status.finished


def test_a_second_tap_on_no_is_not_a_real_dealers_verdict():
    party = Party(real_deck=True)
    typing(7, Kind.HIGHER, 9, Kind.QUIT)(party)
    prompt = party.status.prompt
    party.tap(Kind.NO, prompt)
    assert party.tap(Kind.NO, prompt) == []


def test_two_taps_on_rematch_start_one_game():
    party = Party()
    party.play_cards(52)
    prompt = party.status.prompt
    assert party.tap(Kind.REMATCH, prompt).names == ["start"]
    assert party.tap(Kind.REMATCH, prompt) == []


def test_a_prompt_from_before_a_restart_is_stale():
    assert Party().tap(7, prompt=40) == []
