from collections import Counter

import pytest

from ftd_voice.game.cards import KING, Direction, Hint
from ftd_voice.game.events import (
    Corrected,
    DealerChanged,
    Ended,
    Handover,
    Hinted,
    Outcome,
    Revealed,
    SprintBegan,
    TurnBegan,
    Undone,
)
from ftd_voice.game.game import Game
from ftd_voice.game.moves import Correct, Guess, Join, Leave, SetCap, Skip, Undo
from ftd_voice.game.refusal import Reason
from tests.game.games import SORTED_DECK, hit, new_game, play, refusal


def test_undo_takes_back_one_guess_at_a_time_to_the_start():
    game, views = new_game(2, 2, 2, 7), []
    for guess in (5, 4, 5, 4, 5, 4, 7):
        views.append(game.view)
        play(game, guess)
    for view in reversed(views):
        play(game, Undo())
        assert game.view == view
    assert refusal(game, Undo()).reason is Reason.NOTHING_TO_UNDO


def test_undo_tells_the_standing_hint_and_gives_the_deck_back():
    game = new_game(2, misses=1)
    assert play(game, 5, 4, Undo()) == [
        Undone("Kari", 4, Hint(5, Direction.LOWER)),
        DealerChanged("Ola", Handover.UNDONE),
        TurnBegan("Kari"),
    ]


def test_the_last_card_can_be_undone_and_played_again():
    game = new_game(*SORTED_DECK)
    ending = hit(game, 52)
    play(game, Undo())
    assert not game.finished
    assert play(game, KING) == ending


def test_the_new_card_is_drawn_fairly_from_those_that_fit_the_hint():
    drawn = Counter()
    for seed in range(450):
        game = new_game(KING, KING, KING, 11, seed=seed)
        drawn[play(game, KING, KING, KING, 10, 12, Undo(), 12)[0].card] += 1
    assert drawn == pytest.approx({11: 200, 12: 200, KING: 50}, abs=30)


def test_the_undone_card_has_no_bearing_on_the_new_order():
    games = [new_game(8, 2), new_game(KING, 5), new_game(8, 2, seed=2)]
    for game in games:
        play(game, 7, 9, Undo())
    first, same_seed, other_seed = (game.moves[-1].deck for game in games)
    assert first == same_seed != other_seed


def test_undoing_again_shuffles_again():
    game = new_game()
    play(game, 7, Undo(), 7, Undo())
    assert game.moves[1].deck != game.moves[3].deck


def test_undo_takes_back_a_skip_and_then_the_guess_but_keeps_changes_of_players_and_cap():
    game = new_game(7, players=["Ola", "Kari", "Per", "Liv"])
    play(game, 7, Skip(), Join("Åse"), Leave("Per"), SetCap(2), Undo())
    assert game.view.totals["Ola"] == 5
    play(game, Undo())
    view = game.view
    assert (view.players, view.guesser, view.rules.cap) == (("Ola", "Kari", "Liv", "Åse"), "Kari", 2)


def test_the_hint_of_a_player_who_has_left_does_not_come_back():
    game = new_game(10)
    play(game, 7, 9, Leave("Kari"), Undo())
    assert (game.view.guesser, game.view.hint, game.view.totals["Kari"]) == ("Per", None, 0)


@pytest.mark.parametrize("deck", [(), (7,) * 52, SORTED_DECK])
def test_a_recorded_deck_must_hold_the_cards_left_and_fit_the_hint(deck):
    game = new_game(10)
    with pytest.raises(ValueError, match="does not fit"):
        Game(game.setup, game.shuffle, [Guess(7), Guess(9), Undo(deck)])


def test_a_correction_after_a_reveal_scores_the_same_card_and_keeps_the_deck():
    game = new_game(9, 3)
    assert play(game, 7, 10, Correct(9)) == [
        Corrected("Kari", heard=10, guess=9),
        Revealed("Kari", "Ola", 9, 9, Outcome.SECOND, "Ola", 2, streak=0),
        TurnBegan("Per"),
    ]
    assert game.view.totals == {"Ola": 2, "Kari": 0, "Per": 0}
    assert play(game, 3)[0].outcome is Outcome.FIRST


def test_a_correction_can_pass_the_deck_and_take_it_back():
    game = new_game(9, misses=1)
    assert play(game, 7, 9, Correct(10))[2:] == [DealerChanged("Kari", Handover.STREAK), TurnBegan("Per")]
    assert play(game, Correct(11))[2:] == [TurnBegan("Per")]
    assert play(game, Correct(9))[2:] == [DealerChanged("Ola", Handover.UNDONE), TurnBegan("Per")]


def test_a_correction_keeps_a_later_skip():
    game = new_game(9, players=["Ola", "Kari", "Per", "Liv"])
    assert play(game, 7, 10, Skip("Per"), Correct(9))[-1] == TurnBegan("Liv")


def test_a_correction_does_not_announce_the_sprint_again():
    game = new_game(*SORTED_DECK, sprint=True)
    hit(game, 46)
    assert SprintBegan() in play(game, 2, 3)
    assert SprintBegan() not in play(game, Correct(4))


def test_correcting_the_last_card_ends_the_game_anew():
    game = new_game(*SORTED_DECK)
    hit(game, 51)
    assert play(game, 2, 3, Correct(KING))[-1] == Ended({"Ola": 257, "Kari": 0, "Per": 0}, ())


def test_a_correction_that_would_need_a_second_guess_is_an_undo():
    game = new_game(10)
    assert play(game, 10, Correct(9)) == [Undone("Kari", 10, None), TurnBegan("Kari")]
    assert game.view == new_game().view


def test_a_correction_after_a_hint_is_an_undo_and_the_guess():
    corrected, undone = new_game(2), new_game(2)
    happened = play(corrected, 10, Correct(9))
    assert happened == [Corrected("Kari", 10, 9), *play(undone, 10, Undo(), 9)]
    assert isinstance(happened[1], Hinted)
    assert corrected.view == undone.view


def test_corrections_with_nothing_to_correct():
    game = new_game(2)
    assert refusal(game, Correct(9)).reason is Reason.NOTHING_TO_CORRECT
    play(game, 9)
    assert refusal(game, Correct(9)).reason is Reason.SAME_GUESS
    play(game, Skip())
    assert refusal(game, Correct(8)).reason is Reason.NOTHING_TO_CORRECT
