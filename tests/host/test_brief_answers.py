"""Questions that get the one answer asked for."""

import pytest

from ftd_voice.language.intents import Detail, Intent, Kind
from tests.host.party import LIVELY, Party, i_said, in_each_language, typing


def ask(kind, detail, **slots):
    return Intent(kind, detail=detail, **slots)


def test_the_last_turn_has_the_fields_of_its_reveal_also_after_a_hint_and_a_question():
    party = Party("10,3", blind=True)
    party.type(5)
    reveal = party.type(7).json("reveal")
    party.type(8)
    party.type(Kind.SCORE)
    told = party.type(Kind.LAST_TURN).json("last_turn")
    assert told == reveal | {"event": "last_turn", "say": "It was a ten. Kari drinks three sips."}


def test_an_undone_turn_is_not_the_last():
    assert typing(10, Kind.UNDO, Kind.LAST_TURN)(Party("10")).say == "No card has been shown yet."


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        (ask(Kind.LAST_TURN, Detail.DRINKER), "Kari drikker tre slurker."),
        (ask(Kind.LAST_TURN, Detail.LAST_CARD), "Det var en tier."),
        (Intent(Kind.SCORE, name="kari"), "Kari har drukket tre slurker."),
        (Intent(Kind.SCORE, name="Per"), "Per har ikke drukket ennå."),
        (Intent(Kind.SCORE, name="Siri"), "Ingen ved bordet heter det."),
        (ask(Kind.RULES, Detail.ACE), "Ess er lavest."),
        (ask(Kind.STREAK, Detail.CHANGE), "Ny dealer etter to bom til."),
        (ask(Kind.REPEAT, Detail.HINT), "Åtte? Under."),
        (ask(Kind.COUNT_RANGE, Detail.ABOVE, rank=7), "Tjuetre kort igjen over sju."),
        (ask(Kind.COUNT_RANGE, Detail.BELOW, rank=7), "Tjuefire kort igjen under sju."),
        (ask(Kind.COUNT_RANGE, Detail.BELOW, rank=1), "Ingen kort igjen under ess."),
    ],
)
def test_an_answer_is_brief_and_the_same_each_time(question, answer):
    party = Party("10,3", "no", manner=LIVELY)
    typing(5, 7, 8)(party)
    assert [party.type(question).say for _ in range(3)] == [answer] * 3


def test_a_range_follows_the_ace_and_is_hidden_when_blind():
    above_king = ask(Kind.COUNT_RANGE, Detail.ABOVE, rank=13)
    assert Party(ace_high=True).type(above_king).json("count_range")["left"] == 4
    assert Party(blind=True).type(above_king).json("refusal")["reason"] == "blind"


def test_a_plain_question_has_none_of_the_optional_fields():
    assert set(Party().type(Kind.SCORE).json("score")) == {"event", "totals", "scores", "say"}


def test_a_correction_that_swaps_the_card_says_so():
    lines = in_each_language(typing(5, i_said(9)), "10")
    assert [line.split(". ")[1] for line in lines] == ["Nytt kort", "Nyt kort", "New card"]


def test_a_correction_that_keeps_the_card_does_not():
    assert "New card" not in typing(5, 7, i_said(9))(Party("10")).say
    assert "New card" not in typing(5, i_said(9))(Party(real_deck=True)).say
