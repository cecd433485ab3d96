import pytest

from ftd_voice.language.intents import Doubt, Intent, Kind
from tests.host.party import Party, in_each_language, saying

TENS_LEFT = Intent(Kind.COUNT_LEFT, 10)


@pytest.mark.parametrize(
    ("question", "lines"),
    [
        (TENS_LEFT, ["Tre tiere igjen.", "Tre tiere tilbage.", "Three tens left."]),
        (Intent(Kind.COUNT_USED, 10), ["Én tier er brukt.", "Én tier er brugt.", "One of the tens is gone."]),
        (Kind.CARDS_LEFT, ["Femtiett kort igjen.", "Enoghalvtreds kort tilbage.", "Fifty-one cards left."]),
        (Kind.WHOSE_TURN, ["Det er Per sin tur.", "Det er Pers tur.", "It's Per's turn."]),
        (Kind.WHO_DEALS, ["Ola er dealer.", "Ola er dealer.", "Ola deals."]),
        (Kind.STREAK, ["Én bom på rad.", "Én forbier i træk.", "One miss in a row."]),
        (
            Kind.SCORE,
            ["Kari har drukket to slurker.", "Kari har drukket to slurke.", "Kari has had two sips."],
        ),
        (Kind.LOUDER, ["Jeg snakker høyere.", "Jeg taler højere.", "I'll speak up."]),
    ],
)
def test_answers(question, lines):
    assert in_each_language(saying(7, 8, question), "10") == lines


def test_the_card_being_guessed_counts_as_left_and_asking_spends_no_guess():
    party = Party("10")
    party.say(7)
    assert party.say(TENS_LEFT).say == "Four tens left."
    assert party.say(10).json("reveal")["outcome"] == "second"


def test_advice_comes_with_its_exact_chance():
    assert in_each_language(saying(11, Kind.ADVICE), "K") == [
        "Jeg ville valgt dame. Det gir femti prosent sjanse.",
        "Jeg ville vælge dame. Det giver halvtreds procents chance.",
        "I would pick queen. Your chance is fifty percent.",
    ]
    advice = Party().say(Kind.ADVICE).json("advice")
    assert (advice["rank"], advice["odds"], advice["chance"]) == (7, "3/13", 3 / 13)


@pytest.mark.parametrize("question", [TENS_LEFT, Intent(Kind.COUNT_USED, 10), Kind.OVERVIEW, Kind.ADVICE])
def test_a_blind_game_gives_no_count(question):
    reply = Party(blind=True).say(question)
    assert (reply.names, reply.say) == (["refusal"], "No counting in a blind game.")


def test_a_blind_game_tells_the_cards_left_and_does_not_offer_counts():
    party = Party(blind=True)
    assert party.say(Kind.CARDS_LEFT).say == "Fifty-two cards left."
    assert "how many" not in party.say(Kind.HELP).say
    assert "how many" in Party().say(Kind.HELP).say


def test_the_rules_told_are_those_in_force():
    party = Party(ace_high=True, sips=(2, 1), misses=2)
    party.say(Intent(Kind.CAP, amount=3))
    assert party.say(Kind.RULES).say == (
        "Aces are high. On a hit the dealer drinks two sips for a first guess and one sip for a second. "
        "On a miss you drink the difference. A miss is worth at most three sips. "
        "The deck moves on after two misses in a row."
    )


def test_a_used_up_value_is_played_without_a_warning():
    party = Party("7,7,7,7,10")
    assert saying(7, 7, 7, 7, 7)(party).say == "Seven? Higher."


def test_repeat_says_the_last_line_again_under_another_event():
    party = Party("7")
    result = party.say(7)
    for _ in range(2):
        again = party.say(Kind.REPEAT)
        assert (again.names, again.say) == (["repeat"], result.say)


def test_repeat_tells_the_hint_also_after_a_question():
    party = Party("10")
    assert saying(7, Kind.REPEAT)(party).say == "Seven? Higher."
    assert saying(TENS_LEFT, Kind.REPEAT)(party).say == "Four tens left. Seven? Higher."


@pytest.mark.parametrize("enter", [Party.say, Party.type])
def test_one_more_time_after_the_end_offers_a_new_game(enter):
    party = Party()
    party.play_cards(52)
    assert enter(party, Intent(Kind.REMATCH, doubt=Doubt.EVERYDAY)).say == "New game? Answer yes or no."
    assert party.say(Kind.YES).names == ["start"]


def test_volume_is_left_to_the_runtime():
    party = Party()
    assert party.say(Kind.QUIETER).json("volume")["steps"] == -1
    assert party.mumble(Kind.LOUDER) == []
