"""The policy, through the real host: scores and times in, the dealer's events out."""

import itertools

import pytest

from ftd_voice.host.first_guess import FirstGuess
from ftd_voice.host.utterance import Action, Utterance
from ftd_voice.language.hypothesis import Hypothesis
from ftd_voice.language.intents import Detail, Doubt, Intent, Kind
from tests.host.party import Party, i_said, saying, typing

ONE = Intent(Kind.GUESS, 1, doubt=Doubt.EVERYDAY)
KING = Intent(Kind.GUESS, 13, doubt=Doubt.CHEER)
HELLO = Intent(Kind.REPEAT, doubt=Doubt.EVERYDAY, detail=Detail.TURN)


def instead(rank, kind=Kind.GUESS):
    return Intent(kind, rank, detail=Detail.INSTEAD)


def moves(party):
    return len(party.host.game.moves)


@pytest.fixture
def after_four_sips():
    """Kari has missed a nine by four, and Per is up."""
    party = Party("9,Q,Q")
    typing(2, 5)(party)
    return party


# One utterance


@pytest.mark.parametrize(
    ("log_odds", "label", "events"),
    [
        ({9: 4, 10: 0}, "accept", ["hint"]),
        ({9: 9, 10: 8.8}, "confirm", ["confirm"]),
        ({9: 9, 10: 7.5}, "confirm", ["confirm"]),
        ({9: 9, None: 7.5}, "accept", ["hint"]),
        ({9: 9, None: 8.5}, "confirm", ["confirm"]),  # 0.62, and a move is worth its risk from two thirds
        ({9: 0}, "confirm", ["confirm"]),
        ({9: -2}, "ignore", ["not_caught"]),
        ({9: -6}, "ignore", []),
        ({Kind.PAUSE: 1.2}, "confirm", ["confirm_command"]),
        ({Kind.PAUSE: 0.5}, "ignore", []),
        ({Kind.QUIT: 9}, "confirm", ["confirm_command"]),
        ({Kind.SCORE: 1.2}, "accept", ["score"]),
        ({Kind.YES: 9, 9: 2}, "ignore", []),
        ({ONE: 9}, "confirm", ["confirm"]),
        ({}, "ignore", []),
    ],
)
def test_the_decision_is_what_the_dealer_does(log_odds, label, events):
    reply = Party("K").hear(log_odds)
    assert (reply.decision.label, reply.names) == (label, events)


def test_the_hint_settles_a_close_call_but_rules_nothing_out():
    def second_guess(log_odds):
        party = Party("K")
        party.type(5)
        return party.hear(log_odds)

    assert second_guess({4: 5.2, 10: 5}).json("reveal")["guess"] == 10
    assert second_guess({4: 9, 10: 3}).json("confirm")["rank"] == 4


def test_the_fewer_values_a_hint_leaves_the_less_clear_a_guess_has_to_be():
    def second_guess(first):
        party = Party("K")
        party.type(first)
        return party.say(12, 0).decision.label

    assert [second_guess(first) for first in (2, 9)] == ["confirm", "accept"]


def test_a_guess_for_an_old_prompt_is_reported_as_ignored():
    party = Party("K")
    prompt = party.status.prompt
    party.type(5)
    assert party.say(9, prompt=prompt).decision.label == "ignore"


@pytest.mark.parametrize("intent", [i_said(13), Kind.UNDO, 13])
def test_whatever_is_cut_off_is_read_back(intent):
    party = Party("K")
    party.type(5)
    assert party.say(intent, damaged=True).decision.action is Action.READ_BACK


@pytest.mark.parametrize("card", [12, Intent(Kind.CARD, 12)])
def test_an_awaited_card_is_as_likely_as_a_guess_and_is_read_back_when_cut_off(card):
    def report(**details):
        party = Party(real_deck=True)
        typing(5, Kind.HIGHER, 9, Kind.WRONG)(party)
        return party.say(card, **details).names[0]

    assert (report(log_odds=0.8), report(damaged=True)) == ("reveal", "confirm_command")


def test_a_value_spotted_in_an_unknown_phrase_is_read_back():
    spotted = Hypothesis("nine", Intent(Kind.GUESS, 9), 9, spotted=True)
    assert FirstGuess().decide(Utterance((spotted,), 0, 1)).action is Action.READ_BACK


def amid_talk(*talk, **call):
    """The decision on a seven after stretches of talk, each its pause and its seconds."""
    party = Party("K")
    for pause, seconds in talk:
        party.hear({}, after=pause, seconds=seconds)
    return party.say(7, **{"log_odds": 1.5, "after": 0.5, **call}).decision


UNBROKEN = [(0.5, 3)] * 4


@pytest.mark.parametrize(
    ("talk", "call", "label"),
    [
        ([], {}, "accept"),
        ([(1, 3)], {}, "ignore"),
        ([(1, 3)], {"log_odds": 2.5}, "confirm"),
        (UNBROKEN, {}, "ignore"),
        (UNBROKEN, {"log_odds": 8}, "accept"),
        (UNBROKEN, {"level_db": 12}, "accept"),
        (UNBROKEN, {"after": 13}, "accept"),
        (UNBROKEN, {"addressed": True}, "accept"),
    ],
)
def test_a_word_amid_talk_must_be_clearer_or_louder(talk, call, label):
    assert amid_talk(*talk, **call).label == label


def test_amid_talk_a_clearer_word_is_first_read_back_and_then_played():
    labels = (amid_talk(*UNBROKEN, log_odds=halves / 2).label for halves in range(20))
    assert [label for label, _ in itertools.groupby(labels)] == ["ignore", "confirm", "accept"]


def test_halting_talk_weighs_more_than_one_stray_word():
    labels = [amid_talk(*[(0.55, 0.3)] * words, log_odds=2.5).label for words in (1, 6)]
    assert labels == ["accept", "confirm"]


def test_scraps_of_talk_do_not_add_up_as_tries():
    party = Party("K")
    for _ in range(6):
        party.hear({}, after=1, seconds=2)
        assert party.say(7, -1, after=1) == []


def test_a_guess_that_is_said_again_gets_through_talk():
    party = Party("K")
    party.hear({}, seconds=3)
    assert [party.say(7, 2, after=1).names for _ in range(2)] == [["confirm"], ["hint"]]


def test_a_word_far_fainter_than_the_tables_guesses_is_not_played():
    def second_guess(level_db):
        party = Party("K")
        party.say(5, level_db=-20)
        return party.say(9, 2, level_db=level_db).decision.label

    assert [second_guess(db) for db in (-10, -23, -35)] == ["accept", "accept", "confirm"]


@pytest.mark.parametrize("log_odds", [{}, {9: -9}, {Kind.YES: 9}])
def test_nonsense_while_the_button_is_held_is_asked_for_again_every_time(log_odds):
    party = Party("K")
    assert all("not_caught" in party.hear(log_odds, addressed=True).names for _ in range(4))


def test_what_is_dropped_has_its_reason(after_four_sips):
    stale = after_four_sips.status.prompt - 1
    heard = [
        after_four_sips.say(9, after=0.1),
        after_four_sips.hear({}, too_long=True),
        after_four_sips.say(7, -9, after=20),
        after_four_sips.say(None, after=20),
        after_four_sips.say(Kind.YES),
        after_four_sips.say(7, prompt=stale),
    ]
    assert [each.decision.reason for each in heard] == [
        "reaction",
        "too_long",
        "talk",
        "unsure",
        "not_open",
        "stale",
    ]


# Not caught


@pytest.mark.parametrize("facts", [{"rise_db": 11}, {"seconds": 2.5}])
def test_a_faint_or_long_sound_is_not_asked_for_again(facts):
    assert Party().hear({9: -2}, **facts) == []


def test_a_stray_yes_that_may_be_a_value_is_asked_for_again():
    assert [Party().hear({Kind.YES: 4, 4: odds}).names for odds in (0.5, -4)] == [["not_caught"], []]


@pytest.mark.parametrize(("after", "events"), [(0.5, []), (1.5, ["not_caught"])])
def test_a_cheer_on_the_heels_of_a_result_is_not_asked_for_again(after_four_sips, after, events):
    assert after_four_sips.hear({7: -1.9}, after=after).names == events


def test_not_caught_never_nags():
    party = Party()
    assert sum(party.say(None).names.count("not_caught") for _ in range(12)) == 2


def test_nothing_is_asked_for_again_while_the_table_talks():
    party = Party()
    for _ in range(4):
        party.hear({}, after=1, seconds=1.5)
    assert party.hear({9: -2}, after=1.5) == []


def test_the_reminder_knows_of_a_try():
    silent, tried = Party(), Party()
    tried.say(None)
    assert [party.wait(40).json("reminder")["tried"] for party in (silent, tried)] == [False, True]


def test_hello_gets_the_turn_and_the_hint_but_not_long_after_the_dealer_spoke():
    party = Party("K")
    party.say(7)
    assert party.say(HELLO).names == ["whose_turn", "hint_repeated"]
    assert party.say(HELLO, after=20) == []


# Tries


def test_two_weak_tries_at_one_value_add_up():
    party = Party("K")
    assert party.say(9, -1).names == ["not_caught"]
    assert party.say(9, -1).json("hint")["guess"] == 9


@pytest.mark.parametrize(("rank", "after"), [(8, 3), (9, 20)])
def test_tries_at_other_values_or_long_ago_do_not(rank, after):
    party = Party("K")
    party.say(9, -1)
    party.say(rank, -1, after=after)
    assert moves(party) == 0


def test_a_try_does_not_outlive_its_move():
    party = Party("K")
    party.say(9, -1)
    party.type(5)
    party.say(9, -1)
    assert moves(party) == 1


@pytest.mark.parametrize(("log_odds", "read_backs"), [({9: 0}, 1), ({9: 5, 10: 4.9}, 2)])
def test_three_unsure_tries_never_draw_three_read_backs(log_odds, read_backs):
    party = Party("K")
    said = [party.hear(log_odds).names for _ in range(read_backs + 1)]
    assert said == [["confirm"]] * read_backs + [["hint"]]


def test_a_value_that_got_a_no_gives_way_to_its_rival():
    party = Party("K")
    party.hear({9: 5, 10: 4.5})
    party.say(Kind.NO)
    assert party.hear({9: 5, 10: 4.5}).json("hint")["guess"] == 10


def test_i_said_after_a_try_that_went_unplayed_leaves_the_last_turn_alone(after_four_sips):
    after_four_sips.say(7, -2, after=12)
    assert after_four_sips.say(i_said(7)).names == ["hint"]


def test_i_said_after_a_groan_is_still_a_correction():
    party = Party("K")
    party.say(5)
    party.say(9, -2)
    assert party.say(i_said(6)).names[0] == "corrected"


def test_hear_remembers_what_it_did_not_play_and_nothing_else():
    policy, nine = FirstGuess(), (Hypothesis("nine", Intent(Kind.GUESS, 9), 0),)
    labels = [policy.decide(Utterance(nine, start, start + 0.5)).label for start in (0, 3, 6)]
    assert labels == ["confirm", "accept", "confirm"]


# Reactions


@pytest.mark.parametrize("shout", [4, 9, KING])
@pytest.mark.parametrize(("after", "event"), [(1.4, "confirm"), (1.9, "confirm"), (3, "hint")])
def test_the_amount_the_card_and_a_cheer_are_read_back_just_after_a_result(
    after_four_sips, shout, after, event
):
    assert after_four_sips.say(shout, after=after).names == [event]


@pytest.mark.parametrize("shout", [4, 9, KING])
def test_a_shout_on_the_heels_of_the_result_is_not_even_read_back(after_four_sips, shout):
    assert after_four_sips.say(shout, after=0.5) == []


def test_a_guess_that_is_said_again_does_not_continue_an_old_count(after_four_sips):
    after_four_sips.say(4, after=0.5)
    assert after_four_sips.say(5, 0, after=5).names == ["confirm"]
    assert after_four_sips.say(5, 0, after=1).names == ["hint"]


def test_another_value_or_a_guessing_phrase_is_played_just_after_a_result():
    for rank, text in ((7, "seven"), (4, "i guess four")):
        party = Party("9,Q")
        typing(2, 5)(party)
        assert party.say(rank, after=1, text=text).names == ["hint"]


@pytest.mark.parametrize(
    "count", [(ONE, 2, 3, 4), (4, 3, 2, ONE), (None, 2, 3, 4), (ONE, None, 3, 4), (ONE, 2, None, 4)], ids=str
)
@pytest.mark.parametrize("pause", [0.4, 0.9, 1.5])
def test_counting_the_sips_plays_nothing(after_four_sips, count, pause):
    """None is a number that the recognizer made nothing of."""
    said = [after_four_sips.hear({} if number is None else {number: 9}, after=pause) for number in count]
    assert moves(after_four_sips) == 2
    assert sum(reply.names.count("confirm") for reply in said) <= 1
    assert after_four_sips.status.pending is None
    assert after_four_sips.say(4).names == ["hint"]


def test_amid_a_count_a_number_that_sounds_more_like_another_value_is_the_next_number(after_four_sips):
    sound = {2: 1, 12: 3}
    after_four_sips.say(ONE, after=0.5)
    assert after_four_sips.hear(sound, after=0.5) == []
    assert after_four_sips.hear(sound, after=20).decision.intent.rank == 12


def test_a_countdown_spends_no_second_guess():
    party = Party("A")
    for number in (5, 4, 3, 2):
        party.say(number, after=0.5)
    assert moves(party) == 1


def test_a_neighbouring_guess_on_the_heels_of_a_real_dealers_hint_is_no_countdown():
    party = Party(real_deck=True)
    party.say(7)
    party.say(Kind.HIGHER, after=1)
    assert party.say(8, after=0.4).decision.action is Action.PLAY


def test_the_neighbour_of_a_value_that_was_read_back_is_no_counting():
    party = Party("K")
    party.mumble(9)
    assert party.say(10, after=0.5).json("hint")["guess"] == 10


# A change of mind


@pytest.mark.parametrize("kind", [Kind.GUESS, Kind.CORRECT])
@pytest.mark.parametrize("guesses", [(6,)], ids=["hint"])
@pytest.mark.parametrize("spoken", [True, False])
def test_a_change_of_mind_replaces_the_guess(kind, guesses, spoken):
    party = Party("Q")
    for guess in guesses:
        prompt = party.status.prompt
        party.say(guess)
    change = instead(9, kind)
    reply = party.say(change, after=0.35, prompt=prompt) if spoken else party.type(change)
    assert (reply.json("corrected")["heard"], reply.json("corrected")["guess"]) == (6, 9)


@pytest.mark.parametrize(("after", "event"), [(5, "confirm_command"), (15, "reveal")])
def test_a_late_change_of_mind_is_read_back_and_a_later_one_is_the_next_guess(after, event):
    party = Party("Q")
    party.say(6)
    assert party.say(instead(9), after=after).names[0] == event


def test_a_value_that_was_undone_is_read_back_before_it_is_played_again():
    party = Party("Q")
    party.say(6)
    party.type(Kind.UNDO)
    assert [party.say(6).names for _ in range(2)] == [["confirm"], ["hint"]]


def test_a_value_that_keeps_getting_a_typed_no_is_never_played():
    party = Party("Q")
    party.mumble(6)
    for _ in range(3):
        party.type(Kind.NO)
        assert party.say(6, after=1).names[-1] == "confirm"


def test_a_guess_that_may_be_a_correction_is_read_back():
    party = Party("Q")
    party.say(6)
    assert party.hear({9: 5, i_said(9): 4}, after=1).names == ["confirm"]


def test_no_and_a_value_answers_a_read_back_and_leaves_the_last_guess_alone():
    party = Party("Q")
    saying(6)(party)
    party.mumble(10, after=1)
    assert party.say(instead(9), after=0.5).json("reveal")["guess"] == 9


def test_an_echo_of_a_shout_is_no_answer_to_its_read_back(after_four_sips):
    prompt = after_four_sips.status.prompt
    after_four_sips.say(9, after=1.8)
    assert after_four_sips.say(9, after=0.4, prompt=prompt) == []
    assert after_four_sips.say(9, after=1).names == ["hint"]
