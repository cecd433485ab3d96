import pytest

from ftd_voice.downloads import catalogue
from ftd_voice.errors import UserError
from ftd_voice.game.rules import Rules
from ftd_voice.language.catalog import languages, load_language, resolve_language


@pytest.mark.parametrize(
    ("text", "code"),
    [
        ("no", "no"),
        ("nb", "no"),
        ("nn", "no"),
        (" Norsk ", "no"),
        ("nb_NO.UTF-8", "no"),
        ("Norwegian Bokmål_Norway.1252", "no"),
        ("Norwegian (Nynorsk)_Norway.1252", "no"),
        ("Danish_Denmark.1252", "da"),
        ("English_Norway.1252", "en"),
        ("DANISH", "da"),
        ("en-GB", "en"),
    ],
)
def test_resolves_a_language_by_any_of_its_names(text, code):
    assert resolve_language(text) == load_language(text).code == code


@pytest.mark.parametrize("text", ["sv", "", "../no"])
def test_offers_the_languages_that_there_are(text):
    with pytest.raises(UserError, match=r"da \(Dansk\), en \(English\), no \(Norsk\)"):
        resolve_language(text)


def test_every_language_names_rules_and_a_voice_that_exist():
    for language in languages():
        assert Rules.of(language.preset)
        assert language.piper_voice in catalogue()
