from collections import Counter

import pytest

from ftd_voice.errors import UserError
from ftd_voice.game.deck import Shuffle, parse_cards
from ftd_voice.game.events import UnusualTableSize
from ftd_voice.game.names import MAX_NAME_LENGTH, split_names
from ftd_voice.game.rules import Preset, Rules, parse_sips
from ftd_voice.game.setup import MAX_PLAYERS, Setup


def crowd(count):
    return tuple(f"P{number}" for number in range(count))


def test_names_are_tidied():
    names = split_names("\ufeffOla, A\u030ase ,, Per \t Arne,👩\u200d🚀,")
    assert Setup(names).players == ("Ola", "Åse", "Per Arne", "👩\u200d🚀")


def test_the_limits_themselves_are_allowed():
    players = (*crowd(MAX_PLAYERS - 1), "x" * MAX_NAME_LENGTH)
    assert Setup(players).players == players


@pytest.mark.parametrize(
    ("players", "cause"),
    [
        ((), "at least two"),
        (("Ola",), "at least two"),
        (crowd(MAX_PLAYERS + 1), "too many"),
        (("Ola", "Kari", "OLA"), "twice"),
        (("Åse", "a\u030ase"), "twice"),
        (("Strauß", "STRAUSS"), "twice"),
        (("Ola", "Ｏｌａ"), "twice"),
        (("Ola", "O\u200dla"), "twice"),
        (("Per Arne", "per\u00a0 arne"), "twice"),
        (("Ola", "x" * (MAX_NAME_LENGTH + 1)), "too long"),
        (("Ola", "x" * 100_000), "too long"),
        (("Ola", " "), "empty"),
        (("Ola", "\u200d"), "empty"),
        (("Ola", "Kari,Per"), "comma"),
        (("Ola", "\x1b[31mKari"), "control"),
        (("Ola", "Ka\x00ri"), "control"),
        *((("Ola", blank), "blank") for blank in ("\u200f", "\u3164", "\u2800 \u2800", "\u0301", "\ufe0f")),
        (("Kari", "\u202aKari\u202c"), "twice"),
        (("Ola", "K\udce5re"), "control"),
    ],
)
def test_a_table_that_cannot_play_gets_one_plain_line(players, cause):
    with pytest.raises(UserError, match=cause) as caught:
        Setup(players)
    assert str(caught.value).isprintable()
    assert len(str(caught.value)) < 120


@pytest.mark.parametrize(
    ("preset", "count", "remark"),
    [
        ("norwegian", 2, None),
        ("norwegian", 8, None),
        ("norwegian", 9, UnusualTableSize(9, Preset.NORWEGIAN, 2, 8)),
        ("danish", 2, UnusualTableSize(2, Preset.DANISH, 3, None)),
        ("danish", 3, None),
        ("danish", MAX_PLAYERS, None),
    ],
)
def test_a_number_outside_the_presets_range_gets_a_remark(preset, count, remark):
    assert Setup(crowd(count), Rules.of(preset)).remark == remark


def test_the_presets():
    norwegian, danish = Rules.of("norwegian"), Rules.of("danish")
    assert norwegian == Rules(Preset.NORWEGIAN, ace_high=False, sips=(5, 2), misses=3, cap=None)
    assert danish == Rules(Preset.DANISH, ace_high=True, sips=(2, 1), misses=3, cap=None)
    assert (norwegian.suggested_cap, danish.suggested_cap) == (5, 3)


def test_a_kind_dealer_is_two_misses():
    assert Rules.of("danish", kind_dealer=True) == Rules.of("danish", misses=2)
    assert Rules.of("danish", kind_dealer=True, misses=2).misses == 2


@pytest.mark.parametrize(
    ("overrides", "cause"),
    [
        ({"preset": "swedish"}, "norwegian or danish"),
        ({"sips": (0, 2)}, "sips"),
        ({"sips": (5, -1)}, "sips"),
        ({"sips": (100, 2)}, "sips"),
        ({"misses": 0}, "misses"),
        ({"cap": 0}, "cap"),
        ({"cap": -3}, "cap"),
        ({"kind_dealer": True, "misses": 4}, "kind dealer"),
    ],
)
def test_nonsense_rules_are_refused(overrides, cause):
    with pytest.raises(UserError, match=cause):
        Rules.of(**{"preset": "norwegian", **overrides})


def test_sips_are_read_as_a_list():
    assert parse_sips(" 4, 3,") == (4, 3)


@pytest.mark.parametrize("text", ["", "5", "5,2,1", "five,two", "2.5,1"])
def test_unreadable_sips_get_an_example(text):
    with pytest.raises(UserError, match="5,2"):
        parse_sips(text)


def test_top_cards_come_first_and_the_deck_stays_whole():
    cards = Shuffle.new(1, parse_cards("7, q,,A,10,j,K")).cards
    assert cards[:6] == (7, 12, 1, 10, 11, 13)
    assert Counter(cards) == dict.fromkeys(range(1, 14), 4)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("7,7,2,7,7,7", "7 is listed 5 times"),
        ("q,Q,q,Q,q", "Q is listed 5 times"),
        ("7,X", "'X' is not a card"),
        ("1", "not a card"),
        ("14", "not a card"),
        ("7 Q", "not a card"),
    ],
)
def test_impossible_top_cards_are_named(text, cause):
    with pytest.raises(UserError, match=cause):
        parse_cards(text)


def test_a_seed_repeats_the_shuffle_and_nothing_else_does():
    assert Shuffle.new(0) == Shuffle.new(0)
    assert len({Shuffle.new(seed).cards for seed in (0, 1, -1, None, None)}) == 5
