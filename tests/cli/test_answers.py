import pytest

from ftd_voice.cli.answers import read_names, read_variants, variants_text
from ftd_voice.cli.choices import VARIANTS
from ftd_voice.errors import UserError
from ftd_voice.language.catalog import languages
from ftd_voice.screens.terminal.words import words

MENU = list(VARIANTS)


@pytest.mark.parametrize(
    ("text", "names"),
    [
        ("Ola, Kari, Per og Lotte", "Ola|Kari|Per|Lotte"),
        ("Ola,Kari, og Per,", "Ola|Kari|Per"),
        ("Ola OG Kari og Per", "Ola|Kari|Per"),
        ("Sam, Kim and Mary Ann", "Sam|Kim|Mary Ann"),
        ("Sam & Kim", "Sam|Kim"),
        ("Ola og Kari, Per og Lotte", "Ola og Kari|Per og Lotte"),
        ("Roger, Ogden Sand, And", "Roger|Ogden Sand|And"),
        (" , ", ""),
    ],
)
def test_names_are_read_as_a_list_is_written(text, names):
    assert "|".join(read_names(text)) == names


@pytest.mark.parametrize(
    ("text", "chosen"),
    [
        ("ingen", {}),
        ("0", {}),
        ("1 4", {"points": True, "blind": True}),
        ("Snill dealer og sluttspurt.", {"kind_dealer": True, "sprint": True}),
        ("--real-deck", {"real_deck": True}),
        ("tak 4", {"cap": 4}),
        ("tak=12,poeng", {"cap": 12, "points": True}),
        ("tak3", {"cap": 3}),
        ("tak, 4", {"cap": True, "blind": True}),
        ("2 4", {"cap": True, "blind": True}),
    ],
)
def test_variants_are_chosen_by_number_or_name(text, chosen):
    assert read_variants("no", text, MENU) == chosen


@pytest.mark.parametrize("text", ["14", "takk", "poengløs", "blindt"])
def test_what_is_not_in_the_list_is_named(text):
    with pytest.raises(UserError, match=text):
        read_variants("no", text, ["points", "cap"])


@pytest.mark.parametrize("language", [language.code for language in languages()])
def test_an_offered_answer_chooses_what_it_offers(language):
    assert list(words(language, "variants")) == MENU
    for variants in ({}, dict.fromkeys(MENU, True) | {"cap": 3}):
        assert read_variants(language, variants_text(language, variants), MENU) == variants
