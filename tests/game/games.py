"""Shorthand for setting up games and playing them."""

import pytest
from hypothesis import strategies as st

from ftd_voice.game import moves
from ftd_voice.game.cards import RANKS, Direction
from ftd_voice.game.deck import Shuffle
from ftd_voice.game.game import Game
from ftd_voice.game.refusal import Refused
from ftd_voice.game.rules import Preset, Rules, Variant
from ftd_voice.game.setup import Setup

PLAYERS = ("Ola", "Kari", "Per")
SORTED_DECK = tuple(rank for rank in RANKS for _ in range(4))


def new_game(*top, players=PLAYERS, preset="norwegian", seed=1, **overrides):
    return Game(Setup(tuple(players), Rules.of(preset, **overrides)), Shuffle.new(seed, top))


def play(game, *played):
    """Play moves, a bare number being a guess. Returns the events of the last."""
    happened = []
    for move in played:
        happened = game.play(moves.Guess(move) if isinstance(move, int) else move)
    return happened


def hit(game, count):
    """Guess the next cards right at once, in a game whose deck has not been shuffled again."""
    used = len(game.view.turns)
    return play(game, *game.shuffle.cards[used : used + count])


def refusal(game, move):
    """Why a move is refused, having checked that it changed nothing."""
    before = game.view, game.moves
    with pytest.raises(Refused) as caught:
        play(game, move)
    assert (game.view, game.moves) == before
    return caught.value


def attempt(game, move):
    """The events of a move, or all that its refusal tells."""
    try:
        return game.play(move)
    except Refused as refused:
        return refused.reason, refused.rank, refused.name


def any_rules(**fixed):
    choices = {
        "ace_high": st.none() | st.booleans(),
        "sips": st.none() | st.tuples(st.integers(1, 9), st.integers(1, 9)),
        "misses": st.none() | st.integers(1, 4),
        "cap": st.none() | st.integers(1, 6),
        **dict.fromkeys(
            ("blind", "sprint", "points", "real_deck", "social", "draw_dealer", "peek"), st.booleans()
        ),
        "dry": st.sampled_from([(), ("Kari",)]),
    }
    chosen = st.fixed_dictionaries(choices | {name: st.just(value) for name, value in fixed.items()})
    return st.builds(_playable, st.sampled_from(Preset), chosen)


def _playable(preset, rules):
    possible = {
        "social": rules["social"] and not rules["points"],
        "peek": rules["peek"] and not rules["real_deck"],
    }
    return Rules.of(preset, **rules | possible)


def any_setup(**fixed):
    players = st.integers(2, 4).map(lambda count: (*PLAYERS, "Åse")[:count])
    return st.builds(Setup, players, any_rules(**fixed))


def random_move(chance, real_deck):
    """Any move, legal or not, with those that go forwards common enough for a deck to end."""
    rank, name = chance.choice(RANKS), chance.choice((*PLAYERS, "Åse", "kari"))
    weights = {
        moves.Guess(rank): 30,
        moves.Undo(): 3,
        moves.Correct(rank): 3,
        moves.Join(name): 4,
        moves.Leave(name): 2,
        moves.Skip(chance.choice((None, name))): 2,
        moves.SitOut(chance.choice((None, name))): 1,
        moves.HandDeck(chance.choice((None, name))): 1,
        moves.DrawDealer(): 1,
        moves.TakeBack(moves.Slip.ANSWER): 3 if real_deck else 1,
        moves.Rename(name, chance.choice((*PLAYERS, "Åse"))): 1,
        moves.Reseat(name, chance.choice(PLAYERS), chance.choice(list(moves.Place))): 1,
        moves.Penalize(name, chance.randrange(4)): 1,
        moves.SetVariant(chance.choice(list(Variant)), on=chance.random() < 0.5): 1,
        moves.SetDry(name, on=chance.random() < 0.5): 1,
        moves.SetCap(chance.randrange(8)): 1,
        moves.ReportHint(chance.choice(list(Direction))): 15 if real_deck else 1,
        moves.ReportRight(): 15 if real_deck else 1,
        moves.ReportWrong(): 5 if real_deck else 1,
        moves.ReportCard(rank): 30 if real_deck else 1,
    }
    return chance.choices(list(weights), list(weights.values()))[0]
