"""The ways in which people wrap what they mean. Each line is both walked as speech and typed."""

import csv

import pytest

from ftd_voice.language.exclamations import with_exclamation
from ftd_voice.language.grammar import load_grammar, spoken_words
from ftd_voice.language.intents import Detail, Doubt, Expectation, Intent, Kind
from ftd_voice.language.typed import parse

TABLE = Expectation(players=("Ola", "Kari", "Mette", "Lars", "Kim", "Sam", "Pat", "Per", "Anne Marie"))


def position(code, text, expectation=TABLE):
    at = load_grammar(code).spoken(expectation)
    for word in spoken_words(text):
        at = at and at.following.get(word)
    return at


def meant(code, text):
    """What the line means, which must be the same spoken and typed."""
    end, typed = position(code, text), parse(load_grammar(code), text, TABLE)
    spoken = with_exclamation(end and end.intent, spoken_words(text), load_grammar(code).sentences)
    assert spoken == typed
    assert spoken is None or (spoken.detail, spoken.doubt) == (typed.detail, typed.doubt)
    return spoken


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("no", "fy faen, sju"),
        ("no", "jeg tror faen meg det er en sjuer"),
        ("no", "sju, for helvete"),
        ("no", "æ tippe sju"),
        ("no", "kan jeg få en sjuer"),
        ("no", "Kari sier sju"),
        ("no", "jeg tipper, Anne Marie, sju"),
        ("no", "sju sju sju"),
        ("no", "sju, jeg tipper syv"),
        ("no", "seven"),
        ("no", "seks, nei, sju"),
        ("da", "jeg tror sgu det er en syver"),
        ("da", "a siger syv"),
        ("da", "sju"),
        ("da", "syv, Mette"),
        ("en", "I reckon seven"),
        ("en", "Sam, bloody hell, seven"),
        ("en", "Kim's going with seven"),
        ("en", "six, no, seven"),
    ],
)
def test_a_wrapped_value_is_a_plain_guess(code, text):
    intent = meant(code, text)
    assert (intent, intent.doubt) == (Intent(Kind.GUESS, 7), None)
    assert intent.detail in (None, Detail.EXCLAIMED)


@pytest.mark.parametrize(
    ("code", "text", "intent"),
    [
        ("no", "nei, ni", Intent(Kind.GUESS, 9, detail=Detail.INSTEAD)),
        ("no", "åh nei vent, jeg tipper ni", Intent(Kind.GUESS, 9, detail=Detail.INSTEAD)),
        ("no", "nei, konge", Intent(Kind.GUESS, 13, detail=Detail.INSTEAD)),
        ("no", "ikke fire, seks", Intent(Kind.CORRECT, 6, detail=Detail.INSTEAD)),
        ("no", "nei, jeg sa ni", Intent(Kind.CORRECT, 9)),
        ("da", "nej nej, ni", Intent(Kind.GUESS, 9, detail=Detail.INSTEAD)),
        ("en", "actually nine", Intent(Kind.GUESS, 9, detail=Detail.INSTEAD)),
        ("en", "not five, I mean six", Intent(Kind.GUESS, 6, detail=Detail.INSTEAD)),
        ("no", "hørte du meg?", Intent(Kind.REPEAT, detail=Detail.TURN)),
        ("no", "over eller under?", Intent(Kind.REPEAT, detail=Detail.HINT)),
        ("no", "hvor mange slurker har Per", Intent(Kind.SCORE, name="Per")),
        ("no", "hvor mye har vi drukket i kveld", Intent(Kind.SCORE, detail=Detail.EVENING)),
        ("da", "hvad var det sidste kort?", Intent(Kind.LAST_TURN, detail=Detail.LAST_CARD)),
        ("da", "hvor mange er der tilbage under otte", Intent(Kind.COUNT_RANGE, 8, detail=Detail.BELOW)),
        ("en", "how many cards are above seven?", Intent(Kind.COUNT_RANGE, 7, detail=Detail.ABOVE)),
        ("en", "Kim's in the loo", Intent(Kind.SKIP, name="Kim", detail=Detail.AWAY)),
        ("en", "Kim is sitting out", Intent(Kind.SKIP, name="Kim", detail=Detail.AWAY)),
        ("da", "spring Lars' tur over", Intent(Kind.SKIP, name="Lars")),
        ("da", "spring Mettes tur over", Intent(Kind.SKIP, name="Mette")),
        ("en", "Kim is back", Intent(Kind.JOIN, name="Kim", detail=Detail.BACK)),
        ("en", "Kim is not drinking", Intent(Kind.VARIANT, name="Kim", detail=Detail.DRY)),
        ("no", "uten sluttspurt", Intent(Kind.VARIANT, amount=0, detail=Detail.SPRINT)),
    ],
)
def test_an_intent_tells_which_of_its_meanings_it_has(code, text, intent):
    found = meant(code, text)
    assert (found, found.detail) == (intent, intent.detail)


@pytest.mark.parametrize(
    ("code", "text"), [("no", "hæ?"), ("da", "vent lidt"), ("en", "next"), ("no", "eight")]
)
def test_what_is_mostly_said_to_friends_carries_a_doubt(code, text):
    assert meant(code, text).doubt is Doubt.EVERYDAY


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("no", "to øl"),
        ("no", "ti stille"),
        ("no", "jeg skulle tatt ni"),
        ("no", "ta sju da Kari"),
        ("da", "det er for konge"),
        ("en", "give me five"),
        ("en", "oh, give me five, Sam"),
        ("en", "drink three"),
    ],
)
def test_listed_talk_is_known_as_talk(code, text):
    assert meant(code, text) is None
    assert position(code, text).is_talk


@pytest.mark.parametrize(
    ("code", "text"),
    [("no", "sju sju åtte"), ("no", "hva sa du, Per?"), ("en", "Jo says seven"), ("en", "Sam")],
)
def test_other_values_strangers_and_words_to_a_friend_mean_nothing(code, text):
    assert meant(code, text) is None


def test_asides_are_the_words_that_lead_no_further():
    at = position("no", "jeg tipper")
    assert {"faen", "kari"} <= at.asides <= set(at.following)
    assert not {"sju", "på"} & at.asides


@pytest.mark.parametrize("code", ["no", "da", "en"])
def test_every_word_that_may_follow_leads_somewhere(code):
    at = position(code, load_grammar(code).value_words[7][0])
    assert all(after.parses for after in at.following.values())


def test_the_shared_natural_rows_can_be_said(shared):
    """But for a new player's name, and one line with talk beside it that only its comma sets off."""
    with (shared / "natural.tsv").open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            if row["intent"] != "join" and row["text"] != "taxien er her, avslutt":
                intent = meant(row["lang"], row["text"])
                assert (intent.kind if intent else "none") == row["intent"], row
