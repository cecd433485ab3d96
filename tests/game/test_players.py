import pytest

from ftd_voice.game.cards import Direction, Hint
from ftd_voice.game.events import (
    CardReturned,
    DealerChanged,
    Handover,
    Joined,
    Left,
    Outcome,
    Skipped,
    TooFewPlayers,
    TurnBegan,
)
from ftd_voice.game.moves import Join, Leave, SetCap, Skip
from ftd_voice.game.refusal import Reason, Refused
from ftd_voice.game.setup import MAX_PLAYERS
from ftd_voice.game.view import Phase
from tests.game.games import hit, new_game, play, refusal


def test_a_newcomer_plays_from_the_next_turn():
    game = new_game(10, players=["Ola", "Kari"])
    assert play(game, 7, Join(" Åse ")) == [Joined("Åse")]
    revealed, turn = play(game, 10)
    assert (revealed.player, revealed.outcome, turn) == ("Kari", Outcome.SECOND, TurnBegan("Åse"))


def test_one_who_comes_back_has_the_same_seat_and_total():
    game = new_game(10)
    play(game, 5, 7, Leave("kari"))
    assert (game.view.players, game.view.totals["Kari"]) == (("Ola", "Per"), 3)
    assert play(game, Join("KARI")) == [Joined("Kari")]
    assert (game.view.players, game.view.totals["Kari"]) == (("Ola", "Kari", "Per"), 3)


@pytest.mark.parametrize(("move", "event"), [(Leave("Per"), Left("Per")), (Skip("per"), Skipped("Per"))])
def test_a_guesser_who_goes_pays_nothing_and_the_hinted_card_goes_back(move, event):
    game = new_game(10, 10)
    assert play(game, 5, 7, 5, move) == [event, CardReturned(), TurnBegan("Kari")]
    view = game.view
    assert (view.hint, view.streak, view.cards_left, view.totals["Per"]) == (None, 1, 51, 0)
    assert len(game.moves[-1].deck) == 51


@pytest.mark.parametrize("move", [Leave("Kari"), Skip()])
def test_a_card_that_nobody_guessed_at_stays_on_top(move):
    game = new_game(10)
    assert play(game, move)[1:] == [TurnBegan("Per")]
    assert play(game, 10)[0].outcome is Outcome.FIRST


def test_someone_else_leaving_does_not_disturb_the_turn():
    game = new_game(10)
    assert play(game, 7, Leave("Per")) == [Left("Per")]
    assert play(game, 10)[0].outcome is Outcome.SECOND


def test_when_the_dealer_leaves_the_deck_passes_left_and_the_streak_resets():
    game = new_game(10, 10, 10)
    assert play(game, 5, 7, 5, 7, 5, Leave("Ola")) == [
        Left("Ola"),
        DealerChanged("Kari", Handover.LEFT),
        CardReturned(),
        TurnBegan("Per"),
    ]
    assert game.view.streak == 0


def test_a_guesser_left_of_the_new_dealer_keeps_the_hint():
    game = new_game(7, 10)
    assert play(game, 7, 5, Leave("Ola")) == [Left("Ola"), DealerChanged("Kari", Handover.LEFT)]
    assert (game.view.guesser, game.view.hint) == ("Per", Hint(5, Direction.HIGHER))


@pytest.mark.parametrize(("leaver", "stayer"), [("Ola", "Kari"), ("Kari", "Ola")])
def test_below_two_players_the_game_waits(leaver, stayer):
    game = new_game(players=["Ola", "Kari"])
    assert play(game, Leave(leaver))[-1] == TooFewPlayers()
    assert (game.view.phase, game.view.dealer, game.view.guesser) == (Phase.PLAYERS, stayer, None)
    assert refusal(game, 7).reason is Reason.TOO_FEW_PLAYERS
    assert refusal(game, Leave(stayer)).reason is Reason.LAST_PLAYER
    with pytest.raises(Refused):
        game.rematch()
    assert play(game, Join("Per")) == [Joined("Per"), TurnBegan("Per")]


@pytest.mark.parametrize(
    ("move", "reason", "name"),
    [
        (Join("KARI"), Reason.NAME_TAKEN, "Kari"),
        (Join(""), Reason.BAD_NAME, None),
        (Join("x" * 41), Reason.BAD_NAME, None),
        (Join("\x1b[2J"), Reason.BAD_NAME, None),
        (Leave("Åse"), Reason.UNKNOWN_PLAYER, None),
        (Skip("Åse"), Reason.UNKNOWN_PLAYER, None),
        (Skip("per"), Reason.NOT_THEIR_TURN, "Per"),
    ],
)
def test_refused_changes(move, reason, name):
    refused = refusal(new_game(), move)
    assert (refused.reason, refused.name) == (reason, name)


def test_a_full_table_takes_no_more():
    game = new_game(players=[f"P{number}" for number in range(MAX_PLAYERS)])
    assert refusal(game, Join("Ola")).reason is Reason.TABLE_FULL


def test_a_rematch_keeps_players_and_rules_and_the_player_left_of_the_last_dealer_deals():
    game = new_game(2, misses=1, points=True)
    play(game, 5, 4, SetCap(2), Join("Åse"))
    hit(game, 51)
    view = game.rematch().view
    assert (view.players, view.dealer, view.guesser) == (("Per", "Åse", "Ola", "Kari"), "Per", "Åse")
    assert (view.rules, view.cards_left, set(view.totals.values())) == (game.view.rules, 52, {0})


def test_a_last_dealer_who_goes_home_costs_nobody_their_deal():
    game = new_game()
    hit(game, 52)
    assert play(game, Leave("Ola")) == [Left("Ola")]
    assert game.rematch().view.players == ("Kari", "Per")


def test_a_seed_repeats_the_rematch_with_another_deck():
    first = new_game()
    assert first.rematch().shuffle == new_game().rematch().shuffle
    assert len({game.shuffle.cards for game in (first, first.rematch(), first.rematch().rematch())}) == 3
