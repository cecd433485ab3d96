"""What holds in any game, whatever is played."""

import random
from collections import Counter
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from ftd_voice.game import moves
from ftd_voice.game.advice import advise
from ftd_voice.game.cards import RANKS
from ftd_voice.game.deck import Shuffle
from ftd_voice.game.events import DealerChanged, Ended, Guessed, Hinted, Revealed
from ftd_voice.game.game import Game
from ftd_voice.game.view import Phase
from tests.game.games import any_setup, attempt, play, random_move

seeds = st.integers(0, 2**32)
few = settings(max_examples=40)


def check_view(view):
    assert view.cards_left == 52 - len(view.turns)
    assert 0 <= view.streak < view.rules.misses or view.phase is Phase.OVER
    scored = sum(turn.amount + len(turn.social) for turn in view.turns)
    assert sum(view.totals.values()) == scored + sum(penalty.amount for penalty in view.penalties)
    playing = set(view.players) - set(view.away)
    assert (view.phase is Phase.OVER) == (view.cards_left == 0)
    if view.phase is not Phase.OVER:
        assert set(view.players) <= set(view.totals)
        assert view.dealer in playing
        assert (view.phase is Phase.PLAYERS) == (len(playing) < 2)
    if view.phase not in (Phase.OVER, Phase.PLAYERS):
        assert view.guesser in playing - {view.dealer}
    if view.rules.blind:
        assert (view.used, view.history) == (None, ())
    else:
        assert Counter(view.used) == Counter(revealed.card for revealed in view.history)
        assert min(view.left.values()) >= 0
        assert view.phase is Phase.OVER or any(view.left[rank] for rank in view.fitting)


@few
@given(any_setup(), seeds)
def test_any_moves_keep_the_game_sound_and_replayable(setup, seed):
    chance, game = random.Random(seed), Game(setup, Shuffle.new(seed))
    for _ in range(300):
        before = game.view
        move = random_move(chance, setup.rules.real_deck)
        happened, drawn = attempt(game, move), isinstance(move, moves.DrawDealer)
        view = game.view
        check_view(view)
        if isinstance(happened, tuple):
            assert view == before
        elif isinstance(move, moves.Rename):
            assert list(view.scores.values()) == list(before.scores.values())
            continue
        else:
            changes = [event.dealer for event in happened if isinstance(event, DealerChanged)]
            assert changes == ([view.dealer] if view.dealer != before.dealer or drawn else [])
        if before.phase is view.phase is Phase.OVER and not isinstance(move, moves.Correct):
            assert (view.totals, view.winners, view.rules) == (before.totals, before.winners, before.rules)
    # Another seed: the moves themselves record every later shuffle.
    replayed = Game(setup, replace(game.shuffle, seed="another"), game.moves)
    assert (replayed.view, replayed.moves) == (game.view, game.moves)


@few
@given(any_setup(real_deck=False), seeds)
def test_every_deck_ends_after_its_52_cards_with_the_right_totals(setup, seed):
    chance, game, happened = random.Random(seed), Game(setup, Shuffle.new(seed)), []
    while not game.finished:
        happened += play(game, chance.choice(RANKS))
    reveals = [event for event in happened if isinstance(event, Revealed)]
    assert tuple(revealed.card for revealed in reveals) == game.shuffle.cards
    socials = len(RANKS) * setup.rules.social
    totals = {name: socials + sum(r.amount for r in reveals if r.to == name) for name in setup.players}
    assert [event.totals for event in happened if isinstance(event, Ended)] == [totals]


@few
@given(any_setup(real_deck=False), seeds, st.integers(1, 52))
def test_undo_restores_every_earlier_view(setup, seed, guesses):
    chance, game, views = random.Random(seed), Game(setup, Shuffle.new(seed)), []
    for _ in range(guesses):
        views.append(game.view)
        play(game, chance.choice(RANKS))
    for view in reversed(views):
        play(game, moves.Undo())
        assert game.view == view


@few
@given(any_setup(real_deck=False, blind=False), seeds, st.integers(0, 48))
def test_nothing_leaks(setup, seed, known):
    """Two decks agree only in their first cards, and the next is hinted alike. No move tells them apart."""
    chance, shuffle = random.Random(seed), Shuffle.new(seed)
    shown, hidden = shuffle.cards[:known], list(shuffle.cards[known:])
    guess = chance.choice([rank for rank in RANKS if rank != hidden[0]])
    side = setup.rules.direction(guess, hidden[0])
    other = chance.choice([card for card in hidden if setup.rules.direction(guess, card) == side])
    hidden.remove(other)
    chance.shuffle(hidden)
    one, twin = Game(setup, shuffle), Game(setup, replace(shuffle, cards=(*shown, other, *hidden)))

    def both_play(move):
        assert attempt(one, move) == attempt(twin, move)
        assert one.view == twin.view
        if one.view.phase is Phase.GUESS:
            assert advise(one.view) == advise(twin.view)

    while len(one.view.turns) < known:
        both_play(moves.Guess(chance.choice(RANKS)))
    both_play(moves.Guess(guess))
    skip = [moves.Skip()] if len(setup.players) > 2 else []
    both_play(chance.choice([moves.Undo(), *skip, moves.SitOut(), moves.Leave(one.view.guesser)]))
    for _ in range(15):
        both_play(random_move(chance, real_deck=False))


@few
@given(any_setup(real_deck=False, peek=False), seeds)
def test_an_honest_real_dealer_gives_the_same_game_as_the_built_in_one(setup, seed):
    chance, built_in = random.Random(seed), Game(setup, Shuffle.new(seed))
    real = Game(
        replace(setup, rules=replace(setup.rules, real_deck=True)), Shuffle.new(seed + 1), built_in.moves
    )
    while not built_in.finished:
        guess = chance.choice(RANKS)
        happened = play(built_in, guess)
        answer = happened[0]
        assert play(real, guess) == [Guessed(answer.player, guess)]
        report = (
            moves.ReportHint(answer.direction)
            if isinstance(answer, Hinted)
            else moves.ReportCard(answer.card)
        )
        assert play(real, report) == happened
    assert replace(real.view, rules=setup.rules, next_rules=setup.rules, answered=False) == built_in.view
