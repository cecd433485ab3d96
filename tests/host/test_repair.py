import pytest

from ftd_voice.language.intents import Awaiting, Doubt, Intent, Kind
from tests.host.party import Party, i_said, in_each_language, saying, typing

ONE = Intent(Kind.GUESS, 1, doubt=Doubt.EVERYDAY)
KING = Intent(Kind.GUESS, 13, doubt=Doubt.CHEER)

# Read-backs


def test_an_unsure_guess_is_read_back():
    assert in_each_language(lambda party: party.mumble(9)) == [
        "Ni, stemmer det?",
        "Ni, er det rigtigt?",
        "Nine, is that right?",
    ]


@pytest.mark.parametrize(
    ("answer", "played"), [(Kind.YES, 9), (Kind.RIGHT, 9), (9, 9), (10, 10), (i_said(10), 10)]
)
def test_a_read_back_is_answered_by_yes_or_a_value(answer, played):
    party = Party("2,K")
    party.say(2)
    party.mumble(9)
    assert party.status.expectation.awaiting is Awaiting.ANSWER
    assert party.say(answer).json("hint")["guess"] == played
    assert party.status.pending is None


@pytest.mark.parametrize("answer", [Kind.NO, Kind.WRONG, Kind.UNDO])
def test_a_rejected_read_back_leaves_the_game_alone(answer):
    party = Party("2")
    party.say(2)
    before = party.view
    party.mumble(9)
    assert party.say(answer).say == "Fine, never mind. It's Per's turn."
    assert party.say(Kind.YES) == []
    assert party.view == before


def test_i_said_after_a_rejected_read_back_is_this_turns_guess():
    party = Party("2,K")
    party.say(2)
    party.mumble(9)
    assert saying(Kind.NO, i_said(10))(party).say == "Ten? Higher."
    assert party.view.cards_left == 51


def test_a_read_back_expires_in_silence():
    party = Party()
    party.mumble(9)
    assert party.wait(5) == []
    expiry = party.wait(6)
    assert (expiry.names, expiry.say) == (["expired"], "")
    assert party.say(Kind.YES) == []
    assert party.say(Kind.REPEAT).say == "It's Kari's turn."


def test_a_late_yes_is_too_late_even_without_a_tick():
    party = Party()
    party.mumble(9)
    party.now += 60
    assert party.say(Kind.YES).names == ["expired"]


def test_a_question_leaves_the_read_back_open():
    party = Party("K")
    party.mumble(9)
    party.say(Kind.CARDS_LEFT)
    assert party.say(Kind.REPEAT).say == "Nine, is that right?"
    assert party.say(Kind.YES).say == "Nine? Higher."


def test_a_spoken_guess_against_the_hint_is_read_back():
    assert in_each_language(saying(7, 5), "10") == [
        "Over sju, sa jeg. Mener du fem?",
        "Højere end syv, sagde jeg. Mener du fem?",
        "I said higher than seven. Do you mean five?",
    ]


@pytest.mark.parametrize("answer", [Kind.YES, 5])
def test_a_guess_against_the_hint_is_played_when_insisted_on(answer):
    assert saying(7, 5, answer)(Party("10")).json("reveal")["amount"] == 5


def test_a_spoken_repeat_of_the_first_guess_replays_the_hint():
    party = Party("10")
    party.say(7)
    for again in (party.say(7), party.mumble(7)):
        assert (again.names, again.say) == (["hint_repeated"], "Seven? Higher.")


@pytest.mark.parametrize("second", [5, 7, ONE])
@pytest.mark.parametrize("enter", [Party.type, Party.tap])
def test_typed_and_tapped_guesses_are_played_as_they_are(enter, second):
    party = Party("10")
    enter(party, 7)
    assert enter(party, second).json("reveal")["outcome"] == "miss"


def test_an_everyday_word_is_always_read_back():
    party = Party("A")
    assert party.say(ONE).names == party.say(ONE).names == ["confirm"]
    assert party.say(Kind.YES).json("reveal")["card"] == 1


def test_a_king_as_a_quick_second_guess_is_no_cheer():
    assert saying(7, 5, KING)(Party("7,K")).json("reveal")["outcome"] == "second"


def test_stray_yes_and_no_are_silent():
    party = Party()
    assert party.say(Kind.YES) == party.say(Kind.NO) == party.type(Kind.YES) == party.say(Kind.HIGHER) == []


@pytest.mark.parametrize(
    ("command", "question", "done"),
    [
        (Kind.UNDO, "Shall I take back the last guess?", "undone"),
        (i_said(9), "Shall I change it to nine?", "corrected"),
        (Kind.PAUSE, "Do you want a break?", "paused"),
        (Kind.SKIP, "Shall I skip Kari?", "skipped"),
        (Intent(Kind.LEAVE, name="Per"), "Is Per leaving?", "left"),
        (Intent(Kind.CAP, amount=1), "Should a miss be worth at most one sip?", "cap_set"),
    ],
)
def test_an_unsure_command_waits_for_a_yes(command, question, done):
    party = Party("10")
    party.say(7)
    before = party.view
    assert party.mumble(command).say == question
    assert (party.view, party.status.paused) == (before, False)
    assert party.say(Kind.YES).names[0] == done


# Undo and "I said"


def test_undo():
    assert in_each_language(saying(7, 9, Kind.UNDO), "10") == [
        "Da stryker vi den. Nytt kort. Fortsatt over sju. Din tur, Kari.",
        "Så streger vi den. Nyt kort. Stadig højere end syv. Din tur, Kari.",
        "I've taken that back. New card. Still higher than seven. Your turn, Kari.",
    ]


def test_undo_with_nothing_to_undo():
    assert Party().say(Kind.UNDO).say == "There is nothing to undo."


def test_undo_after_the_last_card():
    party = Party()
    party.play_cards(52)
    party.say(Kind.UNDO)
    assert (party.view.cards_left, party.status.expectation.awaiting) == (1, Awaiting.GUESS)


def test_i_said_scores_the_same_card_again():
    assert in_each_language(saying(7, 10, i_said(9)), "9") == [
        "Da retter jeg det. Ni, riktig! Ola drikker to slurker. Din tur, Per.",
        "Så retter jeg det. Ni, rigtigt! Ola drikker to slurke. Din tur, Per.",
        "I'll change that. Nine, correct! Ola drinks two sips. Your turn, Per.",
    ]


def test_i_said_before_any_guess_is_a_guess_which_is_read_back_if_typed():
    assert Party("K").say(i_said(9)).json("hint")["guess"] == 9
    party = Party("K")
    assert party.type(i_said(9)).json("confirm")["rank"] == 9
    assert party.say(Kind.YES).say == "Nine? Higher."


def test_an_unsure_correction_is_answered_by_another_value():
    party = Party("9")
    saying(7, 11)(party)
    party.mumble(i_said(10))
    assert party.say(9).json("reveal")["outcome"] == "second"


# Failures


def rejected_read_back(party):
    party.mumble(party.fresh_rank())
    return party.say(Kind.NO)


def near_miss(party):
    return party.say(None)


def correction(party):
    heard, said = sorted(party.view.fitting)[1:3]  # the lowest may just have been undone
    return saying(heard, i_said(said))(party)


def undone_guess(party):
    return saying(min(party.view.fitting), Kind.UNDO)(party)


@pytest.mark.parametrize("second", [rejected_read_back, near_miss, correction, undone_guess])
@pytest.mark.parametrize("first", [rejected_read_back, near_miss, correction, undone_guess])
def test_two_failures_in_a_row_bring_a_suggestion(first, second):
    party = Party("K")
    assert "suggestion" not in first(party).names
    assert second(party).json("suggestion")["typed"] is False


def test_the_suggestion():
    assert in_each_language(saying(None, None)) == [
        "Hæ? Prøv en hel setning: jeg tipper, og så verdien. Eller bruk tastaturet.",
        "Hva'? Prøv en hel sætning: jeg gætter på, og så værdien. Eller brug tastaturet.",
        "Sorry? Try a whole phrase: I guess, and then the value. Or use the keyboard.",
    ]


def test_a_success_between_failures_brings_none():
    assert saying(None, 7, None)(Party("10")).names == ["not_caught"]


def test_going_several_guesses_back_is_one_failure():
    assert saying(7, 9, Kind.UNDO, Kind.UNDO)(Party("10")).names == ["undone", "turn"]


def test_a_conversation_of_near_misses_gets_one_suggestion():
    party = Party()
    assert sum(party.say(None).names.count("suggestion") for _ in range(20)) == 1


def test_typed_table_talk_makes_no_move_and_is_answered_the_second_time():
    party = Party()
    first = party.type(None)
    assert (first.names, first.say) == (["not_understood"], "")
    assert party.type(None).say.startswith("I didn't get that.")
    assert party.host.game.moves == ()


@pytest.mark.parametrize("intent", [Kind.GUESS, 14, Kind.COUNT_LEFT, Kind.JOIN, Kind.CAP])
def test_an_incomplete_intent_is_not_understood(intent):
    assert typing(intent)(Party()).names == ["not_understood"]


def test_a_typed_undo_is_no_failure():
    assert typing(7, None, Kind.UNDO, None)(Party("10")).names == ["not_understood"]
