"""Awards and records, against a count that shares no code with them and sees only the events."""

import random
from collections import Counter, defaultdict
from fractions import Fraction

import pytest

from ftd_voice.game.advice import advise
from ftd_voice.game.awards import Feat, best_at
from ftd_voice.game.cards import RANKS
from ftd_voice.game.deck import Shuffle
from ftd_voice.game.game import Game
from ftd_voice.game.rules import Rules
from ftd_voice.game.setup import Setup
from ftd_voice.host.host import Host
from ftd_voice.language.intents import Kind
from tests.host.party import LIVELY, PLAIN, Party
from tests.host.words import type_line

PLAYERS = ("Ola", "Kari", "Per", "Liv")


def seated(seed, records=(), **rules):
    party = Party(players=PLAYERS)
    party.host = Host(Game(Setup(PLAYERS, Rules(**rules)), Shuffle.new(seed)), "en", PLAIN, records=records)
    return party


def play_deck(party, chance, undos=0.0, counter=None):
    """Returns the turns that stand, as (player, dealer, guesses, card), and the last reply."""
    standing = []  # one entry for each guess: its rank, and its reveal if it ended a turn
    while party.view.cards_left:
        if standing and chance.random() < undos:
            party.type(Kind.UNDO)
            standing.pop()
        view = party.view
        guess = advise(view).rank if view.guesser == counter else chance.choice(sorted(view.fitting))
        reply = party.type(guess)
        standing.append((guess, reply.json("reveal") if "reveal" in reply.names else None))
    turns, guesses = [], []
    for guess, reveal in standing:
        guesses.append(guess)
        if reveal:
            turns.append((reveal["player"], reveal["dealer"], guesses, reveal["card"]))
            guesses = []
    return turns, reply


def turn_chance(guess, cards, second):
    """Of `cards`, how many a turn hits by this guess and the best one after it."""
    sides = (
        [] if second else [[card for card in cards if card < guess], [card for card in cards if card > guess]]
    )
    return cards.count(guess) + sum(max(Counter(side).values(), default=0) for side in sides)


def count(decks, ace_high):
    """For each feat, every player's figure."""
    heights = [14 if ace_high and rank == 1 else rank for rank in RANKS]
    shares, figures = defaultdict(list), {topic: Counter() for topic in Feat}
    for turns in decks:
        left, runs, dealt, last_dealer = heights * 4, Counter(), 0, None
        for player, dealer, ranks, shown in turns:
            guesses, card, cards = [heights[rank - 1] for rank in ranks], heights[shown - 1], left
            for second, guess in enumerate(guesses):
                best = max(turn_chance(other, cards, second) for other in heights)
                shares[player].append(Fraction(turn_chance(guess, cards, second), best))
                figures[Feat.LUCKY][player] += (guess == card) - Fraction(cards.count(guess), len(cards))
                cards = [other for other in cards if other != guess and (other > guess) == (card > guess)]
            left.remove(card)
            runs[player] = runs[player] + 1 if guesses[-1] == card else 0
            dealt, last_dealer = dealt + 1 if dealer == last_dealer else 1, dealer
            figures[Feat.RUN] |= {player: runs[player]}
            figures[Feat.STUCK] |= {dealer: dealt}
            figures[Feat.MISS] |= {player: abs(guesses[-1] - card)}
    figures[Feat.COUNTER] = {player: 100 * sum(each) / len(each) for player, each in shares.items()}
    return figures


def check(award, figures, decks):
    topic, turn = award.topic, award.turn
    best = max(figures[topic].values())
    assert figures[topic][award.player] == best
    assert award.amount == (int(best) if topic is Feat.COUNTER else round(best))
    played = (turn.player, turn.dealer, [odds.rank for odds in turn.guesses], turn.card)
    assert played == decks[turn.deck - 1][turn.number - 1]
    assert award.player == (turn.dealer if topic is Feat.STUCK else turn.player)


@pytest.mark.parametrize("seed", range(6))
def test_awards_and_records_agree_with_an_independent_count(seed):
    chance, ace_high = random.Random(seed), seed % 2 == 1
    party, decks = seated(seed, ace_high=ace_high, blind=seed == 2, cap=3 if seed == 3 else None), []
    for number in range(2):
        if number:
            party.type(Kind.NEW_GAME)
        turns, ending = play_deck(party, chance, undos=0.08)
        decks.append(turns)
        awards = [line.event for line in ending if line.name == "award"]
        assert len({award.topic for award in awards}) == len(awards) == 3
        for award in awards:
            check(award, count([turns], ace_high), decks)
    evening = count(decks, ace_high)
    given = [line.event for line in party.type(Kind.QUIT) if line.name == "award"]
    assert [award.evening for award in given] == [True] * 3
    for award in given + [award for topic in Feat if (award := best_at(topic, party.host.game.log))]:
        check(award, evening, decks)
    by_deck = [count([turns], ace_high) for turns in decks]
    assert {Feat.MISS, Feat.COUNTER} <= {record.topic for record in party.host.evening_records}
    for record in party.host.evening_records:
        check(record, by_deck[record.turn.deck - 1], decks)
        assert record.amount == int(max(max(each[record.topic].values()) for each in by_deck))


@pytest.mark.parametrize("seed", range(4))
def test_a_player_who_always_follows_the_advice_is_the_best_counter(seed):
    _, ending = play_deck(seated(seed), random.Random(seed), counter=PLAYERS[seed])
    best = next(line.event for line in ending if line.name == "award")
    assert (best.topic, best.player, best.amount) == (Feat.COUNTER, PLAYERS[seed], 100)


def test_a_few_turns_earn_only_what_they_bear_out():
    party = Party("K")
    for line in ("quit the game", "no", "ace", "two", "quit the game"):
        type_line(party, line)
    assert type_line(party, "yes").say.startswith(
        "Tonight's awards. Widest miss: Kari, two on a king. Kari has had"
    )


def test_awards_that_were_just_handed_out_are_not_said_again():
    party = seated(0)
    play_deck(party, random.Random(0))
    reply = party.type(Kind.QUIT)
    assert (reply.names, reply.say) == (["award"] * 3 + ["quit"], "Thanks for playing!")


def test_a_record_falls_is_told_and_stands_again_after_an_undo():
    earlier = Party("9")
    assert type_line(earlier, "what are the records?").say == "The table has no records yet."
    assert "record" not in [name for guess in (1, 2) for name in earlier.type(guess).names]
    party = Party("10,K", manner=LIVELY)
    party.host = Host(party.host.game, "en", LIVELY, records=earlier.host.evening_records)
    assert "record" not in [name for guess in (1, 3) for name in party.type(guess).names]  # only equalled
    party.type(1)
    reply = party.type(2)
    assert (reply.names[:2], reply[1].say) == (
        ["reveal", "record"],
        "A new record! Nobody has missed by eleven before.",
    )
    assert type_line(party, "who has the record?").say == "Per has the widest miss, by eleven."
    party.type(Kind.UNDO)
    assert party.status.records == earlier.host.evening_records
    assert [record.amount for record in party.host.evening_records] == [7]
