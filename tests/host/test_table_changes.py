import pytest

from ftd_voice.errors import UserError
from ftd_voice.game.rules import Rules
from ftd_voice.language.intents import Awaiting, Intent, Kind
from tests.host.party import Party, Reply, in_each_language, saying, typing


def join(name):
    return Intent(Kind.JOIN, name=name)


def leave(name):
    return Intent(Kind.LEAVE, name=name)


def test_pause_and_resume():
    assert in_each_language(saying(Kind.PAUSE)) == [
        "Pause. Si fortsett når dere er klare.",
        "Pause. Sig fortsæt, når I er klar.",
        "Paused. Say resume when you're ready.",
    ]
    assert in_each_language(saying(7, Kind.PAUSE, Kind.RESUME), "10") == [
        "Da er vi i gang igjen. Det er Kari sin tur. Sju? Over.",
        "Så er vi i gang igen. Det er Karis tur. Syv? Højere.",
        "And we're back on. It's Kari's turn. Seven? Higher.",
    ]


def test_a_pause_ignores_all_speech_but_a_clear_resume():
    party = Party()
    party.say(Kind.PAUSE)
    assert party.status.expectation.awaiting is Awaiting.RESUME
    for kind in set(Kind) - {Kind.RESUME}:
        assert party.say(Intent(kind, 7, "Per", 3)) == []
    assert party.say(None) == party.say(None) == party.mumble(Kind.RESUME) == party.wait(600) == []
    assert party.status.paused


def test_in_a_pause_the_keyboard_does_all_but_guess():
    party = Party("10")
    saying(7, Kind.PAUSE)(party)
    assert party.type(9).say == party.tap(9).say == "We're on a break. Say resume first."
    assert party.type(Kind.CARDS_LEFT).say == "Fifty-two cards left."
    assert party.type(join("Liv")).say == "Liv is in."
    assert party.type(Kind.UNDO).say == "I've taken that back. New card."
    assert party.status.paused
    typing(Kind.QUIT, Kind.YES)(party)
    assert party.status.finished


def test_the_guesser_leaves_in_mid_turn():
    assert in_each_language(saying(7, leave("Kari")), "10") == [
        "Kari har gitt seg. Kortet stokkes inn igjen. Din tur, Per.",
        "Kari er gået ud af spillet. Kortet bliver blandet ind igen. Din tur, Per.",
        "Kari has left the game. The card is shuffled back in. Your turn, Per.",
    ]


def test_the_dealer_leaves():
    assert Party().say(leave("Ola")).say == "Ola has left the game. Kari takes the deck. Your turn, Per."


def test_skipping():
    party = Party()
    assert party.say(Intent(Kind.SKIP, name="Per")).say == "It isn't Per's turn."
    assert party.say(Kind.SKIP).say == "Kari sits this one out. Your turn, Per."


def test_below_two_players_the_game_waits_for_a_typed_name():
    party = Party(players=("Ola", "Kari"))
    assert party.say(leave("Kari")).names == ["left", "too_few_players"]
    assert party.status.paused
    assert party.say(7) == party.wait(600) == []
    assert (
        party.type(7).say == party.say(Kind.RESUME).say == "We need one more player. Type add, and the name."
    )
    assert party.type(join("Liv")).say == "Liv is in. Your turn, Liv."
    assert not party.status.paused


def test_names_that_cannot_be_are_explained():
    party = Party()
    assert party.type(join("kari")).say == "Kari is already playing."
    assert party.type(join("\x1b[2J")).say == "A name must be short and readable, and can't have a comma."
    assert party.type(leave("Liv")).say == "Nobody at the table has that name."


def test_someone_who_has_left_can_be_named_by_voice():
    party = Party()
    party.say(leave("Per"))
    assert "Per" in party.status.expectation.players


def test_the_cap_can_only_go_down():
    party = Party("K", cap=5)
    party.say(2)
    assert party.say(Intent(Kind.CAP, amount=6)).say == "Once the game is on, the cap can only go down."
    assert party.say(Intent(Kind.CAP, amount=3)).say == "A miss is worth at most three sips."
    assert party.say(3).json("reveal")["amount"] == 3


@pytest.mark.parametrize("kind", [Kind.NEW_GAME, Kind.REMATCH, Kind.QUIT])
@pytest.mark.parametrize("enter", [Party.say, Party.type, Party.tap])
def test_ending_a_game_that_is_on_needs_a_yes(enter, kind):
    party = Party("7")
    party.type(7)
    game = party.host.game
    for _ in range(2):
        assert enter(party, kind).names == ["confirm_command"]
    enter(party, Kind.NO)
    assert enter(party, Kind.YES) == []
    assert party.host.game is game
    assert not party.status.finished


def test_an_unsure_yes_does_not_end_a_game():
    party = Party()
    party.say(Kind.QUIT)
    assert party.mumble(Kind.YES).say == "Do you want to quit? Answer yes or no."
    assert not party.status.finished


def test_playing_on_withdraws_the_question():
    party = Party("10")
    assert typing(Kind.QUIT, 7, Kind.YES)(party) == []
    assert not party.status.finished


def test_quitting_tells_the_totals():
    assert in_each_language(saying(7, Kind.QUIT, Kind.YES), "7") == [
        "Ola har drukket fem slurker. Takk for spillet!",
        "Ola har drukket fem slurke. Tak for spillet!",
        "Ola has had five sips. Thanks for playing!",
    ]


def test_a_rematch_passes_the_deal_and_keeps_the_rules():
    party = Party("7", points=True)
    assert saying(7, Kind.REMATCH, Kind.YES)(party).say == "Aces are low. Kari deals. Per starts."
    assert (party.view.cards_left, party.view.rules.points) == (52, True)


@pytest.mark.parametrize(("kind", "event"), [(Kind.NEW_GAME, "start"), (Kind.QUIT, "quit")])
def test_after_the_end_no_yes_is_needed(kind, event):
    party = Party()
    party.play_cards(52)
    assert [name for name in party.say(kind).names if name != "award"] == [event]


def test_a_game_from_the_form_replaces_language_players_and_rules():
    party = Party()
    prompt = party.status.prompt
    party.say(Kind.PAUSE)
    opening = Reply(party.host.new_game("da", ["Ole", "Mette", "Bo"], Rules.of("danish"), party.now))
    assert opening.say == "Es er højest. Ole er dealer. Mette begynder."
    assert (party.status.language, party.status.paused) == ("da", False)
    assert party.tap(7, prompt) == []


def test_a_form_that_cannot_play_changes_nothing():
    party = Party()
    before = party.status
    with pytest.raises(UserError):
        party.host.new_game("da", ["Ole"], Rules(), party.now)
    assert party.status == before
