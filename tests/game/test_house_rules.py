import pytest

from ftd_voice.errors import UserError
from ftd_voice.game import events, moves
from ftd_voice.game.deck import Shuffle
from ftd_voice.game.events import Handover
from ftd_voice.game.game import Game
from ftd_voice.game.names import clean_name, parse_spoken_name
from ftd_voice.game.refusal import Reason
from ftd_voice.game.rules import Rules, Variant
from ftd_voice.game.view import Phase
from tests.game.games import PLAYERS, SORTED_DECK, hit, new_game, play, refusal

FOUR = (*PLAYERS, "Åse")


def test_the_fourth_card_is_a_sip_for_all_who_play_also_when_blind_and_an_undo_takes_it_back():
    game = new_game(7, 7, 7, 7, players=FOUR, social=True, blind=True)
    assert play(game, moves.SitOut("Åse"), 7, 7, 7, 7)[1] == events.Social(7, PLAYERS)
    assert game.view.totals == {"Ola": 21, "Kari": 1, "Per": 1, "Åse": 0}
    play(game, moves.Undo())
    assert game.view.totals == {"Ola": 15, "Kari": 0, "Per": 0, "Åse": 0}


def test_a_social_does_not_go_with_points():
    with pytest.raises(UserError, match="social"):
        Rules(social=True, points=True)
    game = new_game(social=True)
    play(game, moves.SetVariant(Variant.POINTS))
    assert not game.view.rules.social
    assert refusal(game, moves.SetVariant(Variant.SOCIAL)).reason is Reason.SOCIAL_WITH_POINTS


def test_anyone_can_be_drawn_and_the_seating_stays():
    views = [new_game(seed=seed, draw_dealer=True).view for seed in range(20)]
    assert {(view.dealer, view.guesser) for view in views} == {
        ("Ola", "Kari"),
        ("Kari", "Per"),
        ("Per", "Ola"),
    }
    assert {view.players for view in views} == {PLAYERS}


def test_only_the_evenings_first_dealer_is_drawn():
    for seed in range(5):
        game = new_game(seed=seed, draw_dealer=True)
        assert game.rematch().view.dealer == game.view.guesser


def test_a_dry_player_must_be_at_the_table():
    assert new_game(dry=["kari", "KARI"]).view.rules.dry == ("Kari",)
    with pytest.raises(UserError, match="'Karl' is to play dry"):
        new_game(dry=["Karl"])


def test_one_who_sits_out_is_passed_over_until_back_also_in_a_rematch():
    game = new_game(2, 3, 4, players=FOUR)
    assert play(game, moves.SitOut("Per")) == [events.SatOut("Per")]
    assert play(game, 2)[-1] == events.TurnBegan("Åse")
    assert (game.rematch().view.away, game.rematch().view.guesser) == (("Per",), "Åse")
    assert play(game, moves.Join("per")) == [events.CameBack("Per")]
    assert play(game, 3, 4)[-1] == events.TurnBegan("Per")


def test_a_dealer_who_sits_out_passes_the_deck():
    assert play(new_game(), moves.SitOut("Ola"))[1:] == [
        events.DealerChanged("Kari", Handover.AWAY),
        events.TurnBegan("Per"),
    ]


def test_handing_over_resets_the_streak_and_breaks_off_the_turn():
    game = new_game(10, 10)
    assert play(game, 5, 6, 5, moves.HandDeck("Per")) == [
        events.DealerChanged("Per", Handover.HANDED),
        events.CardReturned(),
        events.TurnBegan("Ola"),
    ]
    assert (game.view.streak, game.view.hint) == (0, None)
    play(game, moves.SitOut("Kari"))
    assert refusal(game, moves.HandDeck("Kari")).reason is Reason.SITS_OUT
    assert refusal(game, moves.HandDeck("Per")).reason is Reason.ALREADY_DEALS


def test_the_cap_can_be_raised_until_the_first_guess():
    game = new_game(10, cap=2)
    play(game, moves.SetCap(5), 7)
    assert (game.view.rules.cap, refusal(game, moves.SetCap(6)).reason) == (5, Reason.CAP_RAISED)


def test_what_comes_after_the_last_card_is_for_the_rematch():
    game = new_game(*SORTED_DECK, cap=2)
    hit(game, 52)
    result = game.view
    play(game, moves.Join("Åse"), moves.SetCap(9), moves.SetVariant(Variant.POINTS))
    assert (game.view.totals, game.view.rules, game.view.winners) == (result.totals, result.rules, ())
    again = game.rematch().view
    assert (again.players, again.rules.cap, again.rules.points) == (("Kari", "Per", "Åse", "Ola"), 9, True)
    play(game, moves.Undo())
    assert (game.view.phase, game.view.rules) == (Phase.GUESS, result.rules)


def test_a_skip_between_two_is_refused_but_an_older_save_may_hold_one():
    game = new_game(players=PLAYERS[:2])
    assert refusal(game, moves.Skip()).reason is Reason.ONLY_GUESSER
    assert Game(game.setup, game.shuffle, [moves.Skip("Kari")]).view.guesser == "Kari"


def test_the_evening_keeps_sips_and_points_apart_and_counts_no_unplayed_deck():
    game = new_game(7)
    play(game, 7)
    game = game.rematch().rematch()
    assert (game.view.evening["Ola"], game.view.deck_number) == (5, 2)
    play(game, moves.SetVariant(Variant.POINTS))
    assert set(game.view.evening.values()) == {0}


def test_the_next_deck_is_fresh_unless_a_seed_was_chosen():
    unseeded, seeded = Shuffle.new(), Shuffle.new(1)
    assert unseeded.following().cards != unseeded.following().cards
    assert seeded.following().following() == seeded.following().following()


def test_pasted_direction_marks_are_dropped():
    assert clean_name("\u202aKari\u202c \u200eNord\u2069") == "Kari Nord"


def test_a_spoken_name_is_given_with_an_equals_sign():
    assert parse_spoken_name(" Anne  Sophie = Annsofi") == ("Anne Sophie", "Annsofi")
    for text in ("Christine", "Christine=", "=Kristine"):
        with pytest.raises(UserError, match="Christine=Kristine"):
            parse_spoken_name(text)
