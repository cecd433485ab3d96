from fractions import Fraction
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ftd_voice.game.advice import Advice, advise
from ftd_voice.game.cards import ACE, KING, RANKS
from ftd_voice.game.moves import Leave
from ftd_voice.game.refusal import Reason, Refused
from tests.game.games import SORTED_DECK, hit, new_game, play


def best_by_brute_force(cards, first_guesses, ace_high, cap):
    """Try every plan (a first guess, a second if higher, a second if lower) against every card."""

    def height(rank):
        return 14 if ace_high and rank == ACE else rank

    def result(first, if_higher, if_lower):
        hits = sips = 0
        for card in cards:
            last = card if card == first else if_higher if height(card) > height(first) else if_lower
            hits += last == card
            sips += min(abs(height(last) - height(card)), cap or 99)
        return hits, -sips

    plans = {plan: result(*plan) for plan in product(first_guesses, RANKS, RANKS)}
    hits, fewer_sips = best = max(plans.values())
    best_plans = [plan for plan, outcome in plans.items() if outcome == best]
    return best_plans, Fraction(hits, len(cards)), Fraction(-fewer_sips, len(cards))


@given(
    st.integers(), st.integers(0, 51), st.booleans(), st.none() | st.integers(1, 4), st.sampled_from(RANKS)
)
def test_advice_equals_brute_force(seed, used, ace_high, cap, guess):
    game = new_game(seed=seed, ace_high=ace_high, cap=cap)
    hit(game, used)
    cards = game.shuffle.cards[used:]
    plans, chance, sips = best_by_brute_force(cards, RANKS, ace_high, cap)
    advice = advise(game.view)
    assert (advice.chance, advice.expected_cost) == (chance, sips)
    assert advice.rank in {first for first, _, _ in plans}

    if guess != cards[0]:
        (hinted,) = play(game, guess)
        fitting = [card for card in cards if card in game.view.fitting]
        plans, chance, sips = best_by_brute_force(fitting, [guess], ace_high, cap)
        advice = advise(game.view)
        assert (advice.chance, advice.expected_cost) == (chance, sips)
        assert advice.rank in {
            higher if hinted.direction == "higher" else lower for _, higher, lower in plans
        }


@pytest.mark.parametrize(("preset", "middle"), [("norwegian", 7), ("danish", 8)])
def test_a_full_deck_is_best_split_in_the_middle(preset, middle):
    assert advise(new_game(preset=preset).view) == Advice(middle, Fraction(3, 13), Fraction(18, 13))


def test_the_last_card_is_named_at_once():
    game = new_game(*SORTED_DECK)
    hit(game, 51)
    assert advise(game.view) == Advice(KING, Fraction(1), Fraction(0))


@pytest.mark.parametrize(
    ("rules", "played", "reason"),
    [
        ({"blind": True}, [], Reason.BLIND),
        ({"real_deck": True}, [7], Reason.REPORT_AWAITED),
        ({}, [Leave("Ola"), Leave("Per")], Reason.TOO_FEW_PLAYERS),
        ({}, SORTED_DECK, Reason.GAME_OVER),
    ],
)
def test_no_advice(rules, played, reason):
    game = new_game(*SORTED_DECK, **rules)
    play(game, *played)
    with pytest.raises(Refused) as caught:
        advise(game.view)
    assert caught.value.reason is reason
