import pytest

from ftd_voice.game.cards import ACE, KING, QUEEN, Direction, Hint
from ftd_voice.game.events import (
    CapSet,
    DealerChanged,
    Ended,
    Handover,
    Hinted,
    Outcome,
    Revealed,
    SprintBegan,
    TurnBegan,
)
from ftd_voice.game.moves import ReportRight, SetCap, Skip
from ftd_voice.game.refusal import Reason
from ftd_voice.game.score import Turn
from ftd_voice.game.view import Phase
from tests.game.games import SORTED_DECK, hit, new_game, play, refusal


class TestTheSourcesExamples:
    def test_last_guess_seven_and_card_ten_is_three_sips(self):
        revealed, _ = play(new_game(10), 5, 7)
        assert revealed == Revealed("Kari", "Ola", 7, 10, Outcome.MISS, to="Kari", amount=3, streak=1)

    def test_last_guess_ace_and_card_king_is_twelve_sips(self):
        assert play(new_game(KING), 7, ACE)[0].amount == 12

    def test_danish_seven_higher_ten_and_card_queen_is_two_sips(self):
        game = new_game(QUEEN, preset="danish")
        assert play(game, 7) == [Hinted("Kari", 7, Direction.HIGHER)]
        assert play(game, 10)[0].amount == 2

    def test_danish_ace_is_higher_than_king(self):
        assert play(new_game(ACE, preset="danish"), KING) == [Hinted("Kari", KING, Direction.HIGHER)]


@pytest.mark.parametrize(
    ("rules", "guesses", "outcome", "to", "amount"),
    [
        ({}, [7], Outcome.FIRST, "Ola", 5),
        ({}, [9, 7], Outcome.SECOND, "Ola", 2),
        ({"preset": "danish"}, [7], Outcome.FIRST, "Ola", 2),
        ({"preset": "danish"}, [9, 7], Outcome.SECOND, "Ola", 1),
        ({"preset": "danish"}, [9, ACE], Outcome.MISS, "Kari", 7),
        ({"preset": "danish", "ace_high": False}, [9, ACE], Outcome.MISS, "Kari", 6),
        ({"ace_high": True}, [9, ACE], Outcome.MISS, "Kari", 7),
        ({"sips": (4, 3)}, [9, 7], Outcome.SECOND, "Ola", 3),
        ({"cap": 3}, [9, 2], Outcome.MISS, "Kari", 3),
        ({"cap": 3}, [9, 5], Outcome.MISS, "Kari", 2),
        ({"cap": 3}, [7], Outcome.FIRST, "Ola", 5),
        ({"points": True}, [7], Outcome.FIRST, "Kari", 5),
        ({"points": True, "preset": "danish"}, [9, 7], Outcome.SECOND, "Kari", 1),
        ({"points": True}, [9, 2], Outcome.MISS, "Ola", 5),
        ({"points": True, "cap": 3}, [9, 2], Outcome.MISS, "Ola", 3),
        ({}, [9, 9], Outcome.MISS, "Kari", 2),
        ({}, [9, KING], Outcome.MISS, "Kari", 6),
    ],
)
def test_what_a_seven_costs(rules, guesses, outcome, to, amount):
    game = new_game(7, **rules)
    revealed = play(game, *guesses)[0]
    assert (revealed.outcome, revealed.to, revealed.amount) == (outcome, to, amount)
    assert game.view.totals == {"Ola": 0, "Kari": 0, "Per": 0, to: amount}


def test_the_card_being_guessed_still_counts_as_left():
    game = new_game(10)
    play(game, 7)
    view = game.view
    assert (view.cards_left, view.left[10], view.used[10]) == (52, 4, 0)
    assert view.hint == Hint(7, Direction.HIGHER)
    play(game, 10)
    view = game.view
    assert (view.cards_left, view.left[10], view.used[10], view.hint) == (51, 3, 1, None)


def test_a_used_up_value_is_a_legal_guess_and_stays_among_the_fitting():
    game = new_game(9, 9, 9, 9, 10)
    play(game, 9, 9, 9, 9, 7)
    assert game.view.fitting == {8, 9, 10, 11, 12, 13}
    assert play(game, 9)[0].amount == 1


def test_the_board_runs_from_lowest_to_highest():
    assert list(new_game(preset="danish").view.used) == [*range(2, 14), ACE]


def test_the_turn_goes_clockwise_past_the_dealer():
    game = new_game()
    assert [hit(game, 1)[-1].player for _ in range(4)] == ["Per", "Kari", "Per", "Kari"]


def test_three_misses_pass_the_deck_and_the_last_is_still_paid():
    game = new_game(2, 2, 2)
    revealed, *rest = play(game, 5, 4, 5, 4, 5, 4)
    assert revealed == Revealed("Kari", "Ola", 4, 2, Outcome.MISS, "Kari", 2, streak=3)
    assert rest == [DealerChanged("Kari", Handover.STREAK), TurnBegan("Per")]
    assert (game.view.streak, game.view.cards_left) == (0, 49)


def test_after_a_kind_dealer_changes_a_player_may_guess_twice_running():
    revealed, *rest = play(new_game(2, 2, kind_dealer=True), 5, 4, 5, 4)
    assert revealed.player == "Per"
    assert rest == [DealerChanged("Kari", Handover.STREAK), TurnBegan("Per")]


def test_two_players_swap_after_three_misses():
    happened = play(new_game(2, 2, 2, players=["Ola", "Kari"]), 5, 4, 5, 4, 5, 4)
    assert happened[1:] == [DealerChanged("Kari", Handover.STREAK), TurnBegan("Ola")]


@pytest.mark.parametrize("hitting", [[2], [5, 2]])
def test_any_hit_resets_the_streak(hitting):
    game = new_game(2, 2, 2, 2)
    play(game, 5, 4, 5, 4, *hitting, 5, 4)
    assert (game.view.dealer, game.view.streak) == ("Ola", 1)


def test_no_change_of_dealer_follows_the_last_card():
    game = new_game(*SORTED_DECK, misses=1)
    hit(game, 51)
    assert play(game, 2, 3)[1:] == [Ended({"Ola": 255, "Kari": 0, "Per": 10}, winners=())]
    assert (game.finished, game.view.phase, game.view.guesser) == (True, Phase.OVER, None)
    assert refusal(game, 7).reason is refusal(game, Skip()).reason is Reason.GAME_OVER


def test_the_sprint_doubles_cards_48_to_52_and_is_announced_once():
    game = new_game(sprint=True)
    turns = [hit(game, 1) for _ in range(52)]
    assert [happened[0].amount for happened in turns] == [5] * 47 + [10] * 5
    assert [card for card, happened in enumerate(turns, 1) if SprintBegan() in happened] == [47]


def test_the_sprint_leaves_second_guesses_and_misses_alone():
    game = new_game(*SORTED_DECK, sprint=True, points=True)
    hit(game, 48)
    assert game.view.sprinting
    assert [play(game, *guesses)[0].amount for guesses in ([2, KING], [2, 10], [KING])] == [2, 3, 10]


def test_most_points_wins_and_a_tie_is_shared():
    tied = new_game(*SORTED_DECK, points=True)
    assert hit(tied, 52)[-1] == Ended({"Ola": 0, "Kari": 130, "Per": 130}, ("Kari", "Per"))
    won = new_game(*SORTED_DECK, points=True)
    hit(won, 51)
    assert won.view.winners == ()
    assert play(won, 2, KING)[-1].winners == won.view.winners == ("Kari",)


def test_a_blind_view_has_the_chart_and_the_last_card_but_no_board():
    game = new_game(7, 10, blind=True)
    play(game, 7, 5, 9)
    view = game.view
    assert (view.used, view.left, view.history, view.cards_left, view.last.card) == (None, None, (), 50, 10)
    assert view.turns == (
        Turn("Kari", "Ola", Outcome.FIRST, "Ola", 5),
        Turn("Per", "Ola", Outcome.MISS, "Per", 1, streak=1),
    )


def test_the_cap_is_free_until_the_first_guess_and_then_only_goes_down():
    game = new_game(KING, cap=3)
    assert play(game, SetCap(6)) == [CapSet(6)]
    play(game, 2)
    assert refusal(game, SetCap(7)).reason is Reason.CAP_RAISED
    assert refusal(game, SetCap(0)).reason is Reason.BAD_CAP
    assert play(game, SetCap(2), 3)[0].amount == 2


def test_a_first_cap_counts_as_lowering_and_spares_no_sip_already_drunk():
    game = new_game(KING, KING)
    play(game, 2, 3, SetCap(4), 2, 3)
    assert game.view.totals == {"Ola": 0, "Kari": 10, "Per": 4}


def test_the_built_in_deck_takes_no_reports():
    assert refusal(new_game(), ReportRight()).reason is Reason.GUESS_AWAITED


@pytest.mark.parametrize("rank", [0, 14])
def test_a_rank_that_does_not_exist_is_a_fault(rank):
    with pytest.raises(ValueError, match="not a rank"):
        play(new_game(), rank)
