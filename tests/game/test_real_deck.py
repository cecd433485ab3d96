import pytest

from ftd_voice.game.cards import ACE, KING, QUEEN, Direction, Hint
from ftd_voice.game.events import CardAwaited, Corrected, Guessed, Hinted, Outcome, Revealed
from ftd_voice.game.moves import (
    Correct,
    ReportCard,
    ReportHint,
    ReportRight,
    ReportWrong,
    SetCap,
    Skip,
    Undo,
)
from ftd_voice.game.refusal import Reason
from ftd_voice.game.view import Phase
from tests.game.games import new_game, play, refusal

OVER, UNDER = ReportHint(Direction.HIGHER), ReportHint(Direction.LOWER)
RIGHT, WRONG = ReportRight(), ReportWrong()


@pytest.fixture
def game():
    return new_game(real_deck=True)


def test_a_missed_turn(game):
    assert play(game, 7) == [Guessed("Kari", 7)]
    assert (game.view.phase, game.view.pending) == (Phase.VERDICT, 7)
    assert play(game, OVER) == [Hinted("Kari", 7, Direction.HIGHER)]
    assert play(game, 10, WRONG) == [CardAwaited("Ola")]
    assert game.view.phase is Phase.CARD
    assert play(game, ReportCard(QUEEN))[0] == Revealed("Kari", "Ola", 10, QUEEN, Outcome.MISS, "Kari", 2, 1)
    assert (game.view.phase, game.view.used[QUEEN]) == (Phase.GUESS, 1)


@pytest.mark.parametrize(
    ("said", "outcome", "card"),
    [
        ([7, RIGHT], Outcome.FIRST, 7),
        ([7, ReportCard(7)], Outcome.FIRST, 7),
        ([7, OVER, 10, RIGHT], Outcome.SECOND, 10),
        ([7, OVER, 10, ReportCard(10)], Outcome.SECOND, 10),
        ([7, OVER, 10, WRONG, RIGHT], Outcome.SECOND, 10),
        ([7, OVER, 10, ReportCard(9)], Outcome.MISS, 9),
        ([7, OVER, 10, UNDER, ReportCard(9)], Outcome.MISS, 9),
    ],
)
def test_the_ways_a_dealer_answers(game, said, outcome, card):
    revealed = play(game, *said)[0]
    assert (revealed.outcome, revealed.card) == (outcome, card)


@pytest.mark.parametrize(
    ("said", "impossible", "reason", "rank"),
    [
        ([], OVER, Reason.GUESS_AWAITED, None),
        ([7], 8, Reason.REPORT_AWAITED, None),
        ([7], WRONG, Reason.HINT_AWAITED, None),
        ([7], ReportCard(9), Reason.HINT_AWAITED, None),
        ([KING], OVER, Reason.NO_CARD_FITS, KING),
        ([ACE], UNDER, Reason.NO_CARD_FITS, ACE),
        ([KING, RIGHT] * 4 + [QUEEN], OVER, Reason.NO_CARD_FITS, QUEEN),
        ([QUEEN, OVER, KING], WRONG, Reason.NO_CARD_FITS, KING),
        ([10, RIGHT] * 4 + [10], RIGHT, Reason.USED_UP, 10),
        ([10, RIGHT] * 4 + [7, OVER, 9], ReportCard(10), Reason.USED_UP, 10),
        ([7, OVER, 9], ReportCard(5), Reason.AGAINST_HINT, 5),
        ([7, OVER, 9], ReportCard(7), Reason.AGAINST_HINT, 7),
        ([7, OVER, 5], RIGHT, Reason.AGAINST_HINT, 5),
        ([7, OVER, 9, WRONG], ReportCard(9), Reason.CALLED_WRONG, 9),
    ],
)
def test_an_impossible_report_is_refused_with_its_reason(game, said, impossible, reason, rank):
    play(game, *said)
    refused = refusal(game, impossible)
    assert (refused.reason, refused.rank) == (reason, rank)


def test_something_is_higher_than_a_king_when_the_ace_is_high():
    game = new_game(real_deck=True, ace_high=True)
    assert play(game, KING, OVER, QUEEN, ReportCard(ACE))[0].amount == 2


def test_undo_takes_back_a_guess_with_its_answer(game):
    start = game.view
    play(game, 7, OVER, 9, WRONG, ReportCard(10), 3, Undo())
    assert (game.view.pending, game.view.cards_left) == (None, 51)
    play(game, Undo())
    assert (game.view.phase, game.view.hint, game.view.cards_left) == (
        Phase.GUESS,
        Hint(7, Direction.HIGHER),
        52,
    )
    play(game, Undo())
    assert game.view == start


@pytest.mark.parametrize("said", [[10], [10, OVER]])
def test_a_corrected_guess_waits_for_a_new_answer(game, said):
    assert play(game, *said, Correct(9)) == [Corrected("Kari", 10, 9), Guessed("Kari", 9)]
    assert (game.view.pending, game.view.hint) == (9, None)


def test_a_correction_scores_the_named_card_again_under_the_cap_it_had(game):
    play(game, 2, OVER, 3, WRONG, SetCap(4), ReportCard(KING))
    assert play(game, Correct(5))[1].amount == 4
    assert play(game, Correct(KING))[1].outcome is Outcome.SECOND


def test_a_broken_off_first_turn_still_fixes_the_cap():
    game = new_game(real_deck=True, cap=2)
    play(game, 7, OVER, 9, Skip())
    assert refusal(game, SetCap(5)).reason is Reason.CAP_RAISED
